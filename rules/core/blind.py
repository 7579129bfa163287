"""A table rebuilt from a view. Whatever is worked out on it can tell no secret."""

from functools import lru_cache
from typing import Final

from rules.base.terms import VILLAGERS, Seat, seat_of_turn
from rules.content.cards import Card
from rules.core.events import Log
from rules.core.handbook import Handbook, handbook_of
from rules.core.state import UNSEEN, SeatState, State
from rules.core.steps.action import ChooseAction
from rules.core.survivors import survivors_of
from rules.core.view import View

__all__ = ["NOBODY", "UNSEEN", "blind_state"]

_UNSEEN_CARD: Final = Card.model_construct(name=UNSEEN, type="event", cost=10**9)
NOBODY: Final = ""  # stands for the witch where the seat does not know her: every kill misses


def blind_state(view: View) -> State:
    """The table as the seat knows it, with every hidden card face down."""
    villagers = view.villagers
    living = tuple(name for name, it in villagers.items() if not it.dead)
    handbook = _with_unseen_card(handbook_of(view.setup))
    return State(
        setup=handbook.setup,
        seed=0,
        turn=view.turn,
        mover=seat_of_turn(view.turn),
        pawns=view.pawns,
        familiar_pawn=view.familiar_pawn,
        ritual_barred=view.ritual_barred,
        witch_is=view.witch_is or NOBODY,
        suspects=(NOBODY,) * (len(VILLAGERS) - 1 - view.suspects_drawn),
        cleared=view.cleared + (NOBODY,) * (view.suspects_drawn - len(view.cleared)),
        evidence=view.evidence,
        living=living,
        investigations={at: it.investigation for at, it in villagers.items() if it.investigation},
        rows=view.rows,
        log=Log(),
        winner=view.winner,
        ending=view.ending,
        choices=view.decision.moves if view.decision else (),
        clues={name: it.clues for name, it in villagers.items()},
        secrets={name: it.secrets for name, it in villagers.items()},
        favors={name: it.favors for name, it in villagers.items()},
        pawn_on={name: it.pawn for name, it in villagers.items() if it.pawn},
        witch=_blind_player(view, "witch"),
        hunter=_blind_player(view, "hunter"),
        steps=list(view.decision.pending) if view.decision else [ChooseAction()],
        events=[],
        extra_pawns=view.extra_pawns,
        lasting=view.lasting,
        handbook=handbook,
        in_force=handbook.in_force(view.rows, view.lasting),
        survivors=survivors_of(living),
        consumable=handbook.consumable(view.rows["brew"]),
    )


@lru_cache(maxsize=4)
def _with_unseen_card(handbook: Handbook) -> Handbook:
    cards = {**handbook.setup.cards, UNSEEN: _UNSEEN_CARD}
    return handbook_of(handbook.setup.model_copy(update={"cards": cards}))


def _blind_player(view: View, seat: Seat) -> SeatState:
    board, own = view.board(seat), seat == view.seat
    asked = view.decision.kind if view.decision else None
    seen_in_hand = view.looking if asked == "peek" else ()
    seen_in_deck = view.looking if own and asked in ("search", "foresee") else ()
    # The discards count twice: face up to be taken back, and face down as a shuffle leaves them.
    face_down = board.deck_size + len(board.discard) - len(seen_in_deck)
    return SeatState(
        influence=board.influence,
        hand=view.hand if own else seen_in_hand or (UNSEEN,) * board.hand_size,
        deck=seen_in_deck + (UNSEEN,) * face_down,
        discard=board.discard,
        looking=view.looking if own and asked == "keep" else (),
        aside=board.aside,
        board_pawns=board.pawns,
    )
