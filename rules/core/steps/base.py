"""What many steps share: causes, triggers, and picking a villager."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from itertools import compress
from typing import Any, ClassVar, Final, Literal

from rules.base.terms import PAWN_OWNER, Seat, Token
from rules.content.effects import Effect, Effects, Occasion
from rules.core.decision import Refusal
from rules.core.events import event
from rules.core.handbook import Handbook
from rules.core.moves import ON_VILLAGER, Move, Moves, Verb
from rules.core.state import State, Step

CardPart = Literal["effect", "activated", "upkeep", "empower"]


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
    """Offers each living villager that it has nothing against. Some do it more quickly."""

    __slots__ = ()

    verb: ClassVar[Verb]

    def against(self, state: State, villager: str) -> Refusal | None:
        raise NotImplementedError

    def moves(self, state: State) -> Moves:
        on = ON_VILLAGER[self.verb]
        return tuple([on[it] for it in state.living if not self.against(state, it)])

    def refusal(self, state: State, move: Move) -> Refusal | None:
        picked = move.villager if move.verb == self.verb else None
        return self.against(state, picked) if picked else None


def on_holders(state: State, verb: Verb, token: Token) -> Moves:
    """A move on each villager that holds such a token."""
    return tuple(compress(ON_VILLAGER[verb].values(), state.tokens(token).values()))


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


# An effect that opens with the same question on every table needs no `Perform`, but only the step
# that asks it. `rules.core.steps.effects` fills this in.
FIRST_STEP: Final[dict[type[Effect], Callable[[Any, Cause], Step]]] = {}


def performing(effects: Effects, cause: Cause) -> tuple[Step, ...]:
    """The steps, last first, as they lie on the stack."""
    return tuple([FIRST_STEP.get(type(it), Perform)(it, cause) for it in effects[::-1]])


def perform(state: State, effects: Effects, cause: Cause) -> None:
    state.steps += performing(effects, cause)


@dataclass(slots=True)
class UseCard(Step):
    """A card in play, or a lasting skill, takes effect without being asked."""

    effects: Effects
    cause: Cause

    def run(self, state: State) -> None:
        if self.cause.card:
            log_use(state, self.cause.owner, self.cause.card)
        perform(state, self.effects, self.cause)


def log_use(state: State, owner: Seat, card: str) -> None:
    state.events.append(event("use", owner, None, None, 0, (card,)))


def perform_card(state: State, card: str, part: CardPart, villager: str | None = None) -> None:
    """As `perform`, for its owner. The same few cards are used all game, so the steps are kept."""
    state.steps += _steps_of_card(state.handbook, card, part, villager)


@lru_cache(maxsize=512)
def _steps_of_card(
    handbook: Handbook, card_id: str, part: CardPart, villager: str | None
) -> tuple[Step, ...]:
    card = handbook.setup.cards[card_id]
    effects = card.empower.effect if part == "empower" and card.empower else getattr(card, part)
    return performing(effects, Cause(card.side, card_id, villager))


def trigger(state: State, occasion: Occasion, villager: str | None = None) -> None:
    """Set off the cards that wait for this: the hunter's first, each row from the left.

    The scenario's customs come after them all.
    """
    triggers = state.in_force.triggers
    if occasion in triggers:
        for effects, owner, card in reversed(triggers[occasion]):
            state.steps.append(UseCard(effects, Cause(owner, card, villager)))
