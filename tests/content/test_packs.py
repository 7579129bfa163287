"""Packs: what they add, and what they cannot do."""
# ruff: noqa: E501

import random
import shutil
from contextlib import suppress
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from roanoke_gui.storage import content
from rules import Game
from rules.base.files import BadInput, Document
from rules.base.terms import MOST_PLAYS_IN_TURN
from rules.bots import make_bot
from rules.content.library import stock_library
from rules.content.reading import BASE_KINDS, read_content
from rules.game import game_at, new_game
from rules.text.cards import card_text
from rules.text.variations import differences

DOCS = Path(__file__).parents[2] / "docs"
EXAMPLE = {
    kind: (DOCS / "examples" / "harbour" / f"{kind}.yaml").read_text("utf-8") for kind in BASE_KINDS
}


def play_at_random(game, moves):
    chance = random.Random(0)
    for _move in range(moves):
        if not game.winner:
            game.apply(chance.choice(game.choices()))


def test_the_example_adds_a_card_a_villager_a_deck_and_a_scenario(harbour):
    assert content.broken_packs() == ()
    view = new_game(content.library().setup("late-ship"), 1).view("hunter")
    assert view.rows["familiar"][0].card == "herring-gull"
    assert card_text(view.setup.cards["herring-gull"])[0] == "Move 1 secret between villagers."
    assert (view.setup.villagers["blue-2"].picture, view.witch.deck_size) == ("pilot", 16)
    assert content.picture("cards", "herring-gull").format == "svg"
    assert content.picture("villagers", "pilot") is None
    assert content.collection().pack_of("herring-gull").name == "The Harbour"


def test_a_save_opens_after_its_pack_is_gone(harbour):
    game = new_game(content.library().setup("late-ship"), 1)
    play_at_random(game, 60)
    shutil.rmtree(harbour)
    content.reload()
    assert "late-ship" not in content.library().scenarios
    assert Game.loads(game.dumps()).view("witch") == game.view("witch")


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        ("cards", "cost: 1", "cost: lots", "line 4: herring-gull.cost: must be a whole number"),
        ("cards", "cost: 1", "Cots: 1", "line 4: herring-gull.Cots: is an unknown key; did you mean cost?"),
        ("cards", "cost: 1", "price: 1", "line 4: herring-gull.price: is an unknown key"),
        ("cards", "cost: 1", "cost: lots\n  price: 1", "line 4: herring-gull.cost: must be"),
        ("cards", "herring-gull:", "mewa-śmieszka:", "lower-case words (a to z, 0 to 9)"),
        ("cards", "move:", "muve:", "line 5: herring-gull.effect.1: is not an effect"),
        ("cards", "Herring Gull", "magpie", "line 2: herring-gull.name: another card has"),
        ("cards", "{discard: 1}", "{draw: 1}, " * 7, "line 6: herring-gull.empower.effect: has too"),
        ("cards", "cost: 1", "cost: 1\n  cost: 2", "line 5: the key cost is given twice"),
        ("villagers", "pilot:", "red-1: {name: X, tokens: 1, target: red, skill: [draw: 1]}\npilot:", "line 1: red-1: this id is already"),
        ("decks", "blood-moon", "blood-mon", "line 4: harbour-witch.cards.blood-mon: “blood-mon”"),
        ("decks", "herring-gull: 4, ", "", "starts with Herring Gull in play"),
        ("scenarios", "harbour-witch", "witch-standard", "line 4: harbour-witch.cards: The deck"),
        ("scenarios", "pilot", "pilto", "line 6: late-ship.villagers.blue-2: “pilto”"),
        ("scenarios", "[herring-gull]", "[whispers-at-the-well]", "there is no slot"),
        ("scenarios", "[herring-gull]", "[magpie, magpie, magpie, magpie]", "in_play.4: there is"),
        ("scenarios", "clues: 1", "investigation: magpie", "investigation: “magpie”"),
        ("scenarios", "clues: 1", "favors: 21", "the supply has only 20"),
        ("scenarios", "{blue-2: {", "{the-witch: {", "must be 'blue-1'"),
        ("pack", "version: 1", "version: 2", "newer version"),
    ],
)  # fmt: skip
def test_a_broken_pack_is_named_and_the_rest_load(harbour, file, old, new, cause):
    path = harbour / f"{file}.yaml"
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    (harbour.parent / "other").mkdir()
    tip = "tip: {name: Tip, type: event, cost: 0, effect: [{draw: 1}]}"
    (harbour.parent / "other" / "Cards.yml").write_text(tip)
    ((name, problem),) = content.broken_packs()
    assert name == "harbour"
    assert problem.startswith(str(harbour))
    assert cause in problem
    assert content.library().cards.keys() - stock_library().cards.keys() == {"tip"}


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("cards/herring-gull.svg", "cards/hering-gull.svg", "did you mean herring-gull"),
        ("cards/herring-gull.svg", "herring-gull.svg", "belongs in the folder"),
        ("cards/herring-gull.svg", "cards/herring-gull.JPG", "save this picture as PNG or SVG"),
    ],
)
def test_a_misnamed_file_is_not_passed_over(harbour, old, new, cause):
    (harbour / old).rename(harbour / new)
    (warning,) = content.collection().warnings[harbour]
    assert (warning.startswith(f"{harbour / new}: is ignored"), cause in warning) == (True, True)


