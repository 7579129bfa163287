"""The table by gamepad, by finger and by the right button, with SDL's events and no device."""

import pygame
import pytest

from roanoke_gui.screens.play.game_menu import GameMenu
from roanoke_gui.table.animation.caption import how_to_skip
from roanoke_gui.table.input.move_menu import MoveMenu
from roanoke_gui.table.places import Place
from roanoke_gui.table.scene import TableScene
from roanoke_gui.ui.navigation import neighbour
from roanoke_gui.ui.touch import LONG_PRESS_SECONDS
from rules import Game
from tests.engine.support import random_play
from tests.window.driver import Driver, watching
from tests.window.tables import full_position

WAYS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
SCRIBE = {"hunter": {"allies": ["parish-scribe"]}}


def routes(driver):
    """The presses that lead from the focus to each place."""
    focus = driver.table.focus
    boxes = focus.boxes()
    found = {focus.place: ()}
    for place in (waiting := [focus.place]):
        for name, way in WAYS.items():
            if (to := neighbour(boxes[place], way, boxes)) and to not in found:
                found[to] = (*found[place], name)
                waiting.append(to)
    return found


def go_to(driver, place):
    if driver.table.focus.place is None:
        driver.pad("right")
    driver.pad(*routes(driver)[place])
    assert driver.table.focus.place == place
    return driver


@pytest.mark.parametrize("seat", ["witch", "hunter"])
@pytest.mark.parametrize("inspecting", [False, True])
def test_directions_reach_everything_on_a_full_table(seat, inspecting):
    driver = Driver.at(**full_position(seat, hand=11)).pad("Y" if inspecting else "right")
    assert set(routes(driver)) == set(driver.table.focus.places())


def test_directions_go_by_position():
    driver = Driver.at().key("right")
    places = [str(driver.key(way).table.focus.place) for way in ("right", "right", "left", "down")]
    assert places[:3] == ["villager:blue-2", "villager:blue-3", "villager:blue-2"]
    assert places[3].startswith("space:")


def test_simulated_turns_are_played_by_pad_alone():
    *_earlier, game = random_play(Game.new("standard", seed=8), 8, most_moves=120)
    driver = Driver().start(game).wait(2).pad("A")
    driver.drawing, last = False, game.view("onlooker").turn + 6
    for number in range(400):
        if driver.match.turn == last:
            return
        if not isinstance(driver.scene, TableScene):
            driver.wait(2).pad("A")  # the curtain, or a villager's menu
            continue
        moves = [it for it in driver.table.focus.stops() if it.verb != "eliminate"]
        home = driver.table.controller.gestures.home(moves[number * 7 % len(moves)])
        go_to(driver, home).pad("A")
    pytest.fail("the game stood still")


def test_a_place_with_several_moves_opens_its_menu():
    driver = Driver.at(turn=4, villagers={"red-1": {"clues": 3, "favors": 1}})
    assert isinstance(go_to(driver, Place("villager", "red-1")).pad("A").scene, MoveMenu)
    assert driver.pad("down", "A").view.villagers["red-1"].favors == 0


def test_the_pad_puts_all_tokens_undoes_and_opens_the_menu():
    driver = go_to(Driver.at().play("visit red-3"), Place("villager", "blue-2"))
    assert "All here" in driver.text
    assert driver.pad("X").view.villagers["blue-2"].secrets == 2
    assert driver.pad("View").view.villagers["blue-2"].secrets == 0
    assert isinstance(go_to(driver, Place("button", "menu")).pad("A").scene, GameMenu)


def test_secrets_are_put_away_when_the_pad_is_pulled_out():
    driver = watching({"witch_is": "red-2"}).pad_down("LT").wait(2)
    assert "You are the Blacksmith" in driver.text
    driver.send(pygame.Event(pygame.CONTROLLERDEVICEREMOVED, instance_id=0))
    assert "You are the Blacksmith" not in driver.text


def test_a_finger_puts_all_tokens_with_no_hover():
    driver = Driver.at().touch("villager:red-3")
    offers = {offer.place.name: offer.box for offer in driver.table.offers()}
    assert list(offers) == ["blue-1", "blue-2", "blue-3"]
    assert driver.touch(offers["blue-3"].center).view.villagers["blue-3"].secrets == 2


def test_a_finger_drags_a_card():
    driver = Driver.at(witch={"influence": 1, "hand": ["magpie"]})
    assert driver.touch("hand:magpie", "space:gain", "villager:blue-1").view.rows["familiar"]


def test_a_long_press_inspects_and_the_next_tap_only_puts_it_away():
    driver = Driver.at(**SCRIBE).touch("slot:ally-1", hold=LONG_PRESS_SECONDS)
    assert "in each upkeep" in driver.text
    assert "in each upkeep" not in driver.touch("villager:blue-1").text
    assert driver.touch("villager:blue-1", hold=LONG_PRESS_SECONDS).view.pawns == 2
    assert driver.line.startswith("Visit the Castaway.")


@pytest.mark.parametrize("where", ["slot:ally-1", "villager:red-1", "dial:witch", "space:gain"])
def test_a_right_click_explains_at_once_even_with_tooltips_off(where):
    driver = Driver.at(**SCRIBE)
    driver.ui.change_settings(tooltips=False)
    click = pygame.Event(pygame.MOUSEBUTTONDOWN, pos=driver.pixel(where), button=3)
    assert str(driver.hover(where).send(click).table.tooltips.shown.place) == where
    assert driver.send(click).table.tooltips.shown is None


def test_a_right_click_on_any_place_of_a_full_table_makes_no_move():
    driver = Driver.at(**full_position("hunter"))
    view, driver.drawing = driver.view, False
    for place in driver.layout.boxes:
        driver.send(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=driver.pixel(place), button=3))
        assert driver.table.focus.inspecting or driver.table.focus.place is None
        assert driver.line
    assert driver.view is view


@pytest.mark.parametrize(("turn", "hand"), [(1, []), (3, []), (3, ["magpie"])])
def test_with_a_pad_no_words_ask_for_a_mouse(turn, hand):
    driver = Driver.at(turn=turn, witch={"hand": hand})
    assert driver.line.startswith("Drag a pawn")
    driver.ui.use_device("pad")
    assert driver.line.startswith("Choose a")
    assert how_to_skip() == "press A to skip"
