"""The real window under a window manager."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.window.real_window import MISSING, real_window, until, virtual_screen, window_manager

PROJECT = Path(__file__).parents[2]
pytestmark = pytest.mark.skipif(
    bool(MISSING) or not all(map(shutil.which, ("openbox", "wmctrl"))),
    reason="needs Debian's xvfb, xdotool, imagemagick, openbox and wmctrl",
)


def test_size_place_and_full_screen_follow_the_window_manager(home):
    def wmctrl(*words):
        command = ["wmctrl", *words]
        return subprocess.check_output(command, env=os.environ | {"DISPLAY": display}, text=True)

    def area():
        return [int(number) for number in wmctrl("-lG").split()[2:6]]

    def setting():
        path = home / "settings.json"
        return path.exists() and json.loads(path.read_text("utf-8"))["full_screen"]

    @contextmanager
    def game():
        with real_window([sys.executable, "-m", "roanoke_gui"], display, PROJECT) as window:
            yield window
            wmctrl("-c", "Roanoke")
            assert window.process.wait(60) == 0

    with virtual_screen((1366, 768)) as display, window_manager(display):
        with game() as window:
            until(lambda: area()[2:3] == [1366] and area()[3] > 720, "all the room to be used")
            wmctrl("-r", "Roanoke", "-b", "add,fullscreen")
            until(setting, "the setting to follow")
            window.key("F11")
            until(lambda: not setting() and 720 < area()[3] < 768, "F11 to leave full screen")
            window.key("F11")
            until(lambda: area()[3] == 768, "F11 to enter full screen")
            wmctrl("-r", "Roanoke", "-b", "remove,fullscreen")
            until(lambda: not setting(), "the setting to follow back")
            until(lambda: 720 < area()[3] < 768, "the window to be maximized again")
            wmctrl("-r", "Roanoke", "-b", "remove,maximized_vert,maximized_horz")
            wmctrl("-r", "Roanoke", "-e", "0,150,60,1100,620")
            until(lambda: area()[2:] == [1100, 620], "the new size")
            left = area()
        with game():
            until(lambda: area() == left, "the window to be where it was left")
