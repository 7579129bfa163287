"""Long sums in another process. A thread would share the GIL, and make the window stutter.

The process is a plain child with pickles on its pipes, since `multiprocessing` would keep a second
one of 14 MB beside it. It runs this file, which therefore imports nothing of the game's.
"""

import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import suppress
from queue import SimpleQueue
from typing import Any, BinaryIO, Final, NoReturn, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")
Call = tuple[Callable[..., Any], tuple[Any, ...], dict[str, Any]]
Outcome = tuple[bool, Any]  # whether it succeeded, and its result or its error

WORKER_FLAG: Final = "--worker"  # makes the executable serve as the worker


class Worker:
    """Does one job at a time, in a process that starts with the first and dies with the game.

    Unlike a `ProcessPoolExecutor`, it can be stopped in mid-job, and holds up no exit.
    """

    def __init__(self, inline: bool = False) -> None:
        """An `inline` worker does each job at once, which makes tests repeatable."""
        self._inline = inline
        self._one_at_a_time = threading.Lock()
        self._process: subprocess.Popen[bytes] | None = None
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
        if process := self._process:
            process.kill()

    def _run(self, future: Future[Any], stops: int, call: Call) -> None:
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

    def _in_process(self, call: Call) -> Outcome | None:
        try:
            process = self._process = self._process or _start()
            assert process.stdin and process.stdout
            process.stdin.write(pickle.dumps(call))
            process.stdin.flush()
            outcome: Outcome = pickle.load(process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            if self._process:
                end_child(self._process)
            self._process = None
            return None
        return outcome


def _start() -> subprocess.Popen[bytes]:
    frozen = getattr(sys, "frozen", False)
    return start_child(
        [sys.executable, WORKER_FLAG] if frozen else [sys.executable, "-P", __file__, *sys.path]
    )


def start_child(command: Sequence[str]) -> subprocess.Popen[bytes]:
    """A process that is heard from only through its pipes, and opens no console on Windows."""
    return subprocess.Popen(
        command,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )


def end_child(process: subprocess.Popen[bytes]) -> None:
    with suppress(OSError), process:
        process.kill()


def _attempt_job(call: Call) -> Outcome:
    job, args, kwargs = call
    try:
        return True, job(*args, **kwargs)
    except Exception as error:  # it is raised again where the result is read
        return False, error


def serve() -> NoReturn:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the window's to answer
    calls: SimpleQueue[Call] = SimpleQueue()
    # By number, because a program with no console has no sys.stdin.
    with open(0, "rb") as requests, open(1, "wb") as replies:
        threading.Thread(target=_listen, args=(requests, calls), daemon=True).start()
        try:
            while True:
                replies.write(pickle.dumps(_attempt_job(calls.get())))
                replies.flush()
        finally:
            os._exit(1)  # or closing the input would wait for the listener


def _listen(requests: BinaryIO, calls: SimpleQueue[Call]) -> None:
    """The input ends when the game does, and then so does this process, even in mid-job."""
    try:
        while True:
            calls.put(pickle.load(requests))
    finally:
        os._exit(0)


if __name__ == "__main__":
    sys.path[:] = sys.argv[1:]
    serve()
