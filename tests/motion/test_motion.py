"""Animation at the table, by real events and a wound clock."""

import pygame
import pytest

from roanoke_gui.screens.play.curtain import CurtainScene
from roanoke_gui.table import display
from rules import Game
from tests.motion.films import SMALL, Viewer, after
from tests.window.driver import Driver

TABLE = {
    "turn": 5,
    "villagers": {"green-1": {"secrets": 3}},
    "witch": {"influence": 9, "hand": ["creeping-mist"], "deck": ["magpie"] * 3},
    "hunter": {"hand": ["watchtower", "church-tithe"], "deck": ["house-arrest"]},
}
HER_TURN = (
    "visit green-1", "convert", "put red-1", "put red-2", "use", "play creeping-mist",
    "gain familiar", "end",
)  # fmt: skip
HOW_A_BREW_WORKS = "Charge it with"  # on the large card alone


def replaying(**options):
    return Viewer(after(*HER_TURN, **TABLE), **options)


def seated(**options):
    return Viewer(after(**TABLE | {"turn": 6}), **options)


def test_the_last_turn_is_replayed_with_captions_and_ends_on_the_still_table():
    viewer = replaying(size=(1280, 720), large_text=True)
    texts = viewer.captions(0.2)
    captions = [
        "The witch visits the Herbalist. The witch converts 3",
        "The witch visits the Herbalist. The witch draws 1 card.",
    ]
    assert all(any(caption in text for text in texts) for caption in captions)
    assert sum(HOW_A_BREW_WORKS in text for text in texts) * 0.2 >= 0.8
    assert not any("Magpie" in text for text in texts)
    assert len(texts) * 0.2 < 8
    assert viewer.frame() == Driver().start(after(*HER_TURN, **TABLE)).lift().frame()


def test_a_loaded_game_is_replayed_alike():
    loaded = Game.loads(after(*HER_TURN, **TABLE).dumps())
    assert Viewer(loaded).watch(0.9) == replaying().watch(0.9) != []


@pytest.mark.parametrize("by", ["drag", "click", "keys"])
def test_input_skips_the_replay_and_is_acted_on(by):
    viewer = replaying().wait(0.7).play("gain", by=by)
    assert not viewer.table.animator.replaying
    assert viewer.view.hunter.influence == 2


@pytest.mark.parametrize("ask", [lambda it: it.key("r"), lambda it: it.click("button:replay")])
def test_it_can_be_watched_again_even_in_mid_turn(ask):
    viewer = replaying().play("gain").wait(9).hover("panel:prompt")
    still = viewer.frame()
    assert "The witch visits the Herbalist." in ask(viewer).wait(0.6).text
    assert viewer.table.animator.replaying
    assert viewer.hover("panel:prompt").wait(20).frame() == still


def test_nothing_of_an_animation_survives_the_curtain():
    viewer = replaying()
    curtain = Driver(SMALL).start(after(*HER_TURN, **TABLE)).frame()
    heard = len(viewer.wait(0.6).heard)
    assert isinstance(viewer.key("c").scene, CurtainScene)
    assert viewer.frame() == viewer.wait(0.5).frame() == curtain
    assert viewer.heard[heard:] == ["curtain"]
    assert not viewer.lift().table.moving


def test_the_table_is_painted_once_a_beat_and_not_at_all_at_rest(monkeypatch):
    viewer, paintings = seated(), []
    paint = display.table_layers
    viewer.play("gain")
    monkeypatch.setattr(display, "table_layers", lambda *it: paintings.append(it) or paint(*it))
    film = viewer.watch(0.05)
    assert len({frame for frame, _heard in film}) > 10
    assert len(paintings) == 1
    viewer.seconds += 0.1
    assert not viewer.app.frame([])


@pytest.mark.parametrize("piece", ["pawn:1", "hand:watchtower"])
def test_a_refused_piece_flies_home_in_silence(piece):
    viewer = seated()
    still, heard = viewer.hover("panel:supply").frame(), list(viewer.heard)
    viewer.drag(piece, "slot:brew-1")
    assert len({frame for frame, _heard in viewer.watch(0.06)}) > 3
    assert viewer.hover("panel:supply").frame() == still
    assert viewer.heard == heard


def test_undo_and_redo_in_mid_flight_end_on_the_real_table():
    viewer = seated()
    viewer.play("play church-tithe").wait(0.2)
    for key, influence in (("z", 0), ("y", 5), ("z", 0)):
        viewer.key(key, mod=pygame.KMOD_CTRL).wait(0.1)
        assert viewer.table.moving
        assert viewer.view.hunter.influence == influence
    assert viewer.wait(1).table.animator.shown() is viewer.table.model()


def test_the_speed_setting_changes_how_long_it_takes():
    def steps(speed):
        viewer = replaying(speed=speed)
        viewer.drawing = False
        return len(viewer.watch(0.1))

    assert steps("slow") > 1.4 * steps("normal") > 2 * steps("fast")


def test_with_reduced_motion_a_replay_is_a_row_of_stills_and_a_move_is_at_once():
    viewer = replaying(reduced_motion=True)
    film = viewer.watch(0.2)
    assert 5 < len({frame for frame, _heard in film}) < len(film) / 3
    assert any(HOW_A_BREW_WORKS in text for text in viewer.key("r").captions())
    made = viewer.play("gain").frame()
    assert viewer.wait(0.2).frame() == viewer.wait(0.2).frame() == made
    assert viewer.wait(1).heard[-2:] == ["pawn-drop", "dial"]
