"""Looking at the top of the deck, and keeping some of it."""

from dataclasses import dataclass

from rules.content.effects import Look
from rules.core import pieces
from rules.core.decision import Decision, Refusal
from rules.core.events import Event, event
from rules.core.moves import Move, Moves, on_cards
from rules.core.state import State, Step
from rules.core.steps.base import Cause


def look(state: State, effect: Look, cause: Cause) -> None:
    if cards := pieces.take_from_deck(state, state.mover, effect.look):
        state.player(state.mover).looking = cards
        state.events.append(Event("look", state.mover, amount=len(cards), cards=cards))
        state.steps.append(Keep(min(effect.keep, len(cards)), cause))


@dataclass(slots=True)
class Keep(Step):
    optional = False

    left: int
    cause: Cause

    def moves(self, state: State) -> Moves:
        return on_cards("keep", state.player(state.mover).looking)

    def refusal(self, state: State, move: Move) -> Refusal | None:
        return Refusal("not-looked-at") if move.verb == "keep" else None

    def describe(self, state: State) -> Decision:
        return Decision("keep", self.cause.card, self.cause.villager, left=self.left)

    def answer(self, state: State, move: Move) -> None:
        assert move.card
        seat, player = state.mover, state.player(state.mover)
        player.looking = pieces.without(player.looking, move.card)
        pieces.add_to_hand(state, seat, (move.card,))
        state.events.append(event("keep", seat, amount=1, cards=(move.card,)))
        if self.left > 1:
            state.steps.append(Keep(self.left - 1, self.cause))
        elif rest := player.looking:
            player.discard, player.looking = player.discard + rest, ()
            state.events.append(Event("discard", seat, amount=len(rest), cards=rest))
