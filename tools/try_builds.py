"""Build each form that the game ships in, and play a turn in it, away from the checkout.

    python -m tools.try_builds [wheel] [git] [executable]

Needs Linux, the `dev` extra, git, Xvfb and xdotool.
"""

import json
import os
import pickle
import shutil
import subprocess
import sys
import tempfile
import time
import tomllib
from pathlib import Path
from subprocess import PIPE

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from roanoke_gui.platform.version import VERSION
from roanoke_gui.platform.worker import WORKER_FLAG
from roanoke_gui.session.match import Match
from roanoke_gui.session.post.invitation import by_post, invitation_to, write_invitation
from roanoke_gui.ui.drawing.renderer import png_of
from rules import Game
from tests.window.real_window import real_window, until, virtual_screen
from tools.try_phones import phone_arguments, play_by_phone

ROOT = Path(__file__).resolve().parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
MOST_BYTES = 100_000_000
NO_PYTHON = {"PATH": "/nonexistent", "PYTHONPATH": "", "SDL_AUDIODRIVER": "dummy"}
NOBODY = ("--reuid=65534", "--regid=65534", "--clear-groups")


def run(*command, **options):
    words = [str(word) for word in command]
    return subprocess.run(words, check=True, stdout=subprocess.PIPE, timeout=600, **options).stdout


def install(source, folder):
    """In a new environment, whose folder of programs is returned."""
    run(sys.executable, "-m", "venv", "--without-pip", folder)
    pip = (sys.executable, "-m", "pip", "--python", folder / "bin" / "python")
    run(*pip, "install", "--quiet", "--no-compile", "--disable-pip-version-check", *source)
    [record] = folder.glob("lib/*/site-packages/roanoke-*.dist-info/RECORD")
    tops = {line.partition("/")[0] for line in record.read_text().splitlines()}
    assert tops == {"rules", "roanoke_gui", record.parent.name, ".."}, tops  # ".." is the command
    assert_holds_the_content(record.parents[1])
    return folder / "bin"


def assert_holds_the_content(packages):
    for ours, theirs in (("assets", "roanoke_gui/assets"), ("data", "rules/data")):
        wanted = (it.relative_to(ROOT / ours) for it in (ROOT / ours).rglob("*") if it.is_file())
        missing = [name for name in wanted if not (packages / theirs / name).is_file()]
        assert not missing, f"left out of {theirs}: {missing}"


def assert_is_complete(folder):
    """Of an executable's folder, for any system."""
    # Links count as copies, which is what some archivers make of them.
    size = sum(path.stat().st_size for path in folder.rglob("*") if path.is_file())
    print(f"executable: {size / 1e6:.0f} MB", flush=True)
    assert size <= MOST_BYTES
    assert_holds_the_content(folder / "_internal")
    for name in ("Roanoke.txt", "Python.txt", "pygame-ce/LGPL.txt"):
        assert (folder / "licences" / name).is_file(), name
    licensed = {canonicalize_name(path.name) for path in (folder / "licences").iterdir()}
    needed = {canonicalize_name(Requirement(it).name) for it in PROJECT["dependencies"]}
    assert needed <= licensed, f"no licence for {needed - licensed}"


def wheel(scratch):
    run(sys.executable, "-m", "build", "--quiet", "--outdir", scratch, ROOT)  # by way of the sdist
    return [install(scratch.glob("*.whl"), scratch / "environment") / "roanoke"]


def git(scratch):
    # A repository of its own, so that what is tried is the working tree.
    repository = scratch / "roanoke.git"
    run("git", "init", "--quiet", "--bare", repository)
    tree = ("git", "--git-dir", repository, "--work-tree", ROOT)
    run(*tree, "add", "--all", cwd=ROOT)
    run(*tree, "-c", "user.name=build", "-c", "user.email=", "commit", "--no-gpg-sign", "-m", "Try")
    return [install([f"git+{repository.as_uri()}"], scratch / "environment") / "roanoke"]


def executable(scratch):
    tools = install([ROOT, "pyinstaller"], scratch / "environment")
    places = ("--distpath", scratch / "Gry planszowe zażółć", "--workpath", scratch / "work")
    run(tools / "pyinstaller", "--log-level=WARN", *places, "build.spec", cwd=ROOT)
    shutil.rmtree(tools.parent)
    folder = places[1] / "roanoke"
    assert_is_complete(folder)

    run("chmod", "-R", "a+rX,a-w", places[1])
    # Nothing is read-only to root.
    command = [
        *([shutil.which("setpriv"), *NOBODY] if os.getuid() == 0 else []),
        folder / "roanoke",
    ]
    svg = (ROOT / "assets" / "icon.svg").read_bytes()
    # The game would go on without its worker, but stutter.
    with subprocess.Popen([*command, WORKER_FLAG], stdin=PIPE, stdout=PIPE) as worker:
        pickle.dump((png_of, (svg, (64, 64)), {}), worker.stdin)
        worker.stdin.flush()
        assert pickle.load(worker.stdout)[1].startswith(b"\x89PNG"), "the worker made no picture"
    return command


def play(command, scratch, display):
    home = scratch / "Dane gracza Łucja"
    home.mkdir()
    home.chmod(0o777)
    variables = NO_PYTHON | {"ROANOKE_HOME": str(home)}
    options = {"cwd": "/", "env": os.environ | variables, "text": True}
    assert run(*command, "--version", **options) == f"roanoke {VERSION}\n"
    bots = ("--witch", "random", "--hunter", "random")
    assert json.loads(
        run(*command, "simulate", *bots, "--games=4", "--jobs=2", "--json", **options)
    )

    autosave = home / "saves" / "autosave.json"
    with real_window([*command, "--new", "welcome", "--seed=1"], display, "/", **variables) as game:

        def first_turn_is_over():
            assert game.process.poll() is None, "the program has ended"
            game.key("Return")  # lifts the curtain, finds a move, or makes it
            return Game.loads(autosave.read_text()).to_move == "hunter"

        until(autosave.exists, "the first save")
        until(first_turn_is_over, "the witch's turn to end")
    assert not (home / "crashes").exists()
    run(*command, "check", autosave, **options)

    invitation = write_an_invitation(scratch)
    with real_window([*command, invitation], display, "/", **variables) as game:
        until(lambda: game.key("Return") or has_sent_a_turn(home), "a turn by post")
    assert not (home / "crashes").exists()

    printed, with_phones = scratch / "links.txt", [*command, *phone_arguments(scratch)]
    with printed.open("w") as file, real_window(with_phones, display, scratch, file, **variables):
        play_by_phone(printed, home)


def write_an_invitation(folder):
    """To play the witch, who moves first."""
    path, host = folder / "Zaproszenie Żanety.roanoke", Match(Game.new("welcome", seed=2))
    path.write_text(write_invitation(invitation_to(by_post(host, "hunter"), {})))
    return path


def has_sent_a_turn(home):
    return any(Game.loads(it.read_text()).to_move == "hunter" for it in home.glob("post/*.json"))


def main(wanted):
    builders = {builder.__name__: builder for builder in (wheel, git, executable)}
    with virtual_screen() as display:
        for name in wanted or builders:
            began = time.monotonic()
            with tempfile.TemporaryDirectory() as folder:
                scratch = Path(folder)
                scratch.chmod(0o755)
                play(builders[name](scratch), scratch, display)
            print(f"{name}: played a turn ({time.monotonic() - began:.0f} s)", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
