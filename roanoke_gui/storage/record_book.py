"""Reading the finished games into the record book. It is the worker's job, never a frame's."""

import os
import time
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Final, Literal, NamedTuple

from pydantic import BaseModel, Field, ValidationError

from roanoke_gui.platform.atomic import write_atomically
from roanoke_gui.session.match import Match
from roanoke_gui.session.record import Record
from roanoke_gui.session.records.book import Book, book_of
from roanoke_gui.session.records.result import Result, result_of
from roanoke_gui.storage.paths import FINISHED, modified
from rules import saves
from rules.base.files import MOST_SAVE_BYTES, BadInput, read_text

CACHE: Final = "record-book.cache"
SECONDS_AT_A_TIME: Final = 0.4  # so that the book fills as it is read, and other jobs get a turn

_Stamp = tuple[int, int]  # a file's time of change and its size


class _Read(NamedTuple):
    stamp: _Stamp
    result: Result | None


class _Cache(BaseModel):
    """What each file came to. Raise the version whenever a `Result` would come out otherwise."""

    version: Literal[1]
    files: dict[str, _Read] = Field(default_factory=dict)


def read_book(
    folder: Path, latest: Result | None = None, seconds: float = SECONDS_AT_A_TIME
) -> Book:
    """Call it again while any file is `unread`. `latest` may not have reached the disk yet."""
    stamps, old = _stamps(folder / FINISHED), _read_cache(folder)
    cache = _Cache(version=1)
    cache.files = {at: it for at, it in old.files.items() if stamps.get(at) == it.stamp}
    waiting = sorted(stamps.keys() - cache.files.keys(), key=stamps.__getitem__)
    unreadable = 0  # these are tried every time, since a file may only have been held

    def read_until(deadline: float) -> None:
        nonlocal unreadable
        while waiting:
            name = waiting.pop()
            try:
                cache.files[name] = _Read(stamps[name], _result_in(folder / FINISHED / name))
            except BadInput:
                unreadable += 1
            else:
                if time.monotonic() > deadline:
                    return

    read_until(time.monotonic() + seconds)
    if cache.files != old.files:
        try:
            write_atomically(folder / CACHE, cache.model_dump_json())
        except OSError:
            read_until(float("inf"))  # another call would only begin again
    results = [it.result for it in cache.files.values()]
    book = book_of(filter(None, [*results, latest]))
    return replace(book, unreadable=unreadable, unread=len(waiting))


def _stamps(folder: Path) -> dict[str, _Stamp]:
    stamps = {}
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            if entry.name.endswith(".json") and not entry.name.startswith("."):
                with suppress(OSError):
                    status = entry.stat()
                    stamps[entry.name] = status.st_mtime_ns, status.st_size
    return stamps


def _read_cache(folder: Path) -> _Cache:
    try:
        return _Cache.model_validate_json((folder / CACHE).read_bytes())
    except (OSError, ValidationError):
        return _Cache(version=1)


def _result_in(path: Path) -> Result | None:
    """The game is replayed, so the book believes the rules rather than the file's own summary."""
    save = saves.read(read_text(path, MOST_SAVE_BYTES))
    when = Record.of(save).saved_at or modified(path)
    return result_of(Match.from_save(save), when.timestamp())
