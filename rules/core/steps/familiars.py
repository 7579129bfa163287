"""A familiar acts after the familiar pawn's action (2.5)."""

from dataclasses import dataclass

from rules.core import pieces
from rules.core.decision import Decision, Refusal
from rules.core.events import event
from rules.core.moves import ON_SLOT, Move, Moves, on_cards
from rules.core.state import State, Step
from rules.core.steps.base import (
    Cause,
    log_use,
    perform_card,
)

_USE, _EMPOWER = ON_SLOT["use"]["familiar"], ON_SLOT["empower"]["familiar"]


@dataclass(slots=True)
class FamiliarActs(Step):
    allows_brews = True

    visited: str | None

    def moves(self, state: State) -> Moves:
        row, witch = state.rows["familiar"], state.witch
        moves = _USE[: len(row)]
        for place, held in enumerate(row):
            influence, cards = state.handbook.empower_costs[held.card]
            if influence <= witch.influence and cards <= len(witch.hand):
                moves += (_EMPOWER[place],)
        return moves

    def refusal(self, state: State, move: Move) -> Refusal | None:
        return Refusal("cannot-empower") if move.verb == "empower" else None

    def describe(self, state: State) -> Decision:
        costs = {
            move: state.handbook.empower_costs[held.card][0]
            for move, held in zip(_EMPOWER, state.rows["familiar"], strict=False)
            if move in state.choices
        }
        return Decision("familiar", villager=self.visited, costs=costs)

    def answer(self, state: State, move: Move) -> None:
        assert move.slot
        card = state.rows["familiar"][move.slot.place].card
        if move.verb == "use":
            log_use(state, "witch", card)
            perform_card(state, card, "effect", self.visited)
            return
        influence, cards = state.handbook.empower_costs[card]
        state.witch.influence -= influence
        state.events.append(event("empower", "witch", None, None, influence, (card,)))
        perform_card(state, card, "empower", self.visited)
        if cards:
            state.steps.append(DiscardAsCost(cards, Cause("witch", card, self.visited)))


class DiscardFromHand(Step):
    __slots__ = ()

    optional = False

    def moves(self, state: State) -> Moves:
        return on_cards("discard", state.player(state.mover).hand)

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
