import os
import threading

import pytest

from roanoke_gui.screens.play.curtain import CurtainScene
from roanoke_gui.session.match import Match
from roanoke_gui.storage.listing import list_saves
from rules import Game
from tests.window.driver import Driver

DAMAGE = {
    "empty": lambda text: "",
    "cut short": lambda text: text[:900],
    "not valid JSON": lambda text: "I was here",
    "too large; the limit is 2048 KB": lambda text: text + " " * 2**21,
    "nested too deeply": lambda text: "[" * 100_000,
    "newer version": lambda text: text.replace('"version": ', '"version": 9', 1),
    "breaks the rules": lambda text: text.replace("gain, gain", "gain, ritual red-2"),
    "names.witch": lambda text: text.replace('"Anna"', "[]"),
}


def influence(path):
    return Game.loads(path.read_text()).position()["hunter"]["influence"]


def settled(driver):
    driver.app.autosaver.flush()
    return driver.send()


def labels(driver):
    return [control.label for control in driver.scene.controls()]


def test_every_move_is_saved_and_the_one_before_is_the_backup(played, autosave):
    backup = autosave.with_name("autosave.json.bak")
    assert (influence(autosave), influence(backup)) == (4, 2)
    settled(played.play("gain"))
    assert (influence(autosave), influence(backup)) == (6, 4)


def test_continue_comes_first_and_opens_at_the_curtain(played, title, home):
    driver = title()
    assert labels(driver)[0] == "Continue"
    settled(driver.key("return"))
    assert isinstance(driver.scene, CurtainScene) and "Borys" in driver.text
    assert driver.lift().view == played.view
    assert [entry.path.name for entry in list_saves(home / "saves")] == ["autosave.json"]
    assert influence(home / "saves" / "autosave.json.bak") == 2


def test_there_is_nothing_to_continue_at_first(title):
    assert "Continue" not in labels(title())


def test_leaving_and_quitting_ask_nothing(played):
    assert labels(played.key("escape").click("Leave to the title"))[0] == "Continue"
    assert not played.click("Continue").lift().key("escape").click("Quit").app.running


def test_a_new_game_sets_the_unfinished_one_aside_and_says_so(played, title, autosave):
    before = autosave.read_bytes()
    driver = settled(title().click("Play a friend").click("Start"))
    assert "Your unfinished game is kept under Saved games." in driver.text
    [kept] = driver.app.autosaver.saved_games()
    assert kept.path.read_bytes() == before

    driver = settled(title().click("More").click("Saved games").key("return"))
    assert driver.lift().view == played.view
    [kept] = driver.app.autosaver.saved_games()
    assert kept.record.standing.turn == 1  # the two games have changed places


def test_a_finished_game_is_archived_and_not_continued(played, title, home):
    settled(played.key("escape").click("Concede").click("Concede"))
    [entry] = list_saves(home / "finished")
    assert Game.loads(entry.path.read_text()).winner == entry.record.standing.winner == "witch"
    assert "Continue" not in labels(title())
    settled(played.click("Rematch, with sides swapped"))
    assert played.app.autosaver.saved_games() == [] and len(list_saves(home / "finished")) == 1


def test_a_finished_save_displaces_nothing(played, autosave):
    over, before, driver = Game.new("welcome", seed=1), autosave.read_bytes(), Driver()
    over.concede("witch")
    driver.app.go.play(Match(over))
    settled(driver)
    assert autosave.read_bytes() == before
    assert driver.app.autosaver.saved_games() == driver.app.autosaver.finished_games() == []


@pytest.mark.parametrize("cause", DAMAGE)
def test_a_bad_save_is_explained_and_kept_and_its_backup_offered(played, title, autosave, cause):
    damaged = DAMAGE[cause](autosave.read_text())
    autosave.write_text(damaged)
    driver = title().click("Continue")
    assert cause in driver.text and not driver.overflows
    assert autosave.read_text() == damaged
    assert settled(driver.click("Open the backup")).lift().view.hunter.influence == 2
    [kept] = driver.app.autosaver.saved_games()
    assert kept.path.read_text() == damaged


def test_a_backup_is_offered_when_it_alone_is_left(played, title, autosave):
    autosave.unlink()
    assert title().click("Continue").click("Open the backup").lift().view.hunter.influence == 2


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_save_opens_as_notepad_writes_it(played, title, autosave, encoding):
    autosave.write_text(autosave.read_text(), encoding, newline="\r\n")
    assert title().click("Continue").lift().view == played.view


def test_frames_do_not_wait_for_the_disk(played, autosave, monkeypatch):
    disk = threading.Event()
    monkeypatch.setattr(os, "fsync", lambda _handle: disk.wait(30))
    played.play("gain", "end")
    assert isinstance(played.scene, CurtainScene) and influence(autosave) == 4
    disk.set()
    settled(played)
    assert Game.loads(autosave.read_text()).to_move == "witch"
