"""The deck builder, trials, dropped files and the clipboard."""

import time

import pygame
import pytest

from roanoke_gui.platform.worker import Worker
from roanoke_gui.screens.decks import trial
from roanoke_gui.screens.decks.builder import BuilderScene
from roanoke_gui.screens.decks.scene import DecksScene
from roanoke_gui.screens.decks.summary import cost_curve
from roanoke_gui.storage import content, deck_store
from roanoke_gui.ui.widgets import clipboard
from rules.content.scenarios import Deck
from rules.exchange.deck_files import deck_as_text
from rules.simulation.games import Pairing, play_game
from tests.window.driver import Driver

CTRL = pygame.KMOD_CTRL


def standard(side="witch"):
    return content.library().decks[f"{side}-standard"]


def at_decks():
    driver = Driver()
    driver.app.go.title()
    return driver.send().click("More").click("Decks")


def building():
    return at_decks().click("New witch’s deck")


def shelved():
    return {stored.deck.name: stored.deck.cards for stored in deck_store.read_all().decks}


def drop(driver, path):
    return driver.send(pygame.Event(pygame.DROPFILE, file=str(path)))


def test_cards_are_added_and_removed_by_click_by_drag_and_by_key():
    driver = building().type("MAGP")
    scene = driver.scene
    card = scene.browser.grid.box_of("magpie").center
    assert driver.click(card).drag(card, scene.list.box.center).scene.draft.counts == {"magpie": 2}
    assert "at most 2 copies" in driver.click(card).text
    row = scene.list.box_of("magpie").center
    assert driver.drag(row, card).scene.draft.counts == {"magpie": 1}
    assert not driver.click(row).scene.draft.counts
    assert not driver.drag(card, (700, 300)).scene.draft.counts

    driver.click("Type to search").key("return", "return", "=")
    assert scene.draft.counts == {"magpie": 2}
    assert driver.key("delete").scene.draft.counts == {"magpie": 1}
    driver.hover(card).send(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=driver.pixel(card), button=3))
    assert not scene.draft.counts
    assert driver.key("z", mod=CTRL).scene.list.items == ["magpie"]


def test_a_whole_deck_is_built_named_and_saved_by_keyboard_alone():
    driver = building()
    assert "The deck has 0 cards; it needs exactly 50." in driver.text
    assert driver.text.count("it needs at least 10") == 4
    driver.drawing = False
    grid = driver.scene.browser.grid
    for _ in grid.items:
        driver.key(*["return"] * standard().cards.get(grid.current, 0), "right")
    driver.key("tab", "tab").key("backspace", mod=CTRL).type("Żaba {0}/..")
    driver.drawing = True
    assert "Ready to play" in driver.key("s", mod=CTRL).text
    assert shelved() == {"Żaba {0}/..": standard().cards}
    assert isinstance(driver.key("escape").scene, DecksScene)


def test_resting_on_a_card_explains_its_terms_until_it_is_added():
    driver = building().type("magpie")
    card = driver.scene.browser.grid.box_of("magpie").center
    assert "Empowering" not in driver.hover(card).text
    assert "Empowering" in driver.wait().text
    assert "Empowering" not in driver.click(card).wait().text


def test_the_cost_curve_counts_copies():
    cards = content.library().cards
    curve = cost_curve(standard())
    assert sum(curve.values()) == 50
    assert curve["1"] == sum(n for card, n in standard().cards.items() if cards[card].cost == 1)


@pytest.mark.parametrize(("answer", "kept"), [("Save", 1), ("Don’t save", 0)])
def test_leaving_asks_before_changes_are_lost(answer, kept):
    driver = building().key("return", "escape").click(answer)
    assert isinstance(driver.scene, DecksScene)
    assert len(shelved()) == kept


def test_closing_the_window_keeps_the_changes_and_the_saved_deck():
    deck_store.save(Deck(name="Old", side="witch", cards={"magpie": 1}))
    at_decks().key("return", "return").send(pygame.Event(pygame.QUIT))
    assert {name: sum(it.values()) for name, it in shelved().items()} == {
        "Old": 1,
        "Copy of Old": 2,
    }


def test_a_disk_that_refuses_is_reported_and_the_builder_stays(home):
    driver = building().key("return")
    home.mkdir(exist_ok=True)
    (home / "decks").write_text("in the way")
    driver.key("escape").click("Save")
    assert isinstance(driver.scene, BuilderScene)
    assert "The deck cannot be saved" in driver.text


def test_copying_renaming_and_deleting():
    driver = at_decks().click("Make a copy").click("Rename").type("Mine").key("return")
    assert shelved() == {"Mine": standard().cards}
    driver.click("Make a copy").click("Delete").click("Cancel")
    assert set(shelved()) == {"Mine", "Copy of Mine"}
    driver.key("delete").click("Delete")
    assert set(shelved()) == {"Mine"}


def test_renaming_starts_from_the_old_name():
    driver = at_decks().click("Make a copy").click("Rename").type("Nest").key("return")
    driver.click("Rename").key("right").type("s").key("return")
    assert set(shelved()) == {"Nests"}


