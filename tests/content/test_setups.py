"""Built decks, handicaps and a scenario's start, in a game."""

import pickle
from collections import Counter
from dataclasses import replace

import pytest

from rules import Game
from rules.base.terms import HOUSE_RULES, OPPONENT, OWN_TOKEN, SEATS
from rules.content.library import stock_library
from rules.content.scenarios import HEAD_STARTS, Deck, Scenario
from rules.game import new_game
from rules.text.variations import differences, handicap_text

LIBRARY = stock_library()
WITCH_CARDS = LIBRARY.decks["witch-standard"].cards


def with_scenario(**fields):
    decks = {"witch": "witch-standard", "hunter": "hunter-standard"}
    scenario = Scenario.model_validate({"name": "Trial", "decks": decks, **fields})
    return replace(LIBRARY, scenarios={"trial": scenario})


def test_a_built_deck_is_in_its_owners_view_alone():
    deck = Deck(name="Hidden plan", side="witch", cards=WITCH_CARDS)
    game = Game.loads(Game.new(seed=1, decks={"witch": deck}).dumps())
    assert game.view("witch").setup.decks["witch"] == deck
    assert set(game.view("witch").setup.decks) == {"witch", "hunter"}
    for audience in ("hunter", "onlooker"):
        assert set(game.view(audience).setup.decks) == {"hunter"}
        assert b"Hidden plan" not in pickle.dumps(game.view(audience))


def test_an_illegal_deck_is_refused_with_every_cause():
    with pytest.raises(ValueError, match=r"decks\.witch") as refusal:
        Game.new(decks={"witch": {"magpie": 3, "magpye": 1, "watchtower": 1}})
    for cause in ("3 copies of Magpie", "did you mean magpie", "Watchtower", "5 cards", "brew"):
        assert cause in str(refusal.value)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"decks": {"witch": "hunter-standard"}}, "other side"),
        ({"decks": {"witch": "witch-standart"}}, "did you mean witch-standard"),
        ({"decks": {"wizard": "witch-standard"}}, "wizard"),
        ({"decks": {"witch": {"magpie": -1}}}, "at least 1"),
        ({"decks": {"witch": 7}}, "mapping"),
        ({"handicap": ("witch", 9)}, "at most 3"),
        ({"handicap": "witch"}, "a side and a level"),
    ],
)
def test_a_bad_option_is_named(options, cause):
    with pytest.raises(ValueError, match=cause):
        Game.new(**options)


@pytest.mark.parametrize("side", SEATS)
@pytest.mark.parametrize("level", HEAD_STARTS)
def test_a_handicap_helps_one_side_and_is_saved_and_open(side, level):
    game = Game.loads(Game.new(seed=3, handicap=(side, level)).dumps())
    table, extra = game.position(), HEAD_STARTS[level]
    assert table[side]["influence"] == 2 + extra.influence
    assert len(table[side]["hand"]) == 3 + extra.cards
    assert {each[OWN_TOKEN[side]] for each in table["villagers"].values()} == {extra.tokens}
    assert (table[OPPONENT[side]]["influence"], len(table[OPPONENT[side]]["hand"])) == (2, 3)
    assert f"The {side} has a head start" in handicap_text(game.view(OPPONENT[side]).setup)


def test_a_handicap_never_takes_more_than_the_supply():
    library = with_scenario(start={"villagers": {"red-1": {"secrets": 20}}})
    setup = library.setup("trial", handicap=("witch", 3))
    assert new_game(setup, 1).view("witch").supply["secrets"] == 1
    assert "1 secret on each" in handicap_text(setup)


def test_a_start_is_dealt_out_of_the_decks():
    start = {
        "turn": 3,
        "evidence": 2,
        "witch": {"influence": 5, "hand": 4, "in_play": ["magpie", "creeping-mist"]},
        "hunter": {"in_play": ["watchtower"]},
        "villagers": {"red-1": {"clues": 2, "investigation": "loose-tongue"}},
    }
    setup = with_scenario(start=start, clues_to_raid=4).setup("trial")
    game = Game.loads(new_game(setup, 5).dumps())
    table = game.position()
    witch, hunter = table["witch"], table["hunter"]
    assert (witch["influence"], len(witch["hand"]), witch["familiars"]) == (5, 4, ["magpie"])
    assert Counter([*witch["hand"], *witch["deck"], "magpie", "creeping-mist"]) == WITCH_CARDS
    assert (hunter["hand"] + hunter["deck"]).count("loose-tongue") == 1
    assert (hunter["evidence"], table["familiar_pawn"]) == (2, True)
    assert game.view("hunter").clues_to_raid == 4
    assert differences(setup) == [
        "A raid takes 4 clues.",
        "The witch begins, with a full turn: there are no opening visits.",
        "The witch starts with 5 influence and 4 cards in hand.",
        "The witch starts with these in play: Magpie, Creeping Mist.",
        "The hunter starts with these in play: Watchtower.",
        "The hunter starts with 2 evidence.",
        "These villagers start with 2 clues: Magistrate.",
        "Loose Tongue starts beside the Magistrate.",
    ]


def test_a_scenario_brings_its_own_villagers():
    setup = with_scenario(villagers={"blue-1": "red-3"}).setup("trial")
    assert (setup.villagers["blue-1"].name, setup.villagers["blue-1"].picture) == ("Baker", "red-3")
    assert setup.villagers["blue-2"].picture == "blue-2"


def test_the_differences_from_the_standard_game():
    assert differences(LIBRARY.setup("standard")) == []
    sentences = differences(LIBRARY.setup("welcome", HOUSE_RULES))
    assert sentences[:2] == ["Exonerating takes 1 evidence.", "The ritual needs 2 favors."]
    assert "The witch plays a deck of 30 cards." in sentences
    assert sum(sentence.startswith("House rule") for sentence in sentences) == 4
