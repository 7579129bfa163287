"""Effects that pick one villager or one card in play."""

from dataclasses import dataclass

from rules.base.terms import PAWN_OWNER, SUPPLY
from rules.content.effects import Destroy, Evict, Remove, Spend
from rules.core import pieces
from rules.core.decision import Decision
from rules.core.events import event
from rules.core.moves import ON_SLOT, ON_VILLAGER, Move
from rules.core.state import State
from rules.core.steps.base import Cause, Step, perform

_TARGET = ON_VILLAGER["target"]


def most_removed(effect: Remove) -> int:
    return SUPPLY[effect.remove] if effect.count == "all" else effect.count


@dataclass(slots=True)
class TargetRemove(Step):
    effect: Remove
    cause: Cause

    def moves(self, state: State) -> list[Move]:
        return [_TARGET[each] for each, count in state.tokens(self.effect.remove).items() if count]

    def describe(self, state: State) -> Decision:
        return Decision("target-remove", self.cause.card, self.cause.villager, self.effect.remove)

    def answer(self, state: State, move: Move) -> None:
        assert move.villager
        most = most_removed(self.effect)
        pieces.remove_tokens(state, state.mover, self.effect.remove, move.villager, most)


@dataclass(slots=True)
class TargetSpend(Step):
    effect: Spend
    cause: Cause

    def moves(self, state: State) -> list[Move]:
        tokens = state.tokens(self.effect.spend)
        return [_TARGET[each] for each, count in tokens.items() if count >= self.effect.count]

    def describe(self, state: State) -> Decision:
        cause, effect = self.cause, self.effect
        return Decision("target-spend", cause.card, cause.villager, effect.spend, effect.count)

    def answer(self, state: State, move: Move) -> None:
        assert move.villager
        effect = self.effect
        pieces.remove_tokens(state, state.mover, effect.spend, move.villager, effect.count)
        perform(state, effect.then, self.cause.at(move.villager))


@dataclass(slots=True)
class TargetEvict(Step):
    effect: Evict
    cause: Cause

    def moves(self, state: State) -> list[Move]:
        return [
            _TARGET[villager]
            for villager in state.living
            if villager in state.pawn_on and PAWN_OWNER[state.pawn_on[villager]] != state.mover
        ]

    def describe(self, state: State) -> Decision:
        return Decision("target-evict", self.cause.card, self.cause.villager)

    def answer(self, state: State, move: Move) -> None:
        assert move.villager
        del state.pawn_on[move.villager]
        state.events.append(event("evict", state.mover, move.villager))
        perform(state, self.effect.then, self.cause.at(move.villager))


@dataclass(slots=True)
class TargetDestroy(Step):
    effect: Destroy
    cause: Cause

    def moves(self, state: State) -> list[Move]:
        moves: list[Move] = []
        for kind in dict.fromkeys(self.effect.destroy):
            if kind == "investigation":
                moves += [_TARGET[each] for each in state.living if each in state.investigations]
            else:
                moves += ON_SLOT["target"][kind][: len(state.rows[kind])]
        return moves

    def describe(self, state: State) -> Decision:
        return Decision("target-destroy", self.cause.card, self.cause.villager)

    def answer(self, state: State, move: Move) -> None:
        if move.villager:
            pieces.discard_investigation(state, move.villager)
        elif move.slot:
            pieces.discard_from_play(state, move.slot)
