"""A game's end names the witch, so an earlier save of it never goes on without a notice."""

import shutil

import pytest

from roanoke_gui.app import launch
from roanoke_gui.app.cli import main
from rules import Game

NOTICE = "the witch is no secret"


@pytest.fixture
def copy(played, home):
    """A named save of a game that was then conceded, and followed by another."""
    played.app.autosaver.save_as("Before")
    played.key("escape").click("Concede").click("Concede")
    played.start(Game.new("welcome", seed=1))
    [path] = (home / "saves").glob("save-*.json")
    return path


@pytest.mark.parametrize("deleted", [(), ("finished",), ("ended-deals",)])
def test_opening_the_save_says_so(copy, title, home, deleted):
    """Version 1.0.0 kept no `ended-deals`."""
    for folder in deleted:
        shutil.rmtree(home / folder)
    driver = title()
    driver.app.go.resume(copy)
    assert NOTICE in driver.send().text


def test_another_game_gets_no_notice(copy, title):
    assert NOTICE not in title().click("Continue").text


def test_load_says_so_even_of_a_save_with_no_id(played, tmp_path, monkeypatch):
    (path := tmp_path / "script.json").write_text(Game.new("welcome", seed=3).dumps())
    played.app.go.resume(path)
    assert NOTICE not in played.send().text
    played.lift().key("escape").click("Concede").click("Concede").app.autosaver.flush()
    shown = []

    def one_frame(app, _run):
        played.app, played.ui = app, app.ui
        shown.append(played.send().text)

    monkeypatch.setattr(launch, "run_guarded", one_frame)
    monkeypatch.setattr("pygame.quit", lambda: None)  # other tests go on using its fonts
    assert main(["--load", str(path)]) == 0 and NOTICE in shown[0]
