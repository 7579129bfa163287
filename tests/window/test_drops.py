"""Packs, saves and positions dropped on the window."""

import shutil
from pathlib import Path

import pygame
import pytest

from roanoke_gui.screens.decks.packs import PacksScene
from roanoke_gui.screens.play.curtain import CurtainScene
from roanoke_gui.storage import content, deck_store
from roanoke_gui.storage.save_files import open_save
from rules import Game
from tests.window.driver import Driver

EXAMPLE = Path(__file__).parents[2] / "docs" / "examples" / "harbour"


def drop(driver, path):
    return driver.send(pygame.Event(pygame.DROPFILE, file=str(path)))


def at_title():
    driver = Driver()
    driver.app.title()
    return driver.send()


@pytest.fixture
def newer(tmp_path):
    folder = shutil.copytree(EXAMPLE, tmp_path / "harbour")
    cards = folder / "cards.yaml"
    cards.write_text(cards.read_text().replace("cost: 1", "cost: 2"))
    return folder


def test_a_zip_is_installed_once_and_its_warnings_shown(home, newer):
    (newer / "cover.png").write_text("")
    archive = shutil.make_archive(newer, "zip", newer.parent, "harbour")
    driver = drop(drop(at_title(), archive), archive)
    assert "cover.png: is ignored" in " ".join(driver.text.split())
    assert isinstance(driver.key("return").scene, PacksScene)
    assert driver.scene.list.current.name == "The Harbour"
    assert len(list((home / "packs").iterdir())) == 1


def test_a_pack_replaces_another_only_if_told_to_and_not_in_a_game(harbour, newer):
    assert "after the game" in drop(Driver.at(turn=4), newer).text
    driver = drop(at_title(), newer).click("Cancel")
    assert content.library().cards["herring-gull"].cost == 1
    drop(driver, newer).click("Replace the pack")
    assert content.library().cards["herring-gull"].cost == 2


@pytest.mark.parametrize(
    "text", [Game.new(seed=5).dumps(), "witch_is: red-1"], ids=["save", "position"]
)
def test_a_game_opens_behind_the_curtain_and_the_old_one_is_kept(home, tmp_path, text):
    (path := tmp_path / "game.json").write_text(text)
    driver = Driver.at(turn=4)
    assert drop(driver, path).click("Cancel").scene is driver.table
    assert isinstance(drop(driver, path).click("Open the file").scene, CurtainScene)
    driver.app.autosaver.flush()
    turns = [open_save(it).game.view("onlooker").turn for it in (home / "saves").glob("*.json")]
    assert (len(turns), turns.count(4), path.read_text()) == (2, 1, text)


def test_a_deck_being_built_outlives_a_drop(tmp_path):
    (tmp_path / "table.yaml").write_text("witch_is: red-1")
    driver = at_title().click("More").click("Decks").click("New witch’s deck").type("magpie")
    driver.key("return").key("return")
    assert isinstance(drop(driver, tmp_path / "table.yaml").scene, CurtainScene)
    assert [it.deck.cards for it in deck_store.read_all().decks] == [{"magpie": 1}]