def test_escape_clears_the_search_before_it_leaves():
    driver = building().type("magpie")
    grid = driver.scene.browser.grid
    assert grid.items == ["magpie"]
    assert driver.key("escape").scene.browser.grid is grid
    assert len(grid.items) > 25
    assert isinstance(driver.key("escape").scene, DecksScene)


def test_the_clipboard_works_both_ways():
    driver = at_decks().click("Copy as text")
    assert clipboard.pasted().splitlines()[1:] == deck_as_text(standard()).splitlines()[1:]
    driver.click("New witch’s deck").key("v", mod=CTRL)
    assert driver.scene.draft.counts == standard().cards
    assert not driver.key("z", mod=CTRL).scene.draft.counts

    clipboard.copy("3x Magpie\nMagpy")
    assert "the nearest is Magpie" in driver.click("Paste a list").text
    assert "3 copies of Magpie" in driver.key("return").text
    clipboard.copy(deck_as_text(standard("hunter")))
    assert driver.click("Paste a list").scene.draft.counts["magpie"] == 3
    assert list(shelved().values()) == [standard("hunter").cards]
    clipboard.copy("Dear Sir")
    assert "That is not a deck" in driver.click("Paste a list").text


def test_a_file_dropped_on_the_title_is_kept_once_and_shown(tmp_path):
    path = tmp_path / "mine.txt"
    path.write_text(deck_as_text(standard()), "utf-16")
    driver = at_decks().key("escape")
    drop(drop(driver, path), path)
    assert [driver.scene.list.current] == [stored.path for stored in deck_store.read_all().decks]
    assert "Ready to play" in driver.text


def test_a_file_dropped_during_a_game_only_raises_a_notice(tmp_path):
    path = tmp_path / "mine.csv"
    path.write_text("magpie,3")
    driver = Driver.at(turn=4)
    assert "“mine” has been added to your decks." in drop(driver, path).text
    assert "“mine” is among your decks." in drop(driver, path).text
    assert "gone.txt cannot be opened." in drop(driver, tmp_path / "gone.txt").text
    assert driver.scene is driver.table
    assert "agpie" not in driver.text


@pytest.mark.parametrize("large_text", [False, True])
def test_bad_files_are_explained_in_words_that_fit(tmp_path, large_text):
    driver = at_decks()
    driver.ui.change_settings(large_text=large_text)
    many = tmp_path / f"{'long' * 50}.txt"
    many.write_text("2 magpie\n" + "".join(f"2 no such card {'x' * n}\n" for n in range(1, 60)))
    for path, cause in ((tmp_path, "is not a pack"), (many, "more.")):
        assert cause in " ".join(drop(driver, path).text.split())
        assert not driver.overflows
        driver.key("return")
    assert not driver.key("return").overflows
    assert isinstance(driver.scene, BuilderScene)


def test_an_unfinished_deck_is_not_tested():
    assert "Finish the deck first" in building().click("Test this deck").text


def test_a_trial_gives_the_simulated_win_rate_with_its_interval(monkeypatch):
    monkeypatch.setattr(trial, "GAMES_IN_A_ROUND", 2)
    driver = at_decks().click("Test this deck").send().send()
    decks = {"witch": standard(), "hunter": standard("hunter")}
    match = Pairing(content.library().setup("standard", decks=decks))
    wins = sum(play_game(match, seed).winner == "witch" for seed in (0, 1))
    assert f"Win rate: {50 * wins}%" in driver.text
    assert ("from 0% to 66%", "from 9% to 91%", "from 34% to 100%")[wins] in driver.text
    assert not driver.app.frame([])


def test_a_trial_runs_in_another_process_and_can_be_stopped(monkeypatch):
    driver = Driver(worker=Worker())
    driver.app.title()
    driver.app.go.decks()
    monkeypatch.setattr("rules.simulation.games.play_between", None)  # it may not be played here
    under_way = driver.click("Test this deck").scene.trial
    deadline = time.monotonic() + 120
    while not under_way.games and time.monotonic() < deadline:
        time.sleep(0.02)
        driver.send()
    assert under_way.running
    assert "Games played: 1 of 1" in driver.click("Stop").text


def test_a_misspelt_card_is_put_right_by_one_click_and_never_by_itself():
    driver = at_decks().click("New witch’s deck")
    clipboard.copy("2 Crosed Palms\n1 gray fox\n1 Grey Fox\n3 Blood Moon\n2 Frobnicator\n1. Toad")
    faults = " ".join(driver.click("Paste a list").text.split())
    assert "“Crosed Palms” is an unknown card; the nearest is Crossed Palms" in faults
    assert "line 4: The deck has 3 copies of Blood Moon" in faults and "“2 Toad”" in faults
    builder = driver.key("return").scene
    typed = dict(builder.draft.counts)
    assert "crossed-palms" not in typed and "Crossed Palms?" in driver.text
    assert not [card for card in typed if "-" in card and card in driver.text]
    for row in ("crosed-palms", "gray-fox", "frobnicator"):
        driver.click(builder.list.box_of(row).center)
    mended = {"crossed-palms": 2, "grey-fox": 2, "blood-moon": 3, "frobnicator": 1, "toad": 1}
    assert builder.draft.counts == mended
    assert driver.key("z", "z", "z", mod=CTRL).scene.draft.counts == typed
