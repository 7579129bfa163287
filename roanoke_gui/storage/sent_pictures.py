"""The pictures that came in invitations. They stand in for packs that are not installed here."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from roanoke_gui.platform import folders
from roanoke_gui.platform.atomic import write_atomically
from roanoke_gui.storage.paths import POST
from rules.base.files import BadInput
from rules.content.packs import listing
from rules.exchange.pictures import PictureFile, read_picture


def keep(pictures: Mapping[str, PictureFile]) -> None:
    """By names such as "cards/<id>". Raises `OSError`."""
    try:
        for name, picture in pictures.items():
            stem = _folder() / name.replace("/", "-")
            write_atomically(stem.with_suffix(f".{picture.format}"), picture.data)
    finally:
        _files_in.cache_clear()
        _read.cache_clear()


def find(subject: str, picture_id: str) -> PictureFile | None:
    path = _files_in(_folder()).get(f"{subject}-{picture_id}")
    return _read(path) if path else None


def _folder() -> Path:
    return folders.home() / POST / "pictures"


@cache
def _files_in(folder: Path) -> dict[str, Path]:
    try:
        return {path.stem: path for path in listing(folder)}
    except BadInput:
        return {}


@cache
def _read(path: Path) -> PictureFile | None:
    try:
        return read_picture(path)
    except BadInput:
        return None
