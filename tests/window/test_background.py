import operator
import os
import pickle
import subprocess
import sys
import time
from concurrent.futures import CancelledError

import pytest

from roanoke_gui.platform.worker import WORKER_FLAG, Worker, parallel_map, start_process


@pytest.fixture
def worker():
    worker = Worker()
    yield worker
    worker.stop()


def test_jobs_run_in_one_other_process_and_raise_where_they_are_read(worker):
    process = worker.submit(os.getpid).result(60)
    with pytest.raises(ValueError, match="nonsense"):
        worker.submit(int, "nonsense").result(60)
    assert worker.submit(os.getpid).result(60) == process != os.getpid()


def test_a_job_can_be_stopped_and_the_next_still_runs(worker):
    process = worker.submit(os.getpid).result(60)
    endless = worker.submit(time.sleep, 3600)
    worker.stop()
    with pytest.raises(CancelledError):
        endless.result(60)
    assert worker.submit(os.getpid).result(60) not in (process, os.getpid())


def test_the_worker_ends_with_the_game_even_in_mid_job():
    process = start_process()
    process.communicate(pickle.dumps((time.sleep, (3600,), {})), timeout=60)
    assert process.returncode == 0


def test_the_worker_ends_quietly_when_nobody_is_left_to_hear_its_answer():
    command = [sys.executable, "-m", "roanoke_gui", WORKER_FLAG]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, **pipes) as process:
        process.stdout.close()
        pickle.dump((bytes, (100_000,), {}), process.stdin)
        process.stdin.flush()
        assert (process.wait(60), process.stderr.read()) == (0, b"")


def test_a_job_that_kills_its_worker_is_not_tried_in_the_game(worker):
    with pytest.raises(ChildProcessError):
        worker.submit(os._exit, 1).result(60)
    assert worker.submit(os.getpid).result(60) != os.getpid()


def test_a_map_keeps_its_order_and_uses_every_worker():
    assert list(parallel_map(str, range(50), jobs=2)) == list(map(str, range(50)))
    assert len(set(parallel_map(operator.call, [os.getpid] * 4, jobs=2)) - {os.getpid()}) == 2


def test_jobs_are_still_done_if_no_process_can_be_started(worker, monkeypatch):
    monkeypatch.setattr(sys, "executable", "/nowhere/python")
    assert worker.submit(os.getpid).result(60) == os.getpid()


def test_no_job_makes_the_worker_load_pygame():
    modules = (
        "session.thinking",
        "session.help",
        "screens.replay.turning_points",
        "platform.worker",
        "app.cli",
    )
    imports = "; ".join(f"import roanoke_gui.{module}" for module in modules)
    program = f"{imports}; import sys; print('pygame' in sys.modules)"
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert done.stdout == "False\n", done.stderr
