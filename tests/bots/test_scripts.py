import pytest

from rules import Game
from rules.base.terms import VILLAGERS
from rules.bots.scripts import load
from rules.content.library import stock_library
from rules.simulation.games import Pairing, play_game, play_games
from tests.bots.tables import others, play_turn, table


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
    record = play_game(Pairing(stock_library().setup("standard"), "cardless", "cardless"), 1)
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
    records = play_games(Pairing(stock_library().setup("standard"), witch, hunter), range(8))
    assert sum(record.winner == winner for record in records) >= 5


def test_the_witch_makes_short_work_of_a_hunter_who_does_nothing():
    for record in play_games(
        Pairing(stock_library().setup("standard"), "skilled", "idler"), range(6)
    ):
        assert record.ending == "ritual"
        assert record.turns <= 15


def left_alone(script):
    """Her view after each of her turns."""
    game = table(1, {})
    while play_turn(game, script) and not game.winner:
        yield game.view("witch")
        play_turn(game, "idler")
    assert game.ending == "ritual"


def test_the_hoarder_makes_her_first_two_favors_at_once():
    assert 1 not in [view.villagers["red-2"].favors for view in left_alone("hoarder")]


def test_the_lurker_keeps_a_neighbour_ahead_at_first():
    early = list(left_alone("lurker"))[:3]
    assert all(load(view, "red-1") >= load(view, "red-2") for view in early)
    assert load(early[-1], "red-2")


def test_the_harrier_raids_a_first_favor():
    game = table(4, {"red-2": {"favors": 1, "pawn": "witch"}, "red-1": {"clues": 2}})
    assert "raid red-2" in play_turn(game, "harrier")
    assert not game.view("hunter").villagers["red-2"].favors


def test_the_cardless_witch_can_pay_in_cards():
    cards = stock_library().cards
    familiar = next(it for it in cards if cards[it].empower and cards[it].empower.pay.cards)
    hers = {"familiars": [familiar], "hand": ["magpie"] * 2, "influence": 5}
    game = table(3, {}, witch=hers)
    for move in ("gain familiar", "empower familiar-1"):
        game.apply(move)
    assert play_turn(game, "cardless")[0] == "discard magpie"


def test_the_spreader_gives_her_neighbours_favors_too():
    *_earlier, last = left_alone("spreader")
    assert last.villagers["red-1"].favors and last.villagers["red-3"].favors


def test_the_blocker_sits_on_the_suspect_and_its_richest_feeder():
    moves = play_turn(table(4, {"red-2": {"secrets": 2}}), "blocker")
    assert {"visit red-2", "visit green-1"} <= set(moves)


@pytest.mark.parametrize(("cleared", "kills"), [(2, False), (3, True)])
def test_the_stalker_kills_only_once_three_are_cleared(cleared, kills):
    village = {villager: {"clues": 1} for villager in VILLAGERS}
    village["red-2"] = {"clues": 3, "secrets": 2}
    game = table(4, village, hunter={"cleared": others(cleared)})
    assert ("eliminate red-2" in play_turn(game, "stalker")) == kills


def test_the_framer_gives_another_colour_two_favors_before_she_has_one():
    views = list(left_alone("framer"))
    framed = next(it for it in views if it.villagers["green-2"].favors == 2)
    assert not framed.villagers["red-2"].favors


@pytest.mark.parametrize(("favors", "taken"), [(1, "secrets"), (3, "favor")])
def test_the_skimmer_takes_secrets_unless_the_ritual_looms(favors, taken):
    game = table(4, {"red-2": {"favors": favors, "secrets": 4}, "red-1": {"clues": 3}})
    assert taken in play_turn(game, "skimmer")


@pytest.mark.parametrize(("cleared", "kills"), [(0, False), (7, True)])
def test_the_reckoner_kills_only_at_better_than_even_odds(cleared, kills):
    village = {villager: {"clues": 3, "secrets": 2} for villager in VILLAGERS}
    village["red-2"]["secrets"] = 3
    game = table(4, village, hunter={"cleared": others(cleared)})
    assert play_turn(game, "reckoner")[0].startswith("eliminate") == kills
