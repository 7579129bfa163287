"""What is made ready before it is needed. The order is fixed, and so depends on no secret."""

from collections.abc import Iterator
from importlib import import_module
from typing import Final

from roanoke_gui.drawing import art, sources
from roanoke_gui.drawing.canvas import Canvas

# The title menu does without these. In this order, no one step takes long.
_MODULES: Final = (
    "rules.content.effects", "rules.content.setup", "rules.content.library", "rules.game",
    "roanoke_gui.table.scene", "roanoke_gui.play.sitting", "roanoke_gui.scenes.new_game",
)  # fmt: skip
_MOST_FROM_PACKS: Final = 30  # any more would push the base set out of the cache


class Preparations:
    def __init__(self) -> None:
        self._steps = self._load_the_game()
        self._from_packs: list[str] = []
        self._planned: object = None

    def step(self) -> None:
        """Do a little of what is left. For a frame in which nothing else happened."""
        next(self._steps, None)

    def order_pictures(self, canvas: Canvas) -> None:
        """Those of any table first. The curtains come last, because they have previews."""
        plan = canvas.scale, canvas.scene_size, self._from_packs
        if plan != self._planned:
            self._planned = plan
            subjects = ("places", "backs", "villagers", "cards")
            names = [name for subject in subjects for name in sources.asset_names(subject)]
            names.sort(key=lambda name: name.endswith("-dead"))
            names += [*self._from_packs, "scenes/curtain-witch", "scenes/curtain-hunter"]
            art.plan_ahead(names, canvas.scale, canvas.scene_size)

    def _load_the_game(self) -> Iterator[None]:
        for module in _MODULES:
            import_module(module)
            yield
        self._from_packs = sources.pack_names()[:_MOST_FROM_PACKS]
