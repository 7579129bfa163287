"""The list of lessons, or of puzzles: the witch's on the left, the hunter's on the right."""

from dataclasses import KW_ONLY, dataclass
from functools import partial
from typing import Final

from pygame import FRect

from roanoke_gui.screens.routes import Routes
from roanoke_gui.storage.progress import Progress
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen
from roanoke_gui.ui.drawing.lettering import GLYPH
from roanoke_gui.ui.drawing.materials import draw_print
from roanoke_gui.ui.scene import Ui
from roanoke_gui.ui.widgets.controls import Button, Control, draw_button_face
from roanoke_gui.ui.widgets.form import Dialog, centred, column, split
from rules.base.language import _, pgettext
from rules.base.terms import SEATS
from rules.lessons.format import Difficulty, Lesson
from rules.lessons.length import length
from rules.lessons.loading import LessonKind, course_of, lessons_of
from rules.lessons.wording import lesson_text
from rules.text.nouns import say, seat_name

_TOGETHER: Final = "together"  # its id in the stored progress
_GAP: Final = 6
_PICTURE_WIDTH: Final = 104


@dataclass
class LessonButton(Button):
    """A picture, sealed once it is finished, with a title and a line beside it."""

    _: KW_ONLY
    picture: str
    finished: bool
    tag: str

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        ink = draw_button_face(canvas, self.box, self.look, hovered)
        inner = self.box.inflate(-16, -16)
        picture = inner.move_to(w=_PICTURE_WIDTH)
        draw_print(canvas, self.picture, picture)
        if self.finished:
            seal = picture.right - 6, picture.y + 10
            canvas.disc(seal, 14, theme.RUBRIC, theme.PAPER)
            canvas.symbol("tick", seal, 17, theme.PAPER)
        top = FRect(picture.right + 16, inner.y, inner.right - picture.right - 20, 27)
        under = FRect(top.bottomleft, (top.w, inner.bottom - top.bottom + 2))
        tag = Pen(16, ink, "Italic", "right", leading=1.0)
        title = top.move_to(w=top.w - canvas.text_width(self.tag, tag) - 10)
        with canvas.on_paper(False):
            canvas.text(self.label, title, Pen(21, ink, "Bold", "left", leading=1.0))
            canvas.text(self.tag, top, tag)
            canvas.text(self.note, under, Pen(17, ink, align="left", leading=1.0))


class LessonListScene(Dialog):
    covers_all = paper = True

    def __init__(self, ui: Ui, go: Routes, progress: Progress, kind: LessonKind) -> None:
        super().__init__(ui, centred(1180, 680))
        self._go, self._saved = go, progress.saved
        self._kind, self._lessons = kind, lessons_of(kind)
        height = 84 if kind == "lessons" else 28  # for Learn together, or a line of words
        self._top = FRect(self.box.x + 32, self.box.y + 70, self.box.w - 64, height)
        self._columns = split(FRect(self._top.x, self._top.bottom + 8, self._top.w, 34), 2, 24)
        waiting = [it for it in self._lessons if it not in self._saved.finished]
        begun = [it for it in waiting if it in self._saved.left_at]
        on_their_own = len(waiting) < len(self._lessons) or begun or kind == "puzzles"
        if not on_their_own and _TOGETHER not in self._saved.finished:
            begun = [_TOGETHER]
        self._suggested = next(iter(begun + waiting), None)
        looks = [it.look for it in self._buttons()]
        self.focus = looks.index("primary") if "primary" in looks else 0

    def title(self) -> str:
        return _("Learn") if self._kind == "lessons" else _("Puzzles")

    def controls(self) -> list[Control]:
        return [*self._buttons()]

    def _buttons(self) -> list[Button]:
        go = self._go
        ways = [(_("Title menu") if self._kind == "lessons" else _("Back"), self.cancel)]
        if self._kind == "lessons":
            ways += [
                (_("What the standard game changes"), go.standard),
                (_("Play a real game"), go.first_game),
            ]
        footer = self.footer(len(ways), width=320)
        entries: list[Button] = [self._together()] if self._kind == "lessons" else []
        for seat, heading in zip(SEATS, self._columns, strict=True):
            ids = [at for at, lesson in self._lessons.items() if lesson.seat == seat]
            height = (footer[0].y - 12 - heading.bottom) / len(ids) - _GAP
            first = FRect(heading.x, heading.bottom + 2, heading.w, height)
            entries += map(self._entry, column(first, len(ids), _GAP), ids)
        return [*entries, *(Button(box, *way) for box, way in zip(footer, ways, strict=True))]

    def draw_behind(self, canvas: Canvas) -> None:
        canvas.backdrop("title")
        super().draw_behind(canvas)
        if self._kind == "puzzles":
            promise = _("Each is one turn, with the rules of the lessons. Luck will not help you.")
            canvas.text(promise, self._top, Pen(19, theme.SEPIA, "Italic"))
        for seat, box in zip(SEATS, self._columns, strict=True):
            heading = f"{GLYPH[f'pawn-{seat}']} {say('{who}', who=seat_name(seat))}"
            canvas.text(heading, box, Pen(24, theme.RUBRIC, "Bold", "left"))
            if self._kind == "lessons":
                minutes = 5 * round(length(course_of(seat)).minutes / 5)
                promise = _("On your own, in about {n} min. One side is enough.").format(n=minutes)
                room = box.move_to(w=box.w - 185, right=box.right)
                canvas.text(promise, room, Pen(17, theme.SEPIA, "Italic", "right"))

    def cancel(self) -> None:
        self._go.title()
        if self._kind == "puzzles":
            self._go.more()

    def _together(self) -> LessonButton:
        return LessonButton(
            self._top,
            _("Learn together"),
            self._go.learn_together,
            look="primary" if self._suggested == _TOGETHER else "plain",
            note=_("Two newcomers at one screen play a whole game, with a guide."),
            picture="seatings/curtain",
            finished=_TOGETHER in self._saved.finished,
            tag=self._time_tag(_TOGETHER, 25),
        )

    def _entry(self, box: FRect, lesson_id: str) -> LessonButton:
        lesson = self._lessons[lesson_id]
        return LessonButton(
            box,
            lesson_text(lesson.title),
            partial(self._go.lesson, self._kind, lesson_id),
            look="primary" if lesson_id == self._suggested else "plain",
            note=lesson_text(lesson.summary),
            picture=lesson.picture,
            finished=lesson_id in self._saved.finished,
            tag=self._tag(lesson_id, lesson),
        )

    def _tag(self, lesson_id: str, lesson: Lesson) -> str:
        if lesson.difficulty:
            return difficulty_name(lesson.difficulty)
        return self._time_tag(lesson_id, round(length([lesson]).minutes))

    def _time_tag(self, lesson_id: str, minutes: int) -> str:
        if self._saved.left_at.get(lesson_id):
            return pgettext("lesson list", "Resume")
        return _("{n} min").format(n=minutes)


def difficulty_name(difficulty: Difficulty) -> str:
    names = {
        "easy": pgettext("puzzle", "Easy"),
        "medium": pgettext("puzzle", "Medium"),
        "hard": pgettext("puzzle", "Hard"),
    }
    return names[difficulty]
