"""Opening, moving and deleting the file of a saved game."""

from contextlib import suppress
from pathlib import Path

from roanoke_gui.session.match import Match
from roanoke_gui.storage.paths import backup_of
from rules import saves
from rules.base.files import MOST_SAVE_BYTES, BadInput, read_text
from rules.base.language import _


def open_save(path: Path) -> Match:
    """Raises `BadInput`, with the file and the cause."""
    text = read_text(path, MOST_SAVE_BYTES)
    try:
        return Match.from_save(saves.read(text))
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from None


def open_if_sound(path: Path) -> Match | None:
    try:
        return open_save(path)
    except BadInput:
        return None


def open_or_name_backup(path: Path) -> Match:
    """For the command line, where the backup can be offered only in words."""
    try:
        return open_save(path)
    except BadInput as error:
        if not open_if_sound(backup_of(path)):
            raise
        offer = _('Its backup is sound: roanoke --load "{file}"').format(file=backup_of(path))
        raise BadInput(f"{error} {offer}") from None


def move_save(path: Path, to: Path) -> None:
    for old, new in ((path, to), (backup_of(path), backup_of(to))):
        with suppress(FileNotFoundError):
            old.rename(new)


def delete_save(path: Path) -> None:
    backup_of(path).unlink(missing_ok=True)
    path.unlink(missing_ok=True)
