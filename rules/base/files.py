"""Reading text and YAML as people save it, within limits, and saying where it is wrong."""

from __future__ import annotations

import codecs
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, Final, TypeVar, cast

from rules.base.language import _

# Imported late wherever they are used, because the window's title menu needs neither.
if TYPE_CHECKING:
    import yaml
    from pydantic import TypeAdapter

T = TypeVar("T")
Place = Sequence[str | int]

YAML_SUFFIXES: Final = (".yaml", ".yml")
MOST_BYTES: Final = 256 * 1024
MOST_DEPTH: Final = 32
MOST_VALUES: Final = 20_000  # once aliases are expanded
MOST_LETTERS: Final = 2_000  # in one value

_BINARY: Final = re.compile("[\0-\x08]")
_CODE_FENCE: Final = re.compile(r"^```\w*$", re.MULTILINE)  # copied from a chat or a page


class BadInput(ValueError):
    """A file or value that cannot be used. The message names the place and the cause."""


def unknown(word: str, known: Iterable[str]) -> str:
    """Say that a word is unknown, and what was probably meant."""
    word, choices = printable(word[:60]), list(known)
    if nearest := get_close_matches(word.lower(), choices, n=1):
        return _("“{word}” is unknown; did you mean {other}?").format(word=word, other=nearest[0])
    if len(choices) <= 9:
        return _("“{word}” is not one of: {known}").format(word=word, known=", ".join(choices))
    return _("“{word}” is unknown").format(word=word)


def read_bytes(path: Path, most_bytes: int = MOST_BYTES) -> bytes:
    try:
        if path.exists() and not path.is_file():
            raise BadInput(_("{file}: is not a file").format(file=path))
        with path.open("rb") as file:
            raw = file.read(most_bytes + 1)
    except OSError as error:
        raise unreadable(path, error) from None
    if len(raw) > most_bytes:
        raise too_large(str(path), most_bytes)
    return raw


def unreadable(path: Path, error: OSError) -> BadInput:
    return BadInput(_("{file}: cannot be read: {cause}").format(file=path, cause=error.strerror))


