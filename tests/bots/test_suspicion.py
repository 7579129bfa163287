import pytest

from rules import Game
from rules.base.terms import VILLAGERS
from rules.bots.grounds import grounds
from rules.bots.suspicion import hunter_odds, hunter_odds_by_turn, open_odds, open_odds_by_turn
from tests.bots.tables import decisions, play_turn, table


def test_at_first_all_are_alike():
    assert open_odds(Game.new().view("hunter")) == pytest.approx(dict.fromkeys(VILLAGERS, 1 / 9))


def test_her_tokens_raise_the_odds_and_his_own_cards_are_his_alone():
    village = {"red-2": {"favors": 1}, "red-1": {"secrets": 1}, "blue-1": {"dead": True}}
    game = table(4, village, hunter={"cleared": ["red-1"]})
    odds, his = open_odds(game.view("hunter")), hunter_odds(game.view("hunter"))
    assert odds["red-2"] > odds["red-1"] > odds["red-3"] > odds["blue-1"] == 0
    assert his["red-1"] == 0
    assert his["red-2"] > odds["red-2"]
    assert hunter_odds(game.view("witch")) == pytest.approx(odds)


def test_a_raid_does_not_make_a_villager_less_suspect():
    game = table(4, {"red-2": {"secrets": 5, "clues": 3}})
    before = open_odds(game.view("hunter"))
    for move in ("raid red-2", *["take red-2"] * 3, "secrets"):
        game.apply(move)
    assert open_odds(game.view("hunter")) == before


def test_one_who_could_have_held_the_ritual_and_did_not_is_hardly_suspect():
    game = table(4, {"blue-1": {"favors": 3}}, pawns=0)
    assert open_odds(game.view("hunter"))["blue-1"] > 0.5
    for move in ("end", "gain", "gain", "gain familiar", "end"):
        game.apply(move)
    assert open_odds(game.view("hunter"))["blue-1"] < 1 / 9


def test_the_chart_shows_the_odds_as_they_stood_after_each_turn():
    game, opens, his = Game.new("standard", 3), [], []
    for _turn in range(9):
        play_turn(game, "gatherer" if game.to_move == "hunter" else "novice")
        opens.append(open_odds(game.view("onlooker")))
        his.append(hunter_odds(game.view("hunter")))
    assert game.view("hunter").cleared
    assert open_odds_by_turn(game.view("witch"))[:9] == opens
    assert hunter_odds_by_turn(game.view("hunter"))[:9] == his


def test_the_open_odds_are_the_same_for_all_and_never_rule_out_the_witch():
    for game in decisions("welcome", 4):
        odds = open_odds(game.view("witch"))
        assert odds == open_odds(game.view("hunter")) == open_odds(game.view("onlooker"))
        assert sum(odds.values()) == pytest.approx(1)
        assert hunter_odds(game.view("hunter"))[game.view("witch").witch_is] > 0


def test_the_grounds_account_for_the_odds_and_are_the_same_for_all():
    game = Game.new("standard", 3)
    assert not any(grounds(game.view("hunter")).values())
    for _turn in range(7):
        play_turn(game, "gatherer" if game.to_move == "hunter" else "rusher")
    found, odds = grounds(game.view("hunter")), open_odds(game.view("hunter"))
    assert found == grounds(game.view("witch"))
    herself = game.view("witch").witch_is
    assert max(odds, key=odds.get) == herself
    assert max(found, key=lambda it: sum(ground.weight for ground in found[it])) == herself
    assert "most-spent" in [ground.kind for ground in found[herself]]
    assert all(found[it][0].weight < 0 for it in found if found[it][0].kind == "nothing-spent")


def test_a_starting_position_gives_no_ground_that_was_never_seen():
    found = grounds(table(6, {"red-2": {"favors": 2, "secrets": 1}}).view("hunter"))
    assert [(it.kind, it.weight > 0) for it in found["red-2"]] == [("most-spent", True)]
