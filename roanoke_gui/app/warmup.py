"""What is made ready before it is needed. The order is fixed, and so depends on no secret."""

import gc
import time
from collections.abc import Iterator
from importlib import import_module
from itertools import chain
from typing import Final

from roanoke_gui.ui.drawing import art, sources
from roanoke_gui.ui.drawing.cache import have_freed_surfaces_returned
from roanoke_gui.ui.drawing.canvas import Canvas

# The title menu does without these. In this order, no one step takes long.
_MODULES: Final = (
    "rules.content.effects", "rules.content.setup", "rules.content.library", "rules.game",
    "roanoke_gui.session.session", "roanoke_gui.table.scene", "roanoke_gui.screens.menus.new_game",
    "roanoke_gui.screens.reference.scene", "roanoke_gui.screens.play.presenter",
    "roanoke_gui.screens.tutorial.presenter", "roanoke_gui.app.router",
)  # fmt: skip
_SECONDS_A_FRAME: Final = 0.008
_MOST_FROM_PACKS: Final = 50  # any more would push the base set out of the cache


class Preparations:
    def __init__(self) -> None:
        self._loading = self._load_the_game()
        self._rehearsal: Iterator[None] = iter(())
        self._rehearsed: object = None
        self._from_packs: list[str] = []
        self._planned: object = None
        self._has_pictures = False

    def step(self, canvas: Canvas) -> None:
        """Do a little of what is left. For a frame in which nothing else happened."""
        # Rehearsed again once the pictures have come, to have them at their sizes too.
        self._has_pictures = self._has_pictures or not art.busy()
        if self._rehearsed != (look := (canvas.size, canvas.large_text, self._has_pictures)):
            self._rehearsed, self._rehearsal = look, self._rehearse(canvas)
        stop = time.perf_counter() + _SECONDS_A_FRAME
        for _step in chain(self._loading, self._rehearsal):
            if time.perf_counter() > stop:
                break

    def order_pictures(self, canvas: Canvas) -> None:
        """Those of any table first. The curtains come last, because they have previews."""
        plan = canvas.scale, canvas.scene_size, self._from_packs
        if plan != self._planned:
            self._planned, self._has_pictures = plan, False
            subjects = ("places", "backs", "villagers", "cards")
            names = [name for subject in subjects for name in sources.asset_names(subject)]
            names.sort(key=lambda name: name.endswith("-dead"))
            names += [*self._from_packs, "scenes/curtain-witch", "scenes/curtain-hunter"]
            art.plan_ahead(names, canvas.scale, canvas.scene_size)

    def _rehearse(self, canvas: Canvas) -> Iterator[None]:
        from roanoke_gui.app.warmup_table import rehearse

        yield from rehearse(canvas)

    def _load_the_game(self) -> Iterator[None]:
        have_freed_surfaces_returned()
        for module in _MODULES:
            import_module(module)
            yield
        self._from_packs = sources.pack_names()[:_MOST_FROM_PACKS]
        gc.freeze()  # or every full collection in play would spend a frame's time on all this
