"""Names and amounts that a sentence can ask for in the form that its grammar needs.

A translation gives a noun's forms as `wiedźma|gen=wiedźmy|acc=wiedźmę`, and a sentence picks one
with `{who:gen}`. A form that is not given falls back to the first.
"""

from dataclasses import dataclass
from typing import Final, Literal

from rules.base.language import npgettext, pgettext
from rules.base.terms import CardType, Colour, Seat

Countable = Literal["clues", "secrets", "favors", "evidence", "influence", "cards"]
AmountStyle = Literal["words", "symbols", "both"]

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
    """Fill in a translated sentence, and start it with a capital.

    An effect is itself a sentence; `{effect:lower}` asks for it without its capital.
    """
    if isinstance(effect := parts.get("effect"), str):
        parts["effect"] = Noun(effect, {"lower": effect[:1].lower() + effect[1:]})
    sentence = template.format(**parts)
    return sentence[:1].upper() + sentence[1:]


def seat_name(seat: Seat) -> Noun:
    """In a sentence; the form `bare` has no article."""
    if seat == "witch":
        return declined(pgettext("seat", "the witch|bare=witch"))
    return declined(pgettext("seat", "the hunter|bare=hunter"))


def opponent_name() -> Noun:
    return declined(pgettext("seat", "the opponent"))


def printed_name(card_name: str) -> Noun:
    translated = pgettext("card", card_name)
    # A bar in the name of a player's own card is only a bar.
    return Noun(card_name, {}) if translated == card_name else declined(translated)


def colour_name(colour: Colour) -> Noun:
    names = {
        "blue": pgettext("colour", "blue"),
        "green": pgettext("colour", "green"),
        "red": pgettext("colour", "red"),
    }
    return declined(names[colour])


def type_name(kind: CardType) -> Noun:
    """The form `a` has the indefinite article."""
    names = {
        "event": pgettext("type", "event|a=an event"),
        "location": pgettext("type", "location|a=a location"),
        "ally": pgettext("type", "ally|a=an ally"),
        "investigation": pgettext("type", "investigation|a=an investigation"),
        "charm": pgettext("type", "charm|a=a charm"),
        "brew": pgettext("type", "brew|a=a brew"),
        "familiar": pgettext("type", "familiar|a=a familiar"),
        "enchantment": pgettext("type", "enchantment|a=an enchantment"),
    }
    return declined(names[kind])


def unit(what: Countable, number: int) -> Noun:
    """The word that follows a number."""
    match what:
        case "clues":
            return declined(npgettext("unit", "clue", "clues", number))
        case "secrets":
            return declined(npgettext("unit", "secret", "secrets", number))
        case "favors":
            return declined(npgettext("unit", "favor", "favors", number))
        case "evidence":
            return declined(npgettext("unit", "evidence", "evidence", number))
        case "influence":
            return declined(npgettext("unit", "influence", "influence", number))
        case "cards":
            return declined(npgettext("unit", "card", "cards", number))


def amount(what: Countable, number: int, style: AmountStyle = "words") -> Noun:
    """A number of things: "3 clues", or with the symbol before the word or in its place."""
    word = unit(what, number)
    symbol = SYMBOLS.get(what) if style != "words" else None
    if symbol and style == "symbols":
        return Noun(f"{number}{NO_BREAK}{symbol}", {})
    lead = f"{number}{NO_BREAK}{symbol}" if symbol else str(number)
    forms = {form: f"{lead} {spelling}" for form, spelling in word.forms.items()}
    return Noun(f"{lead} {word}", forms)
