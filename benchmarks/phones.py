"""From a tap on a phone to the table's next picture, on loopback: python -m benchmarks.phones"""

import os
import statistics
import sys
import tempfile
import time
from contextlib import closing

os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}

import pygame

from roanoke_gui.app.window import FRAMES_PER_SECOND
from roanoke_gui.ui.drawing import art
from roanoke_gui.ui.drawing.render_queue import RenderQueue
from rules import Game
from rules.base.terms import SEATS
from rules.bots import make_bot
from rules.core.moves import SKIP
from tests.phones.table import Table
from tests.window.driver import Driver

TARGET_MS = 100
SEEDS = (1, 2)


def timed_tap(table, seat, move):
    """Wall and CPU time. It is sent just after a frame, so it waits for the next one in full."""
    app, revision, clock = table.driver.app, table.match.revision, pygame.Clock()
    wall, cpu, drawn = time.perf_counter(), time.process_time(), False
    table.phones[seat].tap(str(move))
    while not (drawn and table.match.revision != revision):
        clock.tick(FRAMES_PER_SECOND)
        drawn = app.frame([])
    return 1000 * (time.perf_counter() - wall), 1000 * (time.process_time() - cpu)


def taps_of_a_game(seed):
    bots = {seat: make_bot("novice", seed) for seat in SEATS}
    with closing(Table(Game.new("standard", seed=seed), driver=Driver((1920, 1080)))) as table:
        match, driver = table.seat().match, table.driver
        while seat := match.to_move:
            view, owed = match.view(seat), match.unasked_play is not None
            move = SKIP if owed else bots[seat].choose(view, view.decision.moves)
            driver.drawing = bool(move.card or driver.table.seat.shown.waits_for_phone)
            if driver.drawing:
                time.sleep(0.2)  # or the pings of catching up would be a flood
                yield timed_tap(table.catch_up(), seat, move)
            else:
                driver.table.seat.submit([move])
                table.frame()


def main():
    wall, cpu = zip(*(times for seed in SEEDS for times in taps_of_a_game(seed)), strict=True)
    print(f"{len(wall)} taps at 1920×1080, at a load of {os.getloadavg()[0]:.1f}")
    for name, times in (("wall", wall), ("CPU", cpu)):
        median, slow = statistics.median(times), statistics.quantiles(times, n=20)[-1]
        print(f"{name}: median {median:.0f} ms, 95% {slow:.0f} ms, most {max(times):.0f} ms")
    return f"missed the target of {TARGET_MS} ms" if max(wall) > TARGET_MS else 0


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home, art.in_the_background(RenderQueue()):
        os.environ["ROANOKE_HOME"] = home
        sys.exit(main())
