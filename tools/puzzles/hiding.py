"""Likely turns for a witch whom the hunter has found out. The proof decides which will do."""

from random import Random
from typing import Final

from rules.bots.determinize import Line
from rules.bots.goals import Kill, StopRitual
from rules.core import engine
from rules.core.moves import PLAIN, Move
from rules.core.state import State
from rules.daily.proof import has_done_own_part
from rules.daily.puzzle import Puzzle

_TURNS_TRIED: Final = 120
_TURNS_KEPT: Final = 4
_LIKING: Final = {"convert": 30, "consume": 10, "skip": 0.3, "gain": 0.1, "draw": 0, "ready": 0.3}


def safest_turns(puzzle: Puzzle) -> list[Line]:
    """Of some random turns, those that leave him furthest from a kill or a raid."""
    chance, start = Random(puzzle.game), puzzle.start()
    threats = [Kill((start.witch_is,)), StopRitual(start.witch_is)]
    safety: dict[Line, float] = {}
    for _turn in range(_TURNS_TRIED):
        state, line = start.clone(), list[Move]()
        while not state.winner and PLAIN["end"] not in state.choices:
            line += chance.choices(state.choices, [_liking(state, it) for it in state.choices])
            engine.make(state, line[-1])
        if not state.winner and has_done_own_part(puzzle, state):
            feared = threats if puzzle.aim == "corner" else threats[:1]
            safety[tuple(line)] = sum(threat.distance(state) for threat in feared)
    return sorted(safety, key=safety.__getitem__, reverse=True)[:_TURNS_KEPT]


def _liking(state: State, move: Move) -> float:
    if move.villager == state.witch_is:
        return 6
    return _LIKING.get(move.verb, 1 if move.villager else 2)
