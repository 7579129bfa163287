"""Both players watch the table, and learn nothing by it."""

import random
import zlib

import pygame
import pytest

from roanoke_gui.screens.play.curtain import CurtainScene
from roanoke_gui.screens.play.ending import EndingScene
from rules import Game
from rules.core.moves import PLAIN
from tests.window.driver import Driver, watching
from tests.window.twins import twins

PLAY = PLAIN["play"]  # the card is chosen behind the curtain


def is_private(driver):
    return driver.table.seat.shown.kind == "choice"


def is_open(driver):
    return driver.scene.seat.shown.kind == "open"


def what_both_see(position, script):
    """Every frame but those behind the curtain, where the mover declines whatever is offered."""
    driver, frames = watching(position), []

    def look():
        frames.append((type(driver.scene), zlib.crc32(driver.wait(5).frame())))

    for move in script:
        frames.append(driver.table.focus.stops())
        for box in driver.layout.all("villager").values():
            frames.append(driver.hover(box.center).line)
        if move == "undo":
            driver.click("button:undo")
        else:
            driver.play(move, by="keys")
        look()
        if isinstance(driver.scene, CurtainScene):
            assert is_private(driver.lift())
            driver.click("answer:skip").hover("panel:prompt")
            look()
    return frames


@pytest.mark.parametrize(
    ("turn", "script"),
    [
        (3, [PLAY, "draw", "visit blue-2", "skip", "use", "undo", "use", "gain familiar", "end"]),
        (4, [PLAY, "draw", "visit green-2", "skip", "use", "undo", "skip", "gain", "end"]),
    ],
)
def test_nothing_that_both_see_depends_on_a_secret(turn, script):
    first, second = twins("witch", "hunter", turn=turn)
    for position in (first, second):
        position["hunter"]["influence"] = 1  # so that only one twin can pay for a card
    frames = what_both_see(first, script)
    assert frames == what_both_see(second, script)
    assert [frame[0] for frame in frames if type(frame) is tuple].count(CurtainScene) >= 2


def test_the_table_does_not_flip_or_hide_between_turns():
    driver = watching(twins(pawns=0, familiar_pawn=False)[0])
    table, dials = driver.scene, driver.layout.all("dial")
    driver.play("end")
    assert (driver.scene, driver.layout.all("dial")) == (table, dials)
    assert driver.play("gain").view.hunter.influence == 5


def test_the_witch_first_meets_herself_behind_the_curtain():
    driver = Driver().start(Game.from_position(twins(turn=1)[0]), both_watching=True).lift()
    assert "You are the Blacksmith" in driver.text
    assert "You are" not in driver.key("return").text
    assert is_open(driver)


@pytest.mark.parametrize(
    ("hold", "let_go"),
    [
        (lambda it: it.key_down("space"), lambda it: it.key_up("space")),
        (lambda it: it.press("panel:hand"), lambda it: it.release((5, 5))),
        (lambda it: it.key_down("space"), lambda it: it.send(pygame.Event(pygame.WINDOWFOCUSLOST))),
    ],
)
def test_secrets_show_only_while_held_and_after_a_cue(hold, let_go):
    driver = watching(twins()[0]).wait()
    assert "Hunter, look away." in hold(driver).wait(0.9).text
    assert "Magpie" not in driver.text
    assert {"Magpie", "You are the Blacksmith"} <= set(driver.wait(0.2).text.split("\n"))
    assert "Magpie" not in let_go(driver).text


def test_a_card_is_chosen_behind_the_curtain_and_spends_the_pawn_that_was_placed():
    driver = watching(twins()[0]).drag("pawn:familiar", "space:play")
    assert "For the witch’s eyes only" in driver.text
    driver.lift().drag("hand:magpie", "village:red")
    assert is_open(driver)
    assert (driver.view.pawns, driver.view.familiar_pawn) == (2, False)
    assert driver.view.rows["familiar"][0].card == "magpie"


def test_the_ritual_is_offered_wherever_it_might_be_held():
    driver = watching(twins()[0]).play("ritual blue-1")
    assert "that is not the Castaway" in driver.text
    assert isinstance(driver.play("ritual red-2").scene, EndingScene)


def test_the_ritual_is_never_the_first_offer():
    driver = watching(twins()[0]).click("villager:red-2")
    assert [(it.label, it.look) for it in driver.scene.controls()] == [
        ("Visit", "plain"),
        ("Ritual", "plain"),
    ]


def test_an_enter_meant_for_the_step_before_does_not_lift_a_sudden_curtain():
    driver = watching(twins()[0]).play("visit red-1", "put green-2", "use", by="keys")
    for _press in range(2):
        assert isinstance(driver.wait(0.6).key("return").scene, CurtainScene)
    assert is_private(driver.wait(0.6).key("return"))


def test_a_curtain_before_the_open_table_sends_nobody_away():
    driver = watching(twins(turn=4)[0]).key("c")
    assert "Both of you may look." in driver.text
    assert "look away" not in driver.text


def test_he_is_told_how_to_see_the_suspect_that_he_drew():
    position = twins(turn=4)[0]
    position["hunter"]["evidence"] = 3
    assert "Look at your secrets to see which" in watching(position).play("exonerate").text


def test_a_villager_is_marked_by_mouse_alone():
    driver = watching(twins(turn=4)[0]).press("button:notes").wait(2)
    marks = driver.scene.front.controls()[0].box
    driver.release((marks.x + 10, marks.centery))
    assert is_open(driver)
    assert list(driver.match.record.notes) == ["blue-1"]


def test_a_whole_game():
    driver, chance = Driver().start(Game.new("standard", 5), both_watching=True), random.Random(5)
    driver.lift().key("return").drawing = False
    private_kinds = set()
    while not isinstance(driver.scene, EndingScene):
        if isinstance(driver.scene, CurtainScene):
            private_kinds.add(driver.lift().view.decision.kind)
        assert is_private(driver) or not (driver.view.hand or driver.view.witch_is)
        driver.play(chance.choice(driver.view.decision.moves), by="keys")
    assert {"play", "keep"} <= private_kinds <= {"play", "keep", "hand-limit", "discard-cost"}
