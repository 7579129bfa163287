"""Pictures: made outside the frame, with something decent on show until they are ready."""

import gc
import io
import os
import pickle
import signal
import subprocess
import sys
import time
from functools import partial

import pygame
import pytest
from pygame import FRect

from roanoke_gui.app import warmup
from roanoke_gui.platform import worker
from roanoke_gui.platform.folders import ASSETS
from roanoke_gui.storage import content
from roanoke_gui.ui.drawing import art, renderer, sources
from roanoke_gui.ui.drawing.cache import SurfaceCache
from roanoke_gui.ui.drawing.canvas import Canvas
from roanoke_gui.ui.drawing.render_queue import Order, RenderQueue, made
from roanoke_gui.ui.drawing.sources import Source
from rules.exchange.pictures import PictureFile
from tests.window.driver import Driver
from tests.window.real_window import until
from tests.window.tables import full_game

RED = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 10"><path d="M0 0h40v10H0z" fill="red"/></svg>'  # noqa: E501
RED_ORDER = Order(Source("cards/red", "svg", RED), (40, 10))


def difference(one, other):
    """The mean difference of a channel, from 0 to 255, between two pictures made small."""
    small = (pygame.transform.smoothscale(each, (160, 90)) for each in (one, other))
    first, second = (pygame.image.tobytes(each, "RGB") for each in small)
    return sum(abs(a - b) for a, b in zip(first, second, strict=True)) / len(first)


def finished(render_queue, order):
    render_queue.hurry(order)
    return until(render_queue.collect, "a picture")[order]


def settle(driver, render_queue):
    while render_queue.busy:
        time.sleep(0.01)
        driver.send()


@pytest.fixture
def render_queue():
    render_queue = RenderQueue()
    with art.in_the_background(render_queue):
        yield render_queue


@pytest.mark.parametrize("name", sources.asset_names("scenes"))
def test_each_preview_shows_its_scene(name):
    preview = pygame.image.load(ASSETS / "previews" / f"{name.removeprefix('scenes/')}.jpg")
    scene = made(Order(sources.asset(name), (320, 180)))
    assert difference(preview, scene) < 3.5, "run python -m tools.make_previews"


def test_the_title_is_whole_at_once_and_then_sharp(render_queue):
    driver = Driver((1072, 603))
    driver.app.go.title()
    first = driver.send().app.ui.canvas.surface.copy()
    settle(driver, render_queue)
    assert 0 < difference(first, driver.ui.canvas.surface) < 2


def test_a_table_settles_to_the_picture_that_waiting_would_give(monkeypatch):
    sharp = Driver.at(turn=4).frame()
    for cache in ("_renderings", "_fitted"):
        monkeypatch.setattr(art, cache, SurfaceCache(megabytes=30))
    render_queue = RenderQueue()
    with art.in_the_background(render_queue):
        driver = Driver.at(turn=4)
        assert driver.frame() != sharp
        settle(driver, render_queue)
    assert driver.frame() == sharp


def test_preparing_shows_nothing_and_orders_the_same_pictures_whatever_is_in_hand(monkeypatch):
    plans = []
    monkeypatch.setattr(art, "plan_ahead", lambda names, *_size: plans.append(names))
    monkeypatch.setattr(gc, "freeze", lambda: None)
    monkeypatch.setattr(warmup, "_SECONDS_A_FRAME", 600)
    for hand in (1, 7):
        driver = Driver().start(full_game("witch", hand)).lift()
        before, preparations = driver.frame(), warmup.Preparations()
        preparations.step(driver.ui.canvas)
        preparations.order_pictures(driver.ui.canvas)
        assert driver.frame() == before
    assert plans[0] == plans[1]
    assert {f"cards/{card}" for card in content.library().cards} <= set(plans[0])


def test_what_is_on_show_is_made_before_what_is_planned(render_queue):
    scenes = [Order(sources.asset(name), (640, 360)) for name in sources.asset_names("scenes")]
    render_queue.plan(scenes)
    render_queue.hurry(RED_ORDER)
    arrived = []
    until(lambda: arrived.extend(render_queue.collect()) or RED_ORDER in arrived, "the picture")
    assert arrived.index(RED_ORDER) <= 1


def test_a_renderer_that_dies_is_replaced(render_queue):
    first = render_queue.worker.submit(os.getpid).result(60)
    os.kill(first, signal.SIGTERM)
    assert finished(render_queue, RED_ORDER).get_at((5, 5)) == (255, 0, 0, 255)
    assert render_queue.worker.submit(os.getpid).result(60) not in (first, os.getpid())


@pytest.mark.parametrize("command", [["no-such-program"], [sys.executable, "-c", ""]])
def test_pictures_are_still_made_without_a_renderer(command, monkeypatch):
    start = partial(subprocess.Popen, command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    monkeypatch.setattr(worker, "start_process", start)
    render_queue = RenderQueue()
    with art.in_the_background(render_queue):
        assert finished(render_queue, RED_ORDER).get_at((5, 5)) == (255, 0, 0, 255)


def test_the_command_serves_as_the_renderer_and_ends_with_its_input():
    """A frozen game starts itself so; a killed game closes the pipe."""
    command = [sys.executable, "-m", "roanoke_gui", worker.WORKER_FLAG]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, cwd=ASSETS.parent, **pipes) as process:
        pickle.dump((renderer.png_of, (RED, (40, 10)), {}), process.stdin)
        process.stdin.flush()
        _succeeded, png = pickle.load(process.stdout)
    assert process.returncode == 0 and pygame.image.load(io.BytesIO(png)).size == (40, 10)


def _red_png():
    surface, file = pygame.Surface((10, 30), 0, 8), io.BytesIO()
    surface.set_palette([(255, 0, 0)] * 256)
    pygame.image.save(surface, file, "red.png")
    return file.getvalue()


@pytest.mark.parametrize(
    ("picture", "drawn"),
    [
        (PictureFile("svg", RED), True),
        (PictureFile("png", _red_png()), True),
        (PictureFile("svg", RED[:-9]), False),
        (PictureFile("png", _red_png()[:40]), False),
        (None, False),
    ],
    ids=["svg", "png", "broken svg", "broken png", "missing"],
)
def test_a_packs_picture_fills_its_box_or_leaves_it_to_a_stand_in(monkeypatch, picture, drawn):
    monkeypatch.setattr(content, "picture", lambda subject, name: picture)
    canvas = Canvas(pygame.Surface((1280, 720), 0, 32))
    assert canvas.picture("cards/from-a-pack", FRect(0, 0, 100, 60), radius=4) == drawn
    reds = [canvas.surface.get_at(point).r > 240 for point in ((4, 4), (95, 55))]
    assert reds == [drawn, drawn]


def test_the_title_menu_loads_none_of_the_engine():
    script = (
        "import sys, pygame, roanoke_gui.app.cli, roanoke_gui.app.launch as launch;"
        "pygame.font.init();"
        "app = launch.App(pygame.Surface((64, 36))); app.title(); app.frame([]);"
        "print(*sys.modules)"
    )
    run = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, cwd=ASSETS.parent
    )
    loaded = set(run.stdout.split())
    assert "roanoke_gui.screens.menus.title" in loaded, run.stderr
    assert not loaded & {
        "charset_normalizer",
        "yaml",
        "rules.core.engine",
        "rules.content.cards",
        "roanoke_gui.table.scene",
    }
