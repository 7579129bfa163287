"""What the music costs, on SDL's dummy device. Needs Linux.

python -m benchmarks.music
"""

import os
import time
from pathlib import Path

import pygame

from roanoke_gui.platform.music import Mood, MusicPlayer
from roanoke_gui.platform.settings import Settings

SECONDS = 10


def resident_megabytes() -> float:
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def run(player: MusicPlayer) -> tuple[float, float]:
    """The share of a core over all threads, and the most CPU time that a frame gave to music."""
    clock, slowest = pygame.Clock(), 0.0
    cpu, start = time.process_time(), time.monotonic()
    while time.monotonic() - start < SECONDS:
        before = time.thread_time()
        player.update(Mood("table", tension=1))
        slowest = max(slowest, time.thread_time() - before)
        clock.tick(60)
    return (time.process_time() - cpu) / SECONDS, slowest


def main() -> None:
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    muted, usual = Settings(muted=True), Settings()
    silent, _slowest = run(MusicPlayer(lambda: muted, time.monotonic))
    memory = resident_megabytes()
    player = MusicPlayer(lambda: usual, time.monotonic)
    _share, slowest = run(player)
    playing, _slowest = run(player)
    print(f"playing, over muted: {100 * (playing - silent):.1f}% of a core")
    print(f"memory: {resident_megabytes() - memory:.1f} MB more")
    print(f"slowest frame, with opening the device and loading: {1000 * slowest:.1f} ms of CPU")
    player.close()


if __name__ == "__main__":
    main()
