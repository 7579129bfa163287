"""One run through a daily puzzle, which is played as a lesson of one task."""

from collections.abc import Sequence

from roanoke_gui.session.lesson import LessonRun
from rules import Move
from rules.daily.attempt import DailyAttempt
from rules.daily.puzzle import Puzzle
from rules.daily.solution import actions_of
from rules.lessons.format import Lesson, LessonStep, Task


def _as_a_lesson(puzzle: Puzzle) -> Lesson:
    """With no words, since a puzzle's are made as they are shown."""
    hints = ("-",) * (1 + len(actions_of(puzzle)))
    step = LessonStep(say="-", task=Task(goal="win", hints=hints, solution=puzzle.solution))
    return Lesson(
        version=1, title="-", summary="-", picture="-", moral=("-",), seat=puzzle.seat,
        difficulty=puzzle.difficulty, position=puzzle.table, steps=(step,),
    )  # fmt: skip


class DailyRun(LessonRun):
    _attempt: DailyAttempt

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        super().__init__(_as_a_lesson(puzzle))

    @property
    def was_answered(self) -> bool:
        """Whether the opponent has had a turn."""
        return self.match.turn > self.puzzle.position.turn

    def submit(self, plan: Sequence[Move]) -> None:
        super().submit(plan)
        if self._attempt.is_met(self.match.game):
            self._phase = "done"

    def _begin(self, number: int) -> None:
        super()._begin(number)
        assert self.step.task
        self._attempt = DailyAttempt(self.puzzle, self.step.task, self.match.game)

    def _judge(self) -> None:
        self._phase = "done" if self._attempt.has_held(self.match.game) else "failed"
