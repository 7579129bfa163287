"""Writes to the disk, made away from the thread that draws, and tried again until they succeed."""

import time
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass
from typing import Final

RETRY_SECONDS: Final = 1.0
QUIET_SECONDS: Final = 3.0  # a virus scanner or a backup holds a file for less than this

# One thread, so that writes reach the disk in the order they were asked for.
_THREAD: Final = ThreadPoolExecutor(1, "saving")


@dataclass
class _Write:
    action: Callable[[], object]
    attempt: Future[object] | None  # None while it waits for its next try
    error: OSError | None = None
    first_failed: float = 0
    last_failed: float = 0


class WriteQueue:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._now = clock
        self._writes: dict[Hashable, _Write] = {}

    def __contains__(self, key: Hashable) -> bool:
        return key in self._writes

    @property
    def lasting_error(self) -> OSError | None:
        writes = self._writes.values()
        lasting = (it for it in writes if it.last_failed - it.first_failed >= QUIET_SECONDS)
        return next((it.error for it in lasting), None)

    def put(self, key: Hashable, action: Callable[[], object]) -> Future[object]:
        """It replaces an earlier write of the same key, so a slow disk gets only the newest."""
        self._collect()
        write = self._writes.setdefault(key, _Write(action, None))
        if write.attempt:
            write.attempt.cancel()
        write.action, write.attempt = action, _THREAD.submit(action)
        return write.attempt

    def update(self) -> None:
        """Call it every frame."""
        self._collect()
        self._retry(RETRY_SECONDS)

    def flush(self) -> None:
        """Try every write now, and wait. What is left in the queue has failed."""
        self._collect()
        self._retry(0)
        wait(it.attempt for it in self._writes.values() if it.attempt)
        self._collect()

    def finish(self) -> OSError | None:
        """For closing: outwait a brief failure, and return one that stays."""
        for pause in (0, 0.1, 0.3):
            time.sleep(pause)
            self.flush()
            if not self._writes:
                return None
        return next(iter(self._writes.values())).error

    def _retry(self, after_seconds: float) -> None:
        for write in self._writes.values():
            if not write.attempt and self._now() - write.last_failed >= after_seconds:
                write.attempt = _THREAD.submit(write.action)

    def _collect(self) -> None:
        for key, write in list(self._writes.items()):
            if write.attempt and write.attempt.done():
                error = write.attempt.exception()
                if isinstance(error, OSError):
                    write.last_failed = self._now()
                    write.first_failed = write.first_failed if write.error else write.last_failed
                    write.attempt, write.error = None, error
                else:
                    del self._writes[key]
                    write.attempt.result()  # any other error is a bug
