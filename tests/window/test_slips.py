"""The table forgives a hasty click, and does not mislead."""

import pytest

from roanoke_gui.table.layout import LINKS
from roanoke_gui.table.paint.closeups import closeup_box
from roanoke_gui.table.places import Place
from rules import Game
from rules.bots.hints import hint
from tests.window.driver import Driver


def test_a_charged_brew_takes_one_click_but_not_a_hasty_one_too_many():
    witch = {"brews": [{"card": "creeping-mist", "secrets": 3}]}
    driver = Driver.at(witch=witch).play("visit blue-1").click("slot:brew-1")
    driver.wait(0.5).press("slot:brew-1").release("slot:brew-1")
    assert driver.view.rows["brew"][0].secrets == 4
    assert not driver.table.controller.complaint
    assert driver.click("slot:brew-1").view.rows["brew"] == ()


def test_the_winning_ritual_comes_first_and_in_gold():
    driver = Driver.at(villagers={"red-2": {"favors": 3}}).drag("pawn:1", "villager:red-2")
    offered = [(it.label, it.look) for it in driver.scene.controls()]
    assert offered == [("Ritual", "primary"), ("Visit", "plain")]


def test_skip_with_no_pawn_left_says_what_is_left_to_do():
    driver = Driver.at(pawns=0, familiar_pawn=False)
    asked = driver.line
    assert driver.click("answer:skip").line == f"Nothing asks for that now. {asked}"


def test_the_gauge_of_favors_says_that_it_counts_the_most_on_anyone():
    assert "Most favors: 4" in Driver.at(villagers={"blue-1": {"favors": 4}}).text


def test_a_skill_that_plays_cards_is_not_offered_to_an_empty_hand():
    visit = "visit red-2", "put green-1"
    assert Driver.at().play(*visit).view.decision.kind == "action"
    assert Driver.at(witch={"hand": ["magpie"]}).play(*visit).view.decision.kind == "skill"


def test_the_hint_is_to_skip_a_skill_that_could_play_nothing():
    game = Game.from_position({"witch_is": "red-1", "witch": {"hand": ["restless-dreams"]}})
    for move in ("visit red-2", "put green-1"):
        game.apply(move)
    assert str(hint(game.view("witch")).move) == "skip"


def test_the_focus_goes_to_the_hinted_move_and_tab_leaves_it():
    driver = Driver().start(Game.new("standard", 3), help=True).lift().key("tab", "h").send()
    assert driver.table.focus.move == driver.table.controller.help.hinted_move is not None
    assert driver.line.startswith("Hint:")
    assert not driver.key("tab").line.startswith("Hint:")
    assert driver.key("h", "return").view.this_turn[-1].kind == "visit"


def test_a_mouse_user_sees_the_hint_button_before_the_first_move():
    driver = Driver().start(Game.new("standard", 3), help=True).lift()
    assert "You are the" in driver.text
    plaque = closeup_box(driver.ui.canvas, driver.table.model(), Place("button", "secret"))
    wanted = [*LINKS, Place("deck", "witch"), Place("discard", "witch")]
    assert not plaque.collidelistall([driver.layout[it] for it in wanted])
    assert driver.click("button:hint").send().line.startswith("Hint:")
    assert driver.table.focus.place is None


def test_a_name_too_long_for_the_bar_gives_way_to_the_side():
    driver = Driver().start(Game.new("standard", 3), {"witch": "Goodwife Blackthorne"}).lift()
    assert "The witch" in driver.text.splitlines()
    assert not [it for it in driver.text.splitlines() if it.startswith("Goodwife")]


def test_a_pays_a_lone_ally():
    hunter = {"influence": 3, "allies": ["quartermaster"]}
    driver = Driver.at(pawns=0, familiar_pawn=False, hunter=hunter).play("end").lift()
    assert driver.view.decision.kind == "pay-ally"
    assert driver.key("a").view.decision.kind == "action"


def test_her_villager_stays_marked_only_with_nobody_to_hide_it_from():
    position = {"witch_is": "red-2"}
    alone = Driver().start(Game.from_position(position), computer={"hunter": "novice"})
    assert alone.play("gain").table.model().marked_witch == "red-2"
    assert Driver.at().play("gain").table.model().marked_witch is None


@pytest.mark.parametrize("size", [(1366, 768), (1920, 1080)])
def test_in_polish_the_table_cuts_no_enchantment_gauge_or_link(size):
    driver = Driver.at(size, witch={"enchantments": ["evil-eye"]})
    driver.ui.change_language("pl")
    [summary] = [it for it in driver.send().text.splitlines() if "Obława:" in it]
    assert (summary.count("1"), "…" in summary) == (2, False)
    assert not driver.overflows
