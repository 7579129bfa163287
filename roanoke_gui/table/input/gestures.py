"""What a click or a drop means. Whether it is legal is for the rules to say."""

from dataclasses import dataclass, field
from typing import Final

from roanoke_gui.session.automatic import plays_nothing
from roanoke_gui.table.input.candidates import as_action, as_answer, as_target, holds_opposing_pawn
from roanoke_gui.table.layout import Layout, answers
from roanoke_gui.table.model import Grip
from roanoke_gui.table.places import Place, slot_place
from rules import Move, View
from rules.base.terms import VILLAGERS
from rules.core.moves import PLAIN, SLOTS, Verb, on_card, parse
from rules.core.queries import view_ahead, why_not, why_not_attach
from rules.core.refusals import Refusal

Plan = tuple[Move, ...]  # the moves that one gesture makes

WAITING_SPACES: Final[tuple[Verb, ...]] = ("play", "ready", "lift", "eliminate")
TOKEN_STEPS: Final = ("put", "remove", "spend", "raid-clues")  # asked once for each token
# What a drop can answer. A cost, or where a token is to come from, is not what was aimed at.
_AIMED: Final = (
    "put", "remove", "colour", "replace", "target-villager",
    "target-remove", "target-spend", "target-evict", "target-destroy",
)  # fmt: skip
_NO_TARGET: Final = {
    "play": Refusal("empty-hand"),
    "lift": Refusal("no-enchantment"),
    "ready": Refusal("nobody-to-ready"),
}


