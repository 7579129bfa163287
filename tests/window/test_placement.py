"""Where the window opens, and what it remembers."""

import pygame
import pytest
from pygame import Rect

from roanoke_gui.app.placement import PLACEMENT_FILE, Placement, opening_placement, recall, remember
from roanoke_gui.app.window import Window
from roanoke_gui.ui.drawing import fonts
from tests.window.driver import Driver

LAPTOP, MONITOR_ON_ITS_LEFT = Rect(0, 0, 1366, 768), Rect(-1920, 0, 1920, 1080)


@pytest.mark.parametrize(
    ("wanted", "desktop", "size", "maximized"),
    [
        (None, (1920, 1080), (1600, 900), False),
        (None, (1366, 768), (1223, 688), True),
        (None, (800, 600), (800, 576), True),
        ((1920, 1080), (1920, 1080), (1920, 1080), False),
        ((3840, 2160), (1440, 900), (1440, 900), False),
    ],
)
def test_the_window_opens_no_larger_than_the_desktop(wanted, desktop, size, maximized):
    opening = opening_placement(wanted, None, [Rect((0, 0), desktop)])
    assert (opening.area.size, opening.maximized) == (size, maximized)


def test_it_opens_where_it_was_left_unless_a_size_is_asked_for():
    last, screens = Placement(Rect(-1800, 90, 1500, 850), True), [LAPTOP, MONITOR_ON_ITS_LEFT]
    assert opening_placement(None, last, screens) == last
    assert opening_placement((1280, 720), last, screens) == Placement(Rect(43, 24, 1280, 720))


@pytest.mark.parametrize(
    "area",
    [(-1800, 90, 1500, 850), (1300, 700, 1100, 600), (9, -300, 1100, 600), (0, 0, 3840, 2160)],
)
def test_it_never_opens_off_the_screen_nor_with_its_title_bar_out_of_reach(area):
    opening = opening_placement(None, Placement(Rect(area)), [LAPTOP]).area
    assert LAPTOP.contains(opening)
    assert opening.top >= 20


def test_the_placement_is_remembered():
    assert recall() is None
    remember(placement := Placement(Rect(-5, 40, 1100, 620), maximized=True))
    assert recall() == placement


@pytest.mark.parametrize(
    "area",
    ["", "[0, 0, 1e3, 600]", "[0, 0, -9, 600]", "[0, 0, 99999999999, 600]", "[" * 5000],
    ids=lambda area: area[:24],
)
def test_a_damaged_placement_is_forgotten(home, area):
    home.mkdir()
    (home / PLACEMENT_FILE).write_text(f'{{"version": 1, "area": {area}, "maximized": false}}')
    assert recall() is None


@pytest.fixture
def window(monkeypatch, no_pictures):
    monkeypatch.setattr(pygame, "quit", lambda: None)  # other tests hold fonts
    monkeypatch.setattr(fonts, "undrawable", set())
    with Window((1024, 576)) as window:
        yield window


@pytest.fixture
def driver():
    driver = Driver((1024, 576))
    driver.app.go.title()
    return driver


def test_the_screen_may_sleep_except_while_a_gamepad_is_in_use(window, driver):
    window.step(driver.app)
    assert pygame.display.get_allow_screensaver()
    pygame.event.post(pygame.Event(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=9))
    window.step(driver.app)
    assert not pygame.display.get_allow_screensaver()
    driver.seconds += 600
    window.step(driver.app)
    assert pygame.display.get_allow_screensaver()


def test_letters_that_cannot_be_drawn_are_explained(window, driver):
    window.step(driver.app)
    assert "no font" not in driver.send().text
    fonts.undrawable.add("李")
    window.step(driver.app)
    assert "no font for them" in driver.send().text
