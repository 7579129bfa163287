"""A deck as a list or a table. docs/decks.md states the rules by which it is read."""

import csv
import re
import unicodedata
from collections import Counter
from typing import Final, NamedTuple

from rules.base.files import BadInput, at_line
from rules.base.language import _
from rules.base.terms import DECK_SIZE
from rules.exchange.card_names import CardNames, folded
from rules.exchange.deck_lines import (
    CardLine,
    heads_sideboard,
    how_many,
    is_summary,
    lone_count,
    marks_main_deck,
    marks_sideboard,
    read_cell,
    readings,
)

MOST_LINES: Final = 1_000
LONGEST_LINE: Final = 500
MOST_COLUMNS: Final = 16

# A spreadsheet's error, such as #REF!, begins none.
_COMMENT: Final = re.compile(r"(?:^|[\s\",;])(?:#(?![A-Z/0]+[!?]|N/A)|//)")
_CELL_WITH_LINE_BREAK: Final = re.compile(r'(?<=[,;\t])"(?:[^"]|"")*+"(?=[,;\t]|$).*', re.MULTILINE)

# The headings of columns, folded.
_NAME: Final = ("name", "card", "card-name", "cardname", "title", "nazwa", "karta", "nazwa-karty")
_COUNT: Final = (
    "count",
    "copies",
    "qty",
    "quantity",
    "amount",
    "ilosc",
    "liczba",
    "sztuk",
    "kopie",
)
_NEVER_A_COUNT: Final = ("cost", "price", "koszt", "cena")


class DeckList(NamedTuple):
    title: str
    entries: list[CardLine]


class _Header(NamedTuple):
    """Which columns hold what."""

    names: tuple[int, ...] = ()
    counts: tuple[int, ...] = ()
    sideboard: tuple[int, ...] = ()
    costs: tuple[int, ...] = ()
    delimiter: str = ""
    numbered: bool = False  # its first column is headed "#", which so begins no comment


def parse_list(text: str, source: str, names: CardNames) -> DeckList:
    lines = _lines(text, source)
    entries: list[CardLine] = []
    header, in_sideboard, table_from = _Header(), False, None
    # Where no header says so, the names are in the column that most often holds a card.
    columns = Counter(at for it in lines for at, cell in enumerate(_cells(it)) if names.find(cell))
    usual = max(columns, key=columns.__getitem__, default=0)
    for number, line in enumerate(lines):
        if found := _header(line, names):
            header, table_from = found, number if table_from is None else table_from
        elif heads_sideboard(line, names):
            in_sideboard = True
        elif marks_main_deck(line) and not names.find(line):
            in_sideboard = False
        elif not in_sideboard and not marks_sideboard(line, names):
            entry = _row(number, _uncommented_cells(line, header, names), header, usual, names)
            entries += [entry] if entry and not is_summary(entry) else []
    titles = _count_titles(entries, lines, names)
    first = next((at for at, line in enumerate(lines) if line.strip()), 0)
    commented = lines and first != table_from and lines[first].lstrip().startswith("#")
    title = lines[entries[0].line] if titles else lines[first] if commented else ""
    return DeckList(title.strip(' \t#,;"'), entries[titles:])


def _lines(text: str, source: str) -> list[str]:
    text = _CELL_WITH_LINE_BREAK.sub(
        lambda row: row[0].replace("\n", " ") + "\n" * row[0].count("\n"),
        text.replace("\r\n", "\n"),
    )
    lines = text.replace("\ufeff", "").replace("\u200b", "").replace("\0", " ").splitlines()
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
    lines = [unicodedata.normalize("NFKC", line.replace("´", "'")) for line in lines]
    return ["" if re.match(r'"?sep=|```', line, re.IGNORECASE) else line for line in lines]


def _delimiter(line: str) -> str:
    return next((sign for sign in "\t;|" if sign in line), ",")


def _cells(line: str, delimiter: str = "") -> list[str]:
    delimiter = delimiter if delimiter and delimiter in line else _delimiter(line)
    row = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    return [cell.strip() for cell in row[:MOST_COLUMNS]]


