"""Whole games, from the title menu to an ending, by nothing but mouse and key events."""

import random

import pytest

from roanoke_gui.screens.play.curtain import CurtainScene
from roanoke_gui.screens.play.ending import EndingScene
from rules import Game
from rules.base.terms import OPPONENT, VILLAGERS
from tests.window.driver import Driver


def made_by_hand(driver, move, by):
    """Make the move, and check that it, and no other, is what reached the match."""
    chair, made = driver.table.seat, []
    submit = chair.submit
    chair.submit = lambda plan: (made.extend(plan), submit(plan))
    driver.play(move, by=by)
    del chair.submit
    assert made == [move]


def play_out(driver, by, seed):
    chance = random.Random(seed)
    driver.drawing = False
    while not isinstance(driver.scene, EndingScene):
        if isinstance(driver.scene, CurtainScene):
            driver.lift()
        moves = driver.view.decision.moves
        # Each kind of move is as likely as any other, so that the rare ones are tried too.
        verb = chance.choice(sorted({move.verb for move in moves}))
        made_by_hand(driver, chance.choice([it for it in moves if it.verb == verb]), by)
    driver.drawing = True
    return driver.send()


@pytest.mark.parametrize("by", ["drag", "click", "keys"])
@pytest.mark.parametrize(("scenario", "seed"), [("welcome", 1), ("standard", 2)])
def test_a_whole_game(scenario, seed, by):
    driver = Driver().start(Game.new(scenario, seed))
    play_out(driver, by, seed)
    assert f"The {driver.scene.view.winner} wins" in driver.text


@pytest.mark.parametrize(
    ("position", "move", "winner", "how"),
    [
        ({"villagers": {"red-2": {"favors": 3}}}, "ritual red-2", "witch", "held the ritual"),
        (
            {"turn": 4, "scenario": "welcome", "villagers": {"red-2": {"clues": 3}}},
            "eliminate red-2",
            "hunter",
            "eliminated the witch",
        ),
        (
            {
                "turn": 4,
                "scenario": "welcome",
                "villagers": {
                    "red-1": {"clues": 3},
                    "blue-1": {"dead": True},
                    "blue-2": {"dead": True},
                },
            },
            "eliminate red-1",
            "witch",
            "third innocent",
        ),
        (
            {"turn": 4, "hunter": {"evidence": 3, "cleared": VILLAGERS[:7]}},
            "exonerate",
            "hunter",
            "cleared the last of the eight",
        ),
    ],
)
def test_each_ending_is_told(position, move, winner, how):
    text = Driver.at(**position).play(move).text
    assert f"The {winner} wins" in text
    assert how in text
    assert "The witch was the Blacksmith." in text


def test_from_the_title_through_conceding_to_a_rematch_with_sides_swapped():
    driver = Driver()
    driver.app.go.title()
    driver.send().click("Play a friend").click("Standard game")
    fields = [it.box.center for it in driver.scene.controls() if it.label == "Name (optional)"]
    driver.click(fields[0]).type("Żaneta {0}\0\ue000").click(fields[1]).type("Bobx").key(
        "backspace"
    )
    driver.click("Start")
    names = {"witch": "Żaneta {0}", "hunter": "Bob"}
    assert "Żaneta {0}, the witch" in driver.text
    assert driver.lift().view.setup.scenario_id == "standard"

    driver.key("escape").click("Concede").click("Concede")
    assert "The witch gave up" in driver.text
    assert "Bob is left unopposed" in driver.text
    driver.click("Rematch, with sides swapped").lift()
    assert driver.table.seat.names == {OPPONENT[seat]: it for seat, it in names.items()}
    assert (driver.view.turn, driver.view.setup.scenario_id) == (1, "standard")


def test_a_rematch_on_the_same_sides():
    driver = Driver().start(Game.new("welcome", 1), computer={"hunter": "novice"})
    driver.key("escape").click("Concede").click("Concede").click("Rematch, on the same sides")
    assert (driver.view.seat, driver.view.turn, driver.view.winner) == ("witch", 1, None)
