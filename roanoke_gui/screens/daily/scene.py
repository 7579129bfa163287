"""The daily puzzle: one day's broadsheet, beside a month of the almanac."""

from calendar import Calendar
from dataclasses import KW_ONLY, dataclass
from datetime import date, timedelta
from functools import partial
from typing import Final, get_args

from pygame import FRect

from roanoke_gui.screens.routes import Routes
from roanoke_gui.screens.tutorial.lesson_list import difficulty_name
from roanoke_gui.storage.solved_days import SolvedDays
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen
from roanoke_gui.ui.drawing.materials import draw_divider, draw_heading, draw_print, draw_slip
from roanoke_gui.ui.scene import Ui
from roanoke_gui.ui.widgets.controls import Button, Control, draw_button_face
from roanoke_gui.ui.widgets.form import Dialog, centred, column, split
from rules.base.language import _, pgettext
from rules.content.library import stock_library
from rules.daily import wording
from rules.daily.days import puzzle_of
from rules.daily.puzzle import Aim
from rules.lessons.format import Difficulty
from rules.text.nouns import say, seat_name
from rules.text.variations import scenario_name

_SHEET: Final = FRect(92, 102, 480, 510)
_MONTH: Final = FRect(620, 102, 568, 42)
_WEEKS: Final = column(FRect(_MONTH.x, 180, _MONTH.w, 58), 6, gap=6)
_PICTURES: Final[dict[Aim, str]] = {
    "ritual": "cards/blood-moon",
    "escape": "cards/black-hare",
    "corner": "cards/creeping-mist",
    "gather": "cards/crossed-palms",
    "decoy": "cards/false-trail",
    "catch": "cards/stakeout",
    "stop": "cards/ring-the-bell",
    "clear": "cards/sworn-statement",
}


@dataclass
class DayButton(Button):
    _: KW_ONLY
    day: date
    solved: bool
    is_today: bool

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        if self.look == "chosen":
            ink = draw_button_face(canvas, self.box, "plain", hovered)
        else:
            ink, fill = theme.INK, theme.BRIGHT_GOLD if self.solved else theme.VELLUM
            draw_slip(canvas, self.box, fill, theme.RUBRIC if hovered or self.is_today else None)
        with canvas.on_paper(False):
            number = self.box.move_to(w=42, x=self.box.x + 3)
            canvas.text(self.label, number, Pen(22, ink, "Bold", leading=1.0, grows=False))
        mark = "tick" if self.solved else f"pawn-{puzzle_of(self.day).seat}"
        canvas.symbol(mark, (self.box.right - 20, self.box.centery), 24, ink)


