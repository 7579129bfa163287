"""The questions that cards ask are answered at the table, and keep their secrets there."""

import pytest

from roanoke_gui.screens.play.curtain import CurtainScene
from roanoke_gui.table.animation import script
from roanoke_gui.table.layout import lay_out
from rules import Game
from rules.base.terms import SEATS
from tests.engine.support import game_at
from tests.window.driver import Driver

HUNTER = {
    "influence": 9,
    "hand": ["dawn-search", "forced-march"],
    "deck": ["bailiff", "watchtower"],
    "discard": ["stern-sermon"],
    "locations": [{"card": it} for it in ("meeting-house", "parish-chest", "beacon-hill")],
}
WITCH = {"influence": 9, "hand": ["double-bluff", "toad"], "deck": ["magpie", "raven"]}
LINES = [
    (4, ["activate location-1", "third"]),
    (4, ["activate location-2", "first", "keep stern-sermon", "skip"]),
    (4, ["activate location-2", "second", "keep bailiff", "skip"]),
    (4, ["activate location-2", "second", "done", "skip"]),
    (4, ["activate location-3"]),
    (4, ["play dawn-search", "seize toad", "skip"]),
    (4, ["play forced-march", "skip", "gain", "gain", "gain", "gain"]),
    (3, ["play double-bluff", "target red-2", "keep raven"]),
    (3, ["play double-bluff", "target red-1", "done"]),
]


@pytest.mark.parametrize("by", ["drag", "keys"])
@pytest.mark.parametrize(("turn", "moves"), LINES)
def test_each_is_answered_at_the_table(turn, moves, by):
    table = {"turn": turn, "hunter": HUNTER, "witch": WITCH}
    driver = Driver().start(game_at(**table)).lift().play(*moves, by=by)
    expected = game_at(*moves, **table)
    assert driver.view == expected.view(expected.to_move)


@pytest.mark.parametrize(("turn", "moves"), LINES)
def test_the_beats_end_on_the_real_table(turn, moves):
    def counts(view):
        return view.hand, view.pawns, [view.board(seat)[:3] for seat in SEATS]

    table = {"turn": turn, "hunter": HUNTER, "witch": WITCH}
    for seat in SEATS:
        old, new = game_at(**table).view(seat), game_at(*moves, **table).view(seat)
        assert counts(script.between(old, new, lay_out(new, seat))[-1].after) == counts(new)


def test_with_both_watching_the_curtain_falls_whether_or_not_the_secret_holds():
    def frames(witch_is):
        game = Game.from_position({"witch_is": witch_is, "witch": WITCH})
        game.apply("play double-bluff")
        driver = Driver().start(game, both_watching=True).lift()
        driver.play("target red-2").wait(5)
        assert isinstance(driver.scene, CurtainScene)
        curtain = driver.frame()
        return curtain, driver.lift().play("done").wait(5).frame()

    assert frames("red-2") == frames("red-1")