@dataclass(frozen=True)
class Gestures:
    view: View
    familiar: bool  # the next action spends the familiar pawn
    # The view once the skill at hand is used, if it plays cards: a drag then does both.
    via_skill: View | None = None
    _ahead: dict[Plan, View | None] = field(default_factory=dict, compare=False)
    _plans: dict[tuple[Grip, Place], list[Plan]] = field(default_factory=dict, compare=False)

    @property
    def moves(self) -> tuple[Move, ...]:
        return self.view.decision.moves if self.view.decision else ()

    @property
    def asked(self) -> str:
        return self.view.decision.kind if self.view.decision else ""

    @property
    def prices(self) -> dict[str, int]:
        return (self.via_skill or self.view).prices

    def plans(self, grip: Grip, place: Place) -> list[Plan]:
        """The legal meanings of bringing this grip to this place."""
        if (grip, place) not in self._plans:
            self._plans[grip, place] = self._legal_meanings(grip, place)
        return list(self._plans[grip, place])

    def _legal_meanings(self, grip: Grip, place: Place) -> list[Plan]:
        if grip.visiting:
            visit = self.visiting(grip.visiting)
            return [plan] if (plan := self._aimed(visit, place)) != visit else []
        plans = [plan for plan in self._meanings(grip, place) if self._is_legal(plan)]
        return [self._aimed(plan, place) for plan in plans] if grip.card else plans

    def after(self, plan: Plan) -> View | None:
        """None where that cannot be known beforehand."""
        if plan not in self._ahead:
            self._ahead[plan] = view_ahead(self.view, plan)
        return self._ahead[plan]

    def asked_after(self, plan: Plan) -> str:
        view = self.after(plan)
        return view.decision.kind if view and view.decision else ""

    def visiting(self, villager: str) -> Plan:
        return (self._with_pawn(Move("visit", villager)),)

    def with_all_tokens(self, plan: Plan) -> Plan:
        """Its last move again, for as many of that step's tokens as can go the same way."""
        before = self.after(plan[:-1]) if plan[:-1] else self.view
        if before and before.decision and before.decision.kind in TOKEN_STEPS:
            for _token in range(before.decision.left - 1):
                decision = (view := self.after(plan)) and view.decision
                if not decision or decision.kind != before.decision.kind:
                    break
                if plan[-1].verb in ("put", "take") and plan[-1] in decision.moves:
                    plan += plan[-1:]
        return plan

    def _aimed(self, plan: Plan, place: Place) -> Plan:
        """With the next question answered too, if this place is an answer to it."""
        view = self.after(plan)
        if not (view and view.decision and view.decision.kind in _AIMED):
            return plan
        legal = (it for it in as_answer(view.decision, place) if it in view.decision.moves)
        answer = next((move for move in legal if move.verb != "consume"), None)
        return self.with_all_tokens((*plan, answer)) if answer else plan

    def refusal(self, grip: Grip, place: Place) -> Refusal | None:
        """Why there is no legal meaning; None if there is one, or if nothing was meant."""
        if grip.visiting:
            view = self.after(self.visiting(grip.visiting))
            aimed = place.kind == "villager" and place.name != grip.visiting
            return why_not(view, Move("put", place.name)) if view and aimed else None
        if space := self.space_to_wait_on(grip, place):
            return self._against_waiting(space)
        refusals = [self._refusal(plan) for plan in self._meanings(grip, place)]
        return refusals[0] if refusals and all(refusals) else None

    def space_to_wait_on(self, grip: Grip, place: Place) -> Verb | None:
        if place.kind != "space" or grip.card or grip.visiting:
            return None
        return next((verb for verb in WAITING_SPACES if verb == place.name), None)

    def glowing(self, grip: Grip, layout: Layout) -> frozenset[Place]:
        """The places where this grip leads to a legal move."""
        if grip.card:
            return self._glowing_for_card(grip, layout)
        places = {place for place in layout.boxes if self.plans(grip, place)}
        if self.asked in ("skill", "skill-again") and plays_nothing(self.view):
            places = {it for it in places if self.plans(grip, it) != [(PLAIN["use"],)]}
        if not (grip.space or grip.visiting):
            spaces = (Place("space", verb) for verb in WAITING_SPACES)
            places |= {it for it in spaces if it in layout.boxes and not self.refusal(grip, it)}
        if not grip:
            places |= {it for it in layout.all("hand") if self.can_play(it.name)}
        return frozenset(places)

    def can_play(self, card: str) -> bool:
        return self._is_legal(self.playing(card))

    def playing(self, card: str) -> Plan:
        """What dragging the card out of the hand means."""
        if self.asked in ("hand-limit", "discard-cost"):
            return (on_card("discard", card),)
        if self.via_skill:
            return (PLAIN["use"], on_card("play", card))
        return (self._with_pawn(on_card("play", card)),)

    def tab_stops(self, grip: Grip, layout: Layout) -> list[Move]:
        """Each legal move once, with the selected pawn, in the order of reading the table."""
        moves = [it for it in self.moves if it == self._with_pawn(it._replace(familiar=False))]
        if grip.space:
            moves = [move for move in moves if move.verb == grip.space]

        def reading_order(move: Move) -> tuple[bool, int, float, float]:
            place = self.home(move)
            box = layout[place]
            band = sum(box.centery > edge for edge in (76, 404, 456, 530))
            last = move.verb in ("skip", "end")
            return last, -1 if place.kind == "answer" else band, box.x, box.y

        return sorted(moves, key=reading_order)

    def home(self, move: Move) -> Place:
        """The place that stands for a legal move."""
        if move.verb in ("skip", "end") or move in answers(self.view):
            return Place("answer", str(move))
        if move.villager:
            means_card = self.asked == "target-destroy"
            return Place("investigation" if means_card else "villager", move.villager)
        if move.slot:
            return slot_place(move.slot)
        if move.card:
            return Place("look" if move.verb in ("keep", "seize") else "hand", move.card)
        return Place("space", move.verb)

    def _with_pawn(self, move: Move) -> Move:
        needs_pawn = self.asked == "action" and move.verb not in ("end", "consume", "exonerate")
        return move._replace(familiar=True) if needs_pawn and self.familiar else move

    def _is_legal(self, plan: Plan) -> bool:
        """Working out why a move is refused is slow, and most are."""
        return plan[0] in self.moves and self._refusal(plan) is None

    def _refusal(self, plan: Plan) -> Refusal | None:
        view = self.view
        if self.via_skill and len(plan) > 1:
            view, plan = self.via_skill, plan[1:]
        refusal = why_not(view, plan[0])
        if refusal is None and (villager := plan[-1].villager) and len(plan) > 1:
            return why_not_attach(view, villager)
        return refusal

    def _glowing_for_card(self, grip: Grip, layout: Layout) -> frozenset[Place]:
        assert grip.card
        if not self.can_play(grip.card):
            return frozenset()
        if self._attaches(grip.card):
            return frozenset(place for place in layout.all("villager") if self.plans(grip, place))
        if self.playing(grip.card)[-1].verb == "discard":
            return frozenset({Place("discard", layout.actor)})
        playing, aims = self.playing(grip.card), ("villager", "investigation", "slot")
        places = (place for place in layout.boxes if place.kind in aims)
        targets = {place for place in places if self._aimed(playing, place) != playing}
        return frozenset(targets or {Place("panel", "village")})

    def _attaches(self, card: str) -> bool:
        playing = self.playing(card)[-1].verb == "play"
        return playing and self.view.setup.cards[card].type == "investigation"

    def _against_waiting(self, verb: Verb) -> Refusal | None:
        """Speak of the target that came nearest to being legal."""
        view, village = self.view, self.view.villagers
        if verb == "play":
            tries = [on_card(verb, card) for card in sorted(view.hand, key=view.prices.__getitem__)]
        elif verb == "lift":
            tries = [
                Move(verb, slot=it) for it in SLOTS["enchantment"][: len(view.rows["enchantment"])]
            ]
        elif verb == "ready":
            tries = [Move(verb, at) for at in VILLAGERS if holds_opposing_pawn(view, at)]
        else:
            by_clues = sorted(VILLAGERS, key=lambda at: (village[at].dead, -village[at].clues))
            tries = [Move(verb, villager) for villager in by_clues]
        if any(self._with_pawn(move) in self.moves for move in tries):
            return None
        no_pawn = why_not(view, self._with_pawn(PLAIN["gain"]))
        return no_pawn or (why_not(view, self._with_pawn(tries[0])) if tries else _NO_TARGET[verb])

    def _meanings(self, grip: Grip, place: Place) -> list[Plan]:
        """The likeliest first, since it is that one's refusal that is told."""
        if grip.card:
            return self._card_meanings(grip.card, place)
        decision = self.view.decision
        if place.kind == "answer":
            move = None if grip else parse(place.name)
            moves = [move] if move else []
        elif grip.space:
            moves = as_target(grip.space, place)
        elif decision and decision.kind != "action":
            moves = as_answer(decision, place)
        else:
            moves = as_action(self.view, place, has_pawn=bool(grip.pawn))
        return [(self._with_pawn(move),) for move in moves]

    def _card_meanings(self, card: str, place: Place) -> list[Plan]:
        if place.kind in ("hand", "look", "answer", "button") or place == Place("panel", "hand"):
            return []
        if place.kind in ("villager", "investigation") and self._attaches(card):
            return [(*self.playing(card), Move("attach", place.name))]
        return [self.playing(card)]
