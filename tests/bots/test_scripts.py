import pytest

from rules import Game
from rules.base.terms import VILLAGERS
from rules.content.library import stock_library
from rules.simulation.games import Match, play_game, play_games
from tests.bots.tables import play_turn, table


@pytest.mark.parametrize("villager", VILLAGERS)
def test_the_rusher_wins_by_turn_9_if_let(villager):
    game = table(1, {}, villager)
    for _round in range(5):
        assert not any(move.startswith("play") for move in play_turn(game, "rusher"))
        if game.winner:
            break
        for move in ("gain", "gain", "gain", "end"):
            game.apply(move)
    assert game.ending == "ritual"


def test_the_killer_strikes_the_most_loaded_villager_at_once():
    village = {villager: {"clues": 1} for villager in VILLAGERS}
    village["blue-1"] = {"clues": 3, "secrets": 2}
    village["green-2"] = {"clues": 3, "favors": 1}
    assert play_turn(table(4, village), "killer")[0] == "eliminate green-2"


def test_the_gatherer_clears_all_if_let():
    game = Game.new("standard", 1)
    play_turn(game, "rusher")
    while play_turn(game, "gatherer") and not game.winner:
        for move in ("gain", "gain", "gain familiar", "end"):
            game.apply(move)
    assert game.ending == "all-cleared"
    assert game.view("hunter").turn <= 24


def test_the_cardless_player_draws_cards_and_plays_none():
    record = play_game(Match(stock_library().setup("standard"), "cardless", "cardless"), 1)
    assert record.winner
    assert record.drawn
    assert not record.played


@pytest.mark.parametrize(
    ("witch", "hunter", "winner"),
    [
        ("rusher", "skilled", "hunter"),
        ("skilled", "killer", "witch"),
        ("skilled", "gatherer", "witch"),
    ],
)
def test_skilled_beats_one_idea(witch, hunter, winner):
    records = play_games(Match(stock_library().setup("standard"), witch, hunter), range(8))
    assert sum(record.winner == winner for record in records) >= 5


def test_the_witch_makes_short_work_of_a_hunter_who_does_nothing():
    for record in play_games(
        Match(stock_library().setup("standard"), "skilled", "idler"), range(6)
    ):
        assert record.ending == "ritual"
        assert record.turns <= 15
