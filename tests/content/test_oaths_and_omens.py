"""The second expansion, and the computer's use of it."""

from collections import Counter

import pytest

from rules import Game
from rules.base.terms import CARD_TYPES
from rules.bots.threats import forced_win
from rules.content.library import base_library, bundled_packs, stock_library
from rules.exchange.card_warnings import card_warnings
from rules.exchange.packs import open_pack
from rules.simulation.games import Pairing, play_game

PACK = next(it for it in bundled_packs() if it.folder.name == "oaths-and-omens")
CARDS = PACK.content.cards


def test_three_of_each_type_all_with_pictures_and_all_in_a_deck():
    assert Counter(card.type for card in CARDS.values()) == dict.fromkeys(CARD_TYPES, 3)
    assert set(open_pack(PACK.folder, base_library()).pictures) == {("cards", it) for it in CARDS}
    assert set(CARDS) <= {card for deck in PACK.content.decks.values() for card in deck.cards}
    assert sum(card.cost >= 4 for card in CARDS.values()) >= 8
    assert not list(card_warnings(PACK, base_library()))


def test_every_card_and_villager_has_a_line_of_its_own():
    library = stock_library()
    lines = [it.flavour for it in (*library.cards.values(), *library.villagers.values())]
    assert all(lines)
    assert len(set(lines)) == len(lines)


def test_the_computer_finishes_a_game_with_both_decks():
    setup = stock_library().setup("standard", decks={"witch": "the-coven", "hunter": "the-inquest"})
    record = play_game(Pairing(setup, "novice", "novice"), seed=1)
    assert record.winner
    assert record.played & set(CARDS)


BLOCKED = {"red-2": {"favors": 3, "secrets": 1, "pawn": "hunter"}}
GRAVE_DUST = {"brews": [{"card": "grave-dust", "secrets": 1}], "discard": ["knock-at-night"]}


@pytest.mark.parametrize(
    "witch",
    [
        {"influence": 5, "hand": ["witching-hour"]},
        {"brews": [{"card": "flying-ointment", "secrets": 1}]},
        GRAVE_DUST,
    ],
)
def test_a_win_that_needs_an_extra_pawn_or_a_discard_is_found(witch):
    table = {"witch_is": "red-2", "villagers": BLOCKED, "pawns": 1, "familiar_pawn": False}
    assert forced_win(Game.from_position(table).view("witch")) is None
    game = Game.from_position(table | {"witch": witch})
    for move in forced_win(game.view("witch")):
        game.apply(move)
    assert game.ending == "ritual"
