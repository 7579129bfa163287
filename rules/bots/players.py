"""The four levels of computer player."""

from collections.abc import Sequence
from random import Random
from typing import Final, NamedTuple, Protocol

from rules.base.files import unknown
from rules.base.terms import Seat
from rules.bots.default_policy import LONGEST_TURN, way_out
from rules.bots.determinize import Line
from rules.bots.thinking import Effort, think
from rules.bots.weights import WEIGHTS, Weights
from rules.core import engine
from rules.core.blind import blind_state
from rules.core.events import Turn
from rules.core.moves import Move
from rules.core.state import State
from rules.core.view import View

EFFORTS: Final = {
    "novice": Effort(width=0, carelessness=0.06),
    "skilled": Effort(width=1),
    "expert": Effort(width=8, foresight=True, reads_tells=True),
}
LEVELS: Final = ("random", *EFFORTS)


class Bot(Protocol):
    """Plays one seat of one game. It can be pickled, and can take over at any decision."""

    def choose(self, view: View, choices: Sequence[Move]) -> Move:
        """One of the choices, given the mover's view."""


def make_bot(level: str, seed: int = 0) -> Bot:
    """The same level, seed and views give the same moves."""
    if level not in LEVELS:
        raise ValueError(unknown(str(level), LEVELS))
    return RandomBot(seed) if level == "random" else Planner(EFFORTS[level], seed)


class RandomBot:
    def __init__(self, seed: int) -> None:
        self._chance = Random(seed)

    def choose(self, view: View, choices: Sequence[Move]) -> Move:
        if len(view.this_turn) > LONGEST_TURN:
            return way_out(tuple(choices))
        return choices[int(self._chance.random() * len(choices))]


class _Moment(NamedTuple):
    """Enough of a decision to tell whether the turn is going as planned."""

    turn: int
    so_far: Turn
    choices: tuple[Move, ...]


class Planner:
    """Plans a turn, and plans again whenever it goes otherwise, as after a draw or an undo."""

    def __init__(self, effort: Effort, seed: int, weights: dict[Seat, Weights] = WEIGHTS) -> None:
        self._effort = effort
        self._seed = seed
        self._weights = weights
        self._plan: list[tuple[_Moment, Move]] = []

    def choose(self, view: View, choices: Sequence[Move]) -> Move:
        now = _Moment(view.turn, view.this_turn, tuple(choices))
        if len(view.this_turn) > LONGEST_TURN:
            return way_out(now.choices)
        if not self._plan or self._plan[0][0] != now:
            if len(choices) == 1:
                return choices[0]
            state = blind_state(view)
            state.choices = now.choices
            line = think(view, state, self._effort, self._seed, self._weights)
            self._plan = _moments(state, line, view.this_turn)
        return self._plan.pop(0)[1]


def _moments(state: State, line: Line, so_far: Turn) -> list[tuple[_Moment, Move]]:
    plan = []
    for move in line:
        plan.append((_Moment(state.turn, (*so_far, *state.events), state.choices), move))
        engine.make(state, move)
    return plan
