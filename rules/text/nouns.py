"""Names and amounts that a sentence can ask for in the form that its grammar needs.

A translation gives a noun's forms as `wiedźma|gen=wiedźmy|acc=wiedźmę`, and a sentence picks one
with `{who:gen}`. A form that is not given falls back to the first.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Final, Literal

from rules.terms import CardType, Colour, Seat
from rules.text.language import _, npgettext, pgettext

if TYPE_CHECKING:
    from rules.content.setup import Setup

Countable = Literal["clues", "secrets", "favors", "evidence", "influence", "cards"]
Style = Literal["words", "symbols", "both"]

# Private-use characters, which the window draws as pictures.
SYMBOLS: Final[dict[Countable, str]] = {
    "clues": "\ue000",
    "secrets": "\ue001",
    "favors": "\ue002",
    "evidence": "\ue003",
    "influence": "\ue004",
}
NO_BREAK: Final = "\N{NO-BREAK SPACE}"


@dataclass(frozen=True)
class Noun:
    plain: str
    forms: dict[str, str]

    def __format__(self, form: str) -> str:
        return self.forms.get(form, self.plain)

    def __str__(self) -> str:
        return self.plain


def declined(entry: str) -> Noun:
    plain, *others = entry.split("|")
    return Noun(plain, {form: word for form, _sign, word in (it.partition("=") for it in others)})


def say(template: str, /, **parts: object) -> str:
    """Fill in a translated sentence, and start it with a capital."""
    sentence = template.format(**parts)
    return sentence[:1].upper() + sentence[1:]


def seat_name(seat: Seat) -> Noun:
    """In a sentence; the form `bare` has no article."""
    if seat == "witch":
        return declined(pgettext("noun", "the witch|bare=witch"))
    return declined(pgettext("noun", "the hunter|bare=hunter"))


def opponent_name() -> Noun:
    return declined(pgettext("noun", "the opponent"))


def villager_name(setup: Setup, villager: str) -> Noun:
    """In a sentence; the form `bare` has no article."""
    name = setup.villagers[villager].name
    translated = pgettext("villager", name)
    if translated != name:
        return declined(translated)
    # TRANSLATORS: a villager's name in a sentence, if the catalogue has no forms for it.
    return Noun(_("the {villager}").format(villager=name), {"bare": name})


def card_name(setup: Setup, card: str) -> str:
    return pgettext("card", setup.cards[card].name)


def card_names(setup: Setup, cards: Iterable[str]) -> str:
    return ", ".join(card_name(setup, card) for card in cards)


def colour_name(colour: Colour) -> Noun:
    names = {
        "blue": pgettext("noun", "blue"),
        "green": pgettext("noun", "green"),
        "red": pgettext("noun", "red"),
    }
    return declined(names[colour])


def type_name(kind: CardType) -> Noun:
    """The form `a` has the indefinite article."""
    names = {
        "event": pgettext("noun", "event|a=an event"),
        "location": pgettext("noun", "location|a=a location"),
        "ally": pgettext("noun", "ally|a=an ally"),
        "investigation": pgettext("noun", "investigation|a=an investigation"),
        "charm": pgettext("noun", "charm|a=a charm"),
        "brew": pgettext("noun", "brew|a=a brew"),
        "familiar": pgettext("noun", "familiar|a=a familiar"),
        "enchantment": pgettext("noun", "enchantment|a=an enchantment"),
    }
    return declined(names[kind])


def unit(what: Countable, number: int) -> Noun:
    """The word that follows a number."""
    match what:
        case "clues":
            return declined(npgettext("noun", "clue", "clues", number))
        case "secrets":
            return declined(npgettext("noun", "secret", "secrets", number))
        case "favors":
            return declined(npgettext("noun", "favor", "favors", number))
        case "evidence":
            return declined(npgettext("noun", "evidence", "evidence", number))
        case "influence":
            return declined(npgettext("noun", "influence", "influence", number))
        case "cards":
            return declined(npgettext("noun", "card", "cards", number))


def amount(what: Countable, number: int, style: Style = "words") -> Noun:
    """A number of things: "3 clues", or with the symbol before the word or in its place."""
    word = unit(what, number)
    symbol = SYMBOLS.get(what) if style != "words" else None
    if symbol and style == "symbols":
        return Noun(f"{number}{NO_BREAK}{symbol}", {})
    lead = f"{number}{NO_BREAK}{symbol}" if symbol else str(number)
    forms = {form: f"{lead} {spelling}" for form, spelling in word.forms.items()}
    return Noun(f"{lead} {word}", forms)
