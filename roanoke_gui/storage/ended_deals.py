"""The deals that have been played to an end, which names the witch.

Each has an empty file, so that deleting a finished game does not make its older saves secret again.
"""

import hashlib
import json
import os
from collections.abc import Iterator
from contextlib import suppress

from roanoke_gui.platform.store import Store
from roanoke_gui.storage.paths import ENDED, FINISHED, save_paths
from rules.base.files import read_text


class EndedDeals:
    """A deal is given as a save's sealed `start`, which even a save with no id has."""

    def __init__(self, store: Store) -> None:
        self._store, self._folder = store, store.folder / ENDED
        self._names: frozenset[str] = frozenset()  # kept here too, in case the disk is failing

    def add(self, *starts: str) -> None:
        self._names |= set(map(_file_name, starts))
        self._store.writes.put(self, self._write)

    def __contains__(self, start: str) -> bool:
        # Version 1.0.0 kept only the finished games themselves.
        if not (self._names or os.path.lexists(self._folder)) and (old := list(self._archived())):
            self.add(*old)
        name = _file_name(start)
        return name in self._names or os.path.lexists(self._folder / name)

    def _archived(self) -> Iterator[str]:
        for path in save_paths(self._store.folder / FINISHED):
            with suppress(ValueError, LookupError, TypeError, RecursionError):
                yield str(json.loads(read_text(path))["start"])

    def _write(self) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)
        for name in self._names:
            (self._folder / name).touch()


def _file_name(start: str) -> str:
    return hashlib.sha256(start.encode(errors="replace")).hexdigest()[:16]
