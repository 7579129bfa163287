"""The new-game screen: scenarios, decks, house rules, the handicap and packs."""

import shutil
from pathlib import Path
from typing import get_args

import pygame
import pytest

from roanoke_gui.screens.menus.new_game import NewGameScene
from roanoke_gui.screens.play.briefing import scenario_picture
from roanoke_gui.session.names import Level
from roanoke_gui.storage import content, deck_store
from roanoke_gui.storage.last_choices import CHOICES_FILE
from roanoke_gui.ui.drawing import art
from roanoke_gui.ui.widgets.choosers import Chooser
from rules.base.terms import HOUSE_RULES
from rules.content.scenarios import Deck
from rules.exchange.deck_files import deck_as_text
from rules.text.variations import differences, house_rule_name
from tests.window.driver import Driver


def at_new_game():
    driver = Driver()
    driver.app.go.title()
    return driver.send().click("Play a friend")


def pick(driver, column, key):
    buttons = [it for it in driver.scene.controls() if it.label.startswith("Deck:")]
    driver.click(buttons[column].box.center)
    return driver.click(driver.scene.list.box_of(key).center)


def write_pack(home, name, scenarios):
    (home / "packs" / name).mkdir(parents=True)
    (home / "packs" / name / "scenarios.yaml").write_text(scenarios)


def test_one_enter_starts_a_plain_first_game():
    setup = at_new_game().key("return").lift().view.setup
    assert (setup.scenario_id, setup.house_rules, setup.handicap) == ("welcome", (), None)
    assert not setup.built


def test_each_side_picks_a_deck_and_no_list_or_name_is_left_on_the_screen():
    library = content.library()
    *_, (witch_id, witch) = library.ready_made("witch").items()
    *_, hunter = library.ready_made("hunter").values()
    mine = deck_store.save(Deck(name="Mine", side="hunter", cards=hunter.cards))
    driver = at_new_game().click("Standard game")
    pick(pick(driver, 0, witch_id), 1, mine.path)
    assert witch.name not in driver.text
    assert "Mine" not in driver.text
    picker = driver.click("Deck: chosen, and kept secret").text
    assert not [card for card in library.cards.values() if card.name in picker]
    setup = driver.key("escape", "return").lift().view.setup
    assert setup.built == ("witch", "hunter")
    assert {seat: deck.cards for seat, deck in setup.decks.items()} == {"witch": witch.cards}


def test_an_unfinished_deck_cannot_be_picked_and_says_why():
    short = deck_store.save(Deck(name="Short", side="witch", cards={"magpie": 2}))
    driver = pick(at_new_game(), 0, short.path)
    assert "Not playable: The deck has 2 cards; it needs exactly 50." in driver.text
    assert not driver.key("escape", "escape").scene.plan.picks


@pytest.mark.parametrize("lines_lost", [0, 1])
def test_a_dropped_deck_is_picked_and_starts_only_if_it_is_legal(tmp_path, lines_lost):
    lines = deck_as_text(content.library().decks["witch-standard"]).splitlines()
    (tmp_path / "deck.txt").write_text("\n".join(lines[: len(lines) - lines_lost]))
    driver = at_new_game().send(pygame.Event(pygame.DROPFILE, file=str(tmp_path / "deck.txt")))
    if lines_lost:
        assert isinstance(driver.key("return", "return").scene, NewGameScene)
        assert "The witch’s deck cannot be played. The deck has 48 cards" in driver.text
    else:
        assert driver.key("return").lift().view.setup.built == ("witch",)


def test_a_picked_deck_that_is_deleted_is_picked_no_more():
    mine = deck_store.copy(content.library().decks["witch-standard"])
    driver = pick(at_new_game(), 0, mine.path).click("Deck: chosen, and kept secret")
    driver.click("Build a deck").click("Delete").click("Delete").key("escape", "escape")
    assert not driver.key("return").lift().view.setup.built


def test_house_rules_and_a_handicap_that_follows_its_player_into_the_rematch():
    driver = at_new_game().click("House rules and handicap…").click("All four house rules")
    driver.click(house_rule_name(HOUSE_RULES[0]))
    driver.key(*["tab"] * 4, "right", "tab", "right")
    assert not driver.overflows
    assert "3 house rules. The witch has a head start." in driver.key("escape").text
    assert "The witch has a head start:" in driver.key("f1").text
    setup = driver.key("escape", "return").lift().view.setup
    assert setup.house_rules == HOUSE_RULES[1:]
    assert (setup.handicap.side, setup.handicap.level) == ("witch", 2)

    driver.key("escape").click("Concede").click("Concede").click("Rematch, with sides swapped")
    setup = driver.lift().view.setup
    assert setup.house_rules == HOUSE_RULES[1:]
    assert (setup.handicap.side, setup.handicap.level) == ("hunter", 2)


def test_any_number_of_scenarios_can_be_reached(home):
    entry = "s{0}: {{name: Tale {0}, decks: {{witch: witch-starter, hunter: hunter-starter}}}}\n"
    write_pack(home, "tales", "".join(map(entry.format, range(9))))
    driver = at_new_game().click("‹").click("Tale 8")
    assert not driver.overflows
    assert driver.key("return").lift().view.setup.scenario_id == "s8"


