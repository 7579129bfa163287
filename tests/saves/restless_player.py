"""A program to kill: it makes random moves, and prints how many it has made after each."""

import itertools
import random

from roanoke_gui.platform.store import Store
from roanoke_gui.session.match import Match
from roanoke_gui.storage.autosaver import Autosaver
from rules import Game

if __name__ == "__main__":
    chance, match = random.Random(1), Match(Game.new("standard", seed=1))
    autosaver = Autosaver(Store(print), lambda _notice: None)
    autosaver.follow(match)
    for made in itertools.count():
        autosaver.flush()
        print(made, flush=True)
        moves = match.view(match.to_move).decision.moves
        match.choose([chance.choice([it for it in moves if it.verb in ("gain", "end")] or moves)])
