"""`Game.dumps` and `Game.loads`."""

import base64
import json
import random
from pathlib import Path

import pytest

from rules import Game, saves
from rules.content.library import base_library
from rules.game import from_save
from rules.saves import FORMAT_VERSION, MOST_SAVE_BYTES, MOST_TURNS
from tests.engine.support import (
    all_texts,
    card_texts,
    game_at,
    position_with,
    random_play,
    specimens,
    views,
)

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.fixture(scope="module")
def text():
    *_, game = random_play(Game.new("standard", 3), 3, 60)
    return game.dumps()


def edited(text, **changes):
    return json.dumps(json.loads(text) | changes)


def test_a_save_made_at_any_decision_opens_the_same():
    for game in specimens()[::20]:
        loaded = Game.loads(game.dumps())
        assert views(loaded) == views(game)
        assert loaded.position() == game.position()
        assert loaded.dumps() == game.dumps()


def test_a_finished_game_opens_finished():
    loaded = Game.loads(game_at("ritual red-2", villagers={"red-2": {"favors": 3}}).dumps())
    assert (loaded.winner, loaded.ending) == ("witch", "ritual")


@pytest.mark.parametrize("version", range(1, FORMAT_VERSION + 1))
def test_the_sample_of_each_version_opens_whole(version):
    game = Game.loads((SAMPLES / f"save-v{version}.json").read_text(encoding="utf-8"))
    assert game.position() == json.loads((SAMPLES / "save-v1-position.json").read_bytes())
    view = game.view(game.to_move)
    assert (len(view.past_turns), view.decision.kind) == (view.turn - 1, "put")
    assert view.setup.house_rules == ("hand-limit-last",)
    assert dict(view.setup.handicap) == {"side": "hunter", "level": 1}


def test_an_old_save_is_written_back_in_the_new_format():
    old, new = ((SAMPLES / f"save-v{it}.json").read_text(encoding="utf-8") for it in (1, 2))
    assert (saves.read(old).version, saves.read(old).digest) == (FORMAT_VERSION, None)
    assert json.loads(Game.loads(old).dumps())["digest"] == json.loads(new)["digest"]


def test_a_save_from_a_newer_version_is_not_replayed(text):
    with pytest.raises(ValueError, match="newer version"):
        from_save(saves.read(text).model_copy(update={"version": FORMAT_VERSION + 1}))


def test_a_save_that_replays_to_another_table_says_so(monkeypatch):
    text = game_at("gain").dumps()
    with pytest.raises(ValueError, match="no longer lead to the table"):
        Game.loads(edited(text, turns=["draw"]))
    monkeypatch.setattr("rules.core.steps.action.INFLUENCE_PER_GAIN", 3)
    with pytest.raises(ValueError, match="no longer lead to the table"):
        Game.loads(text)
    assert Game.loads(edited(text, digest=None)).view("witch").witch.influence == 3


def test_a_save_plays_by_its_own_cards():
    save = json.loads(game_at(turn=4, hunter={"hand": ["church-tithe"]}).dumps())
    save["setup"]["cards"]["church-tithe"]["effect"][0]["count"] = 9
    game = Game.loads(json.dumps(save))
    game.apply("play church-tithe")
    assert game.view("hunter").hunter.influence == 9


def test_the_witch_is_not_named_at_a_glance():
    first, second = (json.loads(game_at(witch_is=it).dumps()) for it in ("red-1", "blue-2"))
    assert "red-1" not in first.pop("start")
    del second["start"]
    assert first == second


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: "\ufeff" + text,
        lambda text: text.replace("\n", "\r\n"),
        lambda text: json.dumps(json.loads(text), indent="\t", ensure_ascii=False, sort_keys=True),
    ],
    ids=["bom", "crlf", "reformatted"],
)
def test_a_save_opens_however_an_editor_saved_it(text, resave):
    assert views(Game.loads(resave(text))) == views(Game.loads(text))


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: "", "is empty"),
        (lambda text: "\ufeff \r\n", "is empty"),
        (lambda text: "Dear diary", "not valid JSON at line 1, column 1"),
        (lambda text: text.replace('"turns":', '"turns"'), "not valid JSON at line 5"),
        (lambda text: "\0" * 4096, "not valid JSON"),
        (lambda text: "[1, 2]", "not a Roanoke save"),
        (lambda text: None, "not a Roanoke save"),
        (lambda text: edited(text, game="chess"), "not a Roanoke save"),
        (lambda text: text + " " * MOST_SAVE_BYTES, "too large; the limit is 2048 KB"),
        (lambda text: "[" * 100_000, "nested too deeply; the limit is 32"),
        (lambda text: '{"a":' * 100_000, "nested too deeply; the limit is 32"),
        (lambda text: '{"version": ' + "9" * 10_000 + "}", "number that is too long"),
        (lambda text: edited(text, version=FORMAT_VERSION + 1, novelty=[]), "newer version"),
        (lambda text: edited(text, version="1"), "no valid format version"),
        (lambda text: edited(text, setup=None), "damaged: setup: is missing"),
        (lambda text: edited(text, start="???"), "starting position is damaged"),
        (lambda text: edited(text, turns=["gain"]), "a move in turn 1 breaks the rules"),
        (lambda text: edited(text, turns=["end"] * (MOST_TURNS + 1)), "the limit is 10000"),
    ],
)
def test_a_bad_save_is_refused_with_its_cause(text, spoil, cause):
    with pytest.raises(ValueError, match=cause):
        Game.loads(spoil(text))


