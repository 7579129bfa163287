"""The window's speed and memory, at 1920×1080 in software rendering. Needs Linux and Xvfb.

python -m benchmarks.window [launch] [idle] [frames] [--games N]
"""

# ruff: noqa: E402
import sys

# pygame loads numpy if it is installed, as it is for making the music. Players do not have it.
_WITHOUT_NUMPY = "import sys; sys.modules['numpy'] = None"
sys.modules["numpy"] = None

import argparse
import os
import resource
import subprocess
import tempfile
import time
from pathlib import Path
from statistics import median

import yaml

from benchmarks import window_frames
from benchmarks.window_frames import SIZE, cpu_seconds, family, report
from tests.window.real_window import real_window, virtual_screen
from tests.window.tables import full_position

LAUNCHES = 15
IDLE_SECONDS = 10

_BARE = f"""
import os, pygame
pygame.display.init()
window = pygame.Window("bare", {SIZE})
window.get_surface().fill("black")
window.flip()
os._exit(0)
"""
_TITLE = f"""
import os, sys, pygame
class UntilTheFirstPicture(pygame.Window):
    def flip(self):
        super().flip()
        os._exit(0)
pygame.Window = UntilTheFirstPicture
sys.argv[1:] = ["--size", "{SIZE[0]}x{SIZE[1]}"]
from roanoke_gui.__main__ import main
main()
"""


def _launch(script):
    """Seconds of CPU and of the clock until the first picture, from an empty data folder."""
    with tempfile.TemporaryDirectory() as home:
        before, start = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter()
        command = [sys.executable, "-c", _WITHOUT_NUMPY + script]
        subprocess.run(command, env=os.environ | {"ROANOKE_HOME": home}, check=True)
        clock, after = time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, clock


def launch(_args):
    runs = [(_launch(_BARE), _launch(_TITLE)) for _ in range(LAUNCHES + 1)][1:]  # 0 compiles
    for number, kind in enumerate(("CPU", "clock")):
        bare, title = (median(run[side][number] for run in runs) * 1000 for side in (0, 1))
        report(f"launch to title, {kind}", title / bare, 2.5, "×", f"{title:.0f} / {bare:.0f} ms")


def idle(_args):
    position = Path(os.environ["ROANOKE_HOME"], "full.yaml")
    position.write_text(yaml.safe_dump(full_position("hunter")))
    command = [sys.executable, "-m", "roanoke_gui", "--position", position, "--size", "1920x1080"]
    with real_window(command, os.environ["DISPLAY"]) as window:

        def share_of_a_core(seconds):
            before = sum(map(cpu_seconds, family(window.process.pid)))
            time.sleep(seconds)
            return (sum(map(cpu_seconds, family(window.process.pid))) - before) / seconds * 100

        time.sleep(3)
        window.key("Return")
        for _second in range(60):  # until every picture has been rendered ahead
            if share_of_a_core(1) < 5:
                break
        report("idle table, all processes", share_of_a_core(IDLE_SECONDS), 4, "% of a core")


def main():
    parts = {"launch": launch, "idle": idle, "frames": window_frames.measure}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="|".join(parts))
    parser.add_argument("--games", type=int, default=20)
    args = parser.parse_args()
    with virtual_screen(SIZE) as display, tempfile.TemporaryDirectory() as folder:
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed game has its bytecode
        os.environ.update(
            DISPLAY=display,
            PYGAME_HIDE_SUPPORT_PROMPT="1",
            PYTHONPYCACHEPREFIX=f"{folder}/bytecode",
            ROANOKE_HOME=folder,
            SDL_AUDIODRIVER="dummy",
            SDL_FRAMEBUFFER_ACCELERATION="0",
            SDL_VIDEODRIVER="x11",
        )
        print(f"Load average {os.getloadavg()[0]:.1f}, on {os.cpu_count()} cores")
        for name in args.parts or parts:
            parts[name](args)
    return 1 if window_frames.missed else 0


if __name__ == "__main__":
    sys.exit(main())
