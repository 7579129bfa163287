"""Choosing a character to meet in free play."""

from collections.abc import Callable
from functools import partial
from typing import Final

from pygame import FRect

from roanoke_gui.screens.campaign.journey import told
from roanoke_gui.storage import content
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen
from roanoke_gui.ui.drawing.story_pictures import portrait
from roanoke_gui.ui.scene import Ui
from roanoke_gui.ui.widgets.controls import Button, Control
from roanoke_gui.ui.widgets.form import Dialog, centred, split
from roanoke_gui.ui.widgets.question import Answer
from roanoke_gui.ui.widgets.tiles import Tile
from rules.base.language import _
from rules.base.terms import Seat

_ACROSS: Final = 4


class CharactersScene(Dialog):
    paper = True

    def __init__(
        self, ui: Ui, side: Seat, chosen: str | None, choose: Callable[[str | None], None]
    ) -> None:
        super().__init__(ui, centred(1100, 600))
        self._chosen, self._choose, self._first = chosen, choose, 0
        self._cast = {
            key: it for key, it in content.library().characters.items() if it.side == side
        }

    def title(self) -> str:
        return _("Whom will you face?")

    def _shown(self) -> list[tuple[FRect, str]]:
        row = FRect(self.box.x + 34, self.box.y + 76, self.box.w - 68, 296)
        return list(zip(split(row, _ACROSS, 16), list(self._cast)[self._first :], strict=False))

    def controls(self) -> list[Control]:
        tiles = [
            Tile(
                box,
                told(self._cast[key].name),
                partial(self._pick, key),
                look="chosen" if key == self._chosen else "plain",
                picture=portrait(key),
            )
            for box, key in self._shown()
        ]
        nobody = partial(self._pick, None)
        ways: list[Answer] = [(_("Back"), self.cancel), (_("No character"), nobody)]
        if len(self._cast) > _ACROSS:
            first = self._first + _ACROSS if self._first + _ACROSS < len(self._cast) else 0
            ways.append((_("Other characters"), partial(setattr, self, "_first", first)))
        boxes = self.footer(len(ways), width=220)
        return [*tiles, *(Button(box, *way) for box, way in zip(boxes, ways, strict=True))]

    def _pick(self, character_id: str | None) -> None:
        self.cancel()
        self._choose(character_id)

    def draw_behind(self, canvas: Canvas) -> None:
        super().draw_behind(canvas)
        for box, key in self._shown():
            words = FRect(box.x, box.bottom + 10, box.w, 146)
            pen = Pen(20, theme.SEPIA, "Italic", top=True, leading=1.05)
            canvas.text(told(self._cast[key].summary), words, pen)
