"""The files of saved games: where they are, and opening, writing and deleting one."""

import secrets
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Final

from roanoke_gui.play.match import Match
from roanoke_gui.storage.atomic import write_atomically
from rules import saves
from rules.files import BadInput, read_text
from rules.text.language import _

# Within the data folder.
SAVES: Final = Path("saves")
AUTOSAVE: Final = SAVES / "autosave.json"
FINISHED: Final = Path("finished")

# How a file's name begins. A player's own words never go into one.
NAMED: Final = "save"
SET_ASIDE: Final = "unfinished"


def fresh_path(folder: Path, kind: str, suffix: str = ".json") -> Path:
    return folder / f"{kind}-{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(3)}{suffix}"


def backup_of(path: Path) -> Path:
    return path.parent / f"{path.name}.bak"


def open_save(path: Path) -> Match:
    """Raises `BadInput`, with the file and the cause."""
    text = read_text(path, saves.MOST_SAVE_BYTES)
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


def write_with_backup(path: Path, text: str, backup: str) -> None:
    write_atomically(path, text)
    write_atomically(backup_of(path), backup)


def move_save(path: Path, to: Path) -> None:
    for old, new in ((path, to), (backup_of(path), backup_of(to))):
        with suppress(FileNotFoundError):
            old.rename(new)


def delete_save(path: Path) -> None:
    backup_of(path).unlink(missing_ok=True)
    path.unlink(missing_ok=True)
