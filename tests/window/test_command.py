"""The command's arguments, and the window that it opens."""

import io
import json
import subprocess
import sys

import pygame
import pytest

from roanoke_gui.app.cli import main
from roanoke_gui.app.commands import output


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
        (["dance"], "'dance' is neither a file nor a command (simulate, check)"),
        (["--tutorial", "."], "not allowed with"),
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
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=True)
    assert "roanoke" in done.stdout
    assert "roanoke_gui.app.cli" in done.stderr
    assert "pygame" not in done.stderr


def test_files_are_handed_to_the_window(tmp_path, monkeypatch):
    launched = []
    monkeypatch.setattr("roanoke_gui.app.launch.launch", lambda args: launched.append(args) or 0)
    (save := tmp_path / "Zażółć gra.json").touch()
    assert main(["--lang", "pl", str(save), str(tmp_path)]) == 0
    assert launched[0].files == [save, tmp_path]


@pytest.fixture
def boxes(monkeypatch):
    """As in the Windows executable, which has no streams but those redirected."""
    shown = []
    monkeypatch.setattr(output, "has_no_console", lambda: True)
    monkeypatch.setattr(pygame.display, "message_box", lambda _title, text: shown.append(text))
    monkeypatch.setattr(sys, "__stdout__", None)
    monkeypatch.setattr(sys, "__stderr__", None)
    return shown


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--bogus"], "unrecognized arguments: --bogus"),
        (["lost.json"], "lost.json"),
        (["--new", "standart"], "did you mean standard"),
        (["check", "lost.yaml"], "lost.yaml"),
        (["--help"], "usage: roanoke"),
    ],
)
def test_with_no_console_the_words_come_in_a_box(boxes, arguments, words):
    status_of(arguments)
    [box] = boxes
    assert words in box


def test_with_no_console_a_redirected_check_keeps_its_errors_in_polish(boxes, monkeypatch):
    result = io.TextIOWrapper(io.BytesIO(), "cp1252")
    monkeypatch.setattr(sys, "__stdout__", result)
    assert main(["check", "--lang", "pl", "żółć.yaml"]) == 2
    assert result.buffer.getvalue().decode("utf-8").startswith("\ufeffżółć.yaml: nie ")
    assert not boxes


def test_with_no_console_a_redirected_simulation_is_plain_json_and_no_box(boxes, monkeypatch):
    result = io.TextIOWrapper(io.BytesIO(), "cp1252")
    monkeypatch.setattr(sys, "__stdout__", result)
    bots = ["--witch", "random", "--hunter", "random"]
    assert main(["simulate", *bots, "--games", "1", "--jobs", "1", "--json"]) == 0
    assert json.loads(result.buffer.getvalue().decode("ascii"))
    assert not boxes


def test_a_game_that_ends_well_leaves_no_box(boxes, monkeypatch):
    monkeypatch.setattr(
        "roanoke_gui.app.launch.launch", lambda _args: print("a warning", file=sys.stderr) or 0
    )
    assert (main([]), boxes) == (0, [])
