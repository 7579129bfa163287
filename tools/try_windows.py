"""Use the Windows executable under Wine as a player would. `.ci/windows` builds it and runs this.

python -m tools.try_windows FOLDER
"""

import json
import os
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

from roanoke_gui.platform.version import VERSION
from rules import Game
from tests.window.real_window import PATIENCE, until, window_manager
from tools.try_builds import assert_is_complete, has_sent_a_turn, write_an_invitation
from tools.try_phones import phone_arguments, play_by_phone


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


def xdotool(*words):
    return subprocess.run(["xdotool", *words], capture_output=True, text=True).stdout.split()


def windows():
    return xdotool("search", "--onlyvisible", "--name", "^Roanoke$")


def processes():
    """Asked of Linux, since Wine's `tasklist` lists nothing."""
    listed = subprocess.run(["pgrep", "-r", "DRS", "-x", "roanoke.exe"], capture_output=True)
    return len(listed.stdout.split())


@contextmanager
def started_from_explorer(program, *arguments):
    """With no standard streams. Yields its first window, and ends when all its processes have."""
    command = ["wine", "start", "/unix", program, *arguments]
    subprocess.run(command, check=True, timeout=PATIENCE)
    yield until(windows, "a window")[0]
    until(lambda: not processes(), "the program and its helpers to end")


def redirected(program, arguments, scratch, status=0):
    """What `roanoke ARGUMENTS > result.txt` leaves in that file."""
    # In a console of its own, or the program would inherit this process's streams.
    script = scratch / "try.bat"
    script.write_text(f'"%ROANOKE%" {" ".join(arguments)} > result.txt\r\n')
    command = ["wine", "start", "/wait", "/min", "cmd", "/c", script.name]
    variables = os.environ | {"ROANOKE": windows_path(program)}
    assert subprocess.call(command, cwd=scratch, env=variables, timeout=PATIENCE) == status
    return (scratch / "result.txt").read_text("utf-8")


def try_the_commands(program, scratch):
    assert redirected(program, ["--version"], scratch) == f"roanoke {VERSION}\n"
    bots = ["--witch", "random", "--hunter", "random", "--games", "4", "--jobs", "2"]
    assert json.loads(redirected(program, ["simulate", *bots, "--json"], scratch))
    result = redirected(program, ["check", "--lang", "pl", "lost.yaml"], scratch, status=2)
    assert result.startswith("\ufefflost.yaml: nie da się odczytać"), result
    with started_from_explorer(program, "--no-such-flag") as box:
        xdotool("windowactivate", "--sync", box, "key", "Return")


def play_a_dropped_save(program, scratch, home):
    save = json.loads(Game.new("welcome", seed=1).dumps())
    save["session"] = {"names": {"witch": "Żaneta"}, "computer": {"hunter": "novice"}}
    dropped = scratch / "Gra Żanety.json"
    dropped.write_text(json.dumps(save), "utf-8")
    autosave = home / "saves" / "autosave.json"

    def the_computer_has_answered():
        xdotool("key", "Return")  # finds a move, or makes it
        return Game.loads(autosave.read_text("utf-8")).view("witch").turn >= 3

    with started_from_explorer(program, windows_path(dropped)) as window:
        until(autosave.exists, "the dropped save to open")
        xdotool("windowactivate", "--sync", window)
        until(the_computer_has_answered, "a turn of each side")
        assert processes() == 3, "the game should have its renderer and its worker"
        subprocess.run(["wmctrl", "-c", "Roanoke"], check=True)
    assert not (home / "crashes").exists()


def play_by_post(program, scratch, home):
    with started_from_explorer(program, windows_path(write_an_invitation(scratch))) as window:
        xdotool("windowactivate", "--sync", window)
        until(lambda: xdotool("key", "Return") or has_sent_a_turn(home), "a turn by post")
        subprocess.run(["wmctrl", "-c", "Roanoke"], check=True)
    assert not (home / "crashes").exists()


def play_with_phones(program, scratch, home):
    script = scratch / "phones.bat"
    script.write_text(f'"%ROANOKE%" {" ".join(phone_arguments(scratch))} > links.txt\r\n')
    command = ["wine", "start", "/min", "cmd", "/c", script.name]
    variables = os.environ | {"ROANOKE": windows_path(program)}
    subprocess.run(command, cwd=scratch, env=variables, check=True, timeout=PATIENCE)
    play_by_phone(scratch / "links.txt", home)
    subprocess.run(["wmctrl", "-i", "-c", until(windows, "a window")[0]], check=True)
    until(lambda: not processes(), "the program and its helpers to end")


def main(folder):
    assert_is_complete(folder)
    program = folder / "roanoke.exe"
    with tempfile.TemporaryDirectory() as name, window_manager(os.environ["DISPLAY"]):
        scratch = Path(name)
        home = scratch / "Dane gracza Łucja"
        os.environ.update(ROANOKE_HOME=windows_path(home), SDL_AUDIODRIVER="dummy")
        try_the_commands(program, scratch)
        play_a_dropped_save(program, scratch, home)
        play_by_post(program, scratch, home)
        play_with_phones(program, scratch, home)
    print("Windows executable: played a turn against the computer")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
