"""A daily puzzle on the table. It saves no game, so the one in progress is left as it is."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date

from roanoke_gui.platform.worker import Worker
from roanoke_gui.screens.play.presenter import Presenter
from roanoke_gui.screens.routes import Routes
from roanoke_gui.screens.tutorial.teacher import Teacher
from roanoke_gui.session.daily import DailyRun
from roanoke_gui.session.lesson_session import lesson_session
from roanoke_gui.session.showing import ShowEnding
from roanoke_gui.storage.solved_days import SolvedDays
from roanoke_gui.table.note import Note
from roanoke_gui.ui.scene import Ui
from roanoke_gui.ui.widgets.menu import Menu
from roanoke_gui.ui.widgets.question import Answer
from rules.base.language import _
from rules.daily import wording
from rules.daily.days import puzzle_of


class DailyPresenter(Presenter):
    def __init__(self, ui: Ui, go: Routes, worker: Worker, solved: SolvedDays, day: date) -> None:
        self._solved, self._day = solved, day
        self.run = run = DailyRun(puzzle_of(day))
        session = lesson_session(run, worker, ui.now, lambda: ui.settings)
        super().__init__(ui, go, session, lambda table: DailyNote(run, session, table))

    def present(self) -> None:
        if self.run.phase == "done":
            self._solved.add(self._day)
        if isinstance(self.session.showing, ShowEnding):
            self.ui.speaker.play("win-witch" if self.run.puzzle.seat == "witch" else "win-hunter")
            self._leave()
        else:
            super().present()

    def menu(self) -> None:
        self.ui.open(DailyMenu(self.ui, self.go, self._restart, self._leave))

    def _restart(self) -> None:
        self.run.retry()
        self.session.advance()

    def _leave(self) -> None:
        self.go.daily_puzzles(self._day)


class DailyNote(Teacher):
    """A lesson's note and buttons, with the puzzle's own words."""

    _run: DailyRun

    def note(self) -> Note:
        run, view, note = self._run, self._controller.view, super().note()
        puzzle, setup = run.puzzle, view.setup
        match run.phase:
            case "task" if run.hint:
                hint = wording.hints_of(puzzle, setup)[run.hint - 1]
                return replace(note, text=hint, aside=wording.task_of(puzzle, setup))
            case "task":
                task, aside = wording.task_of(puzzle, setup), wording.hidden_cards_of(puzzle, setup)
                return replace(note, heading=wording.title_of(puzzle), text=task, aside=aside)
            case "failed":
                why = wording.why_failed(puzzle, setup, view.witch_is, run.was_answered)
                return replace(note, text=why)
            case "done":
                return replace(note, heading=_("Solved!"), text=wording.praise_of(puzzle))
        return note


class DailyMenu(Menu):
    def __init__(
        self, ui: Ui, go: Routes, restart: Callable[[], None], leave: Callable[[], None]
    ) -> None:
        self._go, self._restart, self._leave = go, restart, leave
        super().__init__(ui)

    def entries(self) -> list[Answer]:
        return [
            (_("Back to the table"), self.cancel),
            (_("Start over"), self._restart),
            (_("Calendar"), self._leave),
            (_("Rules"), self._go.reference),
            (_("Settings"), self._go.settings),
            (_("Title menu"), self._go.title),
        ]
