"""The names of a game's villagers and cards, with the rest of what a sentence is made from."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from rules.base.grammar import (
    NO_BREAK,
    SYMBOLS,
    AmountStyle,
    Countable,
    Noun,
    amount,
    colour_name,
    declined,
    opponent_name,
    printed_name,
    say,
    seat_name,
    type_name,
    unit,
)
from rules.base.language import _, pgettext

if TYPE_CHECKING:  # the title menu needs words before it needs any card
    from rules.content.cards import Card
    from rules.content.setup import Setup

__all__ = [
    "NO_BREAK",
    "SYMBOLS",
    "AmountStyle",
    "Countable",
    "Noun",
    "amount",
    "card_name",
    "card_names",
    "card_noun",
    "card_title",
    "colour_name",
    "declined",
    "opponent_name",
    "say",
    "seat_name",
    "type_name",
    "unit",
    "villager_name",
]  # fmt: skip


def villager_name(setup: Setup, villager: str) -> Noun:
    """In a sentence; the form `bare` has no article."""
    name = setup.villagers[villager].name
    translated = pgettext("villager", name)
    if translated != name:
        return declined(translated)
    # TRANSLATORS: a pack's villager, whose name has no forms; a word before it can take them.
    named = _naming(_("the {villager}"), villager=name)
    return Noun(named.plain, named.forms | {"bare": name})


def _naming(entry: str, **name: str) -> Noun:
    """The name goes in after the entry is parted into forms, so that it stays text."""
    around = declined(entry)
    forms = {form: words.format(**name) for form, words in around.forms.items()}
    return Noun(around.plain.format(**name), forms)


def card_noun(card: Card) -> Noun:
    return printed_name(card.name)


def card_title(card: Card) -> str:
    """As it is printed on the card."""
    return card_noun(card).plain


def card_name(setup: Setup, card: str) -> Noun:
    """In a sentence."""
    return card_names(setup, [card])


def card_names(setup: Setup, cards: Iterable[str]) -> Noun:
    nouns = [_in_a_sentence(card_noun(setup.cards[card])) for card in cards]

    def listed(form: str) -> str:
        return ", ".join(format(noun, form) for noun in nouns)

    return Noun(listed(""), {form: listed(form) for noun in nouns for form in noun.forms})


def _in_a_sentence(card: Noun) -> Noun:
    if not card.forms:
        # TRANSLATORS: a pack's card, whose name has no forms; a word before it can take them.
        return _naming(pgettext("card with no forms", "{name}"), name=card.plain)
    # TRANSLATORS: a card's name in a sentence; add quotation marks if the language wants them.
    quoted = pgettext("card in a sentence", "{name}")
    forms = {form: quoted.format(name=name) for form, name in card.forms.items()}
    return Noun(quoted.format(name=card.plain), forms)
