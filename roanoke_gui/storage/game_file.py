"""The file that one game is saved to as it is played, and what becomes of the game before it."""

import os
from collections.abc import Callable
from pathlib import Path

from roanoke_gui.platform.atomic import remove_drafts, write_atomically
from roanoke_gui.platform.lock import hold_until_exit
from roanoke_gui.session.match import Match
from roanoke_gui.session.record import Record
from roanoke_gui.storage import save_files
from roanoke_gui.storage.paths import (
    AUTOSAVE,
    DAMAGED,
    FINISHED,
    SAVES,
    SET_ASIDE,
    backup_of,
    fresh_path,
)
from rules import saves
from rules.base.language import N_
from rules.saves import Save


class Slot:
    """Used by the writing thread alone. What it tells is not yet translated."""

    def __init__(self, folder: Path, tell: Callable[[str], None], taken_from: Path | None) -> None:
        """`taken_from` is a set-aside game that this one resumes, and so replaces."""
        self._folder, self._tell, self._taken_from = folder, tell, taken_from
        self._autosave = folder / AUTOSAVE
        self._path: Path | None = None
        self._archive: Path | None = None
        self._last_text: str | None = None

    def write(self, save: Save) -> None:
        """Raises `OSError`, after which it can be tried again."""
        text, standing = saves.write(save), Record.of(save).standing
        finished = standing and standing.winner
        if finished:
            self._archive = self._archive or fresh_path(self._folder / FINISHED, "game")
            write_atomically(self._archive, text)
        if self._path is None:
            self._path = self._make_room(save)
        if finished and self._path != self._autosave:
            save_files.delete_save(self._path)
        elif self._last_text or not backup_of(self._path).exists():
            save_files.write_with_backup(self._path, text, self._last_text or text)
        else:
            write_atomically(self._path, text)  # a game continued: its backup stands
        self._last_text = text
        if replaced := self._taken_from:
            self._taken_from = None
            save_files.delete_save(replaced)

    def _make_room(self, save: Save) -> Path:
        if not hold_until_exit(self._autosave.with_suffix(".lock")):
            self._tell(N_("Roanoke is already running, so this game is kept under Saved games."))
            return fresh_path(self._folder / SAVES, SET_ASIDE)
        remove_drafts(self._autosave)
        backup = backup_of(self._autosave)
        if not os.path.lexists(self._autosave) and backup.exists():
            backup.rename(self._autosave)
        if os.path.lexists(self._autosave):
            before = save_files.open_if_sound(self._autosave)
            if before and before.to_move is None:
                backup.unlink(missing_ok=True)  # the game itself is among the finished ones
            elif before is None or not _is_same_moment(before, Match.from_save(save)):
                aside = fresh_path(self._folder / SAVES, SET_ASIDE if before else DAMAGED)
                save_files.move_save(self._autosave, aside)
                self._tell(_why_set_aside(before, Record.of(save)))
        return self._autosave


def _is_same_moment(one: Match, other: Match) -> bool:
    # A save that a script wrote has no id, and gets a new one each time it is opened.
    return one.to_save(id="same") == other.to_save(id="same")


def _why_set_aside(before: Match | None, now: Record) -> str:
    if before is None:
        return N_("The save that could not be opened is kept, as it was, under Saved games.")
    if before.record.id == now.id:
        return N_("This game was last left at another point, which is kept under Saved games.")
    return N_("Your unfinished game is kept under Saved games.")
