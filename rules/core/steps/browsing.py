"""Looking through cards that stay in their pile: a deck, the discards or the opposing hand."""

from dataclasses import dataclass
from typing import ClassVar

from rules.base.chance import shuffled
from rules.base.terms import OPPONENT, CardType
from rules.content.effects import Foresee, Peek, Recover, Search
from rules.core import pieces
from rules.core.decision import Decision, DecisionKind, Refusal
from rules.core.events import Event, EventKind, event
from rules.core.moves import PLAIN, Move, Moves, Verb, on_cards
from rules.core.state import UNSEEN, State, Step
from rules.core.steps.base import Cause
from rules.core.steps.branching import secret_holds


@dataclass(slots=True)
class Browse(Step):
    """`done` is always on offer, so that being asked tells nothing of what is shown."""

    optional = False
    kind: ClassVar[DecisionKind]
    verb: ClassVar[Verb] = "keep"

    cause: Cause

    def moves(self, state: State) -> Moves:
        return (*on_cards(self.verb, self.shows(state)), PLAIN["done"])

    def refusal(self, state: State, move: Move) -> Refusal | None:
        unshown = move.verb == self.verb and move.card not in self.shows(state)
        return Refusal("not-looked-at") if unshown else None

    def describe(self, state: State) -> Decision:
        return Decision(self.kind, self.cause.card, self.cause.villager, left=1)


def _of_types(state: State, pile: tuple[str, ...], types: tuple[CardType, ...]) -> tuple[str, ...]:
    cards = state.setup.cards
    return tuple(sorted(it for it in pile if it == UNSEEN or cards[it].type in types))


def _glance(state: State, kind: EventKind, step: Browse) -> None:
    seen, secretly = step.shows(state), step.cause.secret is not None
    if seen or secretly:
        state.events.append(
            Event(kind, state.mover, amount=0 if secretly else len(seen), cards=seen)
        )
        state.steps.append(step)


def search(state: State, effect: Search, cause: Cause) -> None:
    state.events.append(event("search", state.mover))
    state.steps.append(SearchDeck(cause, effect.search))


@dataclass(slots=True)
class SearchDeck(Browse):
    kind = "search"

    types: tuple[CardType, ...]

    def shows(self, state: State) -> tuple[str, ...]:
        return _of_types(state, state.player(state.mover).deck, self.types)

    def answer(self, state: State, move: Move) -> None:
        player = state.player(state.mover)
        if move.card:
            player.deck = pieces.without(player.deck, move.card)
            pieces.add_to_hand(state, state.mover, (move.card,))
            state.events.append(event("find", state.mover, amount=1, cards=(move.card,)))
        player.deck, state.seed = shuffled(sorted(player.deck), state.seed)


def recover(state: State, effect: Recover, cause: Cause) -> None:
    step = RecoverDiscard(cause, effect.recover)
    if step.shows(state):
        state.steps.append(step)


@dataclass(slots=True)
class RecoverDiscard(Browse):
    kind = "recover"

    types: tuple[CardType, ...]

    def shows(self, state: State) -> tuple[str, ...]:
        return _of_types(state, state.player(state.mover).discard, self.types)

    def answer(self, state: State, move: Move) -> None:
        if move.card:
            player = state.player(state.mover)
            player.discard = pieces.without(player.discard, move.card)
            pieces.add_to_hand(state, state.mover, (move.card,))
            state.events.append(event("recover", state.mover, amount=1, cards=(move.card,)))


def foresee(state: State, effect: Foresee, cause: Cause) -> None:
    _glance(state, "foresee", ChooseTopCard(cause, effect.foresee))


@dataclass(slots=True)
class ChooseTopCard(Browse):
    kind = "foresee"

    depth: int

    def shows(self, state: State) -> tuple[str, ...]:
        top = state.player(state.mover).deck[: self.depth]
        return tuple(sorted(top)) if secret_holds(state, self.cause) else ()

    def answer(self, state: State, move: Move) -> None:
        if move.card:
            player = state.player(state.mover)
            player.deck = (move.card, *pieces.without(player.deck, move.card))


def peek(state: State, effect: Peek, cause: Cause) -> None:
    _glance(state, "peek", SeeHand(cause, effect.seize))


@dataclass(slots=True)
class SeeHand(Browse):
    kind = "peek"
    verb = "seize"

    left: int

    def shows(self, state: State) -> tuple[str, ...]:
        return state.player(OPPONENT[state.mover]).hand if secret_holds(state, self.cause) else ()

    def moves(self, state: State) -> Moves:
        return Browse.moves(self, state) if self.left else (PLAIN["done"],)

    def describe(self, state: State) -> Decision:
        return Decision(self.kind, self.cause.card, self.cause.villager, left=self.left)

    def answer(self, state: State, move: Move) -> None:
        if move.card:
            seat = OPPONENT[state.mover]
            loser = state.player(seat)
            loser.hand = pieces.without(loser.hand, move.card)
            loser.discard += (move.card,)
            state.events.append(event("seize", seat, amount=1, cards=(move.card,)))
            if self.left > 1 and loser.hand:
                state.steps.append(SeeHand(self.cause, self.left - 1))
