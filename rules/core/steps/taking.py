"""Removing, spending and moving tokens that the mover picks one at a time."""

from dataclasses import dataclass

from rules.base.terms import COLOUR_OF, VILLAGERS_OF, Colour, Token
from rules.content.effects import MovePlace
from rules.core import pieces
from rules.core.decision import Decision
from rules.core.events import event
from rules.core.moves import ON_VILLAGER, Move
from rules.core.state import State
from rules.core.steps.base import Cause, Step

_TAKE = ON_VILLAGER["take"]


@dataclass(slots=True)
class RemoveTokens(Step):
    token: Token
    left: int
    cause: Cause

    def moves(self, state: State) -> list[Move]:
        return [_TAKE[villager] for villager, count in state.tokens(self.token).items() if count]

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

    def moves(self, state: State) -> list[Move]:
        return [_TAKE[villager] for villager in VILLAGERS_OF[self.colour] if state.clues[villager]]

    def describe(self, state: State) -> Decision:
        return Decision("raid-clues", None, self.cause.villager, "clues", self.left, self.colour)

    def _rest(self) -> Step:
        return RaidClues(self.token, self.left - 1, self.cause, self.colour)


def _destinations(state: State, origin: str, where: MovePlace) -> list[str]:
    near = VILLAGERS_OF[COLOUR_OF[origin]] if where == "one-colour" else state.living
    return [villager for villager in near if villager != origin and villager in state.living]


@dataclass(slots=True)
class PickUp(Step):
    token: Token
    left: int
    cause: Cause
    where: MovePlace

    def moves(self, state: State) -> list[Move]:
        tokens = state.tokens(self.token)
        origins = [villager for villager, count in tokens.items() if count]
        if self.where == "this-villager":
            origins = [villager for villager in origins if villager == self.cause.villager]
        elif self.where == "one-colour":
            origins = [each for each in origins if _destinations(state, each, self.where)]
        return [_TAKE[villager] for villager in origins]

    def describe(self, state: State) -> Decision:
        return Decision("pick-up", self.cause.card, self.cause.villager, self.token, self.left)

    def answer(self, state: State, move: Move) -> None:
        assert move.villager
        state.tokens(self.token)[move.villager] -= 1
        state.events.append(event("pick-up", state.mover, move.villager, self.token, 1))
        if self.left > 1:
            state.steps.append(PickUp(self.token, self.left - 1, self.cause, self.where))
        state.steps.append(SetDown(self.token, move.villager, self.cause, self.where))


@dataclass(slots=True)
class SetDown(Step):
    optional = False

    token: Token
    origin: str
    cause: Cause
    where: MovePlace

    def moves(self, state: State) -> list[Move]:
        return [ON_VILLAGER["put"][each] for each in _destinations(state, self.origin, self.where)]

    def describe(self, state: State) -> Decision:
        colour = COLOUR_OF[self.origin] if self.where == "one-colour" else None
        return Decision("set-down", self.cause.card, self.origin, self.token, 1, colour)

    def answer(self, state: State, move: Move) -> None:
        assert move.villager
        state.tokens(self.token)[move.villager] += 1
        moved = event("move", state.mover, move.villager, self.token, 1, origin=self.origin)
        state.events.append(moved)
