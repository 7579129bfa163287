"""Saving the game in progress after every move, away from the thread that draws."""

import os
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from datetime import datetime
from pathlib import Path
from queue import SimpleQueue
from typing import Final

from roanoke_gui.play.match import Match
from roanoke_gui.storage import listing, save_files
from roanoke_gui.storage.save_files import AUTOSAVE, NAMED, SAVES, SET_ASIDE
from roanoke_gui.storage.slot import Slot
from roanoke_gui.storage.store import Store
from rules import saves
from rules.saves import Save
from rules.text.language import _

# One thread, so that writes reach the disk in the order they were asked for.
_WRITER: Final = ThreadPoolExecutor(1, "saving")


class Keeper:
    def __init__(self, store: Store, notify: Callable[[str], None]) -> None:
        self._store, self._notify = store, notify
        self._following: tuple[Match, Slot] | None = None
        self._revision: int | None = None
        self._writes: list[Future[None]] = []
        self._news: SimpleQueue[str] = SimpleQueue()
        self._failing = False
        self.at_work = False  # whether the game on the screen is one that is saved

    def follow(self, match: Match, source: Path | None = None) -> None:
        """Make this the game in progress. `source` is the listed save that it was opened from."""
        self.at_work = match.to_move is not None
        if not self.at_work or (self._following and self._following[0] is match):
            return
        self.update()
        resumed = source if source and source.name.startswith(SET_ASIDE) else None
        self._following = match, Slot(self._store.folder, self._news.put, resumed)
        self._revision = None
        self._writes.append(_WRITER.submit(lambda: None))  # the last game's write must stand
        self.update()

    def update(self) -> None:
        """Called between frames, when no move is half applied."""
        if self._following and self._following[0].revision != self._revision:
            match, slot = self._following
            self._revision = match.revision
            # A disk that lags is given only the newest state.
            if self._writes and self._writes[-1].cancel():
                self._writes.pop()
            self._writes.append(_WRITER.submit(slot.write, _dated(match)))
        while self._writes and self._writes[0].done():
            self._take_result(self._writes.pop(0))
        while not self._news.empty():
            self._notify(_(self._news.get()))

    def settle(self) -> None:
        """Wait until all that has been played is on the disk."""
        self.update()
        _WRITER.submit(lambda: None).result()
        self.update()

    def abandon(self) -> None:
        """Save no more of a game that an error may have left in disorder."""
        self._following = None
        _WRITER.submit(lambda: None).result()
        self._writes.clear()

    def unsaved_game(self) -> Match | None:
        """The game in progress, if it exists only in memory."""
        self.settle()
        match = self._following[0] if self._following and self._failing else None
        return match if match and match.to_move else None

    def save_as(self, title: str) -> None:
        """Keep a copy of the game in progress. Raises `OSError`."""
        assert self._following
        text = saves.write(_dated(self._following[0], title=title))
        path = save_files.fresh_path(self._store.folder / SAVES, NAMED)
        save_files.write_with_backup(path, text, text)

    def saved_games(self) -> list[listing.Entry]:
        """All but the game in progress."""
        self.settle()
        entries = listing.list_saves(self._store.folder / SAVES)
        return [entry for entry in entries if entry.path.name != AUTOSAVE.name]

    def game_to_continue(self) -> Path | None:
        """The autosave, even a damaged one; failing that, the game last set aside."""
        self.settle()
        autosave = self._store.folder / AUTOSAVE
        if os.path.lexists(autosave) or os.path.lexists(save_files.backup_of(autosave)):
            entry = listing.entry_for(autosave)
            if not (entry.record and entry.record.standing and entry.record.standing.winner):
                return autosave
        aside = listing.save_paths(self._store.folder / SAVES, SET_ASIDE)
        entries = map(listing.entry_for, sorted(aside, key=listing.modified, reverse=True))
        return next((entry.path for entry in entries if entry.record), None)

    def _take_result(self, write: Future[None]) -> None:
        try:
            write.result()
            self._failing = False
        except OSError as error:
            self._failing = True
            self._store.warn_unwritable(error)


def _dated(match: Match, title: str = "") -> Save:
    return match.to_save(title=title, saved_at=datetime.now().astimezone())
