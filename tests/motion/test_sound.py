"""The speaker, and the settings for motion and sound."""

from typing import get_args

import pygame
import pytest

from roanoke_gui.platform.folders import ASSETS
from roanoke_gui.platform.settings import Settings
from roanoke_gui.platform.sound import SoundEffect, Speaker
from tests.motion.films import SMALL, Viewer, after
from tests.window.driver import Driver


@pytest.fixture(autouse=True)
def closed_device():
    pygame.mixer.quit()
    yield
    pygame.mixer.quit()


def playing():
    return pygame.mixer.get_init() and pygame.mixer.Channel(0).get_sound()


def test_every_effect_has_a_file_that_plays():
    assert {path.stem for path in (ASSETS / "sounds").iterdir()} == set(get_args(SoundEffect))
    speaker = Speaker(Settings)
    for effect in get_args(SoundEffect):
        pygame.mixer.get_init() and pygame.mixer.stop()
        speaker.play(effect)
        assert playing(), effect


def test_the_volume_is_the_settings():
    Speaker(lambda: Settings(volume=50)).play("win-witch")
    assert playing().get_volume() == pytest.approx(0.25, abs=0.01)


@pytest.mark.parametrize("quiet", [{"muted": True}, {"volume": 0}])
def test_silence_opens_no_device(quiet):
    Speaker(lambda: Settings(**quiet)).play("win-witch")
    assert not pygame.mixer.get_init()


@pytest.mark.parametrize("unplugged", [False, True])
def test_the_game_plays_on_without_a_device(monkeypatch, unplugged):
    driver = Driver(SMALL)
    driver.animated = True
    if unplugged:
        driver.ui.speaker.play("dial")
        pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    driver.start(after(turn=4)).lift().play("gain").wait(5)
    assert driver.view.hunter.influence == 2
    assert not playing()


def test_m_mutes_at_once_and_says_so():
    driver = Driver(SMALL).start(after()).lift()
    driver.ui.speaker.play("win-witch")
    assert "Sound is off" in driver.key("m").text
    assert not pygame.mixer.get_busy()
    assert "Sound is off" not in driver.key("m").text
    assert not driver.ui.settings.muted


def test_an_ending_is_heard_once():
    viewer = Viewer(after(villagers={"red-2": {"favors": 3}})).play("ritual red-2")
    viewer.wait(9).click("The game retold").key("escape")
    assert viewer.heard.count("win-witch") == 1
    assert viewer.heard[-1] == "win-witch"


def at_settings():
    driver = Driver(SMALL)
    driver.app.go.title()
    driver.app.go.settings()
    return driver.send(), {control.label: control for control in driver.scene.controls()}


def test_speed_and_volume_are_set_by_mouse_and_kept():
    driver, controls = at_settings()
    track = controls["Sound effects"].track
    driver.click(controls["Animation speed"].boxes()["fast"].center)
    driver.drag(track.midright, (track.x + 0.3 * track.w, track.y + 90))
    kept = Driver(SMALL).app.ui.settings
    assert (kept.speed, kept.volume) == ("fast", 30)


def test_speed_and_volume_are_set_by_keys():
    driver, controls = at_settings()
    driver.key(*["down"] * list(controls).index("Animation speed"), "left")
    driver.key("down", "return", "tab", "tab", *["right"] * 5, "left")
    settings = driver.ui.settings
    assert (settings.speed, settings.reduced_motion, settings.volume) == ("slow", True, 90)
