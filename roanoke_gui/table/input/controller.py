"""What the player has taken up, and what each gesture then does. It draws nothing."""

from roanoke_gui.session.seat_handle import SeatHandle
from roanoke_gui.table.input.gestures import Gestures, Plan
from roanoke_gui.table.input.move_menu import MoveMenu
from roanoke_gui.table.layout import Layout, lay_out
from roanoke_gui.table.model import Grip, pawns_in_hand
from roanoke_gui.table.places import Place
from roanoke_gui.ui.scene import Ui
from roanoke_gui.ui.widgets.question import Question
from rules import View
from rules.base.language import _
from rules.base.terms import INNOCENTS_TO_LOSE
from rules.core.refusals import Refusal
from rules.text.nouns import say, villager_name
from rules.text.refusals import explain

FAMILIAR_PAWN = Place("pawn", "familiar")


class Controller:
    def __init__(self, ui: Ui, seat: SeatHandle) -> None:
        self._ui, self.seat = ui, seat
        self._reset(seat.view)

    def _reset(self, view: View) -> None:
        self.view = view
        shown = self.seat.shown
        self.layout: Layout = lay_out(view, shown.near, shown.actor, shown.kind == "open")
        self.grip = Grip()
        self.complaint = ""  # why the last gesture was refused
        self._prefers_familiar = False
        via_skill = self.seat.view_via_skill()
        self._gestures = {pawn: Gestures(view, pawn, via_skill) for pawn in (False, True)}
        self.help = self.seat.help()

    def follow_view(self) -> bool:
        """Start afresh if the seat has a new view. True if it had."""
        changed = self.seat.view is not self.view
        if changed:
            self._reset(self.seat.view)
        return changed

    @property
    def gestures(self) -> Gestures:
        return self._gestures[self.selected_pawn == FAMILIAR_PAWN]

    @property
    def selected_pawn(self) -> Place | None:
        """The one that the next action spends: a plain one, unless she picked the familiar pawn."""
        pawns = pawns_in_hand(self.view, self.seat.shown.actor)
        if self.grip.pawn or not pawns:
            return self.grip.pawn
        plain = [place for place in pawns if place != FAMILIAR_PAWN]
        return FAMILIAR_PAWN if self._prefers_familiar or not plain else plain[-1]

    def switch_pawn(self) -> None:
        if FAMILIAR_PAWN in pawns_in_hand(self.view, self.seat.shown.actor):
            self._prefers_familiar = self.selected_pawn != FAMILIAR_PAWN
            self.grip = Grip()

    def can_take_up(self, place: Place) -> bool:
        if place.kind == "hand":
            return self.view.decision is not None
        return place in pawns_in_hand(self.view, self.seat.shown.actor)

    def take_up(self, place: Place) -> None:
        if place.kind == "hand":
            self._prefers_familiar = self.selected_pawn == FAMILIAR_PAWN
            self.grip = Grip(card=place.name)
            if self.gestures.can_play(place.name):
                self.complaint = self.seat.objection(self.gestures.playing(place.name))
        elif self.gestures.asked == "action":
            self._prefers_familiar = place == FAMILIAR_PAWN
            self.grip = Grip(pawn=place)
        else:
            self._refuse(Refusal("answer-first"))

    def take_up_tokens(self, villager: str) -> None:
        """Those that a visit would place, if that is the first thing that it would ask."""
        busy = self.grip.space or self.grip.card
        if not busy and self.gestures.asked_after(self.gestures.visiting(villager)) == "put":
            self.grip = Grip(visiting=villager)

    def put_down(self) -> None:
        self.grip = Grip()

    def click(self, place: Place) -> None:
        """A click may take something up, put it down, or bring it here."""
        gestures, grip = self.gestures, self.grip
        if place == grip.pawn:
            self._prefers_familiar = False
            self.put_down()
        elif place.kind == "hand" and place.name == grip.card:
            self.bring_to(Place("board", self.seat.shown.actor))
        elif place.kind == "hand" and (grip.space == "play" or gestures.plans(Grip(), place)):
            self.bring_to(place)
        elif self.can_take_up(place):
            self.take_up(place)
            card = self.grip.card
            if card and (self.complaint or not self.gestures.can_play(card)):
                self.bring_to(Place("board", self.seat.shown.actor))  # refused, with the reason
        else:
            if place.kind == "answer":
                self.put_down()
            self.bring_to(place)

    def sweep(self, source: Place, target: Place) -> None:
        """A drag that took nothing up: a card that is looked at into the hand, or a token."""
        if source.kind == "look" and self.layout[Place("panel", "hand")].contains(
            self.layout[target]
        ):
            self.bring_to(source)
        elif self.gestures.asked == "pick-up" and source.kind == target.kind == "villager":
            self.bring_to(source)
            if self.follow_view() and self.gestures.asked == "set-down":
                self.bring_to(target)

    def bring_to(self, place: Place | None) -> None:
        """Make the move that this means; if there is none, whatever was held goes back."""
        gestures, grip, pawn = self.gestures, self.grip, self.selected_pawn
        self.put_down()
        if place is None:
            return
        plans = gestures.plans(grip, place)
        readies = plans and plans[0][0].verb == "ready"
        if readies and not grip and not self.seat.is_asked_for(plans[0]):
            self._ask_which(plans, place)  # the same click on any other villager is a visit
        elif plans:
            self.choose_among(plans, place)
        elif refusal := gestures.refusal(grip, place):
            self._refuse(refusal)
        elif space := gestures.space_to_wait_on(grip, place):
            objections = [self.seat.objection((it,)) for it in gestures.moves if it.verb == space]
            if objections and all(objections):
                self.complaint = objections[0]
            else:
                self.grip = Grip(pawn, space)

    def choose_among(self, plans: list[Plan], place: Place) -> None:
        if len(plans) == 1:
            self.make(plans[0])
        else:
            self._ask_which(plans, place)

    def _ask_which(self, plans: list[Plan], place: Place) -> None:
        """Where a lesson leaves no choice, there is nothing to ask."""
        allowed = [plan for plan in plans if not self.seat.objection(plan)]
        if allowed == plans or len(allowed) > 1:
            self._ui.open(MoveMenu(self._ui, self.view, allowed, self.layout[place], self.make))
        else:
            self.make((allowed or plans)[0])

    def make(self, plan: Plan) -> None:
        # A lesson may want the rest of it done as a step of its own.
        while (
            len(plan) > 1 and plan[-1].verb not in ("attach", "play") and self.seat.objection(plan)
        ):
            plan = plan[:-1]
        if objection := self.seat.objection(plan):
            self.complaint = objection
        elif plan[0].verb == "eliminate" and plan[0].villager:
            self._ask_before_eliminating(plan, plan[0].villager)
        elif plan[0].verb == "end" and self.help and (warning := self.help.warning()):
            self._ask_before_ending(plan, warning)
        else:
            self.seat.submit(plan)

    def enabled_buttons(self) -> frozenset[str]:
        usable = {
            "undo": not self.why_no_undo(),
            "redo": not self.seat.why_no_redo(),
            "hint": self.help and self.view.decision,
            "replay": self.view.past_turns,
        }
        return frozenset({"notes", "log", *(name for name in usable if usable[name])})

    def ask_for_hint(self) -> None:
        if self.help:
            self.help.ask_for_hint()
        else:
            self.complaint = self.seat.why_no_hint()

    def why_no_undo(self) -> str:
        return "" if self.grip.space else self.seat.why_no_undo()

    def undo(self) -> None:
        waiting = self.grip.space  # a pawn that waits on a space is a step of its own
        self.put_down()
        if waiting:
            return
        self.complaint = self.seat.why_no_undo()
        if not self.complaint:
            self.seat.undo()

    def redo(self) -> None:
        self.put_down()
        self.complaint = self.seat.why_no_redo()
        if not self.complaint:
            self.seat.redo()

    def _refuse(self, refusal: Refusal) -> None:
        self.complaint = explain(self.view, refusal)

    def _ask_before_ending(self, plan: Plan, warning: str) -> None:
        advice = "" if self.seat.why_no_undo() else _("You can still undo, and play otherwise.")
        confirm = (_("End turn"), lambda: self.seat.submit(plan))
        self._ui.open(Question(self._ui, _("End your turn?"), advice, confirm, warning=warning))

    def _ask_before_eliminating(self, plan: Plan, villager: str) -> None:
        view, name = self.view, villager_name(self.view.setup, villager)
        dead = sum(each.dead for each in view.villagers.values())
        if dead == INNOCENTS_TO_LOSE - 1:
            text = _("If this is the witch, you win. If not, a third innocent dies, and you lose.")
        else:
            text = _(
                "If this is the witch, you win. If not, an innocent dies and every clue is lost."
            )
        warning = ""
        if villager in view.cleared:
            warning = say(_("You have cleared {villager}: this is not the witch."), villager=name)
        title = say(_("Eliminate {villager}?"), villager=name)
        confirm = (_("Eliminate"), lambda: self.seat.submit(plan))
        question = Question(self._ui, title, text, confirm, warning=warning)
        if self.seat.is_asked_for(plan):
            question.focus = len(question.controls()) - 1
        self._ui.open(question)
