"""What the pages on cards, decks and packs show is what the game does."""

import re
from pathlib import Path
from typing import get_args

from rules.base.typed_files import parse_yaml
from rules.content import effects as fx
from rules.content.cards import Card
from rules.content.effects import Occasion
from rules.content.library import stock_library
from rules.content.scenarios import Scenario
from rules.exchange.deck_files import parse_deck
from rules.text.cards import card_text

DOCS = Path(__file__).parents[2] / "docs"


def page(name):
    return (DOCS / f"{name}.md").read_text("utf-8")


def test_each_effect_reads_as_the_table_says():
    rows = re.findall(r"^\| `(\{.+\})` \| (.+) \|$", page("cards"), re.MULTILINE)
    for effect, sentence in rows:
        card = parse_yaml(f"{{name: A, type: event, cost: 0, effect: [{effect}]}}", "").as_a(Card)
        assert card_text(card) == [sentence]
    assert {re.match(r"\{(\w+)", effect)[1] for effect, _sentence in rows} == set(fx.EFFECT_VERBS)


def test_no_word_of_the_language_is_left_out():
    for word in (
        *get_args(fx.PutPlace),
        *get_args(Occasion),
        *get_args(fx.Measure),
        *fx.KNOWER,
        *Card.model_fields,
    ):
        assert f"`{word}`" in page("cards")
    for field in Scenario.model_fields:
        assert f"`{field}" in page("packs")


def test_the_worked_example_is_the_pack_that_the_tests_load():
    files = (DOCS / "examples" / "harbour").glob("*.yaml")
    shown = re.findall(r"```yaml\n(.*?)```", page("packs"), re.DOTALL)
    assert sorted(shown) == sorted(path.read_text("utf-8") for path in files)


def test_the_lines_that_read_alike():
    lines = re.search(r"```\n(2 magpie\n.*?)```", page("decks"), re.DOTALL)[1]
    deck, _faults = parse_deck(lines, stock_library().cards, {"Sroka": "magpie"})
    assert deck.cards == {"magpie": 2 * lines.count("\n")}
