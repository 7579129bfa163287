"""Text and YAML as people type and save them."""

import re
from collections.abc import Iterable, Iterator
from math import inf
from typing import Final

import charset_normalizer
import yaml

from rules.base.files import (
    MOST_BYTES,
    MOST_DEPTH,
    AnyPath,
    BadInput,
    Document,
    at_line,
    not_text,
    printable,
    read_bytes,
)
from rules.base.language import _

YAML_SUFFIXES: Final = (".yaml", ".yml")
MOST_VALUES: Final = 20_000  # once aliases are expanded
MOST_LETTERS: Final = 2_000  # in one value

_ENCODINGS: Final = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1250"]
_CODE_FENCE: Final = re.compile(r"^```\w*$", re.MULTILINE)  # copied from a chat or a page


class _Loader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):  # type: ignore[misc]
    """Leaves `No`, `1:30` and `010` as text, for the field that holds them to make sense of."""

    yaml_implicit_resolvers: Final[dict[str, object]] = {}


for _tag, _form in {
    "null": "~|null|Null|NULL|",
    "bool": "true|false",
    "int": "0|-?[1-9][0-9]*",
    "merge": "<<",
}.items():
    _Loader.add_implicit_resolver(f"tag:yaml.org,2002:{_tag}", re.compile(f"(?:{_form})$"), None)


def read_typed_text(path: AnyPath, most_bytes: int = MOST_BYTES) -> str:
    """The text of a file in UTF-8, UTF-16 or Windows-1250, with plain line ends."""
    raw = read_bytes(path, most_bytes)
    matches = charset_normalizer.from_bytes(raw, cp_isolation=_ENCODINGS, threshold=inf)
    # Left to itself, it takes UTF-8 with many symbols, such as "●●", for Windows-1250.
    for match in sorted(matches, key=lambda it: "utf_8" not in it.could_be_from_charset):
        if "\0" not in str(match):
            return re.sub("\r\n?", "\n", str(match))
    raise not_text(path)


def read_yaml(path: AnyPath) -> Document:
    return parse_yaml(read_typed_text(path), str(path))


def parse_yaml(text: str, source: str) -> Document:
    document = parse_yaml_with_repeats(text, source)
    for problem in repeated_keys(document):
        raise BadInput(problem)
    return document


def parse_yaml_with_repeats(text: str, source: str) -> Document:
    """For a reader that reports `repeated_keys` beside other faults."""
    text = _CODE_FENCE.sub("", text).replace("\N{NO-BREAK SPACE}", " ").expandtabs(2)
    try:
        _refuse_bombs(yaml.parse(text, _Loader), source)
        root = _Loader(text).get_single_node()
        if root is None:
            raise BadInput(_("{file}: is empty").format(file=source))
        # Building the data flattens merge keys in place, so it works on a tree of its own.
        return Document(_Loader(text).get_single_data(), source, root)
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
