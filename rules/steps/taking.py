"""Removing, spending and moving tokens that the mover picks one at a time."""

from dataclasses import dataclass, replace

from rules import pieces
from rules.content.effects import MovePlace
from rules.decision import Decision
from rules.events import Event
from rules.moves import ON_VILLAGER, Move
from rules.state import State
from rules.steps.base import Cause, Step
from rules.terms import COLOUR_OF, VILLAGERS_OF, Colour, Token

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
            state.steps.append(replace(self, left=self.left - 1))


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
        return [
            _TAKE[villager]
            for villager, count in state.tokens(self.token).items()
            if count
            and (self.where != "this-villager" or villager == self.cause.villager)
            and _destinations(state, villager, self.where)
        ]

    def describe(self, state: State) -> Decision:
        return Decision("pick-up", self.cause.card, self.cause.villager, self.token, self.left)

    def answer(self, state: State, move: Move) -> None:
        assert move.villager
        state.tokens(self.token)[move.villager] -= 1
        state.events.append(Event("pick-up", state.mover, move.villager, self.token, 1))
        if self.left > 1:
            state.steps.append(replace(self, left=self.left - 1))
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
        moved = Event("move", state.mover, move.villager, self.token, 1, origin=self.origin)
        state.events.append(moved)
