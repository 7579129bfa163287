"""Gestures that make several moves at once."""

import pytest

from roanoke_gui.table.input.move_menu import MoveMenu
from roanoke_gui.ui.widgets.question import Question
from rules import Game
from rules.core.events import REVEALING
from rules.core.queries import view_ahead
from tests.engine.support import random_play
from tests.window.driver import Driver, watching

SUSPECT = {"scenario": "welcome", "turn": 4, "villagers": {"red-1": {"clues": 3, "favors": 1}}}


def offered(driver, where):
    return [offer.words for offer in driver.hover(where).table.offers()]


def take(driver, where, words):
    offers = {offer.words: offer for offer in driver.hover(where).table.offers()}
    return driver.click(offers[words].box.center)


def test_all_tokens_go_on_one_villager_in_a_click_and_come_back_in_one_undo():
    driver = Driver.at().play("visit red-3")
    assert offered(driver, "villager:blue-1") == ["Put 2"]
    assert take(driver, "villager:blue-1", "Put 2").view.villagers["blue-1"].secrets == 2
    assert driver.click("button:undo").view.villagers["blue-1"].secrets == 0
    assert driver.hover("villager:blue-2").key("a").view.villagers["blue-2"].secrets == 2


def test_no_more_tokens_are_offered_than_a_brew_has_room_for():
    brews = [{"card": "creeping-mist", "secrets": 3}]
    assert offered(Driver.at(witch={"brews": brews}).play("visit red-3"), "slot:brew-1") == []


def test_a_card_is_drawn_with_the_last_token_only_by_the_offer_that_says_so():
    def at_the_herbalist():
        return Driver.at(witch={"deck": ["magpie"]}).play("visit green-1")

    assert take(at_the_herbalist(), "villager:red-1", "Put 2").view.hand == ()
    assert take(at_the_herbalist(), "villager:red-1", "Put 2 + skill").view.hand == ("magpie",)


def test_a_drag_from_a_villager_visits_and_puts_the_tokens():
    driver = Driver.at().press("villager:red-3").hover("villager:blue-2")
    assert driver.glowing == {f"villager:blue-{number}" for number in (1, 2, 3)}
    view = driver.release("villager:blue-2").view
    assert (view.villagers["red-3"].pawn, view.villagers["blue-2"].secrets) == ("witch", 2)


def test_such_a_drag_to_a_wrong_place_spends_nothing():
    driver = Driver.at().drag("villager:red-3", "villager:green-1")
    assert driver.view.pawns == 2
    assert "blue" in driver.table.controller.complaint


@pytest.mark.parametrize(("target", "left"), [("villager:red-1", 1), ("dial:hunter", 4)])
def test_a_card_dropped_on_its_target_does_not_ask_for_it(target, left):
    hunter = {"influence": 1, "hand": ["stern-sermon"]}
    driver = Driver.at(turn=4, hunter=hunter, villagers={"red-1": {"secrets": 4}})
    assert driver.drag("hand:stern-sermon", target).view.villagers["red-1"].secrets == left


def test_eliminate_is_in_the_villagers_menu_and_still_asks():
    driver = Driver.at(**SUSPECT)
    assert offered(driver, "villager:red-1") == ["Visit", "Raid", "Eliminate"]
    assert isinstance(driver.click("villager:red-1").scene, MoveMenu)
    assert isinstance(driver.click("Eliminate").scene, Question)


def test_a_ritual_is_never_one_click_away():
    driver = Driver.at(villagers={"red-2": {"favors": 3}})
    assert offered(driver, "villager:red-2") == ["Visit"]


def test_a_skill_that_could_play_no_card_is_not_gold_unless_that_would_tell():
    position = {"witch_is": "red-2", "witch": {"influence": 0, "hand": ["restless-dreams"]}}
    visit = "visit red-2", "put green-1"
    driver = Driver.at(**position).play(*visit)
    assert driver.glowing == {"answer:skip"}
    assert "cannot pay" in driver.line
    assert "answer:use" in watching(position).play(*visit).glowing


def test_looking_ahead_from_a_view_agrees_with_the_game():
    foreseen = 0
    for game in random_play(Game.new("standard", seed=5), 5, most_moves=250):
        if not (seat := game.to_move):
            break
        for move in game.choices()[:3]:
            if ahead := view_ahead(game.view(seat), [move]):
                twin = game.clone()
                twin.apply(move)
                real, foreseen = twin.view(seat), foreseen + 1
                assert (ahead.villagers, ahead.decision.moves) == (
                    real.villagers,
                    real.decision.moves,
                )
                news = real.this_turn[len(game.view(seat).this_turn) :]
                assert not any(event.kind in REVEALING for event in news)
    assert foreseen > 200
