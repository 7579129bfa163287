"""Buttons that are a picture and its caption, on a board."""

from dataclasses import KW_ONLY, dataclass
from typing import Final

from pygame import FRect

from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen
from roanoke_gui.ui.drawing.materials import draw_print
from roanoke_gui.ui.widgets.controls import Button, draw_button_face

_MARGIN: Final = 7
_NAME_HEIGHT: Final = 26
_NOTE_HEIGHT: Final = 56
_WIDE_NOTE_HEIGHT: Final = 42


@dataclass
class Tile(Button):
    """The chosen one is gilded, and sealed with a tick."""

    _: KW_ONLY
    picture: str
    beside: bool = False  # the name is on the picture's right, not under it

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        chosen = self.look == "chosen"
        ink = draw_button_face(canvas, self.box, "primary" if chosen else self.look, hovered)
        picture, name, note = self._parts()
        draw_print(canvas, self.picture, picture)
        if chosen:
            seal = picture.right - 11, picture.y + 11
            canvas.disc(seal, 14, theme.RUBRIC, theme.PAPER)
            canvas.symbol("tick", seal, 17, theme.PAPER)
        pen = Pen(20, ink, "Bold", leading=1.0)
        label = self.label if self.beside else canvas.elide(self.label, name.w, pen)
        with canvas.on_paper(False):
            canvas.text(label, name, pen)
            canvas.text(self.note, note, Pen(16, ink, leading=1.0))

    def _parts(self) -> tuple[FRect, FRect, FRect]:
        """Where the picture goes, the name and the note."""
        inner = self.box.inflate(-2 * _MARGIN, -2 * _MARGIN)
        if self.beside:
            note = inner.move_to(h=_WIDE_NOTE_HEIGHT, bottom=inner.bottom + 2)
            picture = inner.move_to(size=(inner.w * 0.56, inner.h - note.h))
            name = picture.move_to(w=inner.w - picture.w - _MARGIN, x=picture.right + _MARGIN)
            return picture, name, note
        height = _NAME_HEIGHT + (_NOTE_HEIGHT if self.note else 0)
        words = FRect(inner.x, inner.bottom - height + 1, inner.w, height)
        name = words.move_to(h=_NAME_HEIGHT)
        note = FRect(name.bottomleft, (words.w, words.h - name.h))
        return inner.move_to(h=inner.h - height), name, note
