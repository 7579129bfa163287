"""What a step is."""

from dataclasses import dataclass
from typing import ClassVar

from rules.base.terms import SEATS, STANDING_ROW, Seat
from rules.content.cards import Occasion
from rules.content.effects import Effect, Effects
from rules.core.decision import Decision
from rules.core.events import event
from rules.core.moves import Move
from rules.core.state import State


@dataclass(slots=True)
class Cause:
    """Where an effect comes from."""

    owner: Seat
    card: str | None = None  # None for a visit or a skill
    villager: str | None = None  # "this villager"

    def at(self, villager: str) -> "Cause":
        return Cause(self.owner, self.card, villager)


class Step:
    """Steps are shared between clones, so one is never changed once it is made.

    A step is off the stack by the time that `answer`, `skipped` or `run` is called, and pushes
    whatever is left to do.
    """

    __slots__ = ()

    optional: ClassVar[bool] = True  # offers `skip` (7.1)

    @property
    def allows_brews(self) -> bool:
        """Whether the witch may consume a brew before she answers (5.2)."""
        return False

    def moves(self, state: State) -> list[Move]:
        """Its moves, besides `skip` and `consume`. With none, it is run, not asked (7.2)."""
        return []

    def describe(self, state: State) -> Decision:
        raise NotImplementedError

    def answer(self, state: State, move: Move) -> None:
        raise NotImplementedError

    def skipped(self, state: State) -> None:
        """Most steps are simply given up."""

    def run(self, state: State) -> None:
        """Most steps with nothing to ask are simply passed over."""


@dataclass(slots=True)
class Perform(Step):
    """An effect that has yet to begin. The engine hands it to `rules.core.steps.effects`."""

    effect: Effect
    cause: Cause


def perform(state: State, effects: Effects, cause: Cause) -> None:
    for effect in reversed(effects):
        state.steps.append(Perform(effect, cause))


@dataclass(slots=True)
class UseCard(Step):
    """A card in play takes effect without being asked."""

    effects: Effects
    cause: Cause

    def run(self, state: State) -> None:
        assert self.cause.card
        state.events.append(event("use", self.cause.owner, cards=(self.cause.card,)))
        perform(state, self.effects, self.cause)


def trigger(state: State, occasion: Occasion, villager: str | None = None) -> None:
    """Set off the cards that wait for this: the hunter's first, each row from the left."""
    for seat in SEATS:
        for held in reversed(state.rows[STANDING_ROW[seat]]):
            whenever = state.setup.cards[held.card].whenever
            if whenever and occasion in whenever.after:
                state.steps.append(UseCard(whenever.effect, Cause(seat, held.card, villager)))