class DailyScene(Dialog):
    covers_all = paper = True

    def __init__(self, ui: Ui, go: Routes, solved: SolvedDays, today: date, day: date) -> None:
        super().__init__(ui, centred(1180, 680))
        self._go, self._solved, self._today, self.day = go, solved, today, day

    def title(self) -> str:
        return _("Daily puzzle")

    def controls(self) -> list[Control]:
        day, first = self.day, self.day.replace(day=1)
        done = day in self._solved.days
        solve = Button(
            _SHEET.move_to(w=300, h=48, midbottom=_SHEET.midbottom),
            _("Play it again") if done else _("Solve it"),
            partial(self._go.daily_puzzle, day),
            look="plain" if done else "primary",
        )
        before, after = first - timedelta(days=1), (first + timedelta(days=31)).replace(day=1)
        months = [
            Button(_MONTH.move_to(w=56), "←", partial(self._choose, before)),
            Button(
                _MONTH.move_to(w=56, right=_MONTH.right),
                "→",
                partial(self._choose, after),
                look="plain" if after <= self._today else "disabled",
            ),
        ]
        back = Button(self.footer(1)[0], _("Back"), self.cancel)
        days = [self._button(it, box) for it, box in self._cells().items() if it <= self._today]
        return [solve, back, *months, *days]

    def cancel(self) -> None:
        self._go.title()
        self._go.more()

    def _choose(self, day: date) -> None:
        self.day = day

    def _cells(self) -> dict[date, FRect]:
        weeks = Calendar().monthdatescalendar(self.day.year, self.day.month)
        return {
            day: box
            for week, row in zip(weeks, _WEEKS, strict=False)
            for day, box in zip(week, split(row, len(week), 6), strict=True)
            if day.month == self.day.month
        }

    def _button(self, day: date, box: FRect) -> DayButton:
        chosen = day == self.day
        return DayButton(
            box,
            str(day.day),
            partial(self._go.daily_puzzle if chosen else self._choose, day),
            look="chosen" if chosen else "plain",
            day=day,
            solved=day in self._solved.days,
            is_today=day == self._today,
        )

    def draw_behind(self, canvas: Canvas) -> None:
        canvas.backdrop("title")
        super().draw_behind(canvas)
        self._draw_puzzle(canvas)
        self._draw_month(canvas)

    def _draw_puzzle(self, canvas: Canvas) -> None:
        puzzle, picture = puzzle_of(self.day), _SHEET.move_to(h=252)
        setup = stock_library().setup(puzzle.position.scenario)
        draw_print(canvas, _PICTURES[puzzle.aim], picture)
        ribbon = FRect(picture.x, picture.bottom - 26, picture.w, 52)
        draw_heading(canvas, wording.title_of(puzzle), ribbon, theme.SEAT[puzzle.seat])
        tag = FRect(picture.x + 10, picture.y + 10, 128, 30)
        draw_slip(canvas, tag)
        when = _("Today") if self.day == self._today else self.day.isoformat()
        canvas.text(when, tag, Pen(18, theme.RUBRIC, "Bold", leading=1.0, grows=False))
        if self.day in self._solved.days:
            draw_slip(
                canvas, tag := tag.move_to(w=150, right=picture.right - 10), theme.BRIGHT_GOLD
            )
            canvas.text(_("Solved!"), tag, Pen(18, theme.INK, "Bold", leading=1.0, grows=False))
        side, level = split(FRect(_SHEET.x + 40, ribbon.bottom + 4, _SHEET.w - 80, 32), 2)
        pen = Pen(20, theme.INK, "SemiBold", "left", leading=1.0)
        canvas.symbol(f"pawn-{puzzle.seat}", (side.x + 30, side.centery), 28)
        canvas.text(say("{who}", who=seat_name(puzzle.seat)), side.inflate(-52, 0).move(26, 0), pen)
        stars = get_args(Difficulty).index(puzzle.difficulty) + 1
        for star in range(len(get_args(Difficulty))):
            colour = theme.RUBRIC if star < stars else theme.FADED
            canvas.symbol("star", (level.x + 10 + 22 * star, level.centery), 20, colour)
        canvas.text(difficulty_name(puzzle.difficulty), level.inflate(-74, 0).move(37, 0), pen)
        draw_divider(canvas, _SHEET.move_to(y=side.bottom + 8))
        task = FRect(_SHEET.x + 10, side.bottom + 14, _SHEET.w - 20, 92)
        canvas.text(wording.task_of(puzzle, setup), task, Pen(23, theme.INK))
        rules = _("Rules: {scenario}").format(scenario=scenario_name(setup.scenario))
        canvas.text(rules, task.move_to(y=task.bottom, h=28), Pen(17, theme.SEPIA, "Italic"))

    def _draw_month(self, canvas: Canvas) -> None:
        months = pgettext(
            "months",
            "January February March April May June July August September October November December",
        )
        heading = f"{months.split()[self.day.month - 1]} {self.day.year}"
        canvas.text(heading, _MONTH.inflate(-130, 0), Pen(28, theme.RUBRIC, "Bold", leading=1.0))
        weekdays = pgettext("weekdays", "Mon Tue Wed Thu Fri Sat Sun").split()
        heads = split(_WEEKS[0].move_to(y=_MONTH.bottom + 8, h=26), len(weekdays), 6)
        for name, box in zip(weekdays, heads, strict=True):
            canvas.text(name, box, Pen(17, theme.SEPIA, "Italic", leading=1.0))
        for day, box in self._cells().items():
            if day > self._today:
                draw_slip(canvas, box, theme.OLD_PAPER)
                canvas.text(str(day.day), box, Pen(20, theme.SEPIA, leading=1.0, grows=False))
        streak, solved = self._solved.streak(self._today), len(self._solved.days)
        words = _("Puzzles grow harder from Monday to Sunday. A day that you missed is still open.")
        if solved:
            words = _("Puzzles solved: {solved}. Days in a row: {streak}.")
            words = words.format(solved=solved, streak=streak)
        foot = _MONTH.move_to(h=48, bottom=_SHEET.bottom)
        canvas.text(words, foot, Pen(19, theme.RUBRIC, "Italic", leading=1.0))
