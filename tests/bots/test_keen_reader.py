from dataclasses import replace
from math import log

import pytest

from rules import Game
from rules.base.terms import VILLAGERS
from rules.bots.keen_reader import read_keenly, shipped_keen_reader
from rules.bots.players import EFFORTS
from rules.bots.style import PLAIN_STYLE
from rules.bots.suspicion import hunter_odds, open_odds
from rules.bots.tally import tallies
from rules.bots.thinking import Thinker
from rules.bots.weights import shipped_weights
from rules.core.blind import blind_state
from tests.bots.tables import play_turn, table


def keen_odds(view):
    return read_keenly(tallies(view)[-1], shipped_keen_reader())


def odds_at(effort, view):
    thinker = Thinker(view.setup, effort, 0, PLAIN_STYLE, shipped_weights())
    return thinker.judge(blind_state(view), tallies(view)[-1]).odds


def after_turns(turns, witch, seed):
    game = Game.new("standard", seed)
    for _turn in range(turns):
        if seat := game.to_move:
            play_turn(game, witch if seat == "witch" else "gatherer")
    return game


def test_at_first_all_are_alike():
    assert keen_odds(Game.new().view("hunter")) == pytest.approx(dict.fromkeys(VILLAGERS, 1 / 9))


def test_it_knows_only_what_an_onlooker_does():
    game = after_turns(7, "novice", 3)
    assert keen_odds(game.view("witch")) == keen_odds(game.view("onlooker"))


@pytest.mark.parametrize("seed", range(5))
def test_a_witch_who_hides_nothing_is_not_taken_for_a_decoy(seed):
    game = after_turns(5, "hoarder", seed)
    assert keen_odds(game.view("hunter"))[game.view("witch").witch_is] > 0.5


def test_a_witch_who_plays_against_the_plain_reader_is_read_better():
    games = [after_turns(9, "skilled", seed) for seed in range(16)]

    def surprise(read):
        return -sum(log(read(it.view("hunter"))[it.view("witch").witch_is]) for it in games)

    assert surprise(keen_odds) < surprise(open_odds)


def test_a_crowded_table_still_has_odds():
    view = table(60, {"red-2": {"favors": 20, "secrets": 30}}).view("hunter")
    assert sum(keen_odds(view).values()) == pytest.approx(1)


def test_only_the_masters_hunter_goes_by_it_and_he_strikes_off_the_cleared():
    village = {"red-2": {"favors": 1}, "red-1": {"secrets": 2}, "blue-1": {"dead": True}}
    view = table(6, village, hunter={"cleared": ["red-1"]}).view("hunter")
    keen, his = keen_odds(view), odds_at(EFFORTS["master"], view)
    assert his["red-1"] == his["blue-1"] == 0
    assert his["red-2"] == pytest.approx(keen["red-2"] / (1 - keen["red-1"]))
    assert odds_at(EFFORTS["expert"], view) == hunter_odds(view) != his
    halfway = odds_at(replace(EFFORTS["master"], keenness=0.5), view)["red-2"]
    assert sorted([his["red-2"], halfway, hunter_odds(view)["red-2"]])[1] == halfway
    hers = table(7, village).view("witch")
    assert odds_at(EFFORTS["master"], hers) == open_odds(hers)
