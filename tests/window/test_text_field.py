"""Editing a line of text."""

import pygame
import pytest

from roanoke_gui.ui.widgets import clipboard
from tests.window.driver import Driver


def naming(text):
    driver = Driver()
    driver.app.go.title()
    return driver.send().click("Play a friend").click("Name (optional)").type(text)


@pytest.mark.parametrize(
    ("keys", "result"),
    [
        ("left left", "Ma*ry"),
        ("home left", "*Mary"),
        ("home right end right", "Mary*"),
        ("left backspace", "Ma*y"),
        ("home delete", "*ary"),
        ("delete", "Mary*"),
        ("ctrl+a", "*"),
        ("ctrl+a left", "*Mary"),
        ("ctrl+a right", "Mary*"),
        ("ctrl+a delete", "*"),
        ("left ctrl+backspace", "*y"),
        ("home tab shift+tab", "Mary*"),
    ],
)
def test_typing_goes_where_the_keys_leave_the_caret(keys, result):
    driver = naming("Mary")
    mods = {"": 0, "ctrl": pygame.KMOD_CTRL, "shift": pygame.KMOD_SHIFT}
    for mod, _plus, key in (chord.rpartition("+") for chord in keys.split()):
        driver.key(key, mod=mods[mod])
    assert driver.type("*").scene.focused.text == result


def test_a_click_puts_the_caret():
    driver = naming("Mary")
    box = driver.scene.focused.box
    driver.click((box.x + 4, box.centery)).type("(").click(box.center).type(")")
    assert driver.scene.focused.text == "(Mary)"


def test_a_paste_into_a_full_field_loses_none_of_what_was_there(monkeypatch):
    monkeypatch.setattr(clipboard, "pasted", lambda: "x" * 100)
    field = naming("Mary").key("left").key("v", mod=pygame.KMOD_CTRL).scene.focused
    assert field.text == "Mar" + "x" * (field.longest - 4) + "y"


def test_text_that_is_too_wide_follows_the_caret():
    driver = Driver()
    driver.app.go.title()
    driver.send().click("More").click("Decks").click("New witch’s deck").type("A" + "W" * 30 + "Z")
    assert ("AW" in driver.text, "WZ" in driver.text) == (False, True)
    driver.key("home")
    assert ("AW" in driver.text, "WZ" in driver.text) == (True, False)
    assert not driver.overflows
