"""What one seat may know, built from a list of what may be shown."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from rules.base.terms import TOKENS, VILLAGERS, Audience, Ending, Pawn, Row, Seat, Token
from rules.content.setup import Setup
from rules.core.decision import Decision
from rules.core.events import Turn, as_known_to
from rules.core.in_force import InPlay, Lasting
from rules.core.state import BoardPawn, State
from rules.core.steps.playing import price


class VillagerView(NamedTuple):
    clues: int
    secrets: int
    favors: int
    dead: bool
    pawn: Pawn | None
    investigation: str | None

    def tokens(self, token: Token) -> int:
        return {"clues": self.clues, "secrets": self.secrets, "favors": self.favors}[token]


class BoardView(NamedTuple):
    """What is open about a player."""

    influence: int
    hand_size: int
    deck_size: int
    discard: tuple[str, ...]  # oldest first
    aside: tuple[str, ...]  # being played or carried out
    pawns: tuple[BoardPawn, ...]


@dataclass(frozen=True, slots=True)
class View:
    seat: Audience
    setup: Setup

    # Open to all
    turn: int
    to_move: Seat | None
    winner: Seat | None
    ending: Ending | None
    pawns: int  # left to the mover
    familiar_pawn: bool
    ritual_barred: bool
    villagers: dict[str, VillagerView]  # in table order
    witch: BoardView
    hunter: BoardView
    rows: dict[Row, tuple[InPlay, ...]]
    evidence: int
    suspects_drawn: int
    supply: dict[Token, int]
    clues_to_raid: int

    # This seat's own
    hand: tuple[str, ...]
    prices: dict[str, int]  # what each card in hand would cost at this decision
    looking: tuple[str, ...]
    witch_is: str | None  # known to the witch, and to all once the game is over
    cleared: tuple[str, ...]  # known to the hunter
    decision: Decision | None  # the mover's
    past_turns: tuple[Turn, ...]  # the last of them is turn `turn - 1`
    this_turn: Turn

    # Open to all
    extra_pawns: int = 0  # given to the mover in this turn
    lasting: tuple[Lasting, ...] = ()

    def board(self, seat: Seat) -> BoardView:
        return self.witch if seat == "witch" else self.hunter


def view_of(state: State, seat: Audience) -> View:
    over = state.winner is not None
    decision = _decision(state) if seat == state.mover and not over else None
    hand: tuple[str, ...] = ()
    looking: tuple[str, ...] = ()
    change = 0
    if seat != "onlooker":
        hand, looking = state.player(seat).hand, state.player(seat).looking
        change = state.in_force.cost_change[seat] + (decision.surcharge if decision else 0)
    if decision:
        looking += state.steps[-1].shows(state)
    return View(
        seat=seat,
        setup=state.setup.known_to(seat),
        turn=state.turn,
        to_move=None if over else state.mover,
        winner=state.winner,
        ending=state.ending,
        pawns=state.pawns,
        familiar_pawn=state.familiar_pawn,
        ritual_barred=state.ritual_barred,
        villagers={villager: _villager(state, villager) for villager in VILLAGERS},
        witch=_board(state, "witch"),
        hunter=_board(state, "hunter"),
        rows=dict(state.rows),
        evidence=state.evidence,
        suspects_drawn=len(state.cleared),
        supply={token: state.supply(token) for token in TOKENS},
        clues_to_raid=state.in_force.clues_to_raid,
        hand=hand,
        prices={card: price(state, state.setup.cards[card], change) for card in hand},
        looking=looking,
        witch_is=state.witch_is if seat == "witch" or over else None,
        cleared=state.known_innocents if seat == "hunter" else (),
        decision=decision,
        past_turns=state.log.known_to(seat),
        this_turn=as_known_to(seat, state.events),
        extra_pawns=state.extra_pawns,
        lasting=state.lasting,
    )


def _decision(state: State) -> Decision:
    asked = state.steps[-1].describe(state)
    return replace(asked, moves=state.choices, pending=tuple(state.steps))


def _villager(state: State, villager: str) -> VillagerView:
    return VillagerView(
        state.clues[villager],
        state.secrets[villager],
        state.favors[villager],
        villager not in state.living,
        state.pawn_on.get(villager),
        state.investigations.get(villager),
    )


def _board(state: State, seat: Seat) -> BoardView:
    player = state.player(seat)
    return BoardView(
        player.influence,
        len(player.hand),
        len(player.deck),
        player.discard,
        player.aside,
        player.board_pawns,
    )
