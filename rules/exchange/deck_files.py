"""Reading a player's deck from a file or from pasted text, and writing one."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import islice
from pathlib import Path
from typing import Annotated, Any, Final, NamedTuple

import yaml

from rules.base import files, typed_files
from rules.base.files import BadInput, at_line, printable
from rules.base.language import _
from rules.base.terms import Seat
from rules.content.cards import Card
from rules.content.legality import deck_faults
from rules.content.model import (
    ANY_CASE,
    LONGEST_ID,
    LONGEST_NAME,
    Model,
    Summary,
    Version,
    one_line,
)
from rules.content.scenarios import Deck
from rules.exchange.card_names import CardNames, OtherNames, folded
from rules.exchange.deck_lines import CardLine
from rules.exchange.deck_lists import DeckList, parse_list
from rules.text.nouns import card_title

DECK_SUFFIXES: Final = (*typed_files.YAML_SUFFIXES, ".txt", ".csv", ".tsv", ".md")
MOST_NAMES: Final = 200  # different ones
MOST_GUESSES: Final = 25  # unknown cards that get a nearest match, which is slow to find
_MOST_KEPT_COPIES: Final = 30


class DeckReading(NamedTuple):
    deck: Deck  # unknown cards are kept, since their pack may come back
    faults: list[str]  # each cause, with its file and line; none if the deck is legal


class _DeckFile(Model):
    version: Version = 1
    name: Any = None  # taken as it is written, even if it looks like a number or a date
    side: Annotated[Seat | None, ANY_CASE] = None
    summary: Summary = ""
    cards: Any = None
    sideboard: Any = None  # never part of the deck


def read_deck(
    path: Path, cards: Mapping[str, Card], other_names: OtherNames, by_id: bool = True
) -> DeckReading:
    """Raises `BadInput` only if the file holds no deck at all, finished or not."""
    text = typed_files.read_typed_text(path)
    is_yaml = path.suffix.lower() in typed_files.YAML_SUFFIXES or _looks_like_yaml(text)
    return _read(text, str(path), is_yaml, path.stem, cards, CardNames(cards, other_names, by_id))


def parse_deck(
    text: str, cards: Mapping[str, Card], other_names: OtherNames, by_id: bool = True
) -> DeckReading:
    source, names = _("Pasted deck"), CardNames(cards, other_names, by_id)
    if len(text) > files.MOST_BYTES:
        raise files.too_large(source)
    return _read(text, source, _looks_like_yaml(text), source, cards, names)


def deck_as_lines(deck: Deck) -> str:
    return "".join(f"{count} {card}\n" for card, count in sorted(deck.cards.items()))


def deck_as_text(deck: Deck) -> str:
    """For the clipboard."""
    return f"# {deck.name}\n{deck_as_lines(deck)}"


def deck_as_yaml(deck: Deck) -> str:
    data = {"version": 1, **deck.model_dump(exclude={"cards"}, exclude_defaults=True)}
    data["cards"] = dict(sorted(deck.cards.items()))
    return yaml.safe_dump(data, allow_unicode=True, sort_keys=False)


def deck_name(text: str) -> str:
    """Whatever a player typed, as a name that a deck can have."""
    return one_line(text)[:LONGEST_NAME].strip() or _("Unnamed deck")


def _looks_like_yaml(text: str) -> bool:
    keys = set(re.findall(r"(?:^|[{,]) {0,8}\"?(name|side|cards)\"?:", text, re.MULTILINE))
    return "cards" in keys and len(keys) > 1


def _read(
    text: str, source: str, is_yaml: bool, name: str, cards: Mapping[str, Card], names: CardNames
) -> DeckReading:
    header, faults = _DeckFile(), []
    if is_yaml:
        document = typed_files.parse_yaml_with_repeats(text, source)
        header = document.as_a(_DeckFile)
        listed = _yaml_list(document, names)
        faults = [*islice(typed_files.repeated_keys(document), MOST_GUESSES)]
        faults += _respelt_keys(listed.entries, source, names)
    else:
        listed = parse_list(text, source, names)
    entries = [entry for entry in listed.entries if entry.copies != 0]
    if len({entry.name for entry in entries}) > MOST_NAMES:
        problem = _("{file}: names too many cards; the limit is {limit}")
        raise BadInput(problem.format(file=source, limit=MOST_NAMES))
    faults += _entry_faults(entries, source, names, cards)

    sides = Counter(cards[entry.card].side for entry in entries if entry.card)
    if not header.side and not sides:
        raise BadInput("\n".join([_("{file}: names no known card").format(file=source), *faults]))
    side = header.side or sides.most_common(1)[0][0]
    counts: Counter[str] = Counter()
    for entry in entries:
        counts[entry.card or _made_up_id(entry.name)] += max(1, entry.copies or 1)
    line_of = {entry.card: entry.line for entry in entries}
    for text, card in deck_faults(counts, side, cards):
        if card is None:
            faults.append(f"{source}: {text}")
        elif card in line_of:
            about = f"{card}: " if names.by_id else ""  # the text has its name
            faults.append(f"{at_line(source, line_of[card])}: {about}{text}")
    kept = {card: min(count, _MOST_KEPT_COPIES) for card, count in sorted(counts.items())}
    name = deck_name(listed.title or name)
    return DeckReading(Deck(name=name, side=side, summary=header.summary, cards=kept), faults)


def _made_up_id(name: str) -> str:
    return "-".join(re.findall("[a-z0-9]+", folded(name)[:LONGEST_ID])) or "unknown"


def _entry_faults(
    entries: list[CardLine], source: str, names: CardNames, cards: Mapping[str, Card]
) -> Iterator[str]:
    guesses: dict[str, str | None] = {}
    for line, name, card, copies, doubt in entries:
        place, shown = at_line(source, line), printable(name[:60])
        if card and (doubt or (copies or 0) < 0):
            cause = doubt or _("the count must be a whole number, 0 or more")
            yield f"{place}: {names.shown(card)}: {cause}"
        elif not card and name not in guesses:
            nearest = names.nearest(name) if len(guesses) < MOST_GUESSES else None
            guesses[name] = nearest and _with_title(names.shown(nearest), cards[nearest])
            if guesses[name]:
                problem = _("“{word}” is an unknown card; the nearest is {other}")
            else:
                problem = _("“{word}” is an unknown card")
            yield f"{place}: {problem.format(word=shown, other=guesses[name])}"


def _with_title(shown: str, card: Card) -> str:
    title = card_title(card)
    return shown if shown in (title, folded(title)) else f"{shown} ({title})"


def _yaml_list(document: files.Document, names: CardNames) -> DeckList:
    """Read the nodes and not the data, for their lines and for keys that are given twice."""
    assert document.root
    fields = {key.value: value for key, value in document.root.value if key.id == "scalar"}
    title, listed = fields.get("name"), fields.get("cards")
    if title and title.id != "scalar":
        raise document.fault(("name",), _("must be text"))
    entries = []
    if isinstance(listed, yaml.MappingNode):
        for key, value in listed.value:
            name = key.value if key.id == "scalar" else "…"
            written = value.value.strip() if value.id == "scalar" else ""
            whole = re.fullmatch(r"\+?(\d{1,9})(\.0+)?", written)
            copies = int(whole[1]) if whole else -1
            entries.append(CardLine(key.start_mark.line, name, names.find(name), copies))
    elif listed is None or document.data["cards"] is not None:
        raise document.fault(("cards",), _("must be a mapping from each card to its count"))
    return DeckList(title.value if title else "", entries)


def _respelt_keys(entries: list[CardLine], source: str, names: CardNames) -> Iterator[str]:
    first_spelling: dict[str, str] = {}
    for entry in entries[:MOST_NAMES]:
        if entry.card and first_spelling.setdefault(entry.card, entry.name) != entry.name:
            yield typed_files.given_twice(at_line(source, entry.line), names.shown(entry.card))
