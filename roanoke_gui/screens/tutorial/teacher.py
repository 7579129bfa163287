"""The note that a lesson leaves on the table at each moment, and its pointer."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Final

from roanoke_gui.screens.tutorial import pointer
from roanoke_gui.screens.tutorial.verdicts import outcome, why_failed
from roanoke_gui.session.lesson import LessonRun
from roanoke_gui.session.session import Session
from roanoke_gui.table.display import TableDisplay
from roanoke_gui.table.input.advice import Line
from roanoke_gui.table.model import TableModel
from roanoke_gui.table.note import Layer, Note, NoteButton, room_for_note
from roanoke_gui.table.places import Place
from roanoke_gui.ui.actions import Action, Press
from roanoke_gui.ui.drawing.canvas import Canvas, Point
from rules.base.language import _
from rules.base.terms import OPPONENT
from rules.lessons.attempt import unseen_cards
from rules.lessons.wording import lesson_text
from rules.text.log import log_lines
from rules.text.nouns import card_names, say, seat_name

_ACTIONS_RETOLD: Final = 3
_HURRIED_SECONDS: Final = 0.6  # for each action
_WAITING: Final = ("reading", "notebook", "watching", "passed", "done")  # for something not a move


def _keyed(label: str, action: Action, run: Callable[[], object]) -> NoteButton:
    return NoteButton(label, action, run).keyed()


class Teacher(Layer):
    def __init__(self, run: LessonRun, session: Session, table: TableDisplay) -> None:
        self._run, self._session = run, session
        self._controller = table.controller
        self._animator, self._open_notebook = table.animator, table.links.notebook
        self._table = table
        self._hurried_at: float | None = None  # when the last hurried action was shown

    def note(self) -> Note:
        run, view = self._run, self._controller.view
        title, steps = lesson_text(run.lesson.title), len(run.lesson.steps)
        corner = f"{run.number + 1} / {steps}" if steps > 1 else ""
        note = partial(Note, room_for_note(self._controller.layout), corner=corner)
        go_on = (NoteButton(_("Next"), "confirm", self._go_on, primary=True),)
        match run.phase:
            case "doing":
                return note(title, lesson_text(run.step.say))
            case "task":
                return self._task(note)
            case "notebook":
                look = NoteButton(_("Notebook"), "confirm", self._open_notebook, primary=True)
                return note(title, lesson_text(run.step.say), actions=(look,))
            case "watching":
                heading = say(_("It is {who}’s turn."), who=seat_name(OPPONENT[run.lesson.seat]))
                if self._animator.logged().to_move == run.lesson.seat:
                    heading = _("Your deputy plays your turn.")
                faster = NoteButton(_("Faster"), "confirm", self._hurry)
                actions = (faster,) if self._hurried_at is None else ()
                return note(heading, self._retold() or _("Watch the table."), actions=actions)
            case "failed":
                again = _keyed(_("Start over"), "retry", self._retry)._replace(primary=True)
                hint = _keyed(_("Hint"), "hint", self.give_hint)
                return note(_("Not this time"), why_failed(run, view), actions=(hint, again))
            case "passed" | "done":
                return note(title, outcome(run, view), actions=go_on)
        return note(title, lesson_text(run.step.say), actions=go_on)

    def action_down(self, press: Press) -> bool:
        if press.means("confirm") and self._run.phase == "failed":
            self._retry()
            return True
        return super().action_down(press)

    def _go_on(self) -> None:
        if not self._session.skip_to_ending():
            self._run.go_on()
            self._session.advance()

    def update(self) -> None:
        if self._hurried_at is None:
            return
        if self._run.phase != "watching":
            self._hurried_at = None
        elif self._table.ui.now() - self._hurried_at >= _HURRIED_SECONDS:
            self._hurry()

    def _hurry(self) -> None:
        """The next action at once, without its animation; and so on, to the end of the turn."""
        self._hurried_at = self._table.ui.now()
        self._go_on()
        if self._run.phase == "watching":
            self._table.skip_animation()

    def _retry(self) -> None:
        self._run.retry()
        self._session.advance()

    def give_hint(self) -> bool:
        if self._run.phase == "failed":
            self._retry()
        if self._run.phase == "task":
            self._run.next_hint()
        else:
            self._controller.complaint = _("The note says what to do. Hints come with a task.")
        return True

    def adjust(self, model: TableModel) -> TableModel:
        """Only what the step allows glows."""
        phase, task = self._run.phase, self._run.step.task
        model = replace(model, in_puzzle=self._run.lesson.is_puzzle)
        if phase == "notebook":
            model = replace(model, shows_identity=False)  # her card would lie over the button
        if task and phase == "task":
            model = replace(model, enabled=model.enabled | {"hint"})
            if task.goal != "accuse":
                return model
        return replace(model, glowing=frozenset(filter(self._leads_on, model.glowing)))

    def _leads_on(self, place: Place) -> bool:
        gestures, grip = self._controller.gestures, self._controller.grip
        if verb := gestures.space_to_wait_on(grip, place):
            return verb == "eliminate" and any(it.verb == verb for it in self._run.wanted())
        plans = gestures.plans(grip, place)
        if place.kind == "hand":
            plans.append(gestures.playing(place.name))
        return any(not self._run.objection(plan) for plan in plans)

    def line(self) -> Line | None:
        phase, complaint = self._run.phase, self._controller.complaint
        if phase == "failed" or (phase in _WAITING and not complaint):
            return self._run.objection(()), "refusal" if complaint else "prompt"
        return None

    def pointed_at(self) -> list[Place]:
        return pointer.pointed_at(self._run, self._controller)

    def draw(self, canvas: Canvas, model: TableModel, mouse: Point) -> None:
        layout, note = model.layout, self.note()
        if not self._animator.captioned and (places := self.pointed_at()):
            pointer.draw_spotlight(canvas, map(layout.__getitem__, self._lit(model, places)))
            pointer.draw_pointer(canvas, layout, places, note.box)
        note.draw(canvas, mouse)

    def _lit(self, model: TableModel, pointed: list[Place]) -> list[Place]:
        always = [Place("panel", "prompt"), Place("button", "menu")]
        decision = model.view.decision
        if self._run.phase != "doing" or decision is None:
            return pointed + always
        if decision.kind == "action":
            always += model.pawns_in_hand
        elif decision.villager:
            always.append(Place("villager", decision.villager))
        return pointed + always + sorted(model.glowing)

    def _task(self, note: partial[Note]) -> Note:
        run, view = self._run, self._controller.view
        task = run.step.task
        assert task
        more = _("Another hint") if run.hint < len(task.hints) else _("The task")
        actions = (
            _keyed(more if run.hint else _("Hint"), "hint", self.give_hint),
            _keyed(_("Start over"), "retry", self._retry),
        )
        if run.hint:
            goal = lesson_text(run.step.say) if run.lesson.is_puzzle else ""
            hint = lesson_text(task.hints[run.hint - 1])
            return note(_("Hint"), hint, aside=goal, actions=actions)
        aside = ""
        if task.goal == "survive" and run.lesson.is_puzzle:
            cards = card_names(view.setup, unseen_cards(run.match.game))
            aside = _("Her hand and deck hold only: {names}.").format(names=cards)
        heading = lesson_text(run.lesson.title) if run.lesson.is_puzzle else _("On your own")
        return note(heading, lesson_text(run.step.say), aside=aside, actions=actions)

    def _retold(self) -> str:
        view = self._animator.logged()  # no further than the picture has got
        leads = [line.text for line in log_lines(view.setup, view.this_turn) if line.leads]
        return "\n".join(leads[-_ACTIONS_RETOLD:])
