import json
from pathlib import Path

import pygame
import pytest

from roanoke_gui.screens.menus.save_rows import date_of
from roanoke_gui.storage import listing
from roanoke_gui.storage.save_files import open_save
from roanoke_gui.ui.widgets.rows import remove_button
from rules import Game

SAMPLE = Path(__file__).parents[1] / "samples" / "window-save-1.json"


def save_as(driver, name):
    return driver.key("escape").click("Save as…").type(name).key("return").key("escape")


@pytest.fixture
def many(played, home):
    """Thirty saves, a minute apart; the newest is "Game 29"."""
    save = json.loads((home / "saves" / "autosave.json").read_text())
    for number in range(30):
        save["session"] |= {"title": f"Game {number}", "saved_at": f"2026-01-01T10:{number:02}:00Z"}
        (home / "saves" / f"save-{number}.json").write_text(json.dumps(save))


def test_the_list_shows_players_scenario_turn_and_date_and_no_secret(played, title):
    save_as(played, "Before the raid")
    driver = title().click("More").click("Saved games")
    [entry] = driver.scene.list.items
    scenario, witch = played.view.setup.scenario, played.view.setup.villagers["red-2"]
    for words in ("Before the raid", "Anna – Borys", f"{scenario.name}, turn 4", date_of(entry)):
        assert words in driver.text
    assert witch.name not in driver.text and "red-2" not in driver.text


def test_a_named_save_stays_as_it_was_and_the_later_game_is_kept(played, title):
    save_as(played, "Early").play("gain").app.autosaver.flush()
    driver = title().click("More").click("Saved games").key("return")
    kept = driver.app.autosaver.saved_games()
    assert "last left at another point" in driver.send().text
    assert driver.lift().view.hunter.influence == 4
    at = {it.record.title: open_save(it.path).view("hunter").hunter.influence for it in kept}
    assert at == {"Early": 4, "": 6}


@pytest.mark.parametrize("name", ["../../autosave", "CON", '{0} %s Żółć "<b>', "W" * 40])
def test_a_name_stays_text(played, title, home, name):
    save_as(save_as(played, name), name)
    driver = title().click("More").click("Saved games")
    assert [it.record.title for it in driver.scene.list.items] == [name, name]
    assert len(list((home / "saves").glob("save-*.json"))) == 2
    assert name in driver.key("delete").text.replace("\n", "") and not driver.overflows


def test_deleting_asks_and_takes_the_backup_too(played, title, home):
    save_as(played, "Old")
    driver = title().click("More").click("Saved games").key("delete", "return")
    assert len(list((home / "saves").glob("save-*"))) == 2
    listed = driver.scene.list
    driver.click(remove_button(listed.box_of(listed.current)).center).click("Delete")
    assert not list((home / "saves").glob("save-*")) and "No games" in driver.text


def test_the_list_scrolls_by_keys_wheel_and_bar(many, title):
    driver = title().click("More").click("Saved games")
    assert "Game 29" in driver.text and "Game 0" not in driver.text
    assert "Game 0" in driver.key("end").text
    assert "Game 0" not in driver.send(pygame.Event(pygame.MOUSEWHEEL, y=1)).text
    listed = driver.scene.list
    bar = listed.box.right - 5, listed.box.centery
    assert "Game 29" in driver.drag(bar, (0, 0)).text
    assert "Borys" in driver.click(listed.box_of(listed.items[2]).center).text
    assert driver.lift().view.turn == 4


def test_bad_files_hide_no_others(played, title, home):
    save_as(played, "Sound")
    folder = home / "saves"
    (folder / "empty.json").touch()
    (folder / "folder.json").mkdir()
    (folder / "script.json").write_text(Game.new("welcome", seed=1).dumps())
    far_off = json.loads((folder / "autosave.json").read_text())
    far_off["session"]["saved_at"] = "0001-01-01T00:00:00+23:00"
    (folder / "old.json").write_text(json.dumps(far_off))
    text = title().click("More").click("Saved games").text
    assert all(words in text for words in ("Sound", "is empty", "is not a file", "turn 1"))


def test_a_name_whose_accents_were_split_off_is_put_together(played, autosave):
    autosave.write_text(autosave.read_text().replace("Anna", "Z\u0307aneta"), "utf-8")
    assert open_save(autosave).names["witch"] == "Żaneta"


def test_listing_replays_nothing(played, home, monkeypatch):
    monkeypatch.setattr(listing, "open_save", lambda path: pytest.fail(f"{path} was replayed"))
    assert [it.record.standing.turn for it in listing.list_saves(home / "saves")] == [4]


def test_a_save_of_format_1_opens():
    match = open_save(SAMPLE)
    assert match.names == {"witch": "Żaneta", "hunter": "Borys"}
    assert (match.standing().turn, match.undo_bar(), match.can_redo) == (2, None, True)


def test_listing_does_not_depend_on_how_the_json_is_laid_out(played, autosave, monkeypatch):
    autosave.write_text(json.dumps(json.loads(autosave.read_text()), indent=4, sort_keys=True))
    monkeypatch.setattr(listing, "open_save", lambda path: pytest.fail(f"{path} was replayed"))
    assert [it.record.standing.turn for it in listing.list_saves(autosave.parent)] == [4]
