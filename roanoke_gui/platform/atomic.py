"""Writing a file so that, whenever the program dies, it is either the old one or the new."""

import os
from contextlib import suppress
from pathlib import Path


def write_atomically(path: Path, contents: str | bytes) -> None:
    """Raises `OSError`, and then leaves the file as it was."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(contents.encode() if isinstance(contents, str) else contents)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise
    _flush_folder(path.parent)


def remove_drafts(path: Path) -> None:
    """Of a file and its backup, left by a program that was killed as it wrote."""
    for draft in path.parent.glob(f".{path.name}.*.tmp"):
        draft.unlink(missing_ok=True)


def _flush_folder(folder: Path) -> None:
    """Make the new name outlast a power cut. Windows cannot open a folder, and has no need."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
