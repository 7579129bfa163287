"""A lesson as a session: a learner, a script for the opponent, and the learner's seat."""

import math
from collections.abc import Callable, Container, Sequence
from typing import Final

from roanoke_gui.platform.settings import Settings
from roanoke_gui.platform.worker import Worker
from roanoke_gui.session.automatic import upkeep_move
from roanoke_gui.session.lesson import LessonRun
from roanoke_gui.session.players import Person, Player
from roanoke_gui.session.session import Session
from roanoke_gui.session.showing import ShowCurtain, Showing, ShowTable
from roanoke_gui.session.visibility import Visibility
from rules import Move
from rules.base.language import _
from rules.base.terms import OPPONENT

# How long the table rests after each of the opponent's actions, by the setting for speed.
PAUSE_SECONDS: Final = {"slow": 1.8, "normal": 1.1, "fast": 0.6}


def lesson_session(
    run: LessonRun, worker: Worker, clock: Callable[[], float], settings: Callable[[], Settings]
) -> Session:
    def pause() -> float:
        return PAUSE_SECONDS[settings().speed]

    seat = run.lesson.seat
    players = {seat: Learner(run, settings), OPPONENT[seat]: ScriptedOpponent(run, pause)}
    return Session(players, LearnersSeat(run), worker, clock)


class Learner(Person):
    """A person whose moves the lesson checks."""

    def __init__(self, run: LessonRun, settings: Callable[[], Settings]) -> None:
        super().__init__(run.match, run.lesson.seat, settings)
        self._run = run

    def take_turn(self, always_asked: Container[str]) -> None:
        """The lesson answers the obvious itself, alike whatever the settings."""

    def objection(self, moves: Sequence[Move]) -> str:
        return self._run.objection(moves)

    def is_asked_for(self, moves: Sequence[Move]) -> bool:
        return self._run.phase == "doing" and not self.objection(moves)

    def play(self, moves: Sequence[Move], undoable: bool = True) -> None:
        self._run.submit(moves)

    def do_all_upkeep(self) -> None:
        while (move := upkeep_move(self.match.view(self._seat))) and not self.objection((move,)):
            self.play((move,))

    def why_no_undo(self) -> str:
        if self._run.step.task:
            return super().why_no_undo()
        return _("Nothing can go wrong here. Undo works in the task at the end of the lesson.")

    def undo(self) -> None:
        self._run.take_back()


class ScriptedOpponent(Player):
    """The opponent, who makes one action at a time."""

    def __init__(self, run: LessonRun, pause: Callable[[], float]) -> None:
        super().__init__(run.match)
        self._run, self._pause = run, pause

    def update(self, rested: float) -> bool:
        if due := self._run.phase == "watching" and rested >= self._pause():
            self._run.go_on()
        return due


class LearnersSeat(Visibility):
    """The curtain falls where the lesson teaches it, over a skip in time, or when asked for."""

    def __init__(self, run: LessonRun) -> None:
        super().__init__(run.match)
        self._run = run
        self._down = self._replays = False

    def look(self) -> Showing:
        seat, match = self._run.lesson.seat, self.match
        if self._down or self._run.phase in ("curtain", "skipping"):
            return ShowCurtain(seat, "turn", match.view("onlooker"))
        replays, self._replays = self._replays, False
        return ShowTable(
            match.view(seat),
            seat,
            seat,
            seat,
            unwatched=True,
            replays=replays,
            setting=match.resets,
        )

    def drop_curtain(self) -> bool:
        self._down = True
        return True

    def lift_curtain(self) -> None:
        self._down, self._replays = False, self._run.phase == "curtain"
        if self._run.phase in ("curtain", "skipping"):
            self._run.go_on()

    def pause_before_ending(self) -> float | None:
        return math.inf if self._run.phase == "done" else None  # it waits for Next
