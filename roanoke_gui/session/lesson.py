"""One run through a lesson: which step it is at, and what that step allows. It draws nothing."""

from collections.abc import Iterator, Sequence
from typing import Literal

from roanoke_gui.session.match import Match
from rules import Move, View
from rules.base.language import _
from rules.base.terms import OPPONENT
from rules.core.moves import parse
from rules.game import moves_by_turn
from rules.lessons.attempt import Attempt
from rules.lessons.format import Lesson, LessonStep, matches
from rules.lessons.loading import game_from
from rules.lessons.wording import lesson_text

Phase = Literal[
    # What a step waits for
    "curtain", "reading", "notebook", "doing", "task",
    # What follows it
    "watching", "failed", "passed", "skipping", "done",
]  # fmt: skip


class LessonRun:
    def __init__(self, lesson: Lesson, number: int = 0) -> None:
        self.lesson = lesson
        self.match = Match(game_from(lesson.position))
        self.match.before_move = self._lay_cards
        self.hint: int  # the one being shown, from 1; 0 for the task itself
        self.left_by_learner: View | None = None  # the table as a task's turn ended
        self._phase: Phase
        self._attempt: Attempt | None = None  # at the step's task
        self.go_to(number)

    @property
    def step(self) -> LessonStep:
        return self.lesson.steps[self.number]

    @property
    def phase(self) -> Phase:
        lost = self._phase == "task" and self._attempt and self._attempt.is_lost(self.match.game)
        return "failed" if lost else self._phase

    @property
    def awaited(self) -> tuple[str, ...]:
        """The patterns of the moves that this step still waits for."""
        return self.step.do[self._made :] if self._phase == "doing" else ()

    def wanted(self) -> list[Move]:
        """The legal moves that would take this step forward."""
        return [move for move in self.match.game.choices() if not self.objection((move,))]

    def go_to(self, number: int) -> None:
        """Set the table as a player who followed the script would have it at this step."""
        steps = self.lesson.steps
        first = max((at for at in range(number + 1) if steps[at].position), default=0)
        self.match.reset(game_from(self.lesson.position, self.lesson.opening))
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
                accusing = self.step.task and self.step.task.goal == "accuse"
                if accusing and not (plan and plan[0].verb == "eliminate"):
                    return _("There is only one thing to do now: eliminate your suspect.")
                return ""
            case "notebook":
                return _("Open the notebook first.")
            case "doing":
                return self._objection_to_straying(plan)
            case "failed" if not self.match.undo_bar():
                return _("That will not do it. Press Undo, or Start over.")
            case "failed":
                return _("This try is over. Press Start over.")
            case "watching":
                return _("Watch the table.")
            case "passed" | "done":
                return _("You have done it. Press Next.")
        return _("Read the note below, then press Next.")

    def submit(self, plan: Sequence[Move]) -> None:
        """Make moves to which there is no objection."""
        task, attempt, match = self.step.task, self._attempt, self.match
        before, ending = len(moves_by_turn(match.game)[-1]), plan[0].verb == "end"
        if ending and attempt and attempt.would_fail_by_ending(match.game):
            self._phase = "failed"
            return
        match.choose(plan)
        self._answer_the_obvious()
        if task is None or attempt is None:
            self._tick_off(plan if ending else moves_by_turn(match.game)[-1][before:])
        elif match.to_move is None:
            self._judge()
        elif task.goal == "accuse":
            self._phase = "failed"
        elif ending:
            self.left_by_learner = match.view("onlooker")
            self._watch(self._script() if self.step.reply else attempt.best_reply(match.game))

    def next_hint(self) -> None:
        task = self.step.task
        self.hint = (self.hint + 1) % (len(task.hints) + 1) if task else 0

    def take_back(self) -> None:
        self.match.undo()
        self._phase = "task"

    def go_on(self) -> None:
        """Past a step that was only to be read, or by one action of the opponent's turn."""
        if self._phase == "watching":
            if not self._reply_with_one_action():
                self._after_reply()
        elif self._phase == "reading" and self.step.reply:
            self._watch(self._script())
        elif self._phase == "skipping":
            self.match.amend(notes={})
            self._begin(self.number + 1)
        elif self._phase in ("curtain", "reading", "notebook", "passed"):
            if self.lesson.steps[self.number + 1].position:
                self._phase = "skipping"
            else:
                self._begin(self.number + 1)

    def _begin(self, number: int) -> None:
        self.number, self._made = number, 0
        self.hint = 0
        step = self.step
        if step.position:
            self.match.reset(game_from(step.position))
        self._attempt = None
        if step.task:
            self._attempt = Attempt(step.task, self.match.game, self.lesson.is_puzzle)
            self.match.forget_undo()
        waits: dict[Phase, object] = {
            "task": step.task,
            "doing": step.do,
            "curtain": step.curtain,
            "notebook": step.notebook,
        }
        self._phase = next(filter(waits.get, waits), "reading")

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

    def _lay_cards(self, move: Move) -> None:
        if self._attempt and self.match.to_move == self.lesson.seat:
            self._attempt.lay_worst_cards(self.match.game, move)

    def _script(self) -> Iterator[Move]:
        return filter(None, map(parse, self.step.reply))

    def _watch(self, reply: Iterator[Move]) -> None:
        self._reply, self._phase = reply, "watching"

    def _reply_with_one_action(self) -> bool:
        """False once the opponent's turn is over. A script may play the learner's turn first."""
        match, mover, played = self.match, self.match.to_move, False
        for move in self._reply:
            if move not in match.game.choices():
                return False
            match.choose([move], undoable=False)
            played = True
            decision = match.view(mover).decision if mover else None
            if decision is None or decision.kind == "action":
                break
        return played and match.to_move in (mover, OPPONENT[self.lesson.seat])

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
