"""Plays rounds of simulated games, and refits the readers and the values after each.

python -m tools.training FOLDER --rounds 400

FOLDER keeps the weights and the latest games, and a second run goes on where the first stopped.
"""

import argparse
import os
import sys
import time
from pathlib import Path

# The two values are fitted side by side. This has to be said before numpy is loaded.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from roanoke_gui.platform.worker import cores
from tools.training import keen, model, parity, program
from tools.training.content import setups
from tools.training.rounds import Rounds

_BATCHES_TO_READ = 16


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--rounds", type=int, default=400, help="in all, with those played")
    parser.add_argument("--games", type=int, default=1000, help="in each round")
    parser.add_argument("--rate", type=float, default=1.8e-4, help="of learning")
    parser.add_argument("--jobs", type=int, default=cores())
    parser.add_argument("--afresh", action="store_true", help="start from no weights at all")
    parser.add_argument("--ship", action="store_true", help="give the game the weights")
    args = parser.parse_args()
    rounds = Rounds(args.folder, model.untrained if args.afresh else model.shipped)
    native = program.build(args.folder, rounds.model.witch.shape[1])
    for difference in parity.differences(native, rounds.model, range(len(setups()))):
        sys.exit(f"tools/training/native no longer plays as the game does: {difference}")
    for number in range(rounds.played, args.rounds):
        began = time.monotonic()
        share = rounds.play_one(native, args.games, args.rate, args.jobs)
        print(f"round {number}: the witch won {share:.0%}; {time.monotonic() - began:.0f} s")
    if args.ship:
        readings = rounds.readings_for_the_keen_reader(native, _BATCHES_TO_READ, args.jobs)
        keen.ship(keen.fit_keen_reader(readings))
        model.ship(rounds.averaged())


if __name__ == "__main__":
    main()
