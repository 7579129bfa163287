"""The player's own decks in the data folder."""

import shutil
from pathlib import Path

import pytest

from roanoke_gui.platform import language
from roanoke_gui.storage import content, deck_store
from rules.content.scenarios import Deck

UNFINISHED = Deck(name="Draft", side="witch", cards={"magpie": 2})


def test_save_rename_copy_and_delete(home):
    stored = deck_store.rename(deck_store.save(UNFINISHED), "Nest")
    copy = deck_store.copy(stored.deck)
    assert [each.deck.name for each in deck_store.read_all().decks] == ["Copy of Nest", "Nest"]
    deck_store.delete(stored)
    assert deck_store.read_all() == ([copy], [])


@pytest.mark.parametrize("name", ["../../up", "CON", "a/b\\c:*?", "no", "Żółć", "🦉", "- x: #"])
def test_any_name_stays_text(home, name):
    deck = Deck(name=name, side="hunter")
    paths = {deck_store.save(deck).path for _twice in range(2)}
    assert paths == set((home / "decks").iterdir())
    assert [each.deck for each in deck_store.read_all().decks] == [deck, deck]


def test_a_name_is_made_to_fit(home):
    stored = deck_store.save(UNFINISHED)
    assert deck_store.rename(stored, " a\n\0b ").deck.name == "a b"
    assert deck_store.rename(stored, "").deck.name == "Unnamed deck"
    assert deck_store.rename(stored, "x" * 99).deck.name == "x" * 40


def test_a_deck_keeps_the_cards_of_a_pack_that_is_gone(home):
    deck_store.save(Deck(name="Gulls", side="witch", cards={"herring-gull": 2}))
    assert deck_store.read_all().decks[0].deck.cards == {"herring-gull": 2}


def test_a_broken_file_is_named_and_the_rest_load(home):
    (home / "decks").mkdir(parents=True)
    shutil.copy(Path(__file__).parents[1] / "samples" / "deck-1.yaml", home / "decks")
    (home / "decks" / "broken.yaml").write_text("cards: [")
    (stored,), (problem,) = deck_store.read_all()
    assert (stored.deck.name, stored.deck.size) == ("Sroka i spółka", 5)
    assert "broken.yaml" in problem


@pytest.mark.parametrize("name", ["typed.txt", "typed.csv"])
def test_renaming_a_players_own_list_leaves_the_file_alone(home, name):
    (home / "decks").mkdir(parents=True)
    (home / "decks" / name).write_text("Qty,Name,Notes\n2,magpie,the best")
    (typed,) = deck_store.read_all().decks
    renamed = deck_store.rename(typed, "Kept")
    assert deck_store.read_all().decks == [renamed, typed]
    assert typed.path.read_text() == "Qty,Name,Notes\n2,magpie,the best"


@pytest.mark.parametrize("code", language.codes())
def test_a_deck_may_name_its_cards_in_polish_whatever_the_language(code):
    language.use(code)
    deck = content.parse_deck("2 sroka\n1 PELZAJACA MGLA\n1 Złe sny\n2 Toad").deck
    assert deck.cards == {"magpie": 2, "creeping-mist": 1, "restless-dreams": 1, "toad": 2}
