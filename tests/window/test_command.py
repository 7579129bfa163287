"""The command's arguments, and the window that it opens."""

import subprocess
import sys

import pytest

from roanoke_gui.app.cli import main
from roanoke_gui.app.window import opening_size


def status_of(arguments):
    try:
        return main(arguments)
    except SystemExit as stop:
        return stop.code


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--new", "standart"], "did you mean standard"),
        (["--size", "big"], "not a size"),
        (["--size", "10x10"], "from 1024x576"),
        (["--seed", "3"], "--seed needs --new"),
        (["--new", "welcome", "--seed", "x"], "--seed"),
        (["--position", "no such file.yaml"], "no such file.yaml: cannot be read"),
        (["--new", "welcome", "--position", "a.yaml"], "not allowed with"),
        (["dance"], "dance"),
    ],
)
def test_a_bad_argument_gets_one_line_and_status_2(arguments, cause, capsys):
    assert status_of(arguments) == 2
    output, errors = capsys.readouterr()
    assert (output, errors.count("\n")) == ("", 1)
    assert cause in errors


@pytest.mark.parametrize("flag", ["--help", "--version"])
def test_help_and_version_load_no_pygame(flag):
    command = [sys.executable, "-X", "importtime", "-m", "roanoke_gui", flag]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "roanoke" in done.stdout
    assert "roanoke_gui.app.cli" in done.stderr
    assert "pygame" not in done.stderr


@pytest.mark.parametrize(
    ("wanted", "desktop", "size"),
    [
        (None, (1920, 1080), (1600, 900)),
        (None, (1366, 768), (1024, 576)),
        (None, (800, 600), (800, 576)),
        ((1920, 1080), (1920, 1080), (1920, 1080)),
        ((3840, 2160), (1440, 900), (1440, 900)),
    ],
)
def test_the_window_opens_no_larger_than_the_desktop(wanted, desktop, size):
    assert opening_size(wanted, desktop) == size
