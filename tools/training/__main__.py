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
from tools.training import model, parity, program
from tools.training.content import setups
from tools.training.rounds import Rounds

_FIRST_RATE, _LAST_RATE = 2e-4, 2e-5


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--rounds", type=int, default=400, help="in all, with those played")
    parser.add_argument("--games", type=int, default=1000, help="in each round")
    parser.add_argument("--rate", type=float, default=_FIRST_RATE, help="of learning, at first")
    parser.add_argument("--jobs", type=int, default=cores())
    parser.add_argument("--afresh", action="store_true", help="start from no weights at all")
    parser.add_argument("--ship", action="store_true", help="give the game the last weights")
    args = parser.parse_args()
    rounds = Rounds(args.folder, model.untrained if args.afresh else model.shipped)
    native = program.build(args.folder, rounds.model.witch.shape[1])
    for difference in parity.differences(native, rounds.model, range(len(setups()))):
        sys.exit(f"tools/training/native no longer plays as the game does: {difference}")
    for number in range(rounds.played, args.rounds):
        began = time.monotonic()
        rate = _LAST_RATE + (args.rate - _LAST_RATE) * (1 - number / args.rounds)
        share = rounds.play_one(native, args.games, rate, args.jobs)
        print(f"round {number}: the witch won {share:.0%}; {time.monotonic() - began:.0f} s")
    if args.ship:
        model.ship(rounds.model)


if __name__ == "__main__":
    main()
