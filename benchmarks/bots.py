"""How strong the computer players are, and what their thinking costs.

python -m benchmarks.bots ladder expert skilled --seeds 100
python -m benchmarks.bots thinking expert --games 5
"""

import argparse
import resource
import statistics
import time
from collections import Counter
from functools import partial

from roanoke_gui.platform.worker import cores, parallel_map
from rules import Game
from rules.base.terms import OPPONENT, SEATS
from rules.bots import make_bot
from rules.bots.players import LEVELS
from rules.bots.scripts import SCRIPTS
from rules.content.library import stock_library
from rules.simulation.estimates import rate
from rules.simulation.games import Match, play_games


def spelt(wins, games):
    share = rate(wins, games)
    return f"{wins}/{games} = {share.value:.1%} [{100 * share.low:.1f}, {100 * share.high:.1f}]"


def ladder(args):
    """Every seed is played from each side that the rival can take."""
    setup, wins, games = stock_library().setup(args.scenario), 0, 0
    for seat in SEATS:
        if args.rival in (*LEVELS, *SCRIPTS[OPPONENT[seat]]):
            match = Match(setup, **{seat: args.level, OPPONENT[seat]: args.rival})
            games = play_games(match, range(args.seeds), partial(parallel_map, jobs=args.jobs))
            won = sum(it.winner == seat for it in games)
            print(f"{args.level} {seat} against {args.rival}: {spelt(won, args.seeds)}", flush=True)
            wins, games = wins + won, games + args.seeds
    print(f"{args.level} against {args.rival}: {spelt(wins, games)}")


def thinking(args):
    seconds = Counter()
    for seed in range(args.games):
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


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    commands = parser.add_subparsers(required=True)
    for measure in (ladder, thinking):
        command = commands.add_parser(measure.__name__)
        command.set_defaults(measure=measure)
        command.add_argument("level", choices=LEVELS)
        command.add_argument("--scenario", default="standard")
        if measure is ladder:
            command.add_argument("rival", choices=sorted({*LEVELS}.union(*SCRIPTS.values())))
            command.add_argument("--seeds", type=int, default=100)
            command.add_argument("--jobs", type=int, default=cores())
        else:
            command.add_argument("--games", type=int, default=10)
    args = parser.parse_args()
    args.measure(args)


if __name__ == "__main__":
    main()
