"""What there is to learn from in finished games, as arrays."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import chain
from math import log

import numpy as np

from rules.base.terms import SEATS, VILLAGERS, seat_of_turn
from rules.bots.network import Network
from rules.bots.suspicion import PASSED_UP, read, ruling_out
from rules.bots.tally import SIGNS, Tally, tallies
from rules.bots.value import Value
from rules.bots.weights import Weights, read_weights
from rules.game import setup_of, state_of
from tools.training.league import Played, play

Samples = dict[str, np.ndarray]

BLANK = Weights([[0.0] * 3] * len(SIGNS), dict.fromkeys(SEATS, Network({}, [0.0])))
_DEAD = -1e4


def for_the_reader(games: Iterable[Played]) -> Samples:
    """One for each turn of the witch's, as the hunter's next begins."""
    rows = defaultdict(list)
    for start, moves, _teachers in games:
        game = start.clone()
        for move in moves:
            game.apply(move)
        view = game.view("witch")
        for turn, tally in enumerate(tallies(view)[1:-1], view.turn - len(view.past_turns)):
            if seat_of_turn(turn) == "witch":
                signs = tally.signs()
                rows["signs"].append([signs.get(it, (0,) * len(SIGNS)) for it in VILLAGERS])
                rows["stage"].append(tally.stage())
                rows["offset"].append([_offset(tally, it) for it in VILLAGERS])
                rows["who"].append(VILLAGERS.index(view.witch_is))
                rows["turn"].append(turn)
    return {name: np.array(it, np.float32) for name, it in rows.items()}


def _offset(tally: Tally, villager: str) -> float:
    return _DEAD if villager not in tally.traces else log(PASSED_UP) * (villager in tally.passed_up)


def for_the_values(games: Iterable[Played], weights: Weights) -> Samples:
    """One between each two actions: what the mover knew, and who the witch really was.

    `result` is 1 or 0 at a seat's last sample of a game, and -1 before that.
    """
    rows = defaultdict(list)
    for start, moves, teachers in games:
        game = start.clone()
        state, tally = state_of(game), tallies(game.view("witch"))[0]
        values = {seat: Value(setup_of(game).known_to(seat), seat, weights) for seat in teachers}
        # The solver finds the ritual, so her value is of the tables on which there is none yet.
        last_turn = sum(move.verb == "end" for move in moves) + state.turn
        solved = last_turn if moves[-1].verb == "ritual" else None
        for move in moves:
            seat = state.mover
            if seat in teachers and state.between_actions and state.turn != solved:
                odds = read(tally.after(state.events), weights.reader)
                odds = ruling_out(odds, state.cleared if seat == "hunter" else ())
                rows[f"{seat}-inputs"].append(
                    [*chain(*values[seat].inputs(state, odds, state.witch_is))]
                )
                rows[f"{seat}-ends"].append(move.verb == "end")
                rows[f"{seat}-result"].append(-1)
            if move.verb == "end":
                tally = tally.after_whole_turn(seat, state.events)
            game.apply(move)
        for seat in teachers:
            rows[f"{seat}-result"][-1] = game.winner == seat
    return {name: np.array(it, np.float16) for name, it in rows.items()}


def from_new_games(text: str | None, seeds: range) -> Samples:
    """In the first round there is no reader yet, and the values see even odds."""
    weights = read_weights(text) if text else None
    games = [play(seed, weights) for seed in seeds]
    return for_the_reader(games) | for_the_values(games, weights or BLANK)


def joined(parts: Iterable[Samples]) -> Samples:
    parts = list(parts)
    names = {name for part in parts for name in part}
    return {name: np.concatenate([it[name] for it in parts if name in it]) for name in names}
