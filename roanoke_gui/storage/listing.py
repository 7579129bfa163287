"""Listing a folder of saves quickly, without replaying them. No entry holds a secret."""

import os
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Final

from roanoke_gui.session.record import Record
from roanoke_gui.storage.paths import modified, save_paths
from roanoke_gui.storage.save_files import open_save
from rules import saves
from rules.base.files import BadInput, read_text

# How this version begins and ends a file. Any other file is read in full.
_HEAD: Final = f'{{\n"game": "roanoke",\n"version": {saves.FORMAT_VERSION},\n"session": '.encode()
_TAIL: Final = b"\n}\n"


@dataclass(frozen=True)
class Entry:
    path: Path
    date: datetime
    record: Record | None  # with its `standing`; None if the file cannot be opened
    problem: str = ""


def list_saves(folder: Path) -> list[Entry]:
    """Newest first. A bad file is an entry with a problem."""
    entries = [entry_for(path) for path in save_paths(folder)]
    return sorted(entries, key=lambda entry: (entry.date, entry.path.name), reverse=True)


def entry_for(path: Path) -> Entry:
    try:
        record = _record_at_head(path) or _record_by_replaying(path)
    except BadInput as error:
        return Entry(path, modified(path), None, str(error).removeprefix(f"{path}: "))
    return Entry(path, record.saved_at or modified(path), record)


def _record_at_head(path: Path) -> Record | None:
    if not os.path.isfile(path):  # noqa: PTH113 (Path's can raise)
        return None
    with suppress(OSError, ValueError), path.open("rb") as file:
        if file.read(len(_HEAD)) == _HEAD:
            line = file.readline(saves.MOST_SAVE_BYTES)
            record = Record.model_validate_json(line.removesuffix(b",\n"))
            file.seek(-len(_TAIL), os.SEEK_END)
            if record.standing and file.read() == _TAIL:
                return record
    return None


def _record_by_replaying(path: Path) -> Record:
    match = open_save(path)
    written = Record.of(saves.read(read_text(path, saves.MOST_SAVE_BYTES)))
    return written.but(standing=match.standing())