def _header(line: str, names: CardNames) -> _Header | None:
    cells = _cells(line)
    words = [folded(cell) for cell in cells]

    def headed(headings: tuple[str, ...]) -> tuple[int, ...]:
        return tuple(at for at, word in enumerate(words) if word in headings)

    is_table = sum(map(bool, cells)) > 1
    if not (headed(_COUNT) or (is_table and headed((*_NAME, "number")))):
        return None
    if _COMMENT.match(line) and cells[0] != "#":
        return None
    if any(lone_count(cell) is not None or read_cell(0, cell, names).card for cell in cells):
        return None
    sideboard = tuple(at for at, cell in enumerate(cells) if marks_sideboard(cell, names))
    counts = headed(_COUNT) or headed(("number",))
    if sideboard and (main := tuple(at for at, cell in enumerate(cells) if marks_main_deck(cell))):
        counts, sideboard = main, ()
    costs = headed(_NEVER_A_COUNT)
    return _Header(headed(_NAME), counts, sideboard, costs, _delimiter(line), cells[0] == "#")


def _uncommented_cells(line: str, header: _Header, names: CardNames) -> list[str]:
    if '"' not in line:
        line = re.split(r"(?<!\|)\s(?:#|//) ", line, maxsplit=1)[0]
    cells = _cells(line, header.delimiter)
    in_table = len(cells) > max((*header.names, *header.counts), default=MOST_COLUMNS)
    if in_table and len(cells) > 1 and (header.numbered or not _COMMENT.match(line.lstrip())):
        return [_COMMENT.split(cell, maxsplit=1)[0].strip() for cell in cells]
    line = _COMMENT.split(line, maxsplit=1)[0]
    whole = read_cell(0, line, names)
    # A name or a note may hold a comma.
    if any(names.find(name) for name, _n in readings(line)) or (whole.card and whole.copies):
        return [line]
    return _cells(line)


def _row(
    line: int, cells: list[str], header: _Header, usual: int, names: CardNames
) -> CardLine | None:
    if len(cells) == 1 or (sum(map(bool, cells)) == 1 and names.find("".join(cells))):
        return read_cell(line, "".join(cells), names) if folded("".join(cells)) else None
    filled = {at: cell for at, cell in enumerate(cells) if folded(cell) and at not in header.costs}
    numbers = {at: n for at, cell in filled.items() if (n := lone_count(cell)) is not None}
    words = {at: read_cell(line, cell, names) for at, cell in filled.items() if at not in numbers}
    if header.names and not numbers.keys() & header.names:
        named = [words[at] for at in header.names if at in words]
    elif usual in words and not words[usual].card:
        named = [words[usual]]
    else:
        named = list(words.values())
    if not named:
        return None
    entry = next((it for it in named if it.card), named[0])
    if len({it.card for it in named if it.card}) > 1:
        doubt = _("the line names two cards; give each its own line, or head a column “name”")
        return entry._replace(doubt=doubt)

    marks = {folded(filled.get(at, "")) for at in header.sideboard}
    if marks & {"x", "y", "yes", "true", "tak", "prawda"}:
        return None
    counted = [at for at in header.counts if at < len(cells)]
    if entry.copies is not None and (entry.card or not counted):
        return entry
    if counted and all(at in numbers or at not in filled for at in counted):
        copies = {numbers[at] for at in counted if at in numbers} or {0}
    elif (numbers and not counted) or (numbers and len(cells) == 2):
        copies = set(numbers.values()) if len(numbers) == 1 else set()
    elif not numbers and len(words) == 1:
        return entry
    else:
        copies = set()
    if len(copies) != 1:
        return entry._replace(doubt=how_many(entry.card, names))
    entry = entry._replace(copies=copies.pop(), doubt=None)
    if entry.copies and any(numbers.get(at) for at in header.sideboard):
        doubt = _("the count may include the sideboard; head the deck’s own column “main”")
        return entry._replace(doubt=doubt)
    return entry


def _count_titles(entries: list[CardLine], lines: list[str], names: CardNames) -> int:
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
