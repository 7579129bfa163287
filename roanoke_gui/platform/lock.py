"""A lock between running copies, which the system lets go of however its holder ends."""

import errno
import os
import sys
from pathlib import Path

_held: set[Path] = set()


def hold_until_exit(path: Path) -> bool:
    """False if another process holds it."""
    if path not in _held:
        path.parent.mkdir(parents=True, exist_ok=True)
        handle = os.open(path, os.O_RDWR | os.O_CREAT, 0o666)
        try:
            _lock(handle)
        except OSError as error:
            os.close(handle)
            # Any other error is a file system without locks, which should not stop all saving.
            return error.errno not in (errno.EACCES, errno.EAGAIN)
        _held.add(path)
    return True


if sys.platform == "win32":
    import msvcrt

    def _lock(handle: int) -> None:
        msvcrt.locking(handle, msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    def _lock(handle: int) -> None:
        fcntl.lockf(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
