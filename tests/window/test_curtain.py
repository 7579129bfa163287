"""The curtain: when it falls, what it hides, and what lifts it."""

import pygame
import pytest

from roanoke_gui.screens.play.curtain import CurtainScene
from roanoke_gui.table.scene import TableScene
from rules import Game
from tests.window.driver import Driver


def about_to_end(**secrets):
    return Driver.at(pawns=0, familiar_pawn=False, **secrets)


def bare_curtain(turn):
    return Driver().start(Game.from_position({"witch_is": "blue-1", "turn": turn})).frame()


def test_it_is_the_very_next_frame_and_leaves_nothing_showing():
    driver = about_to_end(witch={"hand": ["magpie"]}, villagers={"red-2": {"favors": 2}})
    driver.key_down("space").hover("hand:magpie").key("tab")
    assert driver.app.frame([pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)])
    assert driver.frame() == bare_curtain(turn=4)


@pytest.mark.parametrize("key", ["c", "f2"])
@pytest.mark.parametrize(
    "busy_with",
    [
        lambda driver: driver,
        lambda driver: driver.key("escape"),
        lambda driver: driver.key("d"),
        lambda driver: driver.key_down("space"),
        lambda driver: driver.press("pawn:1").hover("villager:red-1"),
        lambda driver: driver.play("visit red-1", "skip", "use"),
    ],
)
def test_a_key_drops_it_at_any_time(busy_with, key):
    driver = busy_with(Driver.at(witch={"deck": ["magpie", "blood-moon"]}))
    view = driver.view
    assert driver.key(key).frame() == bare_curtain(turn=3)
    assert driver.lift().view == view


def test_a_held_enter_does_not_lift_it():
    driver = about_to_end().key("tab").key_down("return")
    for _ in range(30):
        driver.wait(0.1).key_down("return")
    assert isinstance(driver.scene, CurtainScene)
    assert isinstance(driver.key_up("return").key("return").scene, TableScene)


def test_a_bounced_enter_does_not_lift_it():
    driver = about_to_end().key("tab", "return").wait(0.05).key("return").wait(0.4).key("return")
    assert isinstance(driver.scene, CurtainScene)


def test_presses_that_were_queued_before_it_was_drawn_do_not_lift_it():
    driver = about_to_end().key("tab")
    down, up = (
        pygame.Event(it, key=pygame.K_RETURN, mod=0) for it in (pygame.KEYDOWN, pygame.KEYUP)
    )
    driver.app.handle(down)
    driver.seconds += 2
    assert isinstance(driver.send(up, down, up).scene, CurtainScene)


def test_a_click_lifts_it_only_if_it_began_after_the_first_half_second():
    driver = about_to_end().click("answer:end").press("I am the hunter").wait().release((640, 500))
    assert isinstance(driver.scene, CurtainScene)
    assert isinstance(driver.click((200, 200)).scene, CurtainScene)
    assert isinstance(driver.click("I am the hunter").scene, TableScene)


def test_a_double_click_on_its_button_makes_no_move_behind_it():
    driver = about_to_end(hunter={"locations": [{"card": "watchtower"}]}).play("end")
    on_both = (650, 500)
    driver.click(on_both).wait(0.1).press(on_both).release(on_both)
    assert driver.layout.at(on_both) == ("slot", "location-1")
    assert driver.view.pawns == 3


def test_once_it_is_lifted_the_player_sees_what_the_opponent_did():
    driver = Driver.at(witch={"deck": ["magpie"]})
    driver.play("visit blue-3", "put red-1", "draw", "gain familiar", "end").lift()
    assert {"Visits the Fishwife", "Draws a card"} <= set(driver.text.split("\n"))
    assert "The witch visits the Fishwife." in driver.key("l").text
    assert "The witch puts 1 secret on the Magistrate." in driver.text
    assert "The witch draws 1 card." in driver.text
    assert "Magpie" not in driver.text
