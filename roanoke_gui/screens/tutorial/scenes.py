"""The curtain, the menu and the last page of a lesson or a puzzle."""

from collections.abc import Callable
from functools import partial
from typing import Final

from pygame import FRect

from roanoke_gui.platform.music import Mood
from roanoke_gui.screens.play.curtain import CurtainScene
from roanoke_gui.screens.tutorial.course import Course
from roanoke_gui.session.lesson import LessonRun
from roanoke_gui.session.showing import ShowCurtain
from roanoke_gui.table.note import Note
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen
from roanoke_gui.ui.scene import Ui
from roanoke_gui.ui.widgets.controls import Button, Control
from roanoke_gui.ui.widgets.form import Form, column, draw_panel
from roanoke_gui.ui.widgets.menu import Menu
from roanoke_gui.ui.widgets.question import Answer
from rules.base.language import _
from rules.base.terms import Ending
from rules.lessons.wording import lesson_text

PANEL: Final = FRect(60, 44, 520, 632)
_UNDER_THE_BUTTON: Final = FRect(400, 552, 480, 126)


def buttons_at_foot(entries: list[Answer]) -> list[Control]:
    """Along the bottom of `PANEL`, with the first in gold."""
    first = FRect(PANEL.x + 50, PANEL.bottom - 18 - 48 * len(entries), PANEL.w - 100, 40)
    boxes = column(first, len(entries), gap=8)
    return [
        Button(box, *entry, look="primary" if box is boxes[0] else "plain")
        for box, entry in zip(boxes, entries, strict=True)
    ]


def _list_label(course: Course) -> str:
    return _("All puzzles") if course.lesson.is_puzzle else _("All lessons")


class LessonCurtain(CurtainScene):
    def __init__(
        self,
        ui: Ui,
        shown: ShowCurtain,
        run: LessonRun,
        lift: Callable[[], None],
        open_menu: Callable[[], None],
    ) -> None:
        super().__init__(ui, shown, run.match.names, lift, open_menu)
        self.run = run

    def draw_behind(self, canvas: Canvas) -> None:
        super().draw_behind(canvas)
        if self.run.phase == "curtain":
            title, words = lesson_text(self.run.lesson.title), lesson_text(self.run.step.say)
            Note(_UNDER_THE_BUTTON, title, words).draw(canvas, self.ui.pointer)


class LessonMenu(Menu):
    def __init__(self, ui: Ui, course: Course, restart: Callable[[], None]) -> None:
        self._course, self._restart = course, restart
        super().__init__(ui)

    def entries(self) -> list[Answer]:
        course, go = self._course, self._course.go
        skip = _("Skip this puzzle") if course.lesson.is_puzzle else _("Skip this lesson")
        return [
            (_("Back to the table"), self.cancel),
            (_("Start from the beginning"), self._restart),
            (skip, course.move_on),
            (_list_label(course), course.leave),
            (_("Rules"), go.reference),
            (_("Keys"), go.keys),
            (_("Settings"), go.settings),
            (_("Title menu"), go.title),
        ]


class LessonEnd(Form):
    """What to take away from it."""

    def __init__(
        self, ui: Ui, course: Course, ending: Ending | None, restart: Callable[[], None]
    ) -> None:
        super().__init__(ui)
        self._course, self._lesson, self._restart = course, course.lesson, restart
        self.ending = ending

    def music(self) -> Mood:
        return Mood("table")

    def controls(self) -> list[Control]:
        course, is_puzzle = self._course, self._lesson.is_puzzle
        entries: list[Answer] = [
            (_("Play it again"), self._restart),
            (_list_label(course), course.leave),
        ]
        if course.ends_here:
            entries[:0] = self._after_a_course()
        elif course.following:
            entries.insert(0, (_("Next puzzle") if is_puzzle else _("Next lesson"), course.move_on))
        else:
            entries.reverse()
        return buttons_at_foot(entries)

    def _after_a_course(self) -> list[Answer]:
        go = self._course.go
        offers: list[Answer] = [(_("On to a real game"), partial(go.first_game, self._lesson.seat))]
        if other := self._course.other_course:
            label = _("Learn the hunter") if self._lesson.seat == "witch" else _("Learn the witch")
            offers.append((label, partial(go.lesson, "lessons", other)))
        return offers

    def draw_behind(self, canvas: Canvas) -> None:
        lesson, inner = self._lesson, PANEL.inflate(-64, 0)
        canvas.backdrop(f"ending-{self.ending}" if self.ending else "title")
        draw_panel(canvas, PANEL)
        heading = _("You win!") if self.ending else _("Well done!")
        heading = _("Solved!") if lesson.is_puzzle else heading
        canvas.text(heading, FRect(inner.x, 66, inner.w, 54), Pen(44, theme.GOLD, "Bold"))
        canvas.text(
            lesson_text(lesson.title), FRect(inner.x, 120, inner.w, 32), Pen(24, face="Italic")
        )
        height = min(300 / len(lesson.moral), 200)
        rows = column(FRect(inner.x + 38, 164, inner.w - 38, height - 6), len(lesson.moral), gap=6)
        for row, moral in zip(rows, lesson.moral, strict=True):
            canvas.symbol("tick", (inner.x + 14, row.centery), 20, theme.GOLD)
            canvas.text(lesson_text(moral), row, Pen(21, align="left"))

    def cancel(self) -> None:
        self._course.leave()
