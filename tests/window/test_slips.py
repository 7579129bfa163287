"""The table forgives a hasty click, and does not mislead."""

from tests.window.driver import Driver


def test_the_click_after_the_one_that_charges_a_brew_does_not_consume_it():
    witch = {"brews": [{"card": "creeping-mist", "secrets": 3}]}
    driver = Driver.at(witch=witch).play("visit blue-1").click("slot:brew-1")
    assert driver.click("slot:brew-1").view.rows["brew"][0].secrets == 4
    assert "Click it again" in driver.line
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
