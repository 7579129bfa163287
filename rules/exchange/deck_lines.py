"""One line or cell of a deck list: its card, its count, and the words that mark it as no card."""

import re
from typing import Final, NamedTuple

from rules.base.language import _
from rules.base.terms import CARD_TYPES
from rules.exchange.card_names import CardNames, folded

_COUNT: Final = r"(?P<count>[-+]?\d{1,9})(?:[.,]0+)?"
_TIMES: Final = r"[x×*]"
_LONE_COUNT: Final = re.compile(rf"{_TIMES}? ?{_COUNT} ?{_TIMES}?", re.IGNORECASE)
_FORMS: Final = [
    re.compile(form, re.IGNORECASE)
    for form in (
        rf"{_TIMES}?{_COUNT}(?: ?{_TIMES})? (?P<name>.+)",
        rf"{_COUNT} ?{_TIMES}(?P<name>.+)",
        rf"(?P<name>.+?) ?{_TIMES} ?{_COUNT}",
        rf"(?P<name>.+?) ?[(\[]{_TIMES}?{_COUNT}{_TIMES}?[)\]]",
        rf"(?P<name>.+?)(?: ?[:=] ?| ){_COUNT}{_TIMES}?",
    )
]
_BULLET: Final = re.compile(r"^[-*•–] ")
_LINE_NUMBER: Final = re.compile(r"\d{1,3}[.)](?!\d) *(?=\S)")
_NOTE: Final = re.compile(r"[(\[{]| [-–—] ")
_BRACKETED: Final = re.compile(r"[(\[{][^()\[\]{}]*[)\]}]")
_PARTING: Final = re.compile(r"[,;|\t()\[\]{}#*:/]| [-–—] ")

# Folded words, in English and in Polish.
_SIDEBOARD: Final = re.compile(
    r"(\d+-)?((side|maybe)-?(board|deck)|side|sb|reserves?|rezerwa|(karty|talia)-rezerwow[ae])"
    r"(-(\d+|cards|kart[ya]?))*"
)
_MAIN: Final = re.compile(r"(main-?(board|deck)?|deck|talia(-glowna)?)(-(\d+|cards|kart[ya]?))*")
_TOTALS: Final = ("total", "subtotal", "sum", "cards", "razem", "suma", "karty", "kart", "lacznie")
_TYPES: Final = {
    *CARD_TYPES, *(f"{kind}s" for kind in CARD_TYPES), "allies", "wydarzenia", "lokacje",
    "sojusznicy", "sledztwa", "uroki", "mikstury", "chowance", "zaklecia",
}  # fmt: skip


class CardLine(NamedTuple):
    line: int  # from 0
    name: str  # as it was written
    card: str | None  # None if there is no such card
    copies: int | None  # None if the line gives no number, which means one
    doubt: str | None = None  # why the line is ambiguous


def lone_count(cell: str) -> int | None:
    match = _LONE_COUNT.fullmatch(cell.strip("'* "))
    return int(match["count"]) if match else None


def readings(text: str) -> list[tuple[str, int | None]]:
    """Each name and count that the text could mean. The last takes it whole, as in "Plan 9"."""
    text = _BULLET.sub("", " ".join(text.split()))
    matches = filter(None, (form.fullmatch(text) for form in _FORMS))
    return [*((match["name"], int(match["count"])) for match in matches), (text, None)]


def read_cell(line: int, text: str, names: CardNames) -> CardLine:
    """The "1." of a numbered list is passed over where the line gives a count besides."""
    text = _BULLET.sub("", text.strip())
    entry, number = _read_words(line, text, names), _LINE_NUMBER.match(text)
    if entry.card or not number:
        return entry
    entry = _read_words(line, text[number.end() :], names)
    if entry.card and entry.copies is None:
        words = _("the number at the start may be the line’s or the count; write “2 {card}”")
        return entry._replace(doubt=words.format(card=names.shown(entry.card)))
    return entry


def _read_words(line: int, text: str, names: CardNames) -> CardLine:
    """A note is cut off only if the text names no card with it."""
    bare = _NOTE.split(text, maxsplit=1)[0]
    for attempt in dict.fromkeys((text, _BRACKETED.sub(" ", text), bare)):
        for name, copies in reversed(readings(attempt)):
            if card := names.find(name):
                count_in_note = copies is None and re.search(r"\d", text[len(attempt) :])
                doubt = how_many(card, names) if count_in_note else None
                return CardLine(line, name, card, copies, doubt)
    name, copies = readings(text)[0]
    return CardLine(line, name, None, copies)


def how_many(card: str | None, names: CardNames) -> str:
    words = _("it is not clear how many; write “2 {card}”, or head a column “count”")
    return words.format(card=card and names.shown(card))


def is_summary(entry: CardLine) -> bool:
    """A total, or a heading such as "Charms (14)"."""
    name = folded(_NOTE.split(entry.name, maxsplit=1)[0])
    return not entry.card and (name in _TYPES or name.partition("-")[0] in _TOTALS)


def marks_sideboard(text: str, names: CardNames) -> bool:
    parts = map(folded, _PARTING.split(text))
    return any(_SIDEBOARD.fullmatch(part) and not names.find(part) for part in parts)


def marks_main_deck(text: str) -> bool:
    return bool(_MAIN.fullmatch(folded(text)))


def heads_sideboard(line: str, names: CardNames) -> bool:
    """Unlike "Side: witch" and "Sideboard: 2 Toad", it holds for the lines below."""
    words = folded(_NOTE.split(line.lstrip(" [({"), maxsplit=1)[0])
    if not (_SIDEBOARD.fullmatch(words) or re.match("(side|maybe)-?board", words)):
        return False
    return not any(read_cell(0, part, names).card for part in (line, *_PARTING.split(line)))