@pytest.mark.parametrize("name", ["vilagers.yaml", "villagers.yaml.txt"])
def test_a_misnamed_file_that_breaks_a_pack_is_named(harbour, name):
    (harbour / "villagers.yaml").rename(harbour / name)
    assert "did you mean villagers.yaml" in content.broken_packs()[0].problem


def test_a_picture_may_bear_its_cards_name_and_keep_its_original(harbour):
    (harbour / "cards/herring-gull.svg").rename(harbour / "cards/Herring Gull.svg")
    (harbour / "cards/Herring Gull.jpg").write_bytes(b"")
    assert content.picture("cards", "herring-gull").format == "svg"


def test_a_deck_says_that_a_pack_may_be_gone():
    deck = stock_library().decks["witch-standard"].cards | {"herring-gull": 2}
    with pytest.raises(ValueError, match="“herring-gull” is an unknown card; its pack may be"):
        Game.new("standard", decks={"witch": deck})


def test_of_two_packs_that_clash_the_first_loads(harbour):
    shutil.copytree(harbour, harbour.with_name("second"))
    assert [pack.name for pack in content.broken_packs()] == ["second"]
    assert "late-ship" in content.library().scenarios


@pytest.mark.parametrize("part", ["cards.yaml", "cards", "cards/herring-gull.svg"])
def test_a_link_may_not_leave_the_pack(harbour, tmp_path, part):
    (harbour / part).rename(tmp_path / "outside")
    with suppress(OSError):
        (harbour / part).symlink_to(tmp_path / "outside")
    if not (harbour / part).is_symlink():
        pytest.skip("Windows needs a privilege to make a link, and Wine makes none")
    assert "outside the pack" in content.broken_packs()[0].problem


def library_with(**files):
    documents = {kind: Document(data) for kind, data in files.items()}
    return stock_library().joined(read_content(documents, stock_library()))


@pytest.mark.parametrize("kind", [{"type": "charm"}, {"type": "brew", "charge": 1}])
def test_cards_that_play_each_other_come_to_an_end(kind):
    again = [{"draw": 9}, {"play": 9}, {"put": "secrets", "count": 3, "where": "brews"}]
    library = library_with(cards={"echo": {"name": "Echo", "cost": 0, "effect": again, **kind}})
    witch = {"hand": ["echo"] * 2, "deck": ["echo"] * 90}
    if "charge" in kind:
        witch["brews"] = [{"card": "echo", "secrets": 1}]
    table = {"witch_is": "red-1", "pawns": 1, "familiar_pawn": False, "witch": witch}
    game, plays = game_at(Document(table), library), 0
    for _move in range(1000):
        eager = ("play", "replace", "put", "consume", "end")
        move = min(game.choices(), key=lambda it: (*eager, it.verb).index(it.verb))
        if move.verb == "end":
            break
        plays += move.verb == "play"
        game.apply(move)
    assert (move.verb, plays) == ("end", MOST_PLAYS_IN_TURN)


def test_a_trigger_may_not_set_itself_off():
    favor = {"put": "favors", "count": 1, "where": "this-villager"}
    card = {"name": "Echo", "type": "enchantment", "cost": 0, "lift_cost": 0}
    with pytest.raises(BadInput, match="without end"):
        library_with(cards={"echo": card | {"whenever": {"after": ["favor"], "effect": [favor]}}})


def slots(data):
    """Each container in the data, with each of its keys."""
    keys = data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ()
    for key in keys:
        yield data, key
        yield from slots(data[key])


ODD_VALUES = [None, True, -1, 0, 3, 30, 10**50, 1.5, "", "\0", "magpie", "red", "hunter", [], {}]


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(st.data())
def test_a_pack_with_any_one_value_changed_is_refused_or_playable(data):
    files = {kind: yaml.load(text, yaml.CSafeLoader) for kind, text in EXAMPLE.items()}
    places = [slot for file in files.values() for slot in slots(file)]
    holder, key = places[data.draw(st.integers(0, len(places) - 1))]
    holder[key] = data.draw(st.sampled_from(ODD_VALUES))
    library = None
    with suppress(BadInput):
        library = library_with(**files)
    if library:
        game = new_game(library.setup("late-ship"), 1)
        play_at_random(game, 40)
        assert all(differences(game.view("witch").setup))
        assert Game.loads(game.dumps()).position() == game.position()


@pytest.mark.parametrize("level", ["novice", "skilled"])
def test_the_computer_plays_a_pack_even_one_of_cards_that_play_each_other(level):
    again = [{"draw": 9}, {"play": 9}, {"put": "secrets", "count": 3, "where": "brews"}]
    echo = {"name": "Echo", "type": "charm", "cost": 0, "effect": again}
    table = {"witch_is": "red-1", "witch": {"hand": ["echo"] * 2, "deck": ["echo"] * 40}}
    game, bot = game_at(Document(table), library_with(cards={"echo": echo})), make_bot(level, 1)
    for _move in range(500):
        if game.to_move == "witch":
            game.apply(bot.choose(game.view("witch"), game.choices()))
    assert game.to_move == "hunter"
