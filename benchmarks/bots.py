"""How strong the computer players are, how they behave, and what their thinking costs.

python -m benchmarks.bots ladder master released-expert --games 100
python -m benchmarks.bots match skilled idler --games 200
python -m benchmarks.bots thinking master --games 2
"""

import argparse
import resource
import statistics
import time
from collections import defaultdict
from functools import partial

from benchmarks.conduct import disguise, habits, spelt
from benchmarks.matches import RELEASED, play
from roanoke_gui.platform.worker import cores, parallel_map
from rules import Game
from rules.base.terms import OPPONENT, SEATS, Seat
from rules.bots import make_bot
from rules.bots.players import LEVELS
from rules.bots.scripts import SCRIPTS
from tools.training.readings import Played

_FEWEST_TO_READ = 50  # games, for a reader to be fitted to


def _witch_and_hunter_wins(args: argparse.Namespace, players: dict[Seat, str]) -> dict[Seat, int]:
    seeds = range(args.seed, args.seed + args.games)
    handicap = (args.handicap[0], int(args.handicap[1])) if args.handicap else None
    results = list(parallel_map(partial(play, args.scenario, handicap, players), seeds, args.jobs))
    wins = {seat: sum(winner == seat for _moves, winner in results) for seat in SEATS}
    print(f"{players['witch']} witch against {players['hunter']} hunter:")
    print(*(f"  the {seat} wins {spelt(wins[seat], args.games)}" for seat in SEATS), sep="\n")
    games = [
        Played(Game.new(args.scenario, seed, handicap=handicap), moves)
        for seed, (moves, _winner) in zip(seeds, results, strict=True)
    ]
    for line in (*habits(games), *(disguise(games) if args.games >= _FEWEST_TO_READ else ())):
        print(f"  {line}", flush=True)
    return wins


def match(args: argparse.Namespace) -> None:
    _witch_and_hunter_wins(args, {"witch": args.level, "hunter": args.rival})


def ladder(args: argparse.Namespace) -> None:
    """Every seed is played from each side that the rival can take."""
    any_side = args.rival.removeprefix(RELEASED) in LEVELS
    wins = [
        _witch_and_hunter_wins(args, {seat: args.level, OPPONENT[seat]: args.rival})[seat]
        for seat in SEATS
        if any_side or args.rival in SCRIPTS[OPPONENT[seat]]
    ]
    print(f"{args.level} against {args.rival}: {spelt(sum(wins), len(wins) * args.games)}")


def thinking(args: argparse.Namespace) -> None:
    seconds: dict[tuple[int, int], float] = defaultdict(float)
    for seed in range(args.seed, args.seed + args.games):
        game = Game.new(args.scenario, seed)
        bots = {seat: make_bot(args.level, seed) for seat in SEATS}
        while seat := game.to_move:
            view, began = game.view(seat), time.process_time()
            move = bots[seat].choose(view, game.choices())
            seconds[seed, view.turn] += time.process_time() - began
            game.apply(move)
    turns = sorted(seconds.values())
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024  # as Linux counts it
    print(
        f"{args.level}: CPU seconds a turn over {len(turns)} turns:"
        f" mean {statistics.mean(turns):.3f}, longest {turns[-1]:.3f}; peak {megabytes:.0f} MB"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    commands = parser.add_subparsers(required=True)
    for measure in (ladder, match, thinking):
        command = commands.add_parser(measure.__name__)
        command.set_defaults(measure=measure)
        command.add_argument("level", help="in a match, the witch")
        command.add_argument("--scenario", default="standard")
        command.add_argument("--games", type=int, default=100, help="from each side")
        command.add_argument("--seed", type=int, default=0, help="of the first game")
        if measure is not thinking:
            command.add_argument("rival", help=f"a level, a script, or {RELEASED}LEVEL")
            command.add_argument("--handicap", nargs=2, metavar=("SIDE", "LEVEL"))
            command.add_argument("--jobs", type=int, default=cores())
    args = parser.parse_args()
    args.measure(args)


if __name__ == "__main__":
    main()
