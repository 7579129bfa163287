"""A question, or a notice, that must be answered before going on."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen
from roanoke_gui.ui.widgets.controls import Button, Control
from roanoke_gui.ui.widgets.form import Dialog, centred
from rules.base.language import _

if TYPE_CHECKING:
    from roanoke_gui.app.shell import App

Answer = tuple[str, Callable[[], object]]
_TEXT, _WARNING = Pen(19), Pen(19, theme.ALARM, "SemiBold")
_TEXT_WIDTH = 560


class Question(Dialog):
    """The focus starts on the way out, so that a stray Enter does nothing rash."""

    def __init__(
        self, app: App, title: str, text: str, *answers: Answer, warning: str = ""
    ) -> None:
        self._title, self._answers = title, answers
        text = app.canvas.break_long_words(text, _TEXT_WIDTH, _TEXT)
        warning = app.canvas.break_long_words(warning, _TEXT_WIDTH, _WARNING)
        self._paragraphs = [
            (words, pen, min(app.canvas.text_height(words, _TEXT_WIDTH, pen), 240))
            for words, pen in ((text, _TEXT), (warning, _WARNING))
            if words
        ]
        height = 150 + sum(height + 10 for _words, _pen, height in self._paragraphs)
        super().__init__(app, centred(_TEXT_WIDTH + 60, height))

    def title(self) -> str:
        return self._title

    def controls(self) -> list[Control]:
        out, *boxes = self.footer(len(self._answers) + 1)
        answers = [
            Button(box, label, partial(self._answer, action))
            for box, (label, action) in zip(boxes, self._answers, strict=True)
        ]
        if answers:
            answers[-1].look = "primary"
        return [Button(out, _("Cancel") if self._answers else _("OK"), self.cancel), *answers]

    def draw_behind(self, canvas: Canvas) -> None:
        super().draw_behind(canvas)
        top = self.box.y + 70
        for words, pen, height in self._paragraphs:
            canvas.text(words, FRect(self.box.x + 30, top, _TEXT_WIDTH, height), pen)
            top += height + 10

    def _answer(self, action: Callable[[], object]) -> None:
        self.app.close(self)
        action()
