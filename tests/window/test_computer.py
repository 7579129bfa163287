"""Playing against the computer."""

import random
from concurrent.futures import Future

import pytest

from roanoke_gui.screens.play.ending import EndingScene
from roanoke_gui.session.match import Match
from roanoke_gui.table.scene import TableScene
from rules import Game
from rules.base.terms import OPPONENT
from tests.window.driver import Driver
from tests.window.twins import twins


def against(level, seat, game, **record):
    return Driver().start(game, computer={seat: level}, **record)


def until_asked(driver):
    for _ in range(500):
        if isinstance(driver.scene, EndingScene) or driver.view.decision:
            return driver
        driver.wait(0.5)
    pytest.fail("the computer never finished its turn")


class NeverDone:
    def __init__(self):
        self.asked = []

    def submit(self, job, *arguments):
        self.asked.append(arguments)
        return Future()


@pytest.mark.parametrize("seat", ["witch", "hunter"])
def test_a_whole_game_has_no_curtain_and_the_person_stays_at_the_bottom(seat):
    driver, chance = against("novice", seat, Game.new("welcome", 3)), random.Random(1)
    driver.drawing = False
    table = driver.scene
    while not isinstance(until_asked(driver).scene, EndingScene):
        assert driver.scene is table
        assert driver.view.seat == driver.layout.near == OPPONENT[seat]
        driver.play(chance.choice(driver.view.decision.moves))
    assert driver.scene.view.winner == seat


def test_two_computers_are_watched_with_no_secret_shown():
    driver = Driver().start(
        Game.new("welcome", 1), computer={"witch": "novice", "hunter": "novice"}
    )
    driver.drawing = False
    for _ in range(5000):
        if isinstance(driver.wait().scene, EndingScene):
            break
        assert driver.view.seat == "onlooker"
    assert driver.scene.view.winner


def test_in_mid_thought_the_window_answers_saves_and_concedes():
    driver = Driver(worker=(worker := NeverDone()))
    driver.start(Game.new("welcome", 3), computer={"witch": "expert"}).wait(5)
    ((_bot, view),) = worker.asked
    assert view == Game.new("welcome", 3).view("witch")  # and nothing else
    assert driver.click("button:undo").line == "It is not your turn."
    assert Match.from_save(driver.match.to_save()).record.computer == {"witch": "expert"}
    assert "The hunter gave up" in driver.key("escape").click("Concede").click("Concede").text


def test_undo_stops_at_the_computers_turn():
    driver = until_asked(against("novice", "witch", Game.new("welcome", 3)))
    start = driver.view
    driver.play("gain").click("button:undo").click("button:undo")
    assert driver.view == start


def test_the_computers_turn_is_shown_only_when_it_is_whole():
    driver = against("novice", "witch", Game.from_position(twins("witch")[0] | {"villagers": {}}))
    seen = {driver.view.turn: driver.view.this_turn}
    while not driver.view.decision:
        seen[driver.wait(0.01).view.turn] = driver.view.this_turn
    assert seen == {3: (), 4: ()}


def test_the_new_game_screen_seats_a_level_and_a_rematch_swaps_it():
    driver = Driver()
    driver.app.go.title()
    driver.app.go.new_game("welcome", computer={"hunter": "novice"})
    driver.send().click("Start").click("Begin")
    assert isinstance(driver.scene, TableScene)
    assert "Novice, the hunter" in driver.text
    driver.key("escape").click("Concede").click("Concede").click("Rematch, with sides swapped")
    assert "Novice, the witch" in driver.text
    assert until_asked(driver).view.seat == "hunter"
