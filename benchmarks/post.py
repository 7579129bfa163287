"""How long the codes of simulated games are, and how often a length is not the log's alone.

python -m benchmarks.post [GAMES]
"""

import sys
from collections import Counter, defaultdict

from roanoke_gui.session.match import Match
from roanoke_gui.session.post.correspondent import Correspondent
from roanoke_gui.session.post.invitation import by_post, invitation_to, write_invitation
from rules import Game
from rules.base.terms import SEATS
from rules.bots import make_bot
from rules.content.library import stock_library

MOST_TURNS = 60


def turns(seed):
    """Yields each turn's code, its number, and how many events its log has."""
    scenarios = sorted(stock_library().scenarios)
    game = Game.new(scenarios[seed % len(scenarios)], seed)
    friends = {seat: Correspondent(by_post(Match(game), seat)) for seat in SEATS}
    bot = make_bot("novice" if seed % 2 else "random", seed)
    for _turn in range(MOST_TURNS):
        if not (seat := game.to_move):
            return
        turn = game.view("onlooker").turn
        while game.to_move == seat:
            game.apply(bot.choose(game.view(seat), game.choices()))
        view = game.view("onlooker")
        events = view.this_turn if view.turn == turn else view.past_turns[-1]
        yield friends[seat].last_code(), turn, len(events)


def main(games=100):
    lengths, by_events = Counter(), defaultdict(set)
    for seed in range(games):
        for code, turn, events in turns(seed):
            lengths[len(code)] += 1
            by_events[events].add(len(code) - len(str(turn)))
    print(f"{lengths.total()} turns; characters: turns = {dict(sorted(lengths.items()))}")
    telling = [events for events, seen in by_events.items() if len(seen) > 1]
    print(f"logs of equal length with codes of different lengths: {len(telling)}")
    invitation = invitation_to(by_post(Match(Game.new(seed=1)), "witch"), {})
    print(f"an invitation: {len(write_invitation(invitation)) / 1024:.0f} KB")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
