"""A question, or a notice, that must be answered before going on."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen
from roanoke_gui.ui.scene import Ui
from roanoke_gui.ui.widgets.controls import Button, Control
from roanoke_gui.ui.widgets.form import Dialog, centred
from rules.base.language import _

Answer = tuple[str, Callable[[], object]]
_TEXT, _WARNING = Pen(19), Pen(19, theme.ALARM, "SemiBold")
_TEXT_WIDTH = 560


class Question(Dialog):
    """The focus starts on the way out, so that a stray Enter does nothing rash."""

    paper = True

    def __init__(
        self,
        ui: Ui,
        title: str,
        text: str,
        *answers: Answer,
        warning: str = "",
        favoured: bool = True,
    ) -> None:
        """The last answer is in gold, unless it is not `favoured`."""
        self._title, self._answers, self._favoured = title, answers, favoured
        text = ui.canvas.break_long_words(text, _TEXT_WIDTH, _TEXT)
        warning = ui.canvas.break_long_words(warning, _TEXT_WIDTH, _WARNING)
        self._paragraphs = [
            (words, pen, min(ui.canvas.text_height(words, _TEXT_WIDTH, pen), 240))
            for words, pen in ((text, _TEXT), (warning, _WARNING))
            if words
        ]
        height = 150 + sum(height + 10 for _words, _pen, height in self._paragraphs)
        super().__init__(ui, centred(_TEXT_WIDTH + 60, height))

    def title(self) -> str:
        return self._title

    def controls(self) -> list[Control]:
        out, *boxes = self.footer(len(self._answers) + 1)
        answers = [
            Button(box, label, partial(self._answer, action))
            for box, (label, action) in zip(boxes, self._answers, strict=True)
        ]
        if answers and self._favoured:
            answers[-1].look = "primary"
        return [Button(out, _("Cancel") if self._answers else _("OK"), self.cancel), *answers]

    def draw_behind(self, canvas: Canvas) -> None:
        super().draw_behind(canvas)
        top = self.box.y + 70
        for words, pen, height in self._paragraphs:
            canvas.text(words, FRect(self.box.x + 30, top, _TEXT_WIDTH, height), pen)
            top += height + 10

    def _answer(self, action: Callable[[], object]) -> None:
        self.ui.close(self)
        action()
