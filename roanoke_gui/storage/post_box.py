"""The games played by post. Each has a file of its own, apart from the game in progress."""

import os
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path

from roanoke_gui.platform.atomic import write_atomically
from roanoke_gui.platform.lock import hold_until_exit
from roanoke_gui.platform.store import Store
from roanoke_gui.session.match import Match
from roanoke_gui.storage import save_files
from roanoke_gui.storage.ended_deals import EndedDeals
from roanoke_gui.storage.listing import ListedSave, list_saves
from roanoke_gui.storage.paths import FINISHED, POST, backup_of
from rules import saves
from rules.base.files import BadInput, printable
from rules.base.language import _


class PostBox:
    """A game that is opened stays in memory, and is this running copy's until it ends."""

    def __init__(self, store: Store) -> None:
        self._store, self.folder, self._ended = store, store.folder / POST, EndedDeals(store)
        self._open: dict[str, Match] = {}
        self._saved: dict[str, int | None] = {}  # each one's revision

    def find(self, game: str) -> Match | None:
        """Raises `BadInput` if it is here but cannot be opened."""
        path = self._path(game)
        if game not in self._open and any(map(os.path.lexists, (path, backup_of(path)))):
            self._claim(game)
            self._open[game] = match = self._read(game)
            self._saved[game] = match.revision if path.exists() else None
        return self._open.get(game)

    def keep(self, match: Match) -> None:
        """In place of any other copy of its game. Raises `BadInput` if that is open elsewhere."""
        assert match.record.post
        game = match.record.post.game
        self._claim(game)
        self._open[game], self._saved[game] = match, None
        self.flush()

    def has_ended_before(self, match: Match) -> bool:
        return match.to_move is not None and match.to_save().start in self._ended

    def delete(self, path: Path) -> None:
        """Raises `BadInput` or `OSError`."""
        self._claim(path.stem)
        self.flush()
        save_files.delete_save(path)
        self._open.pop(path.stem, None)

    def games(self) -> list[ListedSave]:
        self.flush()
        return list_saves(self.folder)

    def update(self) -> None:
        """Called between frames, when no move is half applied."""
        for game, match in self._open.items():
            if self._saved[game] != match.revision:
                self._saved[game] = match.revision
                save = match.to_save(saved_at=datetime.now().astimezone())
                over = match.to_move is None
                self._store.writes.put(self._path(game), partial(self._write, game, save, over))
                if over:
                    self._ended.add(save.start)

    def flush(self) -> None:
        self.update()
        self._store.writes.flush()

    def abandon(self) -> None:
        """Save no more of the games that an error may have left in disorder."""
        self._open.clear()

    def _path(self, game: str) -> Path:
        return self.folder / f"{game}.json"

    def _claim(self, game: str) -> None:
        with suppress(OSError):  # a disk that fails is told of when it is written to
            if not hold_until_exit(self.folder / "locks" / f"{game}.lock"):
                raise OpenElsewhere(
                    _("This game is open in another window of Roanoke. Use that one, or close it.")
                )

    def _read(self, game: str) -> Match:
        path = self._path(game)
        for source in (path, backup_of(path)):
            match = save_files.open_if_sound(source)
            if match and match.record.post and match.record.post.game == game:
                if source != path:
                    with suppress(OSError):
                        path.replace(path.with_suffix(".damaged"))
                return match
        words = _(
            "This game’s file, {file}, is damaged or from a newer version. "
            "Update, or ask your friend for the invitation anew: that restores the game."
        )
        raise BadInput(words.format(file=printable(path.name)))

    def _write(self, game: str, save: saves.Save, over: bool) -> None:
        text, path = saves.write(save), self._path(game)
        if over:
            write_atomically(self._store.folder / FINISHED / f"game-by-post-{game}.json", text)
        write_atomically(path, text)
        # A twin: a backup that was one move older could take back a turn that has been sent.
        write_atomically(backup_of(path), text)


class OpenElsewhere(BadInput):
    pass
