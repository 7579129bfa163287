"""What a reader is fitted to, from games that the game's own engine has played."""

from collections.abc import Iterable, Iterator
from math import log
from random import Random
from typing import NamedTuple

import numpy as np

from benchmarks.matches import play
from roanoke_gui.platform.worker import parallel_map
from rules import Game, Move
from rules.base.terms import SEATS, VILLAGERS, seat_of_turn
from rules.bots.suspicion import PASSED_UP
from rules.bots.tally import SIGNS, tallies
from tools.training.program import READING

DEAD = -1e4  # the offset of a dead villager
_STRANGERS_SEEDS = range(9_000_000, 9_002_250)


class Played(NamedTuple):
    start: Game
    moves: list[Move]


def _readings(played: Played) -> Iterator[tuple]:
    """One for each turn of the witch's, as the hunter's next begins."""
    game = played.start.clone()
    for move in played.moves:
        game.apply(move)
    view = game.view("witch")
    for turn, tally in enumerate(tallies(view)[1:-1], view.turn - len(view.past_turns)):
        if seat_of_turn(turn) == "witch":
            signs = tally.signs()
            offsets = [
                log(PASSED_UP) * (it in tally.passed_up) if it in signs else DEAD
                for it in VILLAGERS
            ]
            table = [signs.get(it, (0,) * len(SIGNS)) for it in VILLAGERS]
            yield table, tally.stage(), offsets, VILLAGERS.index(view.witch_is), turn, False


def readings(games: Iterable[Played]) -> np.ndarray:
    return np.array([it for game in games for it in _readings(game)], READING)


def _stranger(seed: int) -> np.ndarray:
    players = dict.fromkeys(SEATS, "released-skilled")
    if seed % 3 == 0:
        players = {"witch": "rusher", "hunter": Random(seed).choice(("gatherer", "idler"))}
    moves, _winner = play("standard", None, players, seed)
    return readings([Played(Game.new("standard", seed), moves)])


def of_strangers(jobs: int) -> np.ndarray:
    """The released witch and the rusher were written by hand, and play like none of the league."""
    return np.concatenate(list(parallel_map(_stranger, _STRANGERS_SEEDS, jobs)))
