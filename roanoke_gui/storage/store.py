"""Small versioned JSON files in the data folder, whose troubles never stop the game."""

import json
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from roanoke_gui.folders import home
from roanoke_gui.storage.atomic import write_atomically
from rules.content.model import Model, Version
from rules.files import BadInput, Document, at_line, read_text
from rules.text.language import _


class Stored(Model):
    """The contents of one file. Every field needs a default."""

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
            # Building a validator is slow, and the defaults need none.
            missing = not os.path.lexists(path)
            return shape.model_construct() if missing else _read_json(path).as_a(shape)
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
            write_atomically(path, contents.model_dump_json(indent=2) + "\n")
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
