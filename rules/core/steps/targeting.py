"""Effects that pick one villager or one card in play."""

from dataclasses import dataclass

from rules.base.terms import SUPPLY
from rules.content.effects import Destroy, Evict, Remove, Spend, Target
from rules.core import pieces
from rules.core.decision import Decision, Refusal
from rules.core.events import event
from rules.core.moves import ON_SLOT, ON_VILLAGER, Move, Moves
from rules.core.state import State
from rules.core.steps.base import (
    Cause,
    PickVillager,
    no_opposing_pawn,
    on_holders,
    perform,
    too_few_tokens,
)


def most_removed(effect: Remove) -> int:
    return SUPPLY[effect.remove] if effect.count == "all" else effect.count


@dataclass(slots=True)
class TargetVillager(PickVillager):
    verb = "target"

    effect: Target
    cause: Cause

    def against(self, state: State, villager: str) -> Refusal | None:
        return None

    def describe(self, state: State) -> Decision:
        return Decision("target-villager", self.cause.card, self.cause.villager)

    def answer(self, state: State, move: Move) -> None:
        assert move.villager
        perform(state, self.effect.then, self.cause.at(move.villager))


@dataclass(slots=True)
class TargetRemove(PickVillager):
    verb = "target"

    effect: Remove
    cause: Cause

    def moves(self, state: State) -> Moves:
        return on_holders(state, self.verb, self.effect.remove)

    def against(self, state: State, villager: str) -> Refusal | None:
        return too_few_tokens(state, self.effect.remove, villager)

    def describe(self, state: State) -> Decision:
        return Decision("target-remove", self.cause.card, self.cause.villager, self.effect.remove)

    def answer(self, state: State, move: Move) -> None:
        assert move.villager
        most = most_removed(self.effect)
        pieces.remove_tokens(state, state.mover, self.effect.remove, move.villager, most)


@dataclass(slots=True)
class TargetSpend(PickVillager):
    verb = "target"

    effect: Spend
    cause: Cause

    def against(self, state: State, villager: str) -> Refusal | None:
        return too_few_tokens(state, self.effect.spend, villager, self.effect.count)

    def describe(self, state: State) -> Decision:
        cause, effect = self.cause, self.effect
        return Decision("target-spend", cause.card, cause.villager, effect.spend, effect.count)

    def answer(self, state: State, move: Move) -> None:
        assert move.villager
        effect = self.effect
        pieces.remove_tokens(state, state.mover, effect.spend, move.villager, effect.count)
        perform(state, effect.then, self.cause.at(move.villager))


@dataclass(slots=True)
class TargetEvict(PickVillager):
    verb = "target"

    effect: Evict
    cause: Cause

    def moves(self, state: State) -> Moves:
        held = [at for at in state.living if at in state.pawn_on and not self.against(state, at)]
        return tuple([ON_VILLAGER[self.verb][at] for at in held])

    def against(self, state: State, villager: str) -> Refusal | None:
        return no_opposing_pawn(state, villager)

    def describe(self, state: State) -> Decision:
        return Decision("target-evict", self.cause.card, self.cause.villager)

    def answer(self, state: State, move: Move) -> None:
        assert move.villager
        del state.pawn_on[move.villager]
        state.events.append(event("evict", state.mover, move.villager))
        perform(state, self.effect.then, self.cause.at(move.villager))


@dataclass(slots=True)
class TargetDestroy(PickVillager):
    verb = "target"

    effect: Destroy
    cause: Cause

    def moves(self, state: State) -> Moves:
        moves: Moves = ()
        for kind in dict.fromkeys(self.effect.destroy):
            if kind == "investigation":
                moves += PickVillager.moves(self, state)
            else:
                moves += ON_SLOT["target"][kind][: len(state.rows[kind])]
        return moves

    def against(self, state: State, villager: str) -> Refusal | None:
        if "investigation" not in self.effect.destroy:
            return Refusal("answer-first")
        return None if villager in state.investigations else Refusal("no-investigation", villager)

    def describe(self, state: State) -> Decision:
        return Decision("target-destroy", self.cause.card, self.cause.villager)

    def answer(self, state: State, move: Move) -> None:
        if move.villager:
            pieces.discard_investigation(state, move.villager)
        elif move.slot:
            pieces.discard_from_play(state, move.slot)
