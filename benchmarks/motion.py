"""CPU time of the frames of replays at 1920×1080: python -m benchmarks.motion"""

import os
import statistics
import tempfile
import time

os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}

from roanoke_gui.ui.drawing import art
from roanoke_gui.ui.drawing.render_queue import RenderQueue
from rules import Game
from rules.bots import make_bot
from tests.window.driver import Driver

TURNS = 14


def frame_times(driver):
    driver.ui.scene.replay()
    while driver.table.moving:
        driver.seconds += 1 / 30
        start = time.thread_time()
        driver.app.frame([])
        yield 1000 * (time.thread_time() - start)


def main():
    driver, game, times = Driver((1920, 1080)), Game.new(seed=3), []
    bots = {seat: make_bot("novice", seed=1) for seat in ("witch", "hunter")}
    for _turn in range(TURNS):
        seat = game.to_move
        while game.to_move == seat:
            game.apply(bots[seat].choose(game.view(seat), game.choices()))
        if game.to_move:
            times += frame_times(driver.start(game.clone()).lift())
    median, slow = statistics.median(times), statistics.quantiles(times, n=100)[-1]
    print(
        f"{len(times)} frames: median {median:.1f} ms, 99% {slow:.1f} ms, most {max(times):.1f} ms"
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home, art.in_the_background(RenderQueue()):
        os.environ["ROANOKE_HOME"] = home
        main()
