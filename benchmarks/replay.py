"""Seeking in a long game, and listing many games: python -m benchmarks.replay

It exits with status 1 if a seek takes 100 ms.
"""

import gc
import os
import random
import statistics
import sys
import tempfile
import time
from concurrent.futures import Future
from pathlib import Path

import pygame

from benchmarks.long_games import roanoke_at
from roanoke_gui.screens.replay.story import WholeStory
from roanoke_gui.screens.replay.turning_points import turning_points
from roanoke_gui.session.match import Match
from roanoke_gui.storage.paths import FINISHED
from roanoke_gui.ui.drawing import art
from roanoke_gui.ui.drawing.render_queue import RenderQueue
from rules import saves
from tests.window.driver import Driver

TURNS = 300
GAMES = 1000
SEEKS = 100
MOST_SEEK_MS = 100


def milliseconds(work, *args):
    began = time.thread_time()
    work(*args)
    return 1000 * (time.thread_time() - began)


def finished_at(turn):
    game = roanoke_at(turn, seed=1)
    game.concede("hunter")
    return game


def study_a_little(driver):
    """The whole curve, and the first mistakes; the rest is left to a worker that never answers."""
    while not driver.scene.cursor.analysis.mistakes:
        driver.scene.update()
    driver.app.worker.submit = lambda *_job: Future()


def seeking(game, size):
    """The slowest seek: from a click to the finished frame."""
    driver, chance, slowest = Driver(size), random.Random(0), 0
    driver.start(game)
    scene = driver.scene

    def seek(step):
        scene.seek(step)
        driver.ui.redraw()
        driver.app.frame([])

    for shown, key in (("suspicion", "h"), ("coach", "s"), ("cards", "s")):
        if shown == "coach":
            study_a_little(driver)
        assert scene.cursor.panel == shown
        times = []
        for _eyes in scene.cursor.story.eyes:
            steps = [chance.randrange(scene.cursor.story.last) for _ in range(SEEKS)]
            times += [milliseconds(seek, step) for step in steps]
            driver.key("v")
        print(
            f"seek, {size}, {shown}: median {statistics.median(times):.0f}, most {max(times):.0f}"
        )
        slowest = max(slowest, *times)
        driver.key(key)
    return slowest


def listing(home):
    text = saves.write(Match(finished_at(40)).to_save())
    (home / FINISHED).mkdir()
    for number in range(GAMES):
        (home / FINISHED / f"game-{number}.json").write_text(text)
    driver = Driver()
    driver.app.go.title()
    driver.send().click("More")
    opening = milliseconds(driver.click, "Finished games")
    assert len(driver.scene.list.items) == GAMES
    page = pygame.Event(pygame.KEYDOWN, key=pygame.K_PAGEDOWN)
    paging = statistics.median(milliseconds(driver.send, page) for _ in range(20))
    print(f"list of {GAMES}: opens in {opening:.0f}, turns a page in {paging:.0f}")


def main():
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    game = finished_at(TURNS)
    gc.freeze()  # as the window does, once the rules are loaded
    print("Milliseconds of CPU time.")
    print(f"reading the story: {milliseconds(WholeStory, game, {}):.0f}")
    print(f"turning points, in the worker: {milliseconds(turning_points, game):.0f}")
    # As in the window, another process renders the pictures.
    with tempfile.TemporaryDirectory() as home, art.in_the_background(RenderQueue()):
        os.environ["ROANOKE_HOME"] = home
        slowest = max(seeking(game, size) for size in ((1280, 720), (1920, 1080)))
        listing(Path(home))
    return int(slowest >= MOST_SEEK_MS)


if __name__ == "__main__":
    sys.exit(main())
