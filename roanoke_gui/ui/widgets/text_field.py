"""A line of text that can be edited."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Final

from pygame import FRect

from roanoke_gui.ui.actions import Press
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen, Point
from roanoke_gui.ui.drawing.lettering import printable
from roanoke_gui.ui.drawing.materials import draw_slip
from roanoke_gui.ui.pad_hints import PadHint
from roanoke_gui.ui.widgets import clipboard
from roanoke_gui.ui.widgets.controls import Control
from rules.base.language import _

_PEN: Final = Pen(19, theme.INK, align="left")
_LABEL_PEN: Final = Pen(19, theme.SEPIA, "Italic", "left")


@dataclass
class Caret:
    """Kept by the form. It counts from the end, where it stays if the form changes the text."""

    from_end: int = 0
    selects_all: bool = False


@dataclass
class TextField(Control):
    """Its label is shown while it is empty."""

    text: str
    change: Callable[[str], object]
    longest: int = 24
    caret: Caret = field(default_factory=Caret)

    @property
    def _at(self) -> int:
        return max(0, len(self.text) - self.caret.from_end)

    @property
    def _inner(self) -> FRect:
        return self.box.inflate(-20, -6)

    def _in_sight(self, canvas: Canvas) -> tuple[int, int]:
        """The start and end of as much of the text as fits, around the caret."""
        start, end = 0, len(self.text)
        while canvas.text_width(self.text[start:end], _PEN) > self._inner.w - 3:
            start, end = (start + 1, end) if start < self._at else (start, end - 1)
        return start, end

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        draw_slip(canvas, self.box, theme.VELLUM, theme.RUBRIC if focused else None)
        inner, (start, end) = self._inner, self._in_sight(canvas)
        shown = self.text[start:end]
        selected = focused and bool(shown) and self.caret.selects_all
        if selected:
            width = canvas.text_width(shown, _PEN) + 4
            canvas.rect(FRect(inner.x - 2, inner.centery - 12, width, 24), theme.GOLD, radius=2)
        canvas.text(shown or self.label, inner, _PEN if shown else _LABEL_PEN)
        if focused and not selected:
            x = inner.x + canvas.text_width(self.text[start : self._at], _PEN) - 2 * (not shown)
            canvas.line((x, inner.centery - 10), (x, inner.centery + 10), theme.INK, 1.5)

    def put_caret_at(self, canvas: Canvas, point: Point) -> None:
        (start, end), wanted = self._in_sight(canvas), point[0] - self._inner.x

        def miss(at: int) -> float:
            return abs(canvas.text_width(self.text[start:at], _PEN) - wanted)

        self._move_to(min(range(start, end + 1), key=miss))

    def type(self, text: str) -> None:
        before, after = self._parts()
        room = max(0, self.longest - len(before + after))
        self._become(before + printable(text[: self.longest])[:room], after)

    def pad_hints(self) -> list[PadHint]:
        return [("confirm", _("Type"))]

    def passes_on(self, press: Press, has_company: bool) -> bool:
        return press.by_pad  # its caret is moved on the on-screen keyboard

    def action_down(self, press: Press) -> bool:
        (before, after), whole = self._parts(), len(self.text)
        if press.means("paste"):
            self.type(clipboard.pasted())
        elif press.means("select-all"):
            self.caret.selects_all = True
        elif press.means("erase", "erase-all"):
            self._become(before[:-1] if press.means("erase") else "", after)
        elif press.means("delete"):
            self._become(before, after[1:])
        elif press.means("first", "last"):
            self._move_to(0 if press.means("first") else whole)
        elif press.means("left", "right") and self.text:
            self._move_to(self._at + press.step * (whole if self.caret.selects_all else 1))
        else:
            return False
        return True

    def _parts(self) -> tuple[str, str]:
        """What an edit keeps on either side of the caret."""
        return (
            ("", "") if self.caret.selects_all else (self.text[: self._at], self.text[self._at :])
        )

    def _move_to(self, at: int) -> None:
        self.caret.from_end = len(self.text) - max(0, min(at, len(self.text)))
        self.caret.selects_all = False

    def _become(self, before: str, after: str) -> None:
        self.caret.from_end, self.caret.selects_all = len(after), False
        self.change(before + after)
