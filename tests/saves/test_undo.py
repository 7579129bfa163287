import random

import pygame
import pytest

from roanoke_gui.session.match import Match
from rules import Game, saves
from rules.core.events import REVEALING
from tests.window.driver import Driver

DECK = {"deck": ["watchtower", "church-tithe"]}


def undo(driver):
    return driver.key("z", mod=pygame.KMOD_CTRL)


def reloaded(match, **edits):
    save = match.to_save()
    edited = save.model_copy(update={"session": save.session | edits})
    return Match.from_save(saves.read(saves.write(edited)))


def secrets_seen(match):
    return [it for it in match.view("onlooker").this_turn if it.kind in REVEALING]


def test_undo_and_redo_by_button_and_keys():
    driver = Driver.at(turn=4)
    views = [driver.view, driver.play("gain").view, driver.play("gain").view]
    assert driver.click("button:undo").view == views[1]
    assert undo(driver).view == views[0]
    assert undo(driver).line == "There is nothing to undo in this turn."
    assert driver.key("y", mod=pygame.KMOD_CTRL).view == views[1]
    assert driver.key("z", mod=pygame.KMOD_META | pygame.KMOD_SHIFT).view == views[2]
    assert driver.hover("button:redo").line == "There is nothing to redo."
    assert driver.key("z", mod=pygame.KMOD_CTRL | pygame.KMOD_ALT).view == views[2]  # ż


def test_a_half_made_visit_is_undone_to_each_choice_made_by_hand():
    driver = Driver.at(turn=4)
    start = driver.view
    assert driver.play("visit red-1").view.decision.kind != "action"
    assert undo(driver).view == start


def test_a_pawn_waiting_on_a_space_is_one_step():
    driver = Driver.at(turn=4, hunter={"hand": ["church-tithe"], "influence": 5}).play("gain")
    view = driver.view
    assert driver.drag("pawn:1", "space:play").table.controller.grip.space
    assert undo(driver).view == view and not driver.table.controller.grip


def test_a_draw_and_the_curtain_bar_the_way_and_the_button_says_so():
    driver = Driver.at(turn=4, hunter=DECK).play("gain", "draw")
    drawn = driver.view
    assert undo(undo(driver.play("gain"))).view == drawn
    assert "something hidden has been seen" in driver.click("button:undo").line
    assert undo(driver.play("gain", "end").lift()).view.turn == 5


def test_undo_and_redo_survive_quitting(played, title):
    undo(played).app.autosaver.flush()
    driver = title().click("Continue").lift()
    assert driver.click("button:redo").view.hunter.influence == 4
    assert undo(undo(driver)).view.hunter.influence == 0


@pytest.mark.parametrize("step", [["draw"], ["gain", "end"], ["nonsense"], []])
def test_a_redo_written_into_a_save_cannot_be_used_to_peek(step):
    match = Match(Game.from_position({"witch_is": "red-2", "turn": 4, "pawns": 1, "hunter": DECK}))
    assert not reloaded(match, redo=[step]).can_redo


@pytest.mark.parametrize("seed", range(3))
def test_no_undo_crosses_a_secret_or_a_turn_whatever_the_save_says(seed):
    chance, game = random.Random(seed), Game.new("standard", seed=seed)
    match, barred = Match(game), 0
    for _ in range(70):
        match.choose([chance.choice(match.view(match.to_move).decision.moves)])
        match.answer_the_obvious(accept_influence=True)
        if not match.to_move:
            break
        if not match.undo_bar() and chance.random() < 0.2:
            match.undo()
        assert reloaded(match).to_save() == match.to_save()
        edited = reloaded(match, undo=list(range(-5, 99)))
        while not edited.undo_bar():
            edited.undo()
        assert edited.standing() == match.standing()
        assert secrets_seen(edited) == secrets_seen(match)
        barred += edited.undo_bar() == "secret-seen"
    assert barred
