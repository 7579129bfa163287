"""Plays rounds of simulated games, and refits the reader and the values after each.

python -m tools.training FOLDER --rounds 40

FOLDER keeps each round, and a second run goes on where the first stopped.
"""

import argparse
import gc
import json
import time
from functools import cache, partial
from pathlib import Path

import numpy as np

from roanoke_gui.platform.worker import cores, parallel_map
from rules import Game
from rules.base.terms import SEATS
from rules.bots.value import GROUPS, Value
from rules.bots.weights import FILE
from rules.game import setup_of, state_of
from tools.training import fitting, league
from tools.training.samples import BLANK, Samples, from_new_games, joined

_BATCH = 25  # games in one job
_SEEDS_IN_ROUND = 100_000
_READER_ROUNDS = 12  # the latest, that it is fitted to
_VALUE_ROUNDS = 50


@cache
def _group_sizes() -> list[int]:
    game = Game.new(seed=0)
    state = state_of(game)
    odds = dict.fromkeys(state.living, 1.0)
    return [len(it) for it in Value(setup_of(game), "witch", BLANK).inputs(state, odds, "red-1")]


def _as_text(reader: np.ndarray, values: dict[str, Samples]) -> str:
    def short(array: np.ndarray) -> list[object]:
        return array.astype(float).round(4).tolist()

    data = {"reader": short(reader)}
    for seat, value in values.items():
        parts = np.split(value["first"], np.cumsum(_group_sizes())[:-1])
        groups = {group: short(part) for group, part in zip(GROUPS, parts, strict=True)}
        data[seat] = {"groups": groups, "output": short(value["output"])}
    return json.dumps(data, separators=(",", ":")) + "\n"


def _refit(folder: Path, number: int, text: str | None, rate: float) -> str:
    chance = np.random.default_rng(number)
    rounds = [dict(np.load(it)) for it in sorted(folder.glob("games-*.npz"))[-_VALUE_ROUNDS:]]
    start = np.array(json.loads(text)["reader"]) if text else None
    reader = fitting.fit_reader(joined(rounds[-_READER_ROUNDS:]), start, 2 if text else 8)
    samples, values = joined(rounds), {}
    for seat in SEATS:
        value = (
            fitting.value_in(text, seat) if text else fitting.new_value(sum(_group_sizes()), chance)
        )
        values[seat] = fitting.fit_value(value, samples, seat, 2 if text else 25, rate, chance)
    return _as_text(reader, values)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--rounds", type=int, default=40, help="in all, with those already played")
    parser.add_argument("--games", type=int, default=500, help="in each round")
    parser.add_argument("--rate", type=float, default=0.002, help="of learning")
    parser.add_argument("--jobs", type=int, default=cores())
    parser.add_argument("--afresh", action="store_true", help="start from no weights at all")
    parser.add_argument("--ship", action="store_true", help="give the game the last weights")
    args = parser.parse_args()
    gc.set_threshold(100_000)
    args.folder.mkdir(parents=True, exist_ok=True)
    done = sorted(args.folder.glob("weights-*.json"))
    text = None if args.afresh and not done else (done[-1] if done else FILE).read_text("utf-8")
    for number in range(len(done), args.rounds):
        began, first = time.monotonic(), league.FIRST_SEED + number * _SEEDS_IN_ROUND
        seeds = range(first, first + args.games)
        batches = [seeds[at : at + _BATCH] for at in range(0, len(seeds), _BATCH)]
        samples = joined(parallel_map(partial(from_new_games, text), batches, args.jobs))
        np.savez(args.folder / f"games-{number:03}.npz", **samples)
        text = _refit(args.folder, number, text, args.rate)
        # Written last and in one step, so that a round that was cut short is played again.
        (args.folder / "unfinished").write_text(text, "utf-8")
        (args.folder / "unfinished").replace(args.folder / f"weights-{number:03}.json")
        results = samples["witch-result"]
        print(
            f"round {number}: the learning witch won {results[results >= 0].mean():.0%};"
            f" {time.monotonic() - began:.0f} s",
            flush=True,
        )
    if args.ship and text:
        FILE.write_text(text, "utf-8")


if __name__ == "__main__":
    main()
