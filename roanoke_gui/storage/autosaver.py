"""Saving the game in progress after every move, away from the thread that draws."""

from __future__ import annotations

from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path
from queue import SimpleQueue
from typing import TYPE_CHECKING

from roanoke_gui.platform.store import Store
from roanoke_gui.storage import post_standing
from roanoke_gui.storage.ended_deals import EndedDeals
from roanoke_gui.storage.paths import (
    AUTOSAVE,
    FINISHED,
    SAVES,
    autosave_of,
    campaigns_under_way,
    is_in_progress,
    save_to_continue,
)
from rules.base.language import _

# Imported late where they are used: the title menu needs none of the rules, nor the lock.
if TYPE_CHECKING:
    from roanoke_gui.session.match import Match
    from roanoke_gui.storage.game_file import GameFile
    from roanoke_gui.storage.listing import ListedSave
    from roanoke_gui.storage.post_box import PostBox
    from rules.saves import Save


class Autosaver:
    def __init__(self, store: Store, notify: Callable[[str], None]) -> None:
        self._store, self._notify = store, notify
        self._ended = EndedDeals(store)
        self._match: Match | None = None
        self._file: GameFile | None = None
        self._revision: int | None = None
        # The latest game of each autosave, by its chapter; the ordinary game has none.
        self._files: dict[str | None, GameFile] = {}
        self._matches: dict[str | None, Match] = {}
        self._news: SimpleQueue[str] = SimpleQueue()
        self.post_box: PostBox | None = None  # its games are saved as often
        self.at_work = False  # whether the game on the screen is one that is saved

    def follow(self, match: Match, source: Path | None = None) -> None:
        """Make this the game in progress. `source` is the listed save that it was opened from."""
        from roanoke_gui.storage.game_file import GameFile

        self.at_work = True
        if match is self._match:
            return
        self.update()
        opening = match.to_save()
        # Whoever plays on from a replay has been told so already.
        if match.record.played_on is None and opening.start in self._ended:
            self._notify(_("This game has been finished once already, so the witch is no secret."))
        chapter = match.record.chapter
        previous = self._files.get(chapter)
        self._file = GameFile(self._store.folder, self._news.put, opening, source, previous)
        self._files[chapter], self._matches[chapter] = self._file, match
        self._match, self._revision = match, None
        self.update()

    def update(self) -> None:
        """Called between frames, when no move is half applied."""
        if self._match and self._file and self._match.revision != self._revision:
            self._revision, save = self._match.revision, _dated(self._match)
            self._store.writes.put(self._file, partial(self._file.write, save))
            if self._match.to_move is None:
                self._ended.add(save.start)
        if self.post_box:
            self.post_box.update()
        self._store.writes.update()
        while not self._news.empty():
            self._notify(_(self._news.get()))

    def flush(self) -> None:
        """Wait until all that has been played is on the disk, or has just failed to get there."""
        self.update()
        self._store.writes.flush()
        self.update()

    def abandon(self) -> None:
        """Save no more of a game that an error may have left in disorder."""
        self._matches = {key: it for key, it in self._matches.items() if it is not self._match}
        self._match = None
        if self.post_box:
            self.post_box.abandon()

    def unsaved_game(self, chapter: str | None = None) -> Match | None:
        """The game in progress, or that chapter, if it exists only in memory."""
        self.flush()
        match = self._matches.get(chapter)
        return (
            match
            if match and match.to_move and self._files[chapter] in self._store.writes
            else None
        )

    def save_as(self, title: str) -> None:
        """Keep a copy of the game in progress. Raises `OSError`."""
        assert self._match and self._file
        self._file.write_copy(_dated(self._match, title=title))

    def saved_games(self) -> list[ListedSave]:
        """All but the game in progress."""
        return [it for it in self._list(SAVES) if it.path.name != AUTOSAVE.name]

    def unfinished_games(self) -> list[ListedSave]:
        """The game in progress too. Newest first."""
        saves = self._list(SAVES)
        return [it for it in saves if (at := it.record and it.record.standing) and not at.winner]

    def finished_games(self) -> list[ListedSave]:
        return self._list(FINISHED)

    def game_to_continue(self) -> Path | None:
        self.flush()
        return save_to_continue(self._store.folder)

    def games_by_post(self) -> dict[Path, post_standing.PostStage]:
        """The unfinished ones."""
        self.flush()
        return post_standing.unfinished_games(self._store.folder)

    def campaigns_under_way(self) -> list[Path]:
        """Their files, within the data folder. Newest first."""
        self.flush()
        folder = self._store.folder
        return [path.relative_to(folder) for path in campaigns_under_way(folder)]

    def chapter_to_continue(self, chapter: str) -> Path | None:
        self.flush()
        path = self._store.folder / autosave_of(chapter)
        return path if is_in_progress(path) else None

    def _list(self, folder: Path) -> list[ListedSave]:
        from roanoke_gui.storage.listing import list_saves

        self.flush()
        return list_saves(self._store.folder / folder)


def _dated(match: Match, title: str = "") -> Save:
    return match.to_save(title=title, saved_at=datetime.now().astimezone())
