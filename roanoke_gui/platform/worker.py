"""The worker process, for bot turns, analysis, pictures and simulated games.

A thread would share the GIL, and make the window stutter. The process is a plain child with pickles
on its pipes, since `multiprocessing` would keep a second one of 14 MB beside it. It runs this file,
which therefore imports nothing of the game's.
"""

import os
import pickle
import signal
import subprocess
import sys
import threading
from collections import Counter, deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future
from contextlib import suppress
from queue import SimpleQueue
from typing import Any, Final, NoReturn, ParamSpec, TypeVar

P = ParamSpec("P")
S = TypeVar("S")
T = TypeVar("T")
Call = tuple[Callable[..., Any], tuple[Any, ...], dict[str, Any]]
Outcome = tuple[bool, Any]  # whether it succeeded, and its result or its error

WORKER_FLAG: Final = "--worker"  # makes the executable serve as the worker
_JOBS_AHEAD: Final = 8  # for each worker of a map, so that one long job leaves no other idle


class Worker:
    """Does one job at a time, in a process that starts with the first and dies with the game.

    Unlike a `ProcessPoolExecutor`, it can be stopped in mid-job, and holds up no exit. A job that
    kills the process twice fails with `ChildProcessError`.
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
                    started = self._process or self._start()
                    if stops == self._stops:
                        outcome = self._ask(call) if started else _do(call)  # slow beats never
            succeeded, value = outcome or (False, ChildProcessError("the job killed its worker"))
            if stops != self._stops:
                future.cancel()
            elif succeeded:
                future.set_result(value)
            else:
                future.set_exception(value)

    def _start(self) -> bool:
        """Whether there is now a process that answers."""
        with suppress(OSError):
            self._process = start_process()
            return self._ask((int, (), {})) is not None
        return False

    def _ask(self, call: Call) -> Outcome | None:
        """None if the process has died."""
        process = self._process
        assert process and process.stdin and process.stdout
        with suppress(OSError, EOFError, pickle.UnpicklingError):
            process.stdin.write(pickle.dumps(call))
            process.stdin.flush()
            outcome: Outcome = pickle.load(process.stdout)
            return outcome
        self._process = None
        with suppress(OSError), process:
            process.kill()
        return None


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def parallel_map(job: Callable[[S], T], items: Iterable[S], jobs: int) -> Generator[T, None, None]:
    """The results in order, from `jobs` workers at once. Closing the generator stops them."""
    workers = [Worker(inline=jobs == 1) for _ in range(jobs)]
    ahead: deque[tuple[Worker, Future[T]]] = deque()
    try:
        for item in items:
            busy = Counter(worker for worker, future in ahead if not future.done())
            idlest = min(workers, key=busy.__getitem__)
            ahead.append((idlest, idlest.submit(job, item)))
            if len(ahead) > _JOBS_AHEAD * jobs or ahead[0][1].done():
                yield ahead.popleft()[1].result()
        yield from (future.result() for _worker, future in ahead)
    finally:
        for worker in workers:
            worker.stop()


def start_process() -> subprocess.Popen[bytes]:
    """It is heard from only through its pipes, and opens no console on Windows."""
    arguments = [WORKER_FLAG] if hasattr(sys, "frozen") else ["-P", __file__, *sys.path]
    return subprocess.Popen(
        [sys.executable, *arguments],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )


def serve() -> NoReturn:
    """No error may leave this function: the Windows executable would show it in a box."""
    try:
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the game's to answer
        calls: SimpleQueue[Call] = SimpleQueue()
        threading.Thread(target=_listen, args=(calls,), daemon=True).start()
        with open(1, "wb") as replies:  # by number: a program with no console has no sys.stdout
            while True:
                replies.write(pickle.dumps(_do(calls.get())))
                replies.flush()
    finally:
        os._exit(0)


def _listen(calls: SimpleQueue[Call]) -> None:
    """The input ends when the game does, and then so does this process, even in mid-job."""
    try:
        with open(0, "rb") as requests:
            while True:
                calls.put(pickle.load(requests))
    finally:
        os._exit(0)


def _do(call: Call) -> Outcome:
    job, args, kwargs = call
    try:
        return True, job(*args, **kwargs)
    except Exception as error:  # it is raised again where the result is read
        return False, error


if __name__ == "__main__":
    sys.path[:] = sys.argv[1:]
    serve()
