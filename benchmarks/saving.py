"""What saving costs a frame, and how long a folder of saves takes to list.

python -m benchmarks.saving
"""

import os
import random
import statistics
import tempfile
import time

from roanoke_gui.platform.store import Store
from roanoke_gui.session.match import Match
from roanoke_gui.storage.autosaver import Autosaver
from roanoke_gui.storage.listing import list_saves
from roanoke_gui.storage.paths import AUTOSAVE, FINISHED
from rules import Game

MOVES, SAVES = 300, 5000


def milliseconds(work, clock):
    began = clock()
    work()
    return 1000 * (clock() - began)


def main():
    store, chance = Store(print), random.Random(1)
    autosaver, match = Autosaver(store, print), Match(Game.new("standard", seed=1))
    autosaver.follow(match)
    in_frame, writing = [], []
    while match.to_move and len(in_frame) < MOVES:
        match.choose([chance.choice(match.view(match.to_move).decision.moves)])
        before = time.process_time()
        in_frame.append(milliseconds(autosaver.update, time.thread_time))
        autosaver.flush()
        writing.append(1000 * (time.process_time() - before) - in_frame[-1])
    for name, costs in (("in the frame", in_frame), ("on the writing thread", writing)):
        middle, most = statistics.median(costs), max(costs)
        print(f"CPU for each of {len(costs)} moves, {name}: {middle:.2f} ms, at most {most:.2f}")

    text, folder = (store.folder / AUTOSAVE).read_bytes(), store.folder / FINISHED
    folder.mkdir(exist_ok=True)
    for number in range(SAVES):
        (folder / f"{number}.json").write_bytes(text)
    listing = milliseconds(lambda: list_saves(folder), time.process_time)
    print(f"CPU to list {SAVES} saves of {len(text) // 1024} KB: {listing:.0f} ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["ROANOKE_HOME"] = home
        main()
