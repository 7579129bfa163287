"""Reading files within limits, and saying where they are wrong."""

from __future__ import annotations

import json
import zipfile
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, Final, TypeVar, cast

from pydantic import TypeAdapter, ValidationError

from rules.base.language import _
from rules.base.problems import plain_problems

if TYPE_CHECKING:
    import yaml

T = TypeVar("T")
KeyPath = Sequence[str | int]  # the way to a value inside a document
AnyPath = Path | zipfile.Path

MOST_BYTES: Final = 256 * 1024
MOST_SAVE_BYTES: Final = 2 * 1024 * 1024
MOST_DEPTH: Final = 32

_adapter: Final = cache(TypeAdapter)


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


def read_bytes(path: AnyPath, most_bytes: int = MOST_BYTES) -> bytes:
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


def unreadable(path: AnyPath, error: OSError) -> BadInput:
    return BadInput(_("{file}: cannot be read: {cause}").format(file=path, cause=error.strerror))


def too_large(source: str, most_bytes: int = MOST_BYTES) -> BadInput:
    problem = _("{file}: is too large; the limit is {limit} KB")
    return BadInput(problem.format(file=source, limit=most_bytes // 1024))


def read_text(path: Path, most_bytes: int = MOST_BYTES) -> str:
    """The text of a JSON file, which is always Unicode. For others, see `typed_files`."""
    raw = read_bytes(path, most_bytes)
    try:
        return raw.decode(json.detect_encoding(raw)).replace("\r\n", "\n")
    except UnicodeDecodeError:
        raise not_text(path) from None


def not_text(path: AnyPath) -> BadInput:
    return BadInput(_("{file}: is not a text file").format(file=path))


@dataclass(frozen=True)
class Document:
    """Plain data, and where it came from."""

    data: Any
    source: str = ""
    root: yaml.Node | None = None

    def as_a(self, shape: type[T]) -> T:
        try:
            return cast(T, _adapter(cast(Any, shape)).validate_python(self.data))
        except ValidationError as error:
            problems = plain_problems(error)
        raise self.fault(*min(problems, key=lambda it: self._line_of(it[0]) if self.root else 0))

    def fault(self, place: KeyPath, problem: str) -> BadInput:
        path = ".".join(
            str(key + 1) if isinstance(key, int) else printable(key[:60]) for key in place
        )
        source = at_line(self.source, self._line_of(place)) if self.root else self.source
        return BadInput(": ".join(part for part in (source, path, printable(problem)) if part))

    def _line_of(self, place: KeyPath) -> int:
        assert self.root is not None
        node: Any = self.root
        line = node.start_mark.line
        for key in place:
            if node.id == "mapping":
                found = [pair for pair in node.value if pair[0].value == str(key)]
            elif node.id == "sequence" and isinstance(key, int):
                found = [(item, item) for item in node.value[key : key + 1]]
            else:
                break
            if found:
                line, node = found[-1][0].start_mark.line, found[-1][1]
        return int(line)


def at_line(source: str, line: int) -> str:
    """`line` counts from 0."""
    return _("{file}, line {line}").format(file=source, line=line + 1)


def printable(text: str) -> str:
    """Text from a file, with nothing in it that a terminal or a font would act on."""
    return "".join(letter if letter.isprintable() else " " for letter in text)
