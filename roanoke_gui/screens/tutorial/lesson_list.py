"""The list of lessons, or of puzzles: the witch's on the left, the hunter's on the right."""

from dataclasses import dataclass
from functools import partial
from typing import Final

from pygame import FRect

from roanoke_gui.screens.routes import Routes
from roanoke_gui.storage.progress import Progress
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen
from roanoke_gui.ui.drawing.lettering import GLYPH
from roanoke_gui.ui.scene import Ui
from roanoke_gui.ui.widgets.controls import Button, Control, draw_button
from roanoke_gui.ui.widgets.form import Dialog, centred, column, split
from rules.base.language import _, pgettext
from rules.base.terms import SEATS
from rules.lessons.format import Difficulty, Lesson
from rules.lessons.loading import LessonKind, lessons_of
from rules.lessons.wording import lesson_text
from rules.text.nouns import say, seat_name

_ROW_HEIGHT: Final[dict[LessonKind, float]] = {"lessons": 88, "puzzles": 60}
_GAP: Final = 7


@dataclass
class LessonButton(Button):
    number: int = 0
    finished: bool = False
    tag: str = ""

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        box = self.box
        draw_button(canvas, box, "", self.look, hovered)
        ink = theme.INK if self.look == "primary" else theme.PAPER
        mark = box.x + 28, box.centery
        canvas.disc(mark, 16, theme.GOLD if self.finished else theme.PANEL, theme.EDGE)
        if self.finished:
            canvas.symbol("tick", mark, 20)
        else:
            canvas.text(str(self.number), FRect(box.x + 12, box.y, 32, box.h), Pen(19, face="Bold"))
        words = FRect(box.x + 56, box.y + box.h / 7 - 5, box.w - 68, 27)
        title = FRect(words.topleft, (words.w - 130, words.h))
        canvas.text(self.label, title, Pen(21, ink, "Bold", "left", leading=1.0))
        canvas.text(self.tag, words, Pen(16, ink, "Italic", "right", leading=1.0))
        under = FRect(words.bottomleft, (words.w, box.bottom - words.bottom - 4))
        canvas.text(self.note, under, Pen(17, ink, align="left", leading=1.0))


class LessonListScene(Dialog):
    covers_all = True

    def __init__(self, ui: Ui, go: Routes, progress: Progress, name: LessonKind) -> None:
        self._go, self._progress = go, progress
        self.name, self._lessons = name, lessons_of(name)
        rows = max(sum(it.seat == seat for it in self._lessons.values()) for seat in SEATS)
        super().__init__(ui, centred(1100, 222 + rows * (_ROW_HEIGHT[name] + _GAP)))
        self._columns = split(FRect(self.box.x + 32, self.box.y + 100, self.box.w - 64, 34), 2, 24)
        learned = progress.saved
        waiting = [it for it in self._lessons if it not in learned.finished]
        self._suggested = next(
            iter([it for it in waiting if it in learned.left_at] + waiting), None
        )
        ids = list(self._lessons)
        self.focus = ids.index(self._suggested) if self._suggested else len(ids)

    def title(self) -> str:
        return _("Tutorial") if self.name == "lessons" else _("Puzzles")

    def controls(self) -> list[Control]:
        go = self._go
        entries: list[LessonButton] = []
        for seat, heading in zip(SEATS, self._columns, strict=True):
            ids = [at for at, lesson in self._lessons.items() if lesson.seat == seat]
            first = FRect(heading.x, heading.bottom + 4, heading.w, _ROW_HEIGHT[self.name])
            boxes = column(first, len(ids), _GAP)
            entries += map(self._entry, boxes, ids, range(1, len(ids) + 1))
        ways = [(_("Title menu"), go.title)]
        if self.name == "lessons":
            ways[:0] = [
                (_("Play a real game"), go.first_game),
                (_("What the standard game changes"), go.standard),
            ]
        footer = self.footer(len(ways), width=320)
        return [*entries, *(Button(box, *way) for box, way in zip(footer, ways, strict=True))]

    def draw_behind(self, canvas: Canvas) -> None:
        canvas.backdrop("title")
        super().draw_behind(canvas)
        if self.name == "lessons":
            promise = _(
                "A lesson takes about three minutes. One side’s course is enough for a real game."
            )
        else:
            promise = _("Each is one turn, with the rules of the lessons. Luck will not help you.")
        line = FRect(self.box.x + 32, self.box.y + 60, self.box.w - 64, 28)
        canvas.text(promise, line, Pen(19, theme.OLD_PAPER, "Italic"))
        for seat, box in zip(SEATS, self._columns, strict=True):
            heading = f"{GLYPH[f'pawn-{seat}']} {say('{who}', who=seat_name(seat))}"
            canvas.text(heading, box, Pen(24, theme.GOLD, "Bold", "left"))

    def cancel(self) -> None:
        self._go.title()

    def _entry(self, box: FRect, lesson_id: str, number: int) -> LessonButton:
        lesson = self._lessons[lesson_id]
        return LessonButton(
            box,
            lesson_text(lesson.title),
            partial(self._go.lesson, self.name, lesson_id),
            look="primary" if lesson_id == self._suggested else "plain",
            note=lesson_text(lesson.summary),
            number=number,
            finished=lesson_id in self._progress.saved.finished,
            tag=self._tag(lesson_id, lesson),
        )

    def _tag(self, lesson_id: str, lesson: Lesson) -> str:
        if lesson.difficulty:
            return _difficulty_name(lesson.difficulty)
        if self._progress.saved.left_at.get(lesson_id):
            return pgettext("lesson list", "Resume")
        return pgettext("lesson list", "Start here") if lesson_id == self._suggested else ""


def _difficulty_name(difficulty: Difficulty) -> str:
    names = {
        "easy": pgettext("puzzle", "Easy"),
        "medium": pgettext("puzzle", "Medium"),
        "hard": pgettext("puzzle", "Hard"),
    }
    return names[difficulty]
