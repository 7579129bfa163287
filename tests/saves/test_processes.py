"""Real processes, really killed."""

import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from roanoke_gui.session.match import Match
from roanoke_gui.storage.listing import list_saves
from rules import Game
from rules.game import moves_by_turn
from tests.window.real_window import until

ROOT = Path(__file__).parents[2]


@contextmanager
def running(*arguments):
    command = [sys.executable, "-m", *map(str, arguments)]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process
        finally:
            process.kill()


def moves_in(path):
    return sum(map(len, moves_by_turn(Game.loads(path.read_text()))))


def test_a_kill_at_any_moment_loses_at_most_the_move_in_flight(home, autosave):
    for kills in range(1, 7):
        with running("tests.saves.restless_player") as player:
            said = [player.stdout.readline() for _ in range(3)]
            time.sleep(0.0037 * kills)
            player.kill()
            made = int([*said, *player.stdout][-1])
        assert moves_in(autosave) in (made, made + 1)
        assert moves_in(autosave.with_name("autosave.json.bak")) in (made - 1, made)
        assert [bool(it.record) for it in list_saves(home / "saves")] == [True] * kills
        assert len(list(autosave.parent.glob(".*"))) <= 1


def test_a_second_copy_keeps_its_game_apart(home, autosave, title):
    with running("roanoke_gui", "--new", "standard") as first:
        before = until(lambda: autosave.exists() and autosave.read_text(), "the first save")
        second = title()
        second.app.go.play(Match(Game.from_position({"witch_is": "red-2"})))
        second.app.autosaver.flush()
        assert "already running" in second.send().text
        second.lift().play("gain")
        [own] = second.app.autosaver.saved_games()
        assert moves_in(own.path) == 1 and autosave.read_text() == before
        second.key("escape").click("Concede").click("Concede")
        assert second.app.autosaver.saved_games() == [] and len(list_saves(home / "finished")) == 1
        assert first.poll() is None and autosave.read_text() == before
    second.click("Rematch, with sides swapped")
    assert [it.path.read_text() for it in second.app.autosaver.saved_games()] == [before]


def test_load_leaves_its_file_alone_and_keeps_the_game_before(tmp_path, home, autosave):
    autosave.parent.mkdir(parents=True)
    autosave.write_text(before := Game.new("welcome", seed=1).dumps())
    game = Game.new("standard", seed=2)
    game.apply(game.choices()[0])
    (sent := tmp_path / "zażółć gęślą.json").write_text(game.dumps())
    with running("roanoke_gui", "--load", sent):
        until(autosave.with_name("autosave.json.bak").exists, "the first save")
    assert Game.loads(autosave.read_text()).dumps() == sent.read_text() == game.dumps()
    assert [path.read_text() for path in autosave.parent.glob("unfinished-*")] == [before]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows deletes no file that is open")
def test_the_lock_is_retaken_after_the_data_folder_is_deleted(played, home, autosave):
    shutil.rmtree(home)
    played.play("gain").app.autosaver.flush()
    with running("tests.saves.restless_player") as second:
        second.stdout.readline()
    assert moves_in(autosave) == 3 and len(played.app.autosaver.saved_games()) == 1


@pytest.mark.skipif(sys.platform == "win32", reason="Windows deletes no file that is open")
@pytest.mark.parametrize("still_running", [True, False])
def test_a_copy_that_took_the_deleted_folder_is_not_overwritten(played, home, still_running):
    shutil.rmtree(home)
    with running("roanoke_gui", "--new", "standard") as second:
        until((home / "saves" / "autosave.json.bak").exists, "the first save")
        if not still_running:
            second.kill()
            second.wait()
        played.play("gain").app.autosaver.flush()
    moves = {it.path.name[:8]: moves_in(it.path) for it in list_saves(home / "saves")}
    mine, other = ("unfinish", "autosave") if still_running else ("autosave", "unfinish")
    assert moves == {mine: 3, other: 0}
