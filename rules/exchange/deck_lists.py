"""A deck as a plain list, in the many ways that people type one or a spreadsheet saves it."""

import csv
import re
import unicodedata
from typing import Final, NamedTuple

from rules.base.files import BadInput, at_line
from rules.base.language import _
from rules.base.terms import CARD_TYPES, DECK_SIZE
from rules.exchange.card_names import CardNames, folded

MOST_LINES: Final = 1_000
LONGEST_LINE: Final = 500
MOST_COLUMNS: Final = 16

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
_COMMENT: Final = re.compile(r"(?:^|[\s\",;])(?:#|//)")
_BULLET: Final = re.compile(r"^[-*•–] ")
_COUNT_HEADINGS: Final = (
    "count", "copies", "qty", "quantity", "amount", "number", "ilosc", "liczba", "sztuk", "kopie",
)  # fmt: skip
# Lines that sum up or divide a list, in English and in Polish, folded.
_HEADINGS: Final = {
    *CARD_TYPES, *(f"{kind}s" for kind in CARD_TYPES), "allies", "total", "sum", "cards", "razem",
    "suma", "karty", "wydarzenia", "lokacje", "sojusznicy", "sledztwa", "uroki", "mikstury",
    "chowance", "zaklecia",
}  # fmt: skip


class Entry(NamedTuple):
    line: int  # from 0
    name: str  # as it was written
    card: str | None  # None if there is no such card
    copies: int | None  # None if the line gives no number, which means one
    doubt: str | None = None  # why the number cannot be read


class DeckList(NamedTuple):
    title: str
    entries: list[Entry]


def parse_list(text: str, source: str, names: CardNames) -> DeckList:
    lines = _lines(text, source)
    entries: list[Entry] = []
    count_column = None
    for number, line in enumerate(lines):
        fields = _fields(_COMMENT.split(line, maxsplit=1)[0], names)
        if not any(map(folded, fields)) or line.lower().lstrip('"').startswith("sep="):
            continue
        columns = [at for at, field in enumerate(fields) if folded(field) in _COUNT_HEADINGS]
        entry = _entry(number, fields, count_column, names)
        if columns and not entry.card:
            count_column = columns[0]
        elif entry.card or folded(entry.name) not in _HEADINGS:
            entries.append(entry)
    titles = _count_titles(entries, lines, names)
    first = lines[entries[0].line] if titles else next(filter(str.strip, lines), "")
    named = titles or first.lstrip().startswith("#")
    return DeckList(first.strip(' \t#,;"') if named else "", entries[titles:])


def _lines(text: str, source: str) -> list[str]:
    lines = text.replace("\ufeff", "").replace("\u200b", "").splitlines()
    while lines and not lines[-1].strip(' \t,;"'):
        lines.pop()  # a spreadsheet may save thousands of empty rows
    if len(lines) > MOST_LINES:
        problem = _("{file}: has too many lines; the limit is {limit}")
        raise BadInput(problem.format(file=source, limit=MOST_LINES))
    for number, line in enumerate(lines):
        if len(line) > LONGEST_LINE:
            problem = _("{file}: the line is too long; the limit is {limit} letters")
            raise BadInput(problem.format(file=at_line(source, number), limit=LONGEST_LINE))
    # NFKC would split the acute accent that people type for an apostrophe.
    return [unicodedata.normalize("NFKC", line.replace("´", "'")) for line in lines]


def _fields(line: str, names: CardNames) -> list[str]:
    if any(names.find(name) for name, _copies in _readings(line)):
        return [line]  # even if the name holds a comma
    delimiter = next((sign for sign in "\t;|" if sign in line), ",")
    row = next(csv.reader([line.replace("\0", " ")], delimiter=delimiter, skipinitialspace=True))
    return [field.strip() for field in row[:MOST_COLUMNS]]


def _readings(text: str) -> list[tuple[str, int | None]]:
    """Each name and count that one field could mean."""
    text = _BULLET.sub("", " ".join(text.split()))
    matches = filter(None, (form.fullmatch(text) for form in _FORMS))
    return [*((match["name"], int(match["count"])) for match in matches), (text, None)]


def _entry(line: int, fields: list[str], count_column: int | None, names: CardNames) -> Entry:
    counts = {
        at: int(match["count"])
        for at, field in enumerate(fields)
        if (match := _LONE_COUNT.fullmatch(field.strip("' ")))
    }
    words = [field for at, field in enumerate(fields) if field and at not in counts] or fields
    readings = [reading for field in words for reading in _readings(field)]
    known = [reading for reading in readings if names.find(reading[0])]
    # The last reading takes a field whole, and so wins for a name such as "Plan 9".
    name, copies = known[-1] if known else readings[0]
    card = names.find(name)
    if copies is not None or len(fields) == 1:
        return Entry(line, name, card, copies)
    if count_column is not None and count_column < len(fields):
        blank = not fields[count_column]
        if blank or count_column in counts:
            return Entry(line, name, card, counts.get(count_column, 0))
    if (len(counts) == 1 and count_column is None) or (counts and len(fields) == 2):
        return Entry(line, name, card, next(iter(counts.values())))
    if counts or len(words) > 1:
        doubt = _("it is not clear how many; write “2 {card}”, or head a column “count”")
        return Entry(line, name, card, None, doubt.format(card=card))
    return Entry(line, name, card, None)


def _count_titles(entries: list[Entry], lines: list[str], names: CardNames) -> int:
    """How many of the first entries are a title or a header, and not a misspelt card."""
    for at, entry in enumerate(entries):
        rest = entries[at + 1 :]
        complete = sum(1 if it.copies is None else it.copies for it in rest) == DECK_SIZE
        if entry.card:
            # A deck may be named after one of its cards.
            lone = entry.copies is None and all(it.copies is not None for it in rest)
            return at + (at == 0 and lone and complete)
        small = entry.copies is not None and entry.copies < 5
        numbered_title = re.fullmatch(r"[^\d,;\t×]+(?<! [xX]) \d+", lines[entry.line].strip())
        if small and not (numbered_title and complete):
            return at
        if not complete and names.nearest(entry.name, likeness=0.8):
            return at
    return 0
