"""A daily puzzle as data. See docs/development/daily-puzzles.md."""

from typing import Final, Literal

from rules.base.terms import Seat, seat_of_turn
from rules.content.model import Model, Version, Whole
from rules.core.moves import Move, parse
from rules.core.position import Position
from rules.core.state import State
from rules.game import state_of
from rules.lessons.format import Difficulty, Moves
from rules.lessons.loading import game_from

Aim = Literal[
    "ritual", "escape", "corner", "gather", "decoy",  # the witch's
    "catch", "stop", "clear",  # the hunter's
]  # fmt: skip
JUDGED_BY_THE_REPLY: Final[tuple[Aim, ...]] = ("escape", "corner", "stop")

# Each deck is copies of one card that does nothing in the turn that it is played, so no draw is
# lucky, and a hand that holds all its owner's other cards is the worst that could be hidden.
FILLER: Final[dict[Seat, str]] = {"witch": "tangled-paths", "hunter": "parish-scribe"}
DECK_SIZE: Final = 20


class Puzzle(Model):
    version: Version
    game: Whole  # the seed of the simulated game
    aim: Aim
    villager: str | None = None  # who is to hold the favors
    count: Whole = 0  # of favors on that villager, or of suspects cleared in all
    difficulty: Difficulty = "medium"
    solution: Moves  # less the pawns that are left over
    position: Position  # less the decks

    @property
    def seat(self) -> Seat:
        return seat_of_turn(self.position.turn)

    @property
    def moves(self) -> list[Move]:
        return [move for move in map(parse, self.solution) if move]

    @property
    def table(self) -> Position:
        decks: dict[str, object] = {
            seat: getattr(self.position, seat).model_copy(update={"deck": (card,) * DECK_SIZE})
            for seat, card in FILLER.items()
        }
        return self.position.model_copy(update=decks)

    def start(self) -> State:
        return state_of(game_from(self.table))
