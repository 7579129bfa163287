"""The gamepad in the shared widgets, by SDL's events. No device is used."""

from itertools import islice

import pygame
import pytest

from roanoke_gui.app.pad_ports import PadPorts
from roanoke_gui.ui.actions import Press
from roanoke_gui.ui.pad import BUTTON_OF, FIRST_REPEAT_SECONDS
from roanoke_gui.ui.widgets.form import Form
from roanoke_gui.ui.widgets.grid import Grid
from roanoke_gui.ui.widgets.on_screen_keyboard import OnScreenKeyboard
from tests.window.driver import Driver
from tests.window.screens import SCREENS, staged

WAYS = ("up", "down", "left", "right")


def at_the_title(size=(1280, 720)):
    driver = Driver(size)
    driver.app.go.title()
    return driver.send()


def reached_by_directions(driver, form):
    """The controls that the d-pad alone leads to, from the one that has the focus."""
    start = min(form.focus, len(form.controls()) - 1)
    reached, waiting = {start}, [start]
    while waiting:
        at = waiting.pop()
        for way in WAYS:
            form.focus = at
            if isinstance(form.focused, Grid):  # it is left at its edges
                form.focused.step(len(form.focused.items) * (1 if way in WAYS[1::2] else -1))
            elif way in WAYS[2:] and changes_its_value(form, way):
                continue
            driver.pad(way)
            if form.focus not in reached:
                reached.add(form.focus)
                waiting.append(form.focus)
    form.focus = start
    return reached


def changes_its_value(form, way):
    """Pressing it would rearrange the form under the walk."""
    press = Press(frozenset({way}), by_pad=True)
    return hasattr(form.focused, "value") and not form.passes_on(form.focused, press)


@pytest.mark.parametrize("name", SCREENS)
def test_the_pad_reaches_every_control(name, monkeypatch):
    monkeypatch.setattr("roanoke_gui.ui.scene.Ui.use_device", lambda *_: None)  # or all is redrawn
    # A test's worker is inline, so a deck's trial would play a whole game at every press.
    monkeypatch.setattr("roanoke_gui.screens.decks.trial.Trial.advance", lambda _trial: False)
    for driver in islice(staged(name), 3 if name in ("reference", "endings") else None):
        form, driver.drawing = driver.scene.front, False
        if isinstance(form, Form) and form.controls():
            reached = reached_by_directions(driver, form)
            missed = [it.label for at, it in enumerate(form.controls()) if at not in reached]
            assert not missed, type(form).__name__
        assert {action for action, _words in form.pad_hints()} <= set(BUTTON_OF)
        driver.drawing = True


def spell(driver, labels):
    for label in labels:
        keys = driver.scene.controls()
        goal = next(key for key in keys if key.label == label).box
        while not (box := driver.scene.focused.box).colliderect(goal):
            if box.y != goal.y:
                driver.pad("down" if box.y < goal.y else "up")
            else:
                driver.pad("right" if box.x < goal.x else "left")
        driver.pad("A")
    return driver


def test_a_name_is_typed_on_the_screen():
    driver = Driver.at().key("escape").click("Save as…").pad("A")
    driver.drawing = False
    assert isinstance(driver.scene, OnScreenKeyboard)
    spell(driver, "Żal").pad("Y", "L3")
    spell(driver, "Ax").pad("X", "B")
    assert driver.scene.focused.text == "Żal A"


def test_hints_come_with_the_pad_and_cost_no_room_at_1280_by_800():
    driver = at_the_title((1280, 800))
    assert "Choose" not in driver.text.split("\n")
    assert "Choose" in driver.pad("down").text.split("\n")
    assert driver.ui.canvas.scale == 1
    assert "Choose" not in driver.key("down").text.split("\n")


def test_a_held_direction_repeats_until_its_pad_is_pulled_out():
    driver = at_the_title()
    first = driver.pad_down("down").scene.focus
    assert driver.wait(FIRST_REPEAT_SECONDS / 2).scene.focus == first
    second = driver.wait(FIRST_REPEAT_SECONDS).scene.focus
    assert second != first
    driver.send(pygame.Event(pygame.CONTROLLERDEVICEREMOVED, instance_id=0))
    assert driver.wait().scene.focus == second


def test_a_stick_that_trembles_presses_once():
    once, driver = at_the_title().pad("down").scene.focus, at_the_title()
    for value in (9000, 19000, 17000, 19000, 16000, 30000, 0):
        stick = {"instance_id": 1, "axis": pygame.CONTROLLER_AXIS_LEFTY, "value": value}
        driver.send(pygame.Event(pygame.CONTROLLERAXISMOTION, **stick))
    assert driver.scene.focus == once


def test_a_pad_is_opened_when_it_is_plugged_in(monkeypatch):
    opened = []
    monkeypatch.setattr("pygame._sdl2.controller.Controller", opened.append)
    PadPorts().update([pygame.Event(pygame.CONTROLLERDEVICEADDED, device_index=2)])
    assert opened == [2]
