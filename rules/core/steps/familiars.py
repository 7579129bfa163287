"""A familiar acts after the familiar pawn's action (2.5)."""

from dataclasses import dataclass

from rules.content.cards import EmpowerCost
from rules.core import pieces
from rules.core.decision import Decision, Refusal
from rules.core.events import event
from rules.core.moves import ON_SLOT, Move, on_card
from rules.core.state import InPlay, State, Step
from rules.core.steps.base import (
    Cause,
    UseCard,
    perform,
)

_USE, _EMPOWER = ON_SLOT["use"]["familiar"], ON_SLOT["empower"]["familiar"]


def _price_of_empowering(state: State, familiar: InPlay) -> EmpowerCost:
    empower = state.setup.cards[familiar.card].empower
    assert empower
    return empower.pay


@dataclass(slots=True)
class FamiliarActs(Step):
    allows_brews = True

    visited: str | None

    def moves(self, state: State) -> list[Move]:
        row, witch = state.rows["familiar"], state.witch
        moves = list(_USE[: len(row)])
        for place, held in enumerate(row):
            pay = _price_of_empowering(state, held)
            if pay.influence <= witch.influence and pay.cards <= len(witch.hand):
                moves.append(_EMPOWER[place])
        return moves

    def refusal(self, state: State, move: Move) -> Refusal | None:
        return Refusal("cannot-empower") if move.verb == "empower" else None

    def describe(self, state: State) -> Decision:
        costs = {
            move: _price_of_empowering(state, held).influence
            for move, held in zip(_EMPOWER, state.rows["familiar"], strict=False)
            if move in state.choices
        }
        return Decision("familiar", villager=self.visited, costs=costs)

    def answer(self, state: State, move: Move) -> None:
        assert move.slot
        card_id = state.rows["familiar"][move.slot.place].card
        card, cause = state.setup.cards[card_id], Cause("witch", card_id, self.visited)
        if move.verb == "use":
            UseCard(card.effect, cause).run(state)
            return
        assert card.empower
        pay = card.empower.pay
        state.witch.influence -= pay.influence
        state.events.append(event("empower", "witch", amount=pay.influence, cards=(card_id,)))
        perform(state, card.empower.effect, cause)
        if pay.cards:
            state.steps.append(DiscardAsCost(pay.cards, cause))


class DiscardFromHand(Step):
    __slots__ = ()

    optional = False

    def moves(self, state: State) -> list[Move]:
        return [on_card("discard", card) for card in dict.fromkeys(state.player(state.mover).hand)]

    def refusal(self, state: State, move: Move) -> Refusal | None:
        return Refusal("not-in-hand") if move.verb == "discard" else None


@dataclass(slots=True)
class DiscardAsCost(DiscardFromHand):
    left: int
    cause: Cause

    def describe(self, state: State) -> Decision:
        return Decision("discard-cost", self.cause.card, self.cause.villager, left=self.left)

    def answer(self, state: State, move: Move) -> None:
        assert move.card
        pieces.discard_from_hand(state, move.card)
        if self.left > 1:
            state.steps.append(DiscardAsCost(self.left - 1, self.cause))
