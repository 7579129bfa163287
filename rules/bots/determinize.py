"""Tables to think on, built from a view alone."""

from collections import Counter
from random import Random
from typing import Final, TypeVar

from rules.base.terms import AUDIENCES, SIDE_OF, VILLAGERS, Seat, seat_of_turn
from rules.content.cards import Card
from rules.core import engine
from rules.core.moves import Move
from rules.core.state import Player, State
from rules.core.steps.action import Action
from rules.core.steps.upkeep import pass_the_turn
from rules.core.view import View

T = TypeVar("T")
Line = tuple[Move, ...]

# A face-down card. Nobody can pay for it, so no plan depends on what a draw turns up.
UNSEEN: Final = "?"
_UNSEEN_CARD: Final = Card.model_construct(name=UNSEEN, type="event", cost=10**9)
NOBODY: Final = ""  # stands for the witch where the seat does not know her: every kill misses


def blind_state(view: View) -> State:
    """The table as the seat knows it, with every hidden card face down."""
    villagers = view.villagers
    return State(
        setup=view.setup.model_copy(update={"cards": {**view.setup.cards, UNSEEN: _UNSEEN_CARD}}),
        seed=0,
        turn=view.turn,
        mover=seat_of_turn(view.turn),
        pawns=view.pawns,
        familiar_pawn=view.familiar_pawn,
        ritual_barred=view.ritual_barred,
        witch_is=view.witch_is or NOBODY,
        suspects=(NOBODY,) * (len(VILLAGERS) - 1 - view.suspects_drawn),
        cleared=view.cleared or (NOBODY,) * view.suspects_drawn,
        evidence=view.evidence,
        living=tuple(name for name, it in villagers.items() if not it.dead),
        investigations={at: it.investigation for at, it in villagers.items() if it.investigation},
        rows=view.rows,
        logs=dict.fromkeys(AUDIENCES, ()),
        winner=view.winner,
        ending=view.ending,
        choices=view.decision.moves if view.decision else (),
        clues={name: it.clues for name, it in villagers.items()},
        secrets={name: it.secrets for name, it in villagers.items()},
        favors={name: it.favors for name, it in villagers.items()},
        pawn_on={name: it.pawn for name, it in villagers.items() if it.pawn},
        witch=_blind_player(view, "witch"),
        hunter=_blind_player(view, "hunter"),
        steps=list(view.decision.pending) if view.decision else [Action()],
        events=[],
    )


def _blind_player(view: View, seat: Seat) -> Player:
    board, own = view.board(seat), seat == view.seat
    return Player(
        influence=board.influence,
        hand=view.hand if own else (UNSEEN,) * board.hand_size,
        deck=(UNSEEN,) * (board.deck_size + len(board.discard)),  # a shuffle would hide those too
        discard=(),
        looking=view.looking if own else (),
        aside=board.aside,
        board_pawns=board.pawns,
    )


def at_next_turn(state: State, seat: Seat) -> State:
    """The start of this seat's next turn if nothing else happened, with no cards in hand."""
    state = state.clone()
    state.witch.hand = state.hunter.hand = ()
    for _turn in range(2 if state.mover == seat else 1):
        state.steps = [Action()]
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
        state.living, mover.hand, mover.influence,
    )  # fmt: skip
