from dataclasses import replace

import pytest

from rules.base.files import Document
from rules.content.library import stock_library
from rules.core.moves import parse
from rules.game import game_at
from rules.text.previews import headline


@pytest.mark.parametrize(
    ("move", "words"),
    [
        ("play toad", "Play St. John's Wort for 0 influence."),
        ("visit red-1", "Visit the Rev. Dr. Hale."),
        ("ritual red-1", "Hold the ritual as the Rev. Dr. Hale, and win the game."),
    ],
)
def test_a_full_stop_in_a_name_does_not_end_the_headline(move, words):
    stock = stock_library()
    card = stock.cards["toad"].model_copy(update={"name": "St. John's Wort"})
    villager = stock.villagers["red-1"].model_copy(update={"name": "Rev. Dr. Hale"})
    library = replace(
        stock, cards=stock.cards | {"toad": card}, villagers=stock.villagers | {"red-1": villager}
    )
    position = {
        "witch_is": "red-1",
        "villagers": {"red-1": {"favors": 3}},
        "witch": {"hand": ["toad"]},
    }
    assert headline(game_at(Document(position), library).view("witch"), parse(move)) == words
