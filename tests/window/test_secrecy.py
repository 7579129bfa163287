"""A seat's frames are the same, pixel for pixel, whatever its opponent's secrets are."""

import zlib

import pytest

from rules.base.terms import OPPONENT
from tests.window.driver import Driver
from tests.window.twins import OPPONENTS_TURN, twins


def frames_seen_by(seat, position):
    driver = Driver.at(**position)
    asked = []
    for move in OPPONENTS_TURN[OPPONENT[seat]]:
        if not move.startswith("?"):
            driver.play(move)
        elif driver.view.decision.kind == "play":
            asked.append(driver.play(move[1:]))
    frames = [driver.frame(), driver.lift().frame()]
    frames += [driver.hover(box.center).frame() for box in driver.layout.all("villager").values()]
    frames += [driver.key("tab").frame() for _ in driver.table.focus.stops()]
    frames.append(driver.press("pawn:1").hover("villager:red-2").frame())
    frames.append(driver.key("escape").key_down("space").frame())
    frames += [driver.key(key).frame() for key in ("d", "escape", "l", "escape", "escape")]
    return [zlib.crc32(frame) for frame in frames], bool(asked)


@pytest.mark.parametrize(("seat", "opponents_turn"), [("hunter", 3), ("witch", 4)])
def test_frames_do_not_depend_on_the_opponents_secrets(seat, opponents_turn):
    first, second = twins(OPPONENT[seat], turn=opponents_turn)
    for position in (first, second):
        position["hunter"]["influence"] = 1
    frames, was_asked = frames_seen_by(seat, first)
    twin_frames, twin_was_asked = frames_seen_by(seat, second)
    assert was_asked != twin_was_asked
    assert frames == twin_frames
    assert len(set(frames)) > 20


@pytest.mark.parametrize(("seat", "turn"), [("witch", 3), ("hunter", 4)])
def test_frames_do_depend_on_the_seats_own_secrets(seat, turn):
    first, second = twins(seat, turn=turn)
    assert Driver.at(**first).frame() != Driver.at(**second).frame()
