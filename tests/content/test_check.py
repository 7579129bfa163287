"""The command `roanoke check`."""

import pytest

from rules import Game
from rules.base.terms import VILLAGERS
from rules.content.library import DATA, stock_library

CARDS = stock_library().decks["hunter-standard"].cards


def test_a_legal_deck_is_printed_sorted_by_id(check, tmp_path):
    (tmp_path / "deck.csv").write_text("".join(f"{card};2\n" for card in CARDS))
    assert check(tmp_path / "deck.csv") == (0, "".join(f"2 {it}\n" for it in sorted(CARDS)), "")


def test_every_file_is_checked_and_one_bad_one_fails(check, tmp_path):
    (tmp_path / "bad.txt").write_text("3 magpie\n2 \x1b[2Jtoda")
    status, output, errors = check(tmp_path / "bad.txt", tmp_path / "none.txt", DATA / "cards.yaml")
    assert (status, "Cards: 50" in output, "\x1b" in errors) == (2, True, False)
    for cause in ("3 copies", "the nearest is toad", "5 cards", "none.txt: cannot be read"):
        assert cause in errors


def test_packs_and_their_files(check, harbour):
    paths = [harbour, *harbour.glob("*.yaml"), *harbour.glob("cards/*"), *DATA.glob("packs/*")]
    assert check(*paths, *DATA.glob("*.yaml"))[::2] == (0, "")
    (harbour / "cards" / "herring-gull.svg").write_text("<svg>\n<image/></svg>")
    status, _output, errors = check(harbour)
    assert (status, "herring-gull.svg, line 2" in errors) == (2, True)


def test_a_position_may_use_the_players_packs(check, harbour, tmp_path):
    (tmp_path / "table.yaml").write_text("{witch_is: red-1, witch: {hand: [herring-gull]}}")
    assert check(tmp_path / "table.yaml") == (0, "The position is sound: turn 3.\n", "")


def test_a_save_is_checked_and_no_secret_printed(check, tmp_path):
    (tmp_path / "game.bak").write_text(Game.new(seed=1).dumps())
    status, output, _errors = check(tmp_path / "game.bak")
    assert (status, output) == (0, "The save is sound: turn 1.\n")
    assert not any(villager in output for villager in VILLAGERS)


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("mine.yaml", "x:\n  name: X\n  decks: {witch: a, hunter: b}", "line 3: x.decks.witch"),
        ("table.yaml", "turn: 4", "witch_is: is missing"),
        ("table.json", '{"witch_is": "red-9"}', "red-9"),
        ("game.json", "", "empty"),
        ("game.json", '{"game": "roanoke", "version": 1, "tur', "cut short"),
        ("other.yaml", "a: b", "is not a deck"),
        ("list.yaml", "- a", "must be a mapping"),
    ],
)
def test_a_bad_file_of_any_kind(check, tmp_path, name, text, cause):
    (tmp_path / name).write_text(text)
    status, output, errors = check(tmp_path / name)
    assert (status, output, name in errors, cause in errors) == (2, "", True, True)
