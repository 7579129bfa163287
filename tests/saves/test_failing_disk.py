"""Nothing is lost while writes fail, and the player is told for as long as they do."""

import errno
import json
import os
import time
from contextlib import contextmanager

import pygame
import pytest

from roanoke_gui.session.match import Match
from roanoke_gui.storage.save_files import open_save
from rules import Game
from tests.window.real_window import until

WARNING = "Saving has failed: the disk is full."


@pytest.fixture
def full_disk(monkeypatch):
    def full(_handle):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(time, "sleep", lambda _seconds: None)

    @contextmanager
    def for_a_while():
        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", full)
            yield

    return for_a_while


def influence(path):
    return open_save(path).view("hunter").hunter.influence


def after(driver, seconds):
    """What is shown when the writes have been tried now, and again so much later."""
    for pause in (0, seconds):
        driver.wait(pause).app.autosaver.flush()
    return driver.send().text


def test_a_brief_failure_is_quiet_and_is_mended_with_no_further_move(played, autosave, full_disk):
    with full_disk():
        assert WARNING not in after(played.play("gain"), 2)
        assert influence(autosave) == 4 and not list(autosave.parent.glob(".*"))
    until(lambda: WARNING not in played.wait(1).text and influence(autosave) == 6, "a retry")


def test_a_lasting_failure_shows_for_as_long_as_it_lasts_each_time(played, autosave, full_disk):
    for move in ("gain", "end"):
        with full_disk():
            assert WARNING in after(played.play(move), 4)
            assert WARNING in after(played, 600) and not played.overflows
        assert WARNING not in after(played, 0)
    assert open_save(autosave).standing().turn == 5


def test_continue_opens_an_unsaved_game_from_memory(played, full_disk):
    with full_disk():
        played.play("gain").key("escape").click("Leave to the title").click("Continue")
        assert played.lift().view.hunter.influence == 6


@pytest.mark.parametrize(
    "close",
    [
        lambda driver: driver.key("escape").click("Quit"),
        lambda driver: driver.key("escape").click("Leave to the title").click("Quit"),
        lambda driver: driver.send(pygame.Event(pygame.WINDOWCLOSE), pygame.Event(pygame.QUIT)),
    ],
    ids=["menu", "title", "window"],
)
def test_closing_asks_once_and_then_tries_again(played, autosave, full_disk, close):
    with full_disk():
        assert "could not be saved" in close(played.play("gain")).text and not played.overflows
        assert "could not be saved" not in played.click("Cancel").text and played.app.running
        played.send(pygame.Event(pygame.QUIT))
    assert not played.click("Quit").app.running and influence(autosave) == 6


def test_closing_asks_nothing_once_the_disk_is_well(played, autosave, full_disk):
    with full_disk():
        after(played.play("gain"), 0)
    assert not played.send(pygame.Event(pygame.QUIT)).app.running and influence(autosave) == 6


def test_games_replaced_while_the_disk_fails_are_each_kept_once(played, autosave, full_disk):
    with full_disk():
        played.play("gain")
        for turn in (6, 8):
            played.start(Game.from_position({"witch_is": "red-1", "turn": turn}))
    kept = {it.record.standing.turn: it.path for it in played.app.autosaver.saved_games()}
    assert len(played.app.autosaver.saved_games()) == 2 and sorted(kept) == [4, 6]
    assert influence(kept[4]) == 6 and open_save(autosave).standing().turn == 8


def test_a_game_finished_while_the_disk_fails_is_archived(played, autosave, full_disk):
    with full_disk():
        after(played.key("escape").click("Concede").click("Concede"), 0)
        played.start(Game.new("welcome", seed=1))
    [finished] = played.app.autosaver.finished_games()
    assert finished.record.standing.ending == "conceded"
    assert played.app.autosaver.saved_games() == [] and open_save(autosave).standing().turn == 1


def test_settings_and_progress_are_written_later(title, home, full_disk):
    driver = title()
    with full_disk():
        driver.key("f11").app.progress.finish("a-lesson")
        assert WARNING in after(driver, 4)
    assert WARNING not in after(driver, 0)
    assert json.loads((home / "settings.json").read_text())["full_screen"]
    assert json.loads((home / "progress.json").read_text())["finished"] == ["a-lesson"]


def test_play_goes_on_in_a_data_folder_that_cannot_be_made(tmp_path, monkeypatch, title):
    (tmp_path / "file").touch()
    monkeypatch.setenv("ROANOKE_HOME", str(tmp_path / "file" / "home"))
    driver = title()
    driver.app.go.play(Match(Game.new("welcome", seed=1)))
    driver.send().lift().key("f11", "tab", "return")
    assert after(driver, 4).count("Saving has failed") == 1 and driver.view.this_turn
