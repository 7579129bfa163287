"""One run through a lesson: which step it is at, and what that step allows. It draws nothing."""

from collections.abc import Iterator, Sequence
from typing import Literal

from roanoke_gui.session.lesson_match import LessonMatch
from rules import Move
from rules.base.language import _
from rules.core.moves import parse
from rules.lessons.format import Lesson, Step, matches
from rules.lessons.hidden import Deal
from rules.lessons.shelves import game_from
from rules.lessons.solver import Ply
from rules.lessons.wording import lesson_text

Phase = Literal["curtain", "reading", "doing", "task", "watching", "passed", "failed", "done"]


class Run:
    def __init__(self, lesson: Lesson, number: int = 0) -> None:
        self.lesson = lesson
        self._phase: Phase
        self.go_to(number)

    @property
    def step(self) -> Step:
        return self.lesson.steps[self.number]

    @property
    def phase(self) -> Phase:
        task = self.step.task
        lost = self._phase == "task" and task and self.match.is_lost(task)
        return "failed" if lost else self._phase

    @property
    def awaited(self) -> tuple[str, ...]:
        """The patterns of the moves that this step still waits for."""
        return self.step.do[self._made :] if self._phase == "doing" else ()

    def wanted(self) -> list[Move]:
        """The legal moves that would take this step forward."""
        return [move for move in self.match.choices if not self.objection((move,))]

    def go_to(self, number: int) -> None:
        """Set the table as a player who followed the script would have it at this step."""
        steps = self.lesson.steps
        first = max((at for at in range(number + 1) if steps[at].position), default=0)
        self.match = LessonMatch(game_from(self.lesson.position, self.lesson.opening))
        self._begin(first)
        while self.number < number:
            if self._phase == "doing":
                self.submit(self.wanted()[:1])
            else:
                self.go_on()

    def retry(self) -> None:
        self.go_to(self.number)

    def objection(self, plan: Sequence[Move]) -> str:
        """Why these legal moves will not do just now; empty if they will."""
        match self.phase:
            case "task":
                return ""
            case "doing":
                return self._objection_to_straying(plan)
            case "failed" if not self.match.undo_bar():
                return _("That will not do it. Press Undo, or Start over.")
            case "failed":
                return _("This try is over. Press Start over.")
            case "watching" | "done":
                return _("It is not your turn.")
        return _("Read the note below, then press Next.")

    def submit(self, plan: Sequence[Move]) -> None:
        """Make moves to which there is no objection."""
        task, before = self.step.task, len(self.match.this_turn)
        ending = plan[0].verb == "end"
        judged_now = task and ending and task.goal != "survive"
        if judged_now and not self.match.would_meet_goal_by_ending():
            self._phase = "failed"
            return
        self.match.choose(plan)
        self._answer_the_obvious()
        if task is None:
            self._tick_off(plan if ending else self.match.this_turn[before:])
        elif self.match.to_move is None:
            self._judge()
        elif ending:
            self._watch(self.match.best_reply() if task.goal == "survive" else self._script())

    def take_back(self) -> None:
        self.match.undo()
        self._phase = "task"

    def go_on(self) -> None:
        """Past a step that was only to be read, or by one action of the opponent's turn."""
        if self._phase == "watching":
            if not self.match.play_one_action(self._reply):
                self._after_reply()
        elif self._phase in ("curtain", "reading", "passed"):
            self._begin(self.number + 1)

    def _begin(self, number: int) -> None:
        self.number, self._made = number, 0
        step = self.step
        if step.position:
            self.match = LessonMatch(game_from(step.position))
        if step.task:
            self.match.set_task(step.task, without_luck=self.lesson.is_puzzle)
        waits: Phase = "curtain" if step.curtain else "doing" if step.do else "reading"
        self._phase = "task" if step.task else waits

    def _answer_the_obvious(self) -> None:
        # The script is the same for everybody, whatever their settings.
        if self.match.to_move == self.lesson.seat:
            self.match.answer_the_obvious(accept_influence=True)

    def _tick_off(self, made: Sequence[Move]) -> None:
        for move in made:
            if self.awaited and matches(self.awaited[0], move):
                self._made += 1
        if self.awaited:
            return
        if self.step.reply:
            self._watch(self._script())
        else:
            self._finish_step()

    def _script(self) -> Iterator[Ply]:
        return (Ply(Deal(), move) for move in map(parse, self.step.reply) if move)

    def _watch(self, reply: Iterator[Ply]) -> None:
        self._reply, self._phase = reply, "watching"

    def _after_reply(self) -> None:
        if self.step.task:
            self._judge()
        else:
            self._finish_step()

    def _judge(self) -> None:
        winner = self.match.view(self.lesson.seat).winner
        if winner in (None, self.lesson.seat):
            self._finish_step()
        else:
            self._phase = "failed"

    def _finish_step(self) -> None:
        if self.number + 1 == len(self.lesson.steps):
            self._phase = "done"
        elif self.lesson.steps[self.number + 1].position:
            self._phase = "passed"  # what was done is seen before the table is set anew
        else:
            self._begin(self.number + 1)

    def _objection_to_straying(self, plan: Sequence[Move]) -> str:
        awaited = self.awaited
        if len(plan) <= len(awaited) and all(map(matches, awaited, plan)):
            unasked = plan[0].familiar and not awaited[0].endswith(" familiar")
            # A familiar in play would then ask a question that the script has no answer to.
            if unasked and (self._familiar_is_needed_later() or self._has_a_familiar()):
                return _("Keep the bird-headed pawn for later, and use a plain one here.")
            return ""
        if reason := self.step.otherwise:
            return lesson_text(reason)
        return _("A fair move in a real game! For now, follow the arrow.")

    def _has_a_familiar(self) -> bool:
        return bool(self.match.view("onlooker").rows["familiar"])

    def _familiar_is_needed_later(self) -> bool:
        later = [*self.awaited[1:]]
        for step in self.lesson.steps[self.number + 1 :]:
            later += ["end"] if step.position else step.do
        this_turn = later[: later.index("end")] if "end" in later else later
        return any(pattern.endswith(" familiar") for pattern in this_turn)
