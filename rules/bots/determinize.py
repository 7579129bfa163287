"""Tables to think on, built from a view alone."""

from collections import Counter
from random import Random
from typing import TypeVar

from rules.base.terms import SIDE_OF, Seat
from rules.core import engine
from rules.core.moves import Move
from rules.core.state import State
from rules.core.steps.action import ChooseAction
from rules.core.steps.upkeep import pass_the_turn
from rules.core.view import View

T = TypeVar("T")
Line = tuple[Move, ...]


def at_next_turn(state: State, seat: Seat) -> State:
    """The start of this seat's next turn if nothing else happened, with no cards in hand."""
    state = state.clone()
    state.witch.hand = state.hunter.hand = ()
    for _turn in range(2 if state.mover == seat else 1):
        state.steps = [ChooseAction()]
        pass_the_turn(state)
    engine.advance(state)
    return state


def unseen_cards(view: View, seat: Seat) -> list[str]:
    """The cards that this seat's deck, and its hand if that is hidden, may hold."""
    listed, board = Counter(view.setup.possible_cards(seat)), view.board(seat)
    seen = [*board.discard, *board.aside]
    seen += [
        held.card for row, cards in view.rows.items() if SIDE_OF[row] == seat for held in cards
    ]
    if seat == "hunter":
        seen += [it.investigation for it in view.villagers.values() if it.investigation]
    if seat == view.seat:
        seen += view.hand + view.looking
    return sorted((listed - Counter(seen)).elements())


def shuffle(items: list[T], chance: Random) -> list[T]:
    """Only `Random.random` is promised to give the same numbers on every Python."""
    return sorted(items, key=lambda _item: chance.random())


def after(state: State, move: Move) -> State:
    state = state.clone()
    engine.make(state, move)
    return state


def pawns_left(state: State) -> int:
    return state.pawns + state.familiar_pawn


def signature(state: State) -> tuple[object, ...]:
    """Equal for two orders of the same actions."""
    mover = state.player(state.mover)
    return (
        *state.clues.values(), *state.secrets.values(), *state.favors.values(),
        *state.rows.values(), *sorted(state.pawn_on), *sorted(state.investigations.items()),
        state.pawns, state.familiar_pawn, state.ritual_barred, state.evidence, state.cleared,
        state.living, mover.hand, mover.influence, state.extra_pawns, state.lasting,
    )  # fmt: skip
