"""Listing a folder of saves quickly, without replaying them. No entry holds a secret."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, Field, ValidationError

from roanoke_gui.session.record import Record
from roanoke_gui.storage.paths import modified, save_paths
from roanoke_gui.storage.save_files import open_save
from rules import saves
from rules.base.files import MOST_SAVE_BYTES, BadInput, read_text


class _Heading(BaseModel):
    """All that a list needs of a save. The rest must be JSON, but is not looked at."""

    game: Literal["roanoke"]
    version: int = Field(ge=1, le=saves.FORMAT_VERSION)
    session: Record


@dataclass(frozen=True)
class ListedSave:
    path: Path
    date: datetime
    record: Record | None  # with its `standing`; None if the file cannot be opened
    problem: str = ""


def list_saves(folder: Path) -> list[ListedSave]:
    """Newest first. A bad file is an entry with a problem."""
    entries = [entry_for(path) for path in save_paths(folder)]
    return sorted(entries, key=lambda entry: (entry.date, entry.path.name), reverse=True)


def entry_for(path: Path) -> ListedSave:
    try:
        record = _record_as_written(path) or _record_by_replaying(path)
    except BadInput as error:
        return ListedSave(path, modified(path), None, str(error).removeprefix(f"{path}: "))
    return ListedSave(path, record.saved_at or modified(path), record)


def _record_as_written(path: Path) -> Record | None:
    with suppress(OSError, ValidationError):
        if 0 < path.stat().st_size <= MOST_SAVE_BYTES:
            record = _Heading.model_validate_json(path.read_bytes()).session
            return record if record.standing else None
    return None


def _record_by_replaying(path: Path) -> Record:
    match = open_save(path)
    written = Record.of(saves.read(read_text(path, MOST_SAVE_BYTES)))
    return written.but(standing=match.standing())
