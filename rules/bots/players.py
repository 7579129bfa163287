"""The levels of computer player."""

from collections.abc import Sequence
from math import ceil, floor
from random import Random
from typing import Final, NamedTuple, Protocol

from rules.base.files import unknown
from rules.bots.default_policy import LONGEST_TURN, way_out
from rules.bots.determinize import Line
from rules.bots.style import PLAIN_STYLE, Style
from rules.bots.thinking import Effort, Thinker
from rules.bots.weights import Weights, shipped_weights
from rules.core import engine
from rules.core.blind import blind_state
from rules.core.events import Turn
from rules.core.moves import Move
from rules.core.state import State
from rules.core.view import View

EFFORTS: Final = {
    "novice": Effort(noise=0.26, tables=0),
    "skilled": Effort(noise=0.1),
    "expert": Effort(width=2, noise=0.025),
    "master": Effort(width=36, polished=16, noise=0.0005, keenness=1.0),
}
LEVELS: Final = ("random", *EFFORTS)
STRENGTHS: Final = {level: strength for strength, level in enumerate(EFFORTS, 1)}
_GENTLEST: Final = Effort(noise=0.6, tables=0)  # at strength 0


class Bot(Protocol):
    """Plays one seat of one game. It can be pickled, and can take over at any decision."""

    def choose(self, view: View, choices: Sequence[Move]) -> Move:
        """One of the choices, given the mover's view."""


def make_bot(level: str, seed: int = 0) -> Bot:
    """The same level, seed and views give the same moves."""
    if level not in LEVELS:
        raise ValueError(unknown(str(level), LEVELS))
    return RandomBot(seed) if level == "random" else Planner(EFFORTS[level], seed, PLAIN_STYLE)


def make_character(strength: float, seed: int, style: Style = PLAIN_STYLE) -> Bot:
    """`strength` runs from 0 through those of the levels, in `STRENGTHS`."""
    return Planner(effort_at(strength), seed, style)


def effort_at(strength: float) -> Effort:
    efforts = [_GENTLEST, *EFFORTS.values()]
    if not 0 <= strength <= len(EFFORTS):
        raise ValueError(f"a strength is from 0 to {len(EFFORTS)}, not {strength}")
    low, high, part = efforts[floor(strength)], efforts[ceil(strength)], strength % 1
    return Effort(
        width=round(low.width + part * (high.width - low.width)),
        polished=round(low.polished + part * (high.polished - low.polished)),
        noise=low.noise + part * (high.noise - low.noise),
        tables=round(low.tables + part**3 * (high.tables - low.tables)),  # the first few do most
        keenness=low.keenness + part * (high.keenness - low.keenness),
    )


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

    def __init__(
        self, effort: Effort, seed: int, style: Style, weights: Weights | None = None
    ) -> None:
        self._effort = effort
        self._seed = seed
        self._style = style
        self._plan: list[tuple[_Moment, Move]] = []
        self._weights = weights
        self._thinker: Thinker | None = None

    def __getstate__(self) -> dict[str, object]:
        return self.__dict__ | {"_thinker": None}  # it only saves time, and is large

    def _think(self, view: View, state: State) -> Line:
        if not self._thinker or self._thinker.setup != view.setup:
            weights = self._weights or shipped_weights()
            self._thinker = Thinker(view.setup, self._effort, self._seed, self._style, weights)
        return self._thinker.think(view, state)

    def choose(self, view: View, choices: Sequence[Move]) -> Move:
        now = _Moment(view.turn, view.this_turn, tuple(choices))
        if len(view.this_turn) > LONGEST_TURN:
            return way_out(now.choices)
        if not self._plan or self._plan[0][0] != now:
            if len(choices) == 1:
                return choices[0]
            state = blind_state(view)
            state.choices = now.choices
            line = self._think(view, state)
            self._plan = _moments(state, line, view.this_turn)
        return self._plan.pop(0)[1]


def _moments(state: State, line: Line, so_far: Turn) -> list[tuple[_Moment, Move]]:
    plan = []
    for move in line:
        plan.append((_Moment(state.turn, (*so_far, *state.events), state.choices), move))
        engine.make(state, move)
    return plan
