"""A lock between running copies, which the system lets go of however its holder ends."""

import os
from contextlib import suppress
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

_held: dict[Path, tuple[BaseFileLock, os.stat_result]] = {}


def hold_until_exit(path: Path) -> bool:
    """False if another process holds it. Ask before each use: its file may have been deleted."""
    with suppress(KeyError, FileNotFoundError):
        if os.path.samestat(_held[path][1], path.stat()):
            return True
    path.parent.mkdir(parents=True, exist_ok=True)
    lock = FileLock(path, blocking=False, thread_local=False, fallback_to_soft=False)
    try:
        lock.acquire()
        _held[path] = lock, path.stat()
    except OSError as error:
        # A file system without locks should not stop all saving.
        return not isinstance(error, Timeout)
    return True
