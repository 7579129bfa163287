"""Small versioned JSON files in the data folder, whose troubles never stop the game."""

import errno
import json
import os
import time
from collections.abc import Callable
from concurrent.futures import wait
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, Self, TypeVar

from roanoke_gui.platform.atomic import write_atomically
from roanoke_gui.platform.folders import home
from roanoke_gui.platform.write_queue import WriteQueue
from rules.base.files import BadInput, Document, at_line, read_text
from rules.base.language import _
from rules.content.model import Model, Version


class Stored(Model):
    """The contents of one file. Every field needs a default."""

    version: Version = 1

    def but(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)


S = TypeVar("S", bound=Stored)


class Store:
    def __init__(
        self, notify: Callable[[str], None], clock: Callable[[], float] = time.monotonic
    ) -> None:
        self.folder = home()
        self.writes = WriteQueue(clock)
        self._notify = notify
        self._damaged: set[Path] = set()

    def read(self, name: str, shape: type[S], if_damaged: str) -> S:
        """The defaults if the file is missing; if it is bad, also a notice with the cause."""
        path = self.folder / name
        if not os.path.lexists(path):
            return shape.model_construct()  # building a validator would slow the launch
        try:
            return _read_json(path).as_a(shape)
        except BadInput as error:
            self._damaged.add(path)
            self._notify(f"{if_damaged}\n{error}")
            return shape()

    def write(self, name: str, contents: Stored) -> None:
        """It waits for the first try. If that fails, `writes` goes on trying."""
        text = contents.model_dump_json(indent=2) + "\n"
        wait([self.writes.put(name, partial(self._write, self.folder / name, text))])

    def warning(self) -> str:
        """What to show for as long as saving fails; empty while all is well."""
        if error := self.writes.lasting_error:
            words = _("Saving has failed: {cause}. Roanoke keeps trying.")
            return words.format(cause=cause_of(error))
        return ""

    def _write(self, path: Path, text: str) -> None:
        if path in self._damaged:
            with suppress(FileNotFoundError):
                path.replace(path.with_name(f"{path.name}.damaged"))
            self._damaged.remove(path)
        write_atomically(path, text)


def cause_of(error: OSError) -> str:
    """The usual causes in the player's language; any other in the system's own words."""
    usual: dict[int | None, str] = {
        errno.ENOSPC: _("the disk is full"),
        errno.EROFS: _("the disk is read-only"),
        errno.EACCES: _("access is denied"),
    }
    return usual.get(error.errno) or error.strerror or str(error)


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
