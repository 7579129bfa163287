import json
import re

import pytest

from rules import Game
from rules.base.terms import VILLAGERS
from tests.engine.support import game_at, mover_view, specimens

DEAD = {"dead": True}
MIST = "creeping-mist"


def test_the_defaults_are_filled_in():
    bare = {"clues": 0, "secrets": 0, "favors": 0, "dead": False}
    piles = {"influence": 0, "hand": [], "deck": [], "discard": []}
    assert game_at().position() == {
        "scenario": "standard",
        "house_rules": [],
        "seed": 0,
        "turn": 3,
        "pawns": 2,
        "familiar_pawn": True,
        "ritual_barred": False,
        "witch_is": "red-2",
        "suspects": [each for each in VILLAGERS if each != "red-2"],
        "villagers": dict.fromkeys(VILLAGERS, bare | {"pawn": None, "investigation": None}),
        "hunter": piles | {"evidence": 0, "cleared": [], "locations": [], "allies": []},
        "witch": piles | {"brews": [], "familiars": [], "enchantments": []},
    }


def test_a_blank_value_is_the_default():
    blank = game_at(turn=None, hunter=None, witch={"hand": None}, villagers={"red-1": None})
    assert blank.position() == game_at().position()


def test_suspects_left_out_follow_in_table_order():
    game = game_at(suspects=["red-3"], hunter={"cleared": ["blue-1"]})
    assert game.position()["suspects"][:3] == ["red-3", "blue-2", "blue-3"]


def test_a_position_taken_at_any_decision_is_plain_data_and_opens_the_same():
    for game in specimens()[::3]:
        position = game.position()
        assert json.loads(json.dumps(position)) == position
        assert Game.from_position(position).position() == position


def test_a_position_shares_nothing_with_its_game():
    given = {"witch_is": "red-2", "witch": {"hand": ["magpie"]}}
    game = Game.from_position(given)
    given["witch"]["hand"].clear()
    game.position()["witch"]["hand"].clear()
    assert mover_view(game).hand == ("magpie",)


@pytest.mark.parametrize(
    ("position", "message"),
    [
        ({"witch_is": None}, "witch_is: is missing"),
        ({"witch_is": "red-4"}, "witch_is: “red-4” is unknown; did you mean red-"),
        ({"witch_is": 7}, "witch_is: must be text"),
        ({"trun": 3}, "trun: is an unknown key"),
        ({"villagers": {5: {}}}, "villagers.5: must be text"),
        ({"hunter": {5: 1}}, "hunter.5: is an unknown key"),
        ({"scenario": "standart"}, "scenario: “standart” is unknown; did you mean standard?"),
        ({"house_rules": ["none"]}, "house_rules.1: must be 'exonerate-takes-pawn'"),
        ({"house_rules": "hand-limit-last"}, "house_rules: must be a list"),
        ({"turn": 0}, "turn: must be at least 1"),
        ({"turn": True}, "turn: must be a whole number"),
        ({"turn": 2.5}, "turn: must be a whole number"),
        ({"turn": 10**5000}, "turn: must be at most 1000000"),
        ({"seed": "abc"}, "seed: must be a whole number"),
        ({"pawns": 3}, "pawns: the player to move has only 2"),
        ({"pawns": -1}, "pawns: must be at least 0"),
        ({"turn": 4, "familiar_pawn": True}, "familiar_pawn: only the witch has one"),
        ({"turn": 1, "familiar_pawn": True}, "familiar_pawn: only the witch has one"),
        ({"ritual_barred": "perhaps"}, "ritual_barred: must be true or false"),
        ({"suspects": ["red-2"]}, "suspects.1: red-2 is named twice"),
        ({"hunter": {"cleared": ["red-1", "red-1"]}}, "hunter.cleared.2: red-1 is named twice"),
        ({"witch_is": "red-3", "hunter": {"cleared": VILLAGERS[:8]}}, "the game is already won"),
        ({"villagers": []}, "villagers: must be a mapping"),
        ({"villagers": {"pink-1": {}}}, "villagers.pink-1: “pink-1” is"),
        ({"villagers": {"red-1": {"clue": 1}}}, "villagers.red-1.clue: is an unknown key"),
        ({"villagers": {"red-1": {"clues": -1}}}, "villagers.red-1.clues: must be at least 0"),
        ({"villagers": {"red-1": {"pawn": "cat"}}}, "villagers.red-1.pawn: must be 'hunter'"),
        ({"villagers": {"red-1": {"clues": 31}}}, "clues: 31 are placed, but the supply has only"),
        ({"villagers": {"red-1": {"favors": 21}}}, "favors: 21 are placed"),
        (
            {
                "villagers": {"red-1": {"secrets": 30}},
                "witch": {"brews": [{"card": MIST, "secrets": 1}]},
            },
            "secrets: 31 are placed",
        ),
        ({"villagers": {"red-2": DEAD}}, "villagers.red-2: the witch cannot be dead"),
        ({"villagers": {"red-1": DEAD | {"clues": 1}}}, "a dead villager can hold nothing"),
        ({"villagers": dict.fromkeys(VILLAGERS[:3], DEAD)}, "the game is already won"),
        ({"villagers": {"red-1": {"investigation": "watchtower"}}}, "not of type investigation"),
        ({"hunter": {"evidence": 10}}, "hunter.evidence: must be at most 9"),
        ({"hunter": {"influence": -2}}, "hunter.influence: must be at least 0"),
        ({"hunter": {"hand": ["magpie"]}}, "hunter.hand.1: magpie belongs to the other side"),
        ({"hunter": {"allies": ["watchtower"]}}, "hunter.allies.1: watchtower is not of type ally"),
        ({"hunter": {"locations": ["watchtower"]}}, "hunter.locations.1: must be a mapping"),
        ({"witch": {"deck": ["magpie", "magpi"]}}, "witch.deck.2: “magpi” is unknown; did you"),
        ({"witch": {"hand": "magpie"}}, "witch.hand: must be a list"),
        ({"witch": {"deck": ["magpie"] * 501}}, "witch.deck: has too many entries"),
        ({"witch": {"evidence": 1}}, "witch.evidence: is an unknown key"),
        ({"witch": {"familiars": ["magpie"] * 4}}, "witch.familiars: has too many entries"),
        ({"witch": {"brews": [{"card": MIST, "secrets": 5}]}}, "brews.1.secrets: is more than"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_position_that_cannot_be_is_refused_with_its_cause(position, message):
    with pytest.raises(ValueError, match=re.escape(message)):
        game_at(**position)


@pytest.mark.parametrize("position", [None, [], "witch_is: red-2", 3])
def test_a_position_must_be_a_mapping(position):
    with pytest.raises(ValueError, match="must be a mapping"):
        Game.from_position(position)
