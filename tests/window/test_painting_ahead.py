"""What is painted or rendered before it is needed, and what is spared being painted again."""

import pytest

from roanoke_gui.table.paint import village
from roanoke_gui.ui.drawing import art
from roanoke_gui.ui.drawing.cards import printed_text
from rules import Game
from rules.content.library import stock_library
from tests.window.driver import Driver


@pytest.fixture
def painted(monkeypatch):
    """The villagers, as each is painted."""
    names, draw = [], village.draw_villager

    def noted(canvas, setup, villager, *rest):
        names.append(villager)
        draw(canvas, setup, villager, *rest)

    monkeypatch.setattr(village, "draw_villager", noted)
    return names


def behind_the_curtain(**position):
    driver = Driver((640, 360)).start(Game.from_position({"turn": 3} | position))
    for _frame in range(30):
        driver.send()
    return driver


def test_the_village_is_painted_behind_the_curtain_and_comes_out_the_same(no_pictures, painted):
    driver = behind_the_curtain(witch_is="red-2")
    assert len(set(painted)) == 9
    painted.clear()
    lifted = driver.lift().frame()
    assert len(set(painted)) < 4  # her own is marked, and its neighbours are touched
    driver.ui.repaint()
    assert driver.send().frame() == lifted


def test_what_is_painted_behind_the_curtain_holds_no_secret(no_pictures):
    twins = [
        behind_the_curtain(witch_is=who, witch={"hand": [card]}).ui.canvas.aside(0).surface
        for who, card in (("red-2", "magpie"), ("blue-1", "blood-moon"))
    ]
    assert twins[0].get_buffer().raw == twins[1].get_buffer().raw


def test_a_picture_that_arrives_for_something_else_repaints_no_table(
    no_pictures, painted, monkeypatch
):
    driver = Driver.at((640, 360), turn=4)
    painted.clear()
    monkeypatch.setattr(art, "collect", lambda: True)
    assert driver.app.frame([])
    assert not painted


def test_a_cards_remembered_words_follow_the_language():
    driver, card = Driver((64, 36)), stock_library().cards["magpie"]
    english = printed_text(card, "both")
    driver.ui.change_language("pl")
    assert printed_text(card, "both") != english
    driver.ui.change_language("en")
    assert printed_text(card, "both") == english
