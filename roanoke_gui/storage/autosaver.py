"""Saving the game in progress after every move, away from the thread that draws."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from datetime import datetime
from pathlib import Path
from queue import SimpleQueue
from typing import TYPE_CHECKING, Final

from roanoke_gui.platform.store import Store
from roanoke_gui.storage.paths import (
    AUTOSAVE,
    FINISHED,
    NAMED,
    SAVES,
    SET_ASIDE,
    fresh_path,
    save_to_continue,
)
from rules.base.language import _

# Imported late wherever they are used, because the title menu needs none of the rules.
if TYPE_CHECKING:
    from roanoke_gui.session.match import Match
    from roanoke_gui.storage.game_file import Slot
    from roanoke_gui.storage.listing import Entry
    from rules.saves import Save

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
        from roanoke_gui.storage.game_file import Slot

        self.at_work = True
        if self._following and self._following[0] is match:
            return
        self.update()
        resumed = source if source and source.name.startswith(SET_ASIDE) else None
        self._following = match, Slot(self._store.folder, self._news.put, resumed)
        self._revision = None
        self.update()

    def update(self) -> None:
        """Called between frames, when no move is half applied."""
        if self._following and self._following[0].revision != self._revision:
            match, slot = self._following
            # A disk that lags is given only the newest state of each game.
            if self._revision is not None and self._writes and self._writes[-1].cancel():
                self._writes.pop()
            self._revision = match.revision
            self._writes.append(_WRITER.submit(slot.write, _dated(match)))
        while self._writes and self._writes[0].done():
            self._take_result(self._writes.pop(0))
        while not self._news.empty():
            self._notify(_(self._news.get()))

    def settle(self) -> None:
        """Wait until all that has been played is on the disk."""
        self.update()
        wait(self._writes)
        self.update()

    def abandon(self) -> None:
        """Save no more of a game that an error may have left in disorder."""
        self._following = None
        wait(self._writes)
        self._writes.clear()

    def unsaved_game(self) -> Match | None:
        """The game in progress, if it exists only in memory."""
        self.settle()
        match = self._following[0] if self._following and self._failing else None
        return match if match and match.to_move else None

    def save_as(self, title: str) -> None:
        """Keep a copy of the game in progress. Raises `OSError`."""
        from roanoke_gui.storage.save_files import write_with_backup
        from rules import saves

        assert self._following
        text = saves.write(_dated(self._following[0], title=title))
        path = fresh_path(self._store.folder / SAVES, NAMED)
        write_with_backup(path, text, text)

    def saved_games(self) -> list[Entry]:
        """All but the game in progress."""
        from roanoke_gui.storage.listing import list_saves

        self.settle()
        entries = list_saves(self._store.folder / SAVES)
        return [entry for entry in entries if entry.path.name != AUTOSAVE.name]

    def finished_games(self) -> list[Entry]:
        from roanoke_gui.storage.listing import list_saves

        self.settle()
        return list_saves(self._store.folder / FINISHED)

    def game_to_continue(self) -> Path | None:
        self.settle()
        return save_to_continue(self._store.folder)

    def _take_result(self, write: Future[None]) -> None:
        try:
            write.result()
            self._failing = False
        except OSError as error:
            self._failing = True
            self._store.warn_unwritable(error)


def _dated(match: Match, title: str = "") -> Save:
    return match.to_save(title=title, saved_at=datetime.now().astimezone())
