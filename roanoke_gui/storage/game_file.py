"""The file that one game is saved to as it is played, and what becomes of the game before it."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from roanoke_gui.platform.atomic import remove_drafts, write_atomically
from roanoke_gui.platform.lock import hold_until_exit
from roanoke_gui.session.match import Match
from roanoke_gui.session.record import Record
from roanoke_gui.storage import save_files
from roanoke_gui.storage.paths import (
    CHAPTER_SET_ASIDE,
    DAMAGED,
    FINISHED,
    NAMED,
    SAVES,
    SET_ASIDE,
    autosave_of,
    backup_of,
    fresh_path,
    save_paths,
)
from rules import saves
from rules.base.language import N_
from rules.saves import Save


class GameFile:
    """`write` is for the writing thread alone. What it tells is not yet translated."""

    def __init__(
        self,
        folder: Path,
        tell: Callable[[str], None],
        opening: Save,
        source: Path | None,
        previous: "GameFile | None",
    ) -> None:
        """`opening` is the game as it was opened from `source`, in place of `previous`."""
        self._folder, self._tell, self._opening, self._previous = folder, tell, opening, previous
        chapter = Record.of(opening).chapter
        self._autosave = self._path = folder / autosave_of(chapter)
        self._aside = CHAPTER_SET_ASIDE if chapter else SET_ASIDE  # Continue offers no chapter
        self._has_room = self._replaced = False
        self._on_disk: bytes | None = None  # what this game last left at its path, or found there
        self._last_text: str | None = None
        self._archive: Path | None = None
        # A set-aside game that is resumed moves into the autosave.
        self._resumed = source if source and source.name.startswith(self._aside) else None
        self._resumed_bytes = None
        with suppress(OSError):
            self._resumed_bytes = self._resumed and _contents(self._resumed)

    def write(self, save: Save) -> None:
        """Raises `OSError`, after which it can be tried again, even once another game has begun."""
        if self._previous:
            self._previous._replaced, self._previous = True, None
        text, standing = saves.write(save), Record.of(save).standing
        finished = standing and standing.winner
        if finished:
            self._archive = self._archive or fresh_path(self._folder / FINISHED, "game")
            write_atomically(self._archive, text)
        if self._path == self._autosave:
            self._find_room()
        if finished and self._path != self._autosave:
            save_files.delete_save(self._path)
        else:
            write_atomically(self._path, text)
            backup, self._last_text, self._on_disk = self._last_text, text, text.encode()
            if backup or not backup_of(self._path).exists():  # a continued game's backup stands
                write_atomically(backup_of(self._path), backup or text)
        if self._resumed and _contents(self._resumed) == self._resumed_bytes:
            save_files.delete_save(self._resumed)
        self._resumed = None

    def write_copy(self, save: Save) -> None:
        """A named save. Raises `OSError`."""
        path, text = fresh_path(self._folder / SAVES, NAMED), saves.write(save)
        write_atomically(path, text)
        with suppress(OSError):  # the save itself is made
            write_atomically(backup_of(path), text)

    def _find_room(self) -> None:
        """Before every write, since the folder may have been deleted, or the autosave taken."""
        saves_folder = self._folder / SAVES
        if self._replaced:
            # The next game sets the autosave aside, or is about to, without these last moves.
            older = save_paths(saves_folder, self._aside) if self._on_disk else []
            moved = (path for path in older if _contents(path) == self._on_disk)
            if not self._on_disk or _contents(self._autosave) != self._on_disk:
                self._path = next(moved, fresh_path(saves_folder, self._aside))
        elif not hold_until_exit(self._autosave.with_suffix(".lock")):
            self._tell(N_("Roanoke is already running, so this game is kept under Saved games."))
            self._path = fresh_path(saves_folder, self._aside)
        elif not self._has_room or _contents(self._autosave) != self._on_disk:
            self._set_aside_the_game_before()
            self._has_room, self._on_disk = True, _contents(self._autosave)

    def _set_aside_the_game_before(self) -> None:
        remove_drafts(self._autosave)
        backup = backup_of(self._autosave)
        if not os.path.lexists(self._autosave) and backup.exists():
            backup.rename(self._autosave)
        if os.path.lexists(self._autosave):
            before = save_files.open_if_sound(self._autosave)
            if before and before.to_move is None:
                backup.unlink(missing_ok=True)  # the game itself is among the finished ones
            elif before is None or not _is_same_moment(before, Match.from_save(self._opening)):
                aside = fresh_path(self._folder / SAVES, self._aside if before else DAMAGED)
                save_files.move_save(self._autosave, aside)
                self._tell(_why_set_aside(before, Record.of(self._opening)))


def _contents(path: Path) -> bytes | None:
    return path.read_bytes() if path.is_file() else None


def _is_same_moment(one: Match, other: Match) -> bool:
    # A save that a script wrote has no id, and gets a new one each time it is opened.
    return one.to_save(id="same") == other.to_save(id="same")


def _why_set_aside(before: Match | None, now: Record) -> str:
    if before is None:
        return N_("The save that could not be opened is kept, as it was, under Saved games.")
    if before.record.id == now.id:
        return N_("This game was last left at another point, which is kept under Saved games.")
    return N_("Your unfinished game is kept under Saved games.")
