"""What many steps share: causes, triggers, and picking a villager."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar

from rules.base.terms import PAWN_OWNER, SEATS, STANDING_ROW, Seat, Token
from rules.content.effects import Effect, Effects, Occasion
from rules.core.decision import Refusal
from rules.core.events import event
from rules.core.moves import ON_VILLAGER, Move, Verb
from rules.core.state import State, Step

_STANDING_ROWS = [(seat, STANDING_ROW[seat]) for seat in SEATS]


@dataclass(slots=True)
class Cause:
    """Where an effect comes from."""

    owner: Seat
    card: str | None = None  # None for a visit or a skill
    villager: str | None = None  # "this villager"
    secret: str | None = None  # the condition that decides whether it shows anything

    def at(self, villager: str) -> "Cause":
        return Cause(self.owner, self.card, villager)


class PickVillager(Step):
    """Offers each living villager that it has nothing against."""

    __slots__ = ()

    verb: ClassVar[Verb]

    def against(self, state: State, villager: str) -> Refusal | None:
        raise NotImplementedError

    def candidates(self, state: State) -> Iterable[str]:
        """Only for speed: a common step may leave out those that it is sure to refuse."""
        return state.living

    def moves(self, state: State) -> list[Move]:
        on = ON_VILLAGER[self.verb]
        return [on[each] for each in self.candidates(state) if not self.against(state, each)]

    def refusal(self, state: State, move: Move) -> Refusal | None:
        picked = move.villager if move.verb == self.verb else None
        return self.against(state, picked) if picked else None


def too_few_tokens(state: State, token: Token, villager: str, needed: int = 1) -> Refusal | None:
    held = state.tokens(token)[villager]
    if held < needed:
        return Refusal("too-few-tokens", villager, None, token, None, needed, held)
    return None


def too_dear(state: State, card: str, cost: int) -> Refusal | None:
    held = state.player(state.mover).influence
    return Refusal("too-dear", card=card, needed=cost, held=held) if cost > held else None


def no_opposing_pawn(state: State, villager: str) -> Refusal | None:
    pawn = state.pawn_on.get(villager)
    if pawn is None or PAWN_OWNER[pawn] == state.mover:
        return Refusal("no-opposing-pawn", villager)
    return None


@dataclass(slots=True)
class Perform(Step):
    """An effect that has yet to begin. The engine hands it to `rules.core.steps.effects`."""

    effect: Effect
    cause: Cause


def perform(state: State, effects: Effects, cause: Cause) -> None:
    for effect in effects[::-1]:
        state.steps.append(Perform(effect, cause))


@dataclass(slots=True)
class UseCard(Step):
    """A card in play, or a lasting skill, takes effect without being asked."""

    effects: Effects
    cause: Cause

    def run(self, state: State) -> None:
        if self.cause.card:
            state.events.append(event("use", self.cause.owner, None, None, 0, (self.cause.card,)))
        perform(state, self.effects, self.cause)


def trigger(state: State, occasion: Occasion, villager: str | None = None) -> None:
    """Set off the cards that wait for this: the hunter's first, each row from the left.

    The scenario's customs come after them all.
    """
    if twists := state.setup.scenario.twists:
        for custom in reversed(twists.customs):
            if custom.whenever and occasion in custom.whenever.after:
                perform(state, custom.whenever.effect, Cause(custom.side, None, villager))
    rows, lasting = state.rows, state.lasting
    if not (rows["ally"] or rows["enchantment"] or lasting):
        return
    for seat, row in _STANDING_ROWS:
        for it in lasting[::-1]:  # after the seat's row, oldest first
            whenever = it.effect.whenever
            if it.owner == seat and whenever and occasion in whenever.after:
                state.steps.append(UseCard(whenever.effect, Cause(seat, it.card, villager)))
        for held in rows[row][::-1]:
            whenever = state.setup.cards[held.card].whenever
            if whenever and occasion in whenever.after:
                state.steps.append(UseCard(whenever.effect, Cause(seat, held.card, villager)))