def test_a_broken_pack_is_named_with_its_cause_and_can_be_loaded_once_mended(home):
    write_pack(
        home, "torn", "tale:\n  name: Tale\n  decks: {witch: nope, hunter: hunter-starter}\n"
    )
    driver = at_new_game()
    assert "A pack did not load: torn" in driver.text
    shown = driver.click("Packs…").text.replace("\n", "")
    assert all(part in shown for part in (str(home / "packs"), "scenarios.yaml", "line 3", "nope"))
    path = home / "packs" / "torn" / "scenarios.yaml"
    path.write_text(path.read_text().replace("nope", "witch-starter"))
    assert "Tale" in driver.click("Load the packs again").key("escape").click("›").text


def at_the_computer():
    driver = Driver()
    driver.app.go.title()
    return driver.send().click("Play the computer")


def started(driver):
    """The match that Start would begin."""
    matches = []
    driver.app.go.play = lambda match, **_how: matches.append(match)
    driver.click("Start")
    return matches[0]


def choose_side(driver, side):
    chooser = next(it for it in driver.scene.controls() if isinstance(it, Chooser))
    return driver.click(chooser.boxes()[side].center)


def test_the_choices_against_the_computer_are_offered_again_in_the_next_run(no_pictures):
    mine = deck_store.copy(content.library().decks["hunter-standard"])
    driver = at_the_computer().click("The Fever Year").click("Name (optional)").type("Ann")
    pick(choose_side(driver.click("Jester"), "hunter"), 1, mine.path)
    driver.click("House rules and handicap…").click("All four house rules").key("escape")
    for match in (started(driver), started(at_the_computer())):
        setup = match.view("hunter").setup
        assert (setup.scenario_id, setup.house_rules) == ("fever-year", HOUSE_RULES)
        assert setup.built == ("hunter",)
        assert match.record.computer == {"witch": "random"}
        assert match.record.names == {"witch": "", "hunter": "Ann"}
    with_a_friend = started(at_new_game())
    assert (with_a_friend.record.computer, with_a_friend.view("witch").setup.built) == ({}, ())


def test_the_way_to_sit_is_remembered_but_a_deck_picked_in_secret_is_not(home, no_pictures):
    *_, deck_id = content.library().ready_made("witch")
    driver = at_new_game().click("Standard game").click("Watch together")
    assert started(pick(driver, 0, deck_id)).view("witch").setup.built == ("witch",)
    assert deck_id not in (home / CHOICES_FILE).read_text()
    again = started(at_new_game())
    assert (again.record.both_watching, again.view("witch").setup.built) == (True, ())


@pytest.mark.parametrize(
    "text", ["{", '{"computer": {"scenario": "gone", "decks": {"witch": "gone.yaml"}}}']
)
def test_choices_that_are_damaged_or_gone_still_start_a_game(home, text, no_pictures):
    home.mkdir()
    (home / CHOICES_FILE).write_text(text)
    driver = at_the_computer()
    assert ("could not be read" in driver.text) == (text == "{")
    assert started(driver).record.computer == {"hunter": "novice"}


def test_the_sample_of_choices_opens_whole(home, no_pictures):
    home.mkdir()
    shutil.copy(Path(__file__).parents[1] / "samples" / "new-game-1.json", home / CHOICES_FILE)
    alone, together = started(at_the_computer()), started(at_new_game())
    assert (alone.record.computer, alone.record.help) == ({"witch": "expert"}, False)
    assert alone.view("hunter").setup.handicap.level == 2
    assert together.record.names == {"witch": "Żaneta", "hunter": "Bob"}


def test_each_level_and_scenario_has_its_own_picture():
    assert all(art.exists(f"levels/{level}") for level in get_args(Level))
    pictures = {scenario_picture(it) for it in (*content.library().scenarios, "from-a-pack")}
    assert len(pictures) == len(content.library().scenarios) + 1
    assert all(map(art.exists, pictures))


BRIEFED = "What is different in this game"


@pytest.mark.parametrize("seating", ["Pass the screen", "Watch together"])
def test_friends_are_briefed_on_the_first_curtain_only(seating, no_pictures):
    driver = at_new_game().click("The Eleventh Hour").click(seating).click("Start")
    shown = driver.text
    assert all(it in shown for it in differences(content.library().setup("eleventh-hour")))
    driver.lift().app.autosaver.flush()
    driver.app.go.title()
    assert BRIEFED not in driver.send().click("Continue").text


def test_a_briefing_sums_up_many_changed_villagers(no_pictures):
    shown = at_new_game().click("The Fever Year").click("Start").text
    assert "9 villagers work differently" in shown and "Skill:" not in shown
    assert "The ritual needs 4 favors." in shown.replace("\N{NO-BREAK SPACE}", " ")


def test_a_briefing_that_costs_a_click_is_shown_only_for_new_rules(no_pictures):
    assert BRIEFED in at_the_computer().click("Start").text
    assert BRIEFED not in at_the_computer().click("Start").text
    *_, deck_id = content.library().ready_made("witch")
    driver = pick(at_the_computer().click("Standard game"), 0, deck_id)
    assert BRIEFED not in driver.click("Start").text
    driver = at_the_computer().click("House rules and handicap…").click("Slow justice")
    assert "House rule “Slow justice”" in driver.key("escape", "return").text
    assert content.library().decks[deck_id].name not in driver.text
