"""The page between two tables of a lesson, which says how much time passes and what happens."""

from collections.abc import Callable

from pygame import FRect

from roanoke_gui.platform.music import Mood
from roanoke_gui.session.lesson import LessonRun
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen
from roanoke_gui.ui.drawing.materials import draw_divider
from roanoke_gui.ui.scene import Ui
from roanoke_gui.ui.widgets.controls import Button, Control
from roanoke_gui.ui.widgets.form import Dialog, centred, split
from rules.base.language import _, ngettext
from rules.base.terms import seat_of_turn
from rules.lessons.wording import lesson_text


class TimeSkipScene(Dialog):
    covers_all = paper = True

    def __init__(
        self, ui: Ui, run: LessonRun, go_on: Callable[[], None], open_menu: Callable[[], None]
    ) -> None:
        super().__init__(ui, centred(720, 350))
        self.run, self._go_on, self._open_menu = run, go_on, open_menu
        step = run.lesson.steps[run.number + 1]
        assert step.position and step.meanwhile
        self._meanwhile = step.meanwhile
        same_game = run.match.to_move and step.position.turn > run.match.turn
        self._turns = range(run.match.turn, step.position.turn + 1) if same_game else range(0)

    def music(self) -> Mood:
        return Mood("table")

    def title(self) -> str:
        if not self._turns:
            return _("In another game")
        count = len(self._turns) - 1
        return ngettext("{n} turn later", "{n} turns later", count).format(n=count)

    def controls(self) -> list[Control]:
        return [Button(self.footer(1)[0], _("Next"), self._go_on, look="primary")]

    def draw_behind(self, canvas: Canvas) -> None:
        canvas.backdrop(f"curtain-{self.run.lesson.seat}")
        super().draw_behind(canvas)
        row = FRect(self.box.x + 60, self.box.y + 82, self.box.w - 120, 56)
        for turn, box in zip(self._turns, split(row, len(self._turns), gap=0), strict=True):
            seen = turn in (self._turns[0], self._turns[-1])
            canvas.symbol(f"pawn-{seat_of_turn(turn)}", (box.centerx, box.y + 17), 22 + 12 * seen)
            if seen:
                under = FRect(box.centerx - 50, box.y + 35, 100, 22)
                canvas.text(
                    _("Turn {turn}").format(turn=turn), under, Pen(17, theme.RUBRIC, "Bold")
                )
        top = row.bottom + 14 if self._turns else row.y
        draw_divider(canvas, FRect(row.x + 120, top, row.w - 240, 8), theme.SEPIA)
        words = FRect(row.x, top + 8, row.w, self.box.bottom - top - 80)
        canvas.text(lesson_text(self._meanwhile), words, Pen(24, theme.INK))

    def cancel(self) -> None:
        self._open_menu()