def too_large(source: str, most_bytes: int = MOST_BYTES) -> BadInput:
    problem = _("{file}: is too large; the limit is {limit} KB")
    return BadInput(problem.format(file=source, limit=most_bytes // 1024))


def read_text(path: Path, most_bytes: int = MOST_BYTES) -> str:
    """The text of a file in UTF-8, UTF-16 or Windows-1250, with plain line ends."""
    raw = read_bytes(path, most_bytes)
    for encoding in _likely_encodings(raw):
        try:
            text = raw.decode(encoding)
        except UnicodeDecodeError:
            continue
        if not _BINARY.search(text):
            return text.replace("\r\n", "\n").replace("\r", "\n")
    raise BadInput(_("{file}: is not a text file").format(file=path))


def _likely_encodings(raw: bytes) -> tuple[str, ...]:
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return ("utf-16",)
    if raw.count(0) * 4 > len(raw):
        # With no byte-order mark, the zero halves of Latin letters give the order away.
        return ("utf-16-be",) if raw[::2].count(0) > raw[1::2].count(0) else ("utf-16-le",)
    return ("utf-8-sig", "cp1250")


@dataclass(frozen=True)
class Document:
    """Plain data, and where it came from."""

    data: Any
    source: str = ""
    root: yaml.Node | None = None

    def as_a(self, shape: type[T]) -> T:
        from pydantic import ValidationError

        from rules.base.problems import plain_problems

        try:
            return cast(T, _adapter(cast(Any, shape)).validate_python(self.data))
        except ValidationError as error:
            problems = plain_problems(error)
        raise self.fault(*min(problems, key=lambda it: self._line_of(it[0]) if self.root else 0))

    def fault(self, place: Place, problem: str) -> BadInput:
        path = ".".join(
            str(key + 1) if isinstance(key, int) else printable(key[:60]) for key in place
        )
        source = at_line(self.source, self._line_of(place)) if self.root else self.source
        return BadInput(": ".join(part for part in (source, path, printable(problem)) if part))

    def _line_of(self, place: Place) -> int:
        import yaml

        assert self.root is not None
        node, line = self.root, self.root.start_mark.line
        for key in place:
            if isinstance(node, yaml.MappingNode):
                found = [pair for pair in node.value if pair[0].value == str(key)]
            elif isinstance(node, yaml.SequenceNode) and isinstance(key, int):
                found = [(item, item) for item in node.value[key : key + 1]]
            else:
                break
            if found:
                line, node = found[-1][0].start_mark.line, found[-1][1]
        return int(line)


@cache
def _adapter(shape: Any) -> TypeAdapter[Any]:
    from pydantic import TypeAdapter

    return TypeAdapter(shape)


def at_line(source: str, line: int) -> str:
    """`line` counts from 0."""
    return _("{file}, line {line}").format(file=source, line=line + 1)


def read_yaml(path: Path) -> Document:
    return parse_yaml(read_text(path), str(path))


def parse_yaml(text: str, source: str) -> Document:
    document = parse_yaml_with_repeats(text, source)
    for problem in repeated_keys(document):
        raise BadInput(problem)
    return document


def parse_yaml_with_repeats(text: str, source: str) -> Document:
    """For a reader that reports `repeated_keys` beside other faults."""
    import yaml

    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    text = _CODE_FENCE.sub("", text).replace("\N{NO-BREAK SPACE}", " ").expandtabs(2)
    try:
        _refuse_bombs(yaml.parse(text, loader), source)
        root = loader(text).get_single_node()
        if root is None:
            raise BadInput(_("{file}: is empty").format(file=source))
        # Building the data flattens merge keys in place, so it works on a tree of its own.
        return Document(loader(text).get_single_data(), source, root)
    except BadInput:
        raise
    except yaml.MarkedYAMLError as error:
        place = at_line(source, error.problem_mark.line) if error.problem_mark else source
        cause = str(error.problem)
        if "nesting depth" in cause:  # libyaml reads ahead, and may meet its own limit first
            raise _too_deep(source) from None
    except (yaml.YAMLError, ValueError, LookupError, AttributeError, TypeError) as error:
        # PyYAML lets plain errors through for an impossible date or a wrongly tagged value.
        place, cause = source, str(error).partition("\n")[0][:100]
    raise BadInput(_("{file}: is not valid YAML: {cause}").format(file=place, cause=cause))


def _too_deep(source: str) -> BadInput:
    problem = _("{file}: is nested too deeply; the limit is {limit} levels")
    return BadInput(problem.format(file=source, limit=MOST_DEPTH))


def _refuse_bombs(events: Iterable[yaml.Event], source: str) -> None:
    """Measure depth and expanded size from the event stream, before anything is built."""
    import yaml

    values = 0
    opened: list[tuple[str | None, int]] = []
    size_of_anchor: dict[str | None, int] = {}
    for event in events:
        if isinstance(event, yaml.AliasEvent):
            inside_itself = any(anchor == event.anchor for anchor, _start in opened)
            values += MOST_VALUES if inside_itself else size_of_anchor.get(event.anchor, 1)
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, start = opened.pop()
            size_of_anchor[anchor] = values - start
        elif isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, values))
            values += 1
        elif isinstance(event, yaml.ScalarEvent) and len(event.value) > MOST_LETTERS:
            place = at_line(source, event.start_mark.line if event.start_mark else 0)
            problem = _("{file}: a value is too long; the limit is {limit} letters")
            raise BadInput(problem.format(file=place, limit=MOST_LETTERS))
        else:
            values += 1
        if len(opened) > MOST_DEPTH:
            raise _too_deep(source)
        if values > MOST_VALUES:
            problem = _("{file}: holds too many values; the limit is {limit}, aliases included")
            raise BadInput(problem.format(file=source, limit=MOST_VALUES))


def repeated_keys(document: Document) -> Iterator[str]:
    import yaml

    waiting = [document.root]
    while waiting:
        node = waiting.pop()
        if isinstance(node, yaml.SequenceNode):
            waiting += node.value
        elif isinstance(node, yaml.MappingNode):
            seen: set[str] = set()
            for key, value in node.value:
                waiting.append(value)
                if isinstance(key, yaml.ScalarNode):
                    if key.value in seen:
                        yield given_twice(at_line(document.source, key.start_mark.line), key.value)
                    seen.add(key.value)


def given_twice(place: str, key: str) -> str:
    return _("{file}: the key {key} is given twice").format(file=place, key=printable(key[:60]))


def printable(text: str) -> str:
    """Text from a file, with nothing in it that a terminal or a font would act on."""
    return "".join(letter if letter.isprintable() else " " for letter in text)