def test_a_save_cut_anywhere_says_so(text):
    for length in (*range(1, len(text) - 2, 211), len(text) - 2):
        with pytest.raises(ValueError, match="cut short"):
            Game.loads(text[:length])


def places_in(data, place=()):
    entries = data.items() if isinstance(data, dict) else enumerate(data)
    for key, value in entries:
        yield (*place, key), value
        if isinstance(value, dict | list):
            yield from places_in(value, (*place, key))


def with_value(data, place, value):
    if not place:
        return value
    changed = data.copy()
    changed[place[0]] = with_value(data[place[0]], place[1:], value)
    return changed


def sealed(save):
    if not isinstance(save["start"], dict):
        return json.dumps(save)
    start = base64.b64encode(json.dumps(save["start"]).encode()).decode()
    return json.dumps(save | {"start": start})


def unsealed(game):
    """With only the cards that its decks hold, which keeps the fuzzing quick."""
    save = json.loads(game.dumps())
    del save["digest"]  # which would refuse most changes before they were played
    save["start"] = json.loads(base64.b64decode(save["start"]))
    cards = save["setup"]["cards"]
    save["setup"]["cards"] = {card: cards[card] for card in base_library().cards}
    return save


def fuzz(save, places, chance):
    """Change each value to a plausible one and to a wild one. Returns how many changes played."""
    everything = list(places_in(save))
    wild = [None, True, -1, 10**30, 1.5, float("nan"), "", "{0}\ud800", [], {}, [[]], {"a": 1}]
    played = 0
    for place, value in places:
        alike = [it for at, it in everything if at[-1] == place[-1] and it != value]
        numbers = [0, 1, 30] if type(value) is int else []
        for other in (chance.choice(alike + numbers or wild), chance.choice(wild)):
            try:
                game = Game.loads(sealed(with_value(save, place, other)))
            except ValueError as error:
                assert "save" in str(error)
                continue
            played += 1
            assert_playable(game, place)
    return played


def assert_playable(game, place):
    if place[:2] == ("setup", "cards") and len(place) > 2:
        assert all(card_texts(game.view("witch").setup.cards[place[2]]))
    for now in random_play(game, 0, 8):
        assert now.choices() or now.winner
        assert all(all_texts(now.view(now.to_move or "onlooker")))
    assert len(views(game)) == 3
    assert game.position()["witch_is"]


def test_a_save_with_any_one_value_changed_is_refused_or_playable():
    *_, game = random_play(Game.new("standard", 1, handicap=("witch", 1)), 1, 12)
    save = unsealed(game)
    # The cards have a test of their own, and one card of a pile stands for the rest.
    places = [
        (place, value)
        for place, value in places_in(save)
        if not ("cards" in place[:-1] and place[-1] not in ("magpie", "watchtower"))
        and not (isinstance(place[-1], int) and place[-1] > 1)
    ]
    assert 50 < fuzz(save, places, random.Random(0)) < len(places) * 2


def test_a_save_with_any_one_value_of_a_card_changed_is_refused_or_playable():
    chance, played = random.Random(0), 0
    for card in base_library().cards:
        save = unsealed(Game.from_position(position_with(card)))
        places = places_in(save["setup"]["cards"][card], ("setup", "cards", card))
        played += fuzz(save, list(places), chance)
    assert played > 200
