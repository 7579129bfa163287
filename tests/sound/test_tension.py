"""The open danger that the tense layer follows."""

import pytest

from roanoke_gui.session.tension import tension
from rules import Game
from rules.base.terms import AUDIENCES, SEATS, VILLAGERS
from tests.window.twins import twins

CLUES_EVERYWHERE = {villager: {"clues": 1} for villager in VILLAGERS}
DEAD = {"dead": True}


@pytest.mark.parametrize(
    ("position", "expected"),
    [
        ({}, 0),
        ({"villagers": {"blue-1": {"favors": 1}}}, 0),
        ({"villagers": {"blue-1": {"favors": 2}}}, 0.4),
        ({"villagers": {"blue-1": {"favors": 3}}}, 1),
        ({"villagers": {"blue-1": {"favors": 4, "pawn": "hunter"}}}, 1),
        ({"villagers": {"blue-1": {"favors": 2}}, "scenario": "welcome"}, 1),
        ({"villagers": {"blue-1": {"clues": 3}}}, 0),
        ({"villagers": {"blue-1": {"clues": 3}}, "scenario": "welcome"}, 0.6),
        ({"villagers": CLUES_EVERYWHERE}, 0),
        ({"villagers": CLUES_EVERYWHERE | {"blue-1": {"clues": 3}, "blue-2": DEAD}}, 0.6),
        ({"hunter": {"cleared": VILLAGERS[:5]}}, 0),
        ({"hunter": {"cleared": VILLAGERS[:6]}}, 0.4),
        ({"hunter": {"cleared": VILLAGERS[:7]}}, 0.8),
        ({"villagers": {"blue-1": DEAD, "blue-2": DEAD}}, 0.5),
        ({"villagers": {"blue-1": DEAD, "blue-2": DEAD, "red-1": {"favors": 2}}}, 0.9),
        ({"villagers": {"blue-1": DEAD, "blue-2": DEAD, "red-1": {"favors": 3}}}, 1),
    ],
)
def test_open_threats_add_up(position, expected):
    game = Game.from_position({"witch_is": "red-3"} | position)
    assert tension(game.view("onlooker")) == pytest.approx(expected)


def test_it_is_the_same_whoever_the_witch_is_and_whoever_looks():
    positions = twins(*SEATS, villagers={"red-2": {"favors": 2}, "green-2": {"favors": 1}})
    games = [Game.from_position(position) for position in positions]
    assert {tension(game.view(seat)) for game in games for seat in AUDIENCES} == {0.4}
