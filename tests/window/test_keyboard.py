"""Keys, the wheel and double clicks, on any desktop."""

import itertools
from typing import get_args

import pygame
import pytest

from roanoke_gui.screens.play.curtain import CurtainScene
from roanoke_gui.ui.actions import Action
from roanoke_gui.ui.keyboard import KEYS, Keyboard, key_names
from rules import Game
from tests.window.driver import Driver

MODIFIERS = {"shift": pygame.KMOD_LSHIFT, "command": pygame.KMOD_LCTRL, "alt": pygame.KMOD_LALT}


def meant(code, mod=0, typing=False, **more):
    return Keyboard().press(pygame.Event(pygame.KEYDOWN, key=code, mod=mod, **more), typing).actions


def at_the_curtain(**record):
    return Driver().start(Game.from_position({"witch_is": "red-2"}), **record).wait(2)


def test_every_action_has_a_key():
    assert set(KEYS) == set(get_args(Action))


def test_no_chord_acts_as_its_plain_key():
    codes = [getattr(pygame, name) for name in dir(pygame) if name.startswith("K_")]
    sets = [it for size in (1, 2, 3) for it in itertools.combinations(MODIFIERS.values(), size)]
    shared = {
        (action, mod)
        for code, mod in itertools.product(codes, [*map(sum, sets), pygame.KMOD_MODE])
        for action in meant(code) & meant(code, mod)
    }
    assert shared == {("erase", pygame.KMOD_LSHIFT), ("add", pygame.KMOD_LSHIFT)}


def test_the_locks_make_no_chord():
    assert meant(pygame.K_h, pygame.KMOD_CAPS | pygame.KMOD_NUM) == {"hint"}


def test_alt_enter_switches_full_screen_and_leaves_the_curtain_down():
    driver = at_the_curtain().key("return", mod=pygame.KMOD_LALT)
    assert isinstance(driver.scene, CurtainScene)
    assert driver.ui.settings.full_screen


def test_enter_held_on_after_alt_is_let_go_does_not_lift_it():
    driver = at_the_curtain().key_down("return", pygame.KMOD_LALT).key_down("return")
    assert isinstance(driver.scene, CurtainScene)


def test_a_layout_with_no_latin_letters_goes_by_position():
    assert meant(ord("т"), scancode=pygame.KSCAN_N) == {"notebook"}
    assert meant(ord("я"), pygame.KMOD_LCTRL, scancode=pygame.KSCAN_Z) == {"undo"}
    assert meant(ord("б"), scancode=pygame.KSCAN_COMMA) == {"older-line"}


def test_a_latin_layout_goes_by_letter():
    assert meant(pygame.K_z, pygame.KMOD_LCTRL, scancode=pygame.KSCAN_Y) == {"undo"}


def test_a_letter_that_is_being_typed_is_no_action():
    assert not meant(pygame.K_m, typing=True)
    assert meant(pygame.K_v, pygame.KMOD_LCTRL, typing=True) == {"paste"}


def test_text_input_is_on_only_in_a_field(monkeypatch):
    switched = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: switched.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: switched.append("off"))
    Driver.at().key("escape").click("Save as…").key("escape", "escape")
    assert switched == ["off", "on", "off"]


@pytest.mark.parametrize(
    ("system", "undo", "full_screen"),
    [
        ("linux", "Ctrl+Z, Ctrl+Y", "F11, Alt+Enter"),
        ("darwin", "Cmd+Z, Cmd+Shift+Z", "Option+Return"),
    ],
)
def test_keys_are_named_as_the_system_has_them(monkeypatch, system, undo, full_screen):
    monkeypatch.setattr("sys.platform", system)
    assert (key_names("undo", "redo"), key_names("full-screen")) == (undo, full_screen)


def test_a_trackpad_scrolls_by_distance():
    driver = Driver.at().key("f1")
    topics = driver.scene.topics
    start = topics.items.index(topics.current)
    driver.send(*[pygame.Event(pygame.MOUSEWHEEL, y=-1, precise_y=-0.125)] * 20)
    assert topics.items.index(topics.current) == start + 2


@pytest.mark.parametrize(
    "place", ["space:draw", "space:gain", "space:exonerate", "villager:blue-1"]
)
def test_a_double_click_makes_one_move(place):
    position = {"turn": 4, "hunter": {"evidence": 6, "deck": ["watchtower"] * 3}}
    once, twice = (Driver.at(**position).click(place) for _twin in range(2))
    assert twice.wait(0.15).press(place).release(place).view == once.view


def test_tokens_can_be_clicked_in_a_hurry():
    driver = Driver.at().play("visit red-3").click("villager:blue-1").wait(0.15)
    driver.press("villager:blue-1").release("villager:blue-1")
    assert driver.view.villagers["blue-1"].secrets == 2


def test_where_both_watch_it_is_asked_who_concedes():
    driver = at_the_curtain(both_watching=True).lift().key("return", "escape").click("Concede")
    assert "Who concedes?" in driver.text
    assert driver.click("The hunter").match.view("onlooker").winner == "witch"
