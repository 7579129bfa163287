"""What a click or a drop means. Whether it is legal is for the rules to say."""

from dataclasses import dataclass
from typing import Final

from roanoke_gui.table.input.candidates import as_action, as_answer, as_target, holds_opposing_pawn
from roanoke_gui.table.layout import Layout, answers
from roanoke_gui.table.model import Grip
from roanoke_gui.table.places import Place, slot_place
from rules import Move, View
from rules.base.terms import VILLAGERS
from rules.core.moves import PLAIN, SLOTS, Verb, on_card, parse
from rules.core.queries import why_not, why_not_attach
from rules.core.refusals import Refusal

Plan = tuple[Move, ...]  # the moves that one gesture makes

WAITING_SPACES: Final[tuple[Verb, ...]] = ("play", "ready", "lift", "eliminate")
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
        return [plan for plan in self._meanings(grip, place) if self._refusal(plan) is None]

    def refusal(self, grip: Grip, place: Place) -> Refusal | None:
        """Why there is no legal meaning; None if there is one, or if nothing was meant."""
        if space := self.space_to_wait_on(grip, place):
            return self._against_waiting(space)
        refusals = [self._refusal(plan) for plan in self._meanings(grip, place)]
        return refusals[0] if refusals and all(refusals) else None

    def space_to_wait_on(self, grip: Grip, place: Place) -> Verb | None:
        if place.kind != "space" or grip.card:
            return None
        return next((verb for verb in WAITING_SPACES if verb == place.name), None)

    def glowing(self, grip: Grip, layout: Layout) -> frozenset[Place]:
        """The places where this grip leads to a legal move."""
        if grip.card:
            return self._glowing_for_card(grip, layout)
        places = {place for place in layout.boxes if self.plans(grip, place)}
        if not grip.space:
            spaces = (Place("space", verb) for verb in WAITING_SPACES)
            places |= {it for it in spaces if it in layout.boxes and not self.refusal(grip, it)}
        if not grip:
            places |= {it for it in layout.all("hand") if self.can_play(it.name)}
        return frozenset(places)

    def can_play(self, card: str) -> bool:
        return self._refusal(self.playing(card)) is None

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
            return Place("look" if move.verb == "keep" else "hand", move.card)
        return Place("space", move.verb)

    def _with_pawn(self, move: Move) -> Move:
        needs_pawn = self.asked == "action" and move.verb not in ("end", "consume", "exonerate")
        return move._replace(familiar=True) if needs_pawn and self.familiar else move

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
        return frozenset({Place("panel", "village")})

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
        refusals = [why_not(view, self._with_pawn(move)) for move in tries]
        if None in refusals:
            return None
        no_pawn = why_not(view, self._with_pawn(PLAIN["gain"]))
        return no_pawn or (refusals[0] if refusals else _NO_TARGET[verb])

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
