"""Removing, spending and moving tokens that the mover picks one at a time."""

from dataclasses import dataclass

from rules.base.terms import COLOUR_OF, VILLAGERS, VILLAGERS_OF, Colour, Token
from rules.content.effects import MovePlace
from rules.core import pieces
from rules.core.decision import Decision, Refusal
from rules.core.events import event
from rules.core.moves import ON_VILLAGER, Move, Moves
from rules.core.state import State, Step
from rules.core.steps.base import Cause, PickVillager, on_holders, too_few_tokens

_TAKE = ON_VILLAGER["take"]


@dataclass(slots=True)
class RemoveTokens(PickVillager):
    verb = "take"

    token: Token
    left: int
    cause: Cause

    def moves(self, state: State) -> Moves:
        return on_holders(state, "take", self.token)

    def against(self, state: State, villager: str) -> Refusal | None:
        return too_few_tokens(state, self.token, villager)

    def describe(self, state: State) -> Decision:
        return Decision("remove", self.cause.card, self.cause.villager, self.token, self.left)

    def answer(self, state: State, move: Move) -> None:
        pieces.take_token(state, self.token, move)
        if self.left > 1:
            state.steps.append(self._rest())

    def _rest(self) -> Step:
        return type(self)(self.token, self.left - 1, self.cause)


@dataclass(slots=True)
class SpendTokens(RemoveTokens):
    """A cost, which is only begun if all of it can be paid."""

    optional = False

    def describe(self, state: State) -> Decision:
        return Decision("spend", self.cause.card, self.cause.villager, self.token, self.left)


@dataclass(slots=True)
class RaidClues(SpendTokens):
    colour: Colour

    def moves(self, state: State) -> Moves:
        moves: Moves = ()
        for villager in VILLAGERS_OF[self.colour]:
            if state.clues[villager]:
                moves += (_TAKE[villager],)
        return moves

    def against(self, state: State, villager: str) -> Refusal | None:
        if COLOUR_OF[villager] != self.colour:
            return Refusal("wrong-colour", villager, None, None, self.colour)
        return too_few_tokens(state, "clues", villager)

    def describe(self, state: State) -> Decision:
        return Decision("raid-clues", None, self.cause.villager, "clues", self.left, self.colour)

    def _rest(self) -> Step:
        return RaidClues(self.token, self.left - 1, self.cause, self.colour)


@dataclass(slots=True)
class PickUp(PickVillager):
    verb = "take"

    token: Token
    left: int
    cause: Cause
    where: MovePlace

    def moves(self, state: State) -> Moves:
        if self.where == "villagers":
            return on_holders(state, "take", self.token)
        if self.where == "this-villager":
            here = self.cause.villager
            return (_TAKE[here],) if here and state.tokens(self.token)[here] else ()
        return PickVillager.moves(self, state)

    def against(self, state: State, villager: str) -> Refusal | None:
        if self.where == "this-villager" and villager != self.cause.villager:
            return Refusal("wrong-villager", self.cause.villager)
        if refusal := too_few_tokens(state, self.token, villager):
            return refusal
        if self.where == "one-colour" and not self._set_down(villager).moves(state):
            return Refusal("answer-first")
        return None

    def _set_down(self, origin: str) -> Step:
        return SetDown(self.token, origin, self.cause, self.where)

    def describe(self, state: State) -> Decision:
        return Decision("pick-up", self.cause.card, self.cause.villager, self.token, self.left)

    def answer(self, state: State, move: Move) -> None:
        assert move.villager
        state.tokens(self.token)[move.villager] -= 1
        state.events.append(event("pick-up", state.mover, move.villager, self.token, 1))
        if self.left > 1:
            state.steps.append(PickUp(self.token, self.left - 1, self.cause, self.where))
        state.steps.append(self._set_down(move.villager))


@dataclass(slots=True)
class SetDown(PickVillager):
    verb = "put"
    optional = False

    token: Token
    origin: str
    cause: Cause
    where: MovePlace

    def moves(self, state: State) -> Moves:
        near = VILLAGERS_OF[COLOUR_OF[self.origin]] if self.where == "one-colour" else VILLAGERS
        return pieces.without(state.survivors.puts[near], ON_VILLAGER["put"][self.origin])

    def against(self, state: State, villager: str) -> Refusal | None:
        if villager == self.origin:
            return Refusal("same-villager")
        if self.where == "one-colour" and COLOUR_OF[villager] != COLOUR_OF[self.origin]:
            return Refusal("wrong-colour", villager, colour=COLOUR_OF[self.origin])
        return None

    def describe(self, state: State) -> Decision:
        colour = COLOUR_OF[self.origin] if self.where == "one-colour" else None
        return Decision("set-down", self.cause.card, self.origin, self.token, 1, colour)

    def answer(self, state: State, move: Move) -> None:
        assert move.villager
        state.tokens(self.token)[move.villager] += 1
        moved = event("move", state.mover, move.villager, self.token, 1, origin=self.origin)
        state.events.append(moved)
