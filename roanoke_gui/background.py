"""Long sums in another process. A thread would share the GIL, and make the window stutter."""

from __future__ import annotations

import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import TYPE_CHECKING, Any, ParamSpec, Protocol, TypeVar

# Imported late wherever it is used, because the title menu has no long sums.
if TYPE_CHECKING:
    from multiprocessing.process import BaseProcess

P = ParamSpec("P")
T = TypeVar("T")


class _Pipe(Protocol):
    def send(self, message: Any, /) -> None: ...
    def recv(self) -> Any: ...
    def close(self) -> None: ...


class Worker:
    """Does one job at a time, in a process that starts with the first and dies with the game.

    Unlike a `ProcessPoolExecutor`, it can be stopped in mid-job, and holds up no exit.
    """

    def __init__(self, inline: bool = False) -> None:
        """An `inline` worker does each job at once, which makes tests repeatable."""
        self._inline = inline
        self._one_at_a_time = threading.Lock()
        self._running: tuple[BaseProcess, _Pipe] | None = None
        self._stops = 0

    def submit(self, job: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        future: Future[T] = Future()
        order = (future, self._stops, (job, args, kwargs))
        if self._inline:
            future.set_result(job(*args, **kwargs))
        else:
            threading.Thread(target=self._run, args=order, daemon=True).start()
        return future

    def stop(self) -> None:
        """Abandon every job so far. A later one starts a new process."""
        self._stops += 1
        if running := self._running:
            running[0].kill()

    def _run(self, future: Future[Any], stops: int, call: tuple[Any, Any, Any]) -> None:
        with self._one_at_a_time:
            outcome = None
            # Twice, since the process may have been stopped or killed since the last job.
            for _attempt in range(2):
                if outcome is None and stops == self._stops:
                    outcome = self._in_process(call)
            if stops != self._stops:
                future.cancel()
                return
            succeeded, value = outcome or _attempt_job(call)  # slow beats never
            if succeeded:
                future.set_result(value)
            else:
                future.set_exception(value)

    def _in_process(self, call: tuple[Any, Any, Any]) -> tuple[bool, Any] | None:
        try:
            self._running = self._running or _start()
            self._running[1].send(call)
            outcome: tuple[bool, Any] = self._running[1].recv()
        except (OSError, EOFError):
            if self._running:
                self._running[1].close()
                self._running[0].join(1)
            self._running = None
            return None
        return outcome


def _start() -> tuple[BaseProcess, _Pipe]:
    import multiprocessing

    spawning = multiprocessing.get_context("spawn")
    ours, theirs = spawning.Pipe()
    process = spawning.Process(target=_serve, args=(theirs,), daemon=True)
    process.start()
    theirs.close()
    return process, ours


def _attempt_job(call: tuple[Any, Any, Any]) -> tuple[bool, Any]:
    job, args, kwargs = call
    try:
        return True, job(*args, **kwargs)
    except Exception as error:  # it is raised again where the result is read
        return False, error


def _serve(pipe: _Pipe) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the window's to answer
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    try:
        while True:
            pipe.send(_attempt_job(pipe.recv()))
    except (OSError, EOFError):
        return


def _exit_with_parent() -> None:
    import multiprocessing

    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(0)
