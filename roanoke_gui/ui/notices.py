"""Notices at the top of the window, which need no answer and go away by themselves."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Final

from pygame import FRect

from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen, Point
from roanoke_gui.ui.drawing.materials import draw_slip

_PEN: Final = Pen(18, theme.INK)
_LASTING_PEN: Final = Pen(16, theme.INK, "SemiBold", leading=1)
_WIDEST: Final = 720
_TALLEST: Final = 130
_MOST_SHOWN: Final = 3
_LEAST_SECONDS: Final = 3.0
_LETTERS_A_SECOND: Final = 18


@dataclass
class _Notice:
    text: str
    until: float | None = None  # set when it is first drawn
    box: FRect = field(default_factory=FRect)


class Notices:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._now = clock
        self._notices: list[_Notice] = []
        self._lasting = ""
        self._changed = False

    def show_lasting(self, text: str) -> None:
        """A strip that takes no clicks, and stays until it is given no text."""
        self._changed |= text != self._lasting
        self._lasting = text

    def add(self, text: str) -> None:
        self._notices = [*(it for it in self._notices if it.text != text), _Notice(text)]
        self._changed = True

    def withdraw(self, text: str) -> None:
        self._drop(lambda it: it.text == text)

    def clear(self) -> None:
        self._notices = []

    def update(self, pointer: Point) -> bool:
        """True if any came or went. One that is pointed at stays."""
        now = self._now()
        self._drop(
            lambda it: it.until is not None and it.until < now and not it.box.collidepoint(pointer)
        )
        changed, self._changed = self._changed, False
        return changed

    def dismiss_at(self, point: Point) -> bool:
        """True if there was one."""
        return self._drop(lambda it: it.box.collidepoint(point))

    def draw(self, canvas: Canvas, top: float) -> None:
        if self._lasting:
            text = canvas.elide(self._lasting, theme.WIDTH - 40, _LASTING_PEN)
            width = canvas.text_width(text, _LASTING_PEN) + 28
            strip = FRect((theme.WIDTH - width) / 2, 0, width, 24)
            draw_slip(canvas, strip, theme.ALARM)
            canvas.text(text, strip, _LASTING_PEN)
            top = max(top, strip.bottom + 10)
        for notice in self._notices[:_MOST_SHOWN]:
            if notice.until is None:
                notice.until = self._now() + _LEAST_SECONDS + len(notice.text) / _LETTERS_A_SECOND
            text = canvas.break_long_words(notice.text, _WIDEST, _PEN)
            lines = canvas.wrap(text, _WIDEST, _PEN)
            width = min(_WIDEST, max(canvas.text_width(line, _PEN) for line in lines) + 4)
            height = min(_TALLEST, canvas.text_height(text, width, _PEN))
            words = FRect((theme.WIDTH - width) / 2, top + 9, width, height)
            notice.box = words.inflate(40, 18)
            canvas.rect(notice.box.move(0, 4), theme.SHADOW, radius=4)
            draw_slip(canvas, notice.box, theme.PAPER, theme.RUBRIC)
            canvas.text(text, words, _PEN)
            top = notice.box.bottom + 8

    def _drop(self, goes: Callable[[_Notice], bool]) -> bool:
        before = len(self._notices)
        self._notices = [it for it in self._notices if not goes(it)]
        self._changed |= len(self._notices) < before
        return len(self._notices) < before
