"""Tooltips at the table."""

from dataclasses import replace

import pytest

from roanoke_gui.storage import content
from roanoke_gui.table.paint.extras import lasting_slips
from roanoke_gui.table.tooltips.glossary import TERMS
from roanoke_gui.table.tooltips.spots import GOALS, spot_at, spots
from rules import Game
from rules.content.effects import Until
from rules.core.in_force import Lasting
from tests.window.driver import Driver

CROWDED = {
    "witch_is": "red-2",
    "villagers": {
        "red-2": {"favors": 3, "secrets": 2, "clues": 3},
        "blue-1": {"favors": 1, "secrets": 4, "investigation": "loose-tongue"},
        "green-1": {"dead": True},
    },
    "hunter": {
        "influence": 9,
        "cleared": ["green-2"],
        "hand": ["church-tithe", "watchtower", "parish-scribe", "house-arrest"],
        "locations": [{"card": "watchtower"}],
    },
    "witch": {
        "influence": 9,
        "hand": ["magpie", "blood-moon", "tangled-paths", "creeping-mist"],
        "familiars": ["magpie"],
    },
}


def shown(driver):
    spot = driver.table.tooltips.shown
    return spot.terms if spot else ()


def tip_of(driver):
    """Only the tooltip is drawn, which is much quicker than a whole frame."""
    driver.table.tooltips.draw(driver.ui.canvas, driver.table.model(), [])
    return driver.table.tooltips.tip


@pytest.mark.parametrize(("turn", "large_text"), [(3, False), (4, True)])
def test_every_symbol_has_a_whole_tooltip_that_covers_nothing_clickable(turn, large_text):
    driver = Driver.at(**CROWDED, turn=turn)
    driver.ui.change_settings(large_text=large_text)
    driver.drawing = False
    picture, kinds = driver.table.model(), set()
    clickable = [
        box
        for place, box in driver.layout.boxes.items()
        if place in picture.glowing or place.kind in ("button", "answer", "pawn", "discard")
    ]
    for spot in (spot for place in driver.layout.boxes for spot in spots(picture, place)):
        if GOALS not in spot.terms and spot_at(picture, spot.box.center) == spot:
            driver.hover(spot.box.center).wait()
            assert tuple(tip_of(driver).notes) == spot.terms
            assert tip_of(driver).box.collidelist([spot.box, *clickable]) < 0
            kinds.add(spot.place.kind)
    assert kinds >= {"dial", "deck", "discard", "villager", "investigation", "hand", "slot"}
    assert kinds >= {"space", "pawn", "panel"}


def test_a_tooltip_waits_for_the_pointer_to_rest_and_then_the_picture_is_still():
    driver = Driver.at(**CROWDED, turn=4)
    x, y = driver.layout.boxes["dial", "hunter"].center
    for step in range(5):
        assert not shown(driver.hover((x + step, y)).wait(0.3))
    assert "What cards are paid with." in driver.wait().text
    driver.seconds += 60
    assert not driver.app.frame([])
    assert not shown(driver.hover("space:gain"))


def test_none_comes_after_a_move_or_while_something_is_held():
    driver = Driver.at(**CROWDED, turn=4)
    assert not shown(driver.click("space:gain").wait())
    assert shown(driver.hover("space:draw").wait()) == ("draw",)
    assert not shown(driver.press("pawn:1").hover("space:gain").wait())


def test_none_is_left_on_the_curtain_or_waiting_behind_it():
    driver = Driver().start(Game.from_position(CROWDED | {"turn": 4}))
    curtain = driver.frame()
    assert shown(driver.lift().hover("dial:hunter").wait())
    assert driver.key("c").frame() == curtain
    assert not shown(driver.lift().wait())


def test_it_keeps_off_a_note_that_lies_where_it_would_go():
    driver = Driver.at(**CROWDED, turn=4).hover("dial:hunter").wait()
    tooltips = driver.table.tooltips
    note = tooltips.tip.box
    tooltips.draw(driver.ui.canvas, driver.table.model(), [note])
    assert not tooltips.tip.box.colliderect(note)


def test_they_can_be_turned_off():
    driver = Driver.at(**CROWDED, turn=4)
    driver.ui.change_settings(tooltips=False)
    assert not shown(driver.hover("dial:hunter").wait())


@pytest.mark.parametrize("turn", [3, 4])
def test_the_keyboard_reaches_every_term_that_the_pointer_does(turn):
    driver = Driver.at(**CROWDED, turn=turn).key("i")
    driver.drawing = False
    picture, reached = driver.table.model(), set()
    for _ in driver.table.focus.stops():
        reached |= {GOALS} if GOALS in shown(driver.key("tab")) else set(tip_of(driver).notes)
    pointed = {it for at in driver.layout.boxes for spot in spots(picture, at) for it in spot.terms}
    assert reached == pointed
    assert pointed - {GOALS} <= set(TERMS)
    assert not shown(driver.key("escape").wait())


def test_the_slip_of_a_lasting_effect_has_a_tooltip_from_end_to_end():
    model = Driver.at(**CROWDED, turn=4).table.model()
    cards = content.library().cards.values()
    until = next(it for card in cards for it in card.effect if isinstance(it, Until))
    lasting = (Lasting(owner="witch", effect=until, card="magpie", villager=None),)
    model = replace(model, view=replace(model.view, lasting=lasting))
    [(_seat, slip)] = lasting_slips(model)
    for x in range(round(slip.left) + 1, round(slip.right) - 1, 3):
        assert spot_at(model, (x, slip.centery)).terms == ("lasting",)
