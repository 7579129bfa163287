"""Small versioned JSON files in the data folder, whose troubles never stop the game."""

from __future__ import annotations

import json
import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar, cast

from roanoke_gui.platform.atomic import write_atomically
from roanoke_gui.platform.folders import home
from rules.base.files import BadInput, Document, at_line, read_text
from rules.base.language import _

if TYPE_CHECKING:
    from rules.content.model import Version


@dataclass(frozen=True)
class Stored:
    """The contents of one file. Every field needs a default.

    It is no pydantic model, since loading pydantic would be a third of the time to the title menu.
    """

    version: Version = 1


S = TypeVar("S", bound=Stored)


class Store:
    def __init__(self, notify: Callable[[str], None]) -> None:
        self.folder = home()
        self._notify = notify
        self._warned = False
        self._damaged: set[Path] = set()

    def read(self, name: str, shape: type[S], if_damaged: str) -> S:
        """The defaults if the file is missing; if it is bad, also a notice with the cause."""
        path = self.folder / name
        try:
            return _checked(_read_json(path), shape) if os.path.lexists(path) else shape()
        except BadInput as error:
            self._damaged.add(path)
            self._notify(f"{if_damaged}\n{error}")
            return shape()

    def write(self, name: str, contents: Stored) -> None:
        path = self.folder / name
        if path in self._damaged:
            self._damaged.remove(path)
            with suppress(OSError):
                path.replace(path.with_name(f"{path.name}.damaged"))
        try:
            write_atomically(path, json.dumps(asdict(contents), indent=2) + "\n")
        except OSError as error:
            self.warn_unwritable(error)

    def warn_unwritable(self, error: OSError) -> None:
        """Only the first failure is reported."""
        if not self._warned:
            self._warned = True
            warning = _(
                "Nothing can be saved in {folder}: {cause}. You can play on, but the game will "
                "be lost if you quit or start another."
            )
            self._notify(warning.format(folder=self.folder, cause=error.strerror or error))


def _checked(document: Document, shape: type[S]) -> S:
    from roanoke_gui.platform.validation import model_of

    checked = document.as_a(model_of(cast(Any, shape)))
    return shape(**dict(checked))


def _read_json(path: Path) -> Document:
    text = read_text(path).replace("\N{NO-BREAK SPACE}", " ")
    if not text.strip():
        raise BadInput(_("{file}: is empty").format(file=path.name))
    try:
        return Document(json.loads(text), path.name)
    except (ValueError, RecursionError) as error:
        known = isinstance(error, json.JSONDecodeError) and error.lineno
        place = at_line(path.name, known - 1) if known else path.name
        raise BadInput(_("{file}: is not valid JSON").format(file=place)) from None
