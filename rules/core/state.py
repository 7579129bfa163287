"""The whole table as plain data, secrets included, with the steps that are still to happen."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from typing import ClassVar, Final, NamedTuple, cast

from rules.base.terms import (
    SUPPLY,
    Ending,
    Pawn,
    Row,
    Seat,
    Token,
)
from rules.content.setup import Setup
from rules.core.decision import Decision, Refusal
from rules.core.events import Event, Log
from rules.core.handbook import Handbook
from rules.core.in_force import InForce, InPlay, Lasting
from rules.core.moves import Move, Moves, Slot, Verb
from rules.core.survivors import Survivors, survivors_of

# A face-down card on a blind table. Nobody can pay for it, so no plan depends on a draw.
UNSEEN: Final = "?"


class BoardPawn(NamedTuple):
    """A pawn on its owner's board, at the space of the action that it paid for."""

    space: Verb
    pawn: Pawn


# Finding one of these is several times as quick as making it.
in_play: Final = cast(type[InPlay], cache(InPlay))
board_pawn: Final = cast(type[BoardPawn], cache(BoardPawn))


@dataclass(slots=True)
class SeatState:
    influence: int
    hand: tuple[str, ...]  # sorted, so that its order tells nothing
    deck: tuple[str, ...]  # top first
    discard: tuple[str, ...]  # oldest first
    looking: tuple[str, ...] = ()  # off the deck, and seen by this player alone
    aside: tuple[str, ...] = ()  # face up, on their way to a slot or the discard pile
    board_pawns: tuple[BoardPawn, ...] = ()

    def clone(self) -> SeatState:
        return SeatState(
            self.influence, self.hand, self.deck, self.discard, self.looking, self.aside,
            self.board_pawns,
        )  # fmt: skip


@dataclass(slots=True)
class State:
    """Whatever `clone` does not copy is replaced when it changes, never changed in place."""

    setup: Setup
    seed: int
    turn: int
    mover: Seat
    pawns: int  # left to the mover
    familiar_pawn: bool
    ritual_barred: bool
    witch_is: str
    suspects: tuple[str, ...]  # face down, top first
    cleared: tuple[str, ...]
    evidence: int
    living: tuple[str, ...]
    investigations: dict[str, str]
    rows: dict[Row, tuple[InPlay, ...]]
    log: Log
    winner: Seat | None
    ending: Ending | None
    choices: tuple[Move, ...]
    clues: dict[str, int]
    secrets: dict[str, int]
    favors: dict[str, int]
    pawn_on: dict[str, Pawn]
    witch: SeatState
    hunter: SeatState
    steps: list[Step]  # pending, with the decision at hand last
    events: list[Event]  # of this turn
    extra_pawns: int  # given to the mover in this turn
    lasting: tuple[Lasting, ...]
    # These follow from the rest.
    handbook: Handbook
    in_force: InForce
    survivors: Survivors
    consumable: Moves  # a `consume` for each charged brew

    def clone(self) -> State:
        return State(
            self.setup, self.seed, self.turn, self.mover, self.pawns, self.familiar_pawn,
            self.ritual_barred, self.witch_is, self.suspects, self.cleared, self.evidence,
            self.living, self.investigations, self.rows, self.log, self.winner, self.ending,
            self.choices, self.clues.copy(), self.secrets.copy(), self.favors.copy(),
            self.pawn_on.copy(), self.witch.clone(), self.hunter.clone(), self.steps.copy(),
            self.events.copy(), self.extra_pawns, self.lasting, self.handbook, self.in_force,
            self.survivors, self.consumable,
        )  # fmt: skip

    def player(self, seat: Seat) -> SeatState:
        return self.witch if seat == "witch" else self.hunter

    def tokens(self, token: Token) -> dict[str, int]:
        """How many of these lie on each villager."""
        if token == "clues":
            return self.clues
        return self.secrets if token == "secrets" else self.favors

    def supply(self, token: Token) -> int:
        if token == "clues":
            return SUPPLY[token] - sum(self.clues.values())
        if token == "favors":
            return SUPPLY[token] - sum(self.favors.values())
        left = SUPPLY[token] - sum(self.secrets.values())
        for brew in self.rows["brew"]:
            left -= brew.secrets
        return left

    @property
    def known_innocents(self) -> tuple[str, ...]:
        """The suspects that the hunter has drawn, less the liars, whose cards bear no name."""
        twists = self.setup.scenario.twists
        if twists and twists.liars:
            return tuple([it for it in self.cleared if it not in twists.liars])
        return self.cleared

    @property
    def between_actions(self) -> bool:
        """Whether the mover is to place a pawn or end the turn, or the game is over."""
        return len(self.steps) <= 1

    def card_in(self, slot: Slot) -> InPlay:
        return self.rows[slot.row][slot.place]

    def set_row(self, row: Row, cards: tuple[InPlay, ...]) -> None:
        self.rows = self.rows.copy()
        self.rows[row] = cards
        if row in ("ally", "enchantment"):
            self.in_force = self.handbook.in_force(self.rows, self.lasting)
        elif row == "brew":
            self.consumable = self.handbook.consumable(cards)

    def set_slot(self, row: Row, place: int, card: InPlay) -> None:
        """The same card as before, with other secrets or marks."""
        self.rows = rows = self.rows.copy()
        cards = list(rows[row])
        cards[place] = card
        rows[row] = tuple(cards)
        if row == "brew":
            self.consumable = self.handbook.consumable(rows[row])

    def set_living(self, living: tuple[str, ...]) -> None:
        self.living, self.survivors = living, survivors_of(living)

    def set_lasting(self, lasting: tuple[Lasting, ...]) -> None:
        self.lasting = lasting
        self.in_force = self.handbook.in_force(self.rows, lasting)

    def finish(self, winner: Seat, ending: Ending) -> None:
        self.winner, self.ending, self.choices = winner, ending, ()
        self.steps.clear()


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

    def moves(self, state: State) -> Moves:
        """Its moves, besides `skip` and `consume`. With none, it is run, not asked (7.2)."""
        return ()

    def refusal(self, state: State, move: Move) -> Refusal | None:
        """Why `moves` leaves this one out, if there is more to say than to repeat the question.

        Its slot, if it has one, holds a card, and its villager is alive.
        """
        return None

    def shows(self, state: State) -> tuple[str, ...]:
        """The cards that the mover looks at to answer, though they stay in their pile."""
        return ()

    def describe(self, state: State) -> Decision:
        raise NotImplementedError

    def answer(self, state: State, move: Move) -> None:
        raise NotImplementedError

    def skipped(self, state: State) -> None:
        """Most steps are simply given up."""

    def run(self, state: State) -> None:
        """Most steps with nothing to ask are simply passed over."""
