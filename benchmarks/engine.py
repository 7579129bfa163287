"""The engine's speed, beside two other card engines: python -m benchmarks.engine

It needs the `benchmark` extra, and exits with status 1 if a target is missed.
"""

import random
import statistics
import sys
import time
from collections.abc import Callable

import pyspiel
import rlcard

from benchmarks.long_games import roanoke_at
from rules import Game

ROUNDS = 21
DECISIONS_A_ROUND = 10_000
POSITIONS = 20
CALLS_A_POSITION = 200
LEAST_PLAY_RATIO = 1.5
LEAST_CLONE_RATIO = 5
MOST_LATE_COST = 1.15  # equal, but for the noise of the clock

Work = Callable[[int], int]  # does one round, and says how many operations that was


def play_roanoke(seed: int) -> int:
    chance, decisions = random.Random(seed), 0
    while decisions < DECISIONS_A_ROUND:
        game = Game.new("standard", chance.getrandbits(32))
        while game.winner is None:
            game.apply(chance.choice(game.choices()))
            decisions += 1
    return decisions


def play_uno(seed: int) -> int:
    """The bare `UnoGame`, without the environment that encodes an observation at each step."""
    chance, decisions, game = random.Random(seed), 0, rlcard.make("uno", {"seed": seed}).game
    while decisions < DECISIONS_A_ROUND:
        state, _player = game.init_game()
        while not game.is_over():
            state, _player = game.step(chance.choice(state["legal_actions"]))
            decisions += 1
    return decisions


def gin_rummy_midway(seed: int) -> pyspiel.State:
    """A random game, after half of its moves."""
    chance, rummy = random.Random(seed), pyspiel.load_game("gin_rummy")
    whole, half = rummy.new_initial_state(), rummy.new_initial_state()
    while not whole.is_terminal():
        whole.apply_action(chance.choice(whole.legal_actions()))
    for action in whole.history()[: len(whole.history()) // 2]:
        half.apply_action(action)
    return half


def cloning(games: list) -> Work:
    def work(_seed: int) -> int:
        for game in games:
            for _ in range(CALLS_A_POSITION):
                game.clone()
        return len(games) * CALLS_A_POSITION

    return work


def viewing(games: list[Game]) -> Work:
    def work(_seed: int) -> int:
        for game in games:
            for _ in range(CALLS_A_POSITION // 10):
                game.view(game.to_move)
        return len(games) * (CALLS_A_POSITION // 10)

    return work


def moving(games: list[Game]) -> Work:
    """Two whole turns, so that filing a turn in the log is part of the cost."""

    def work(seed: int) -> int:
        chance, decisions = random.Random(seed), 0
        for start in games * 5:
            game, turns = start.clone(), 2
            while turns and game.winner is None:
                move = chance.choice(game.choices())
                game.apply(move)
                decisions += 1
                turns -= move.verb == "end"
        return decisions

    return work


def compare(first: Work, second: Work) -> tuple[float, float, float]:
    """Microseconds of CPU for an operation of each, and the second's over the first's.

    They take turns, so that a busy machine slows both alike. Each figure is a median.
    """
    rounds = [(_cost(first, seed), _cost(second, seed)) for seed in range(ROUNDS)]
    firsts, seconds = zip(*rounds, strict=True)
    ratio = statistics.median(other / one for one, other in rounds)
    return statistics.median(firsts), statistics.median(seconds), ratio


def _cost(work: Work, seed: int) -> float:
    began = time.process_time()
    operations = work(seed)
    return (time.process_time() - began) / operations * 1e6


def main() -> int:
    early = [roanoke_at(30, seed) for seed in range(POSITIONS)]
    late = [roanoke_at(300, seed) for seed in range(POSITIONS)]
    rummy = [gin_rummy_midway(seed) for seed in range(POSITIONS)]
    held = []
    for name, peer, ours, theirs, least in (
        ("decision", "RLCard UnoGame", play_roanoke, play_uno, LEAST_PLAY_RATIO),
        ("clone", "OpenSpiel gin rummy", cloning(early), cloning(rummy), LEAST_CLONE_RATIO),
    ):
        our_cost, their_cost, ratio = compare(ours, theirs)
        held.append(ratio >= least)
        print(
            f"{name:9} Roanoke {our_cost:6.2f} µs, {peer} {their_cost:.2f} µs:"
            f" {ratio:.2f} times as fast (at least {least} wanted)"
        )
    for name, work in (("move", moving), ("view", viewing), ("clone", cloning)):
        early_cost, late_cost, ratio = compare(work(early), work(late))
        held.append(ratio <= MOST_LATE_COST)
        print(f"{name:9} turn 30 {early_cost:6.2f} µs, turn 300 {late_cost:.2f} µs: {ratio:.2f}")
    return 0 if all(held) else 1


if __name__ == "__main__":
    sys.exit(main())
