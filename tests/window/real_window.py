"""The program in a real window on a virtual screen, driven from outside with xdotool."""

import io
import os
import shutil
import subprocess
import time
from contextlib import contextmanager

import pygame

NEEDED = ("Xvfb", "xdotool", "import")
MISSING = [tool for tool in NEEDED if not shutil.which(tool)]
WHY_SKIPPED = f"needs Debian's xvfb, xdotool and imagemagick; not found: {', '.join(MISSING)}"
PATIENCE = 60  # seconds; only a hang ever uses them up


def until(condition, what):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.1)
    return result


@contextmanager
def _running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def virtual_screen(size=(1280, 720)):
    """Yields the name of a free display."""
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{size[0]}x{size[1]}x24"]
    with _running(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        yield f":{server.stdout.readline().strip()}"


@contextmanager
def window_manager(display):
    options = {"env": os.environ | {"DISPLAY": display}, "stderr": subprocess.DEVNULL}
    with _running(["openbox", "--sm-disable"], **options):
        ask = {"stdout": subprocess.DEVNULL, **options}
        until(lambda: subprocess.call(["wmctrl", "-m"], **ask) == 0, "the window manager")
        yield


@contextmanager
def real_window(command, display, cwd=None, stdout=None, **environment):
    variables = os.environ | {
        "DISPLAY": display,
        "SDL_VIDEODRIVER": "x11",
        "SDL_FRAMEBUFFER_ACCELERATION": "0",
        **environment,
    }
    with _running(command, env=variables, cwd=cwd, stdout=stdout) as process:
        yield RealWindow(process, display)


class RealWindow:
    """Points are pixels of the window."""

    def __init__(self, process, display):
        self.process = process
        self._variables = os.environ | {"DISPLAY": display}
        self.id = until(self._find, "the window")
        self.move((5, 5))
        self._run("xdotool", "windowfocus", self.id)

    def _find(self):
        assert self.process.poll() is None, "the program has ended"
        found = self._run("xdotool", "search", "--onlyvisible", "--class", "roanoke", check=False)
        return found.decode().partition("\n")[0]

    def _run(self, *command, check=True):
        arguments = [str(word) for word in command]
        return subprocess.run(
            arguments, env=self._variables, capture_output=True, check=check, timeout=PATIENCE
        ).stdout

    def move(self, point):
        self._run("xdotool", "mousemove", "--window", self.id, *map(round, point))

    def key(self, *names):
        self._run("xdotool", "key", *names)

    def click(self, point):
        self.move(point)
        self._run("xdotool", "click", 1)

    def drag(self, source, target):
        self.move(source)
        self._run("xdotool", "mousedown", 1)
        self.move(((source[0] + target[0]) / 2, (source[1] + target[1]) / 2))
        self.move(target)
        self._run("xdotool", "mouseup", 1)

    def picture(self):
        return pygame.image.load(
            io.BytesIO(self._run("import", "-window", self.id, "-depth", 8, "ppm:-")), ".ppm"
        )

    def shows(self, colour, point):
        return self.picture().get_at(tuple(map(round, point)))[:3] == colour[:3]
