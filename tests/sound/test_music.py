"""The music player, on SDL's dummy device."""

import threading
import time

import pygame
import pytest

from roanoke_gui.platform import music
from roanoke_gui.platform.music import TURN_SECONDS, Mood, MusicPlayer
from roanoke_gui.platform.settings import Settings


class Listener:
    def __init__(self):
        self.settings, self.now = Settings(music_volume=100), 0.0
        self.player = MusicPlayer(lambda: self.settings, lambda: self.now)

    def change(self, **changes):
        self.settings = self.settings.but(**changes)

    def hear(self, cue, tension=0, seconds=5):
        """The piece, its volume and the tense layer's, that much later."""
        for _frame in range(round(seconds * 10)):
            self.now += 0.1
            self.player.update(Mood(cue, tension))
            while self.player._loading and not self.player._loading.done():
                time.sleep(0.001)
        if not pygame.mixer.get_init() or not pygame.mixer.music.get_busy():
            assert not (pygame.mixer.get_init() and pygame.mixer.get_busy())
            return None
        layer = pygame.mixer.get_busy() and pygame.mixer.Channel(0).get_sound()
        return self.player.piece, pygame.mixer.music.get_volume(), layer and layer.get_volume()


@pytest.fixture
def listener():
    pygame.mixer.quit()
    listener = Listener()
    yield listener
    listener.player.close()
    pygame.mixer.quit()


def test_one_piece_fades_out_before_the_next_comes_in(listener):
    assert listener.hear("title") == ("pavan", 1, False)
    assert listener.hear("table", seconds=0.6) == ("pavan", pytest.approx(0.5, abs=0.02), False)
    assert listener.hear("table") == ("night-watch", 1, 0)
    assert listener.hear("witch-wins") == ("galliard", 1, False)
    assert listener.hear("hunter-wins") == ("psalm", 1, False)


def test_the_layer_follows_the_tension_slowly(listener):
    listener.hear("table")
    assert listener.hear("table", 1, seconds=2)[2] == pytest.approx(0.5, abs=0.02)
    assert listener.hear("table", 1)[2] == 1
    assert listener.hear("table", 0.25) == ("night-watch", 1, 0.25)


def test_the_tables_pieces_take_turns_and_the_titles_loops(listener):
    assert listener.hear("table", seconds=TURN_SECONDS - 2)[:2] == ("night-watch", 1)
    assert listener.hear("table")[0] == "hearthside"
    listener.hear("title")
    assert listener.hear("title", seconds=TURN_SECONDS - 3)[:2] == ("pavan", 1)


def test_it_has_a_volume_of_its_own(listener):
    listener.change(music_volume=50, volume=0)
    assert listener.hear("table", 1) == ("night-watch", 0.25, 0.25)


@pytest.mark.parametrize("quiet", [{"muted": True}, {"music_volume": 0}])
def test_silence_opens_no_device_and_comes_at_once(listener, quiet):
    listener.change(**quiet)
    listener.hear("table")
    assert not pygame.mixer.get_init()
    listener.settings = Settings()
    assert listener.hear("table", 1)
    listener.change(**quiet)
    assert listener.hear("table", 1, seconds=0.1) is None


@pytest.mark.parametrize("unplugged", [False, True])
def test_a_missing_device_is_looked_for_again_when_settings_change(
    listener, monkeypatch, unplugged
):
    if unplugged:
        listener.hear("table")
        pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    assert listener.hear("table") is None
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    assert listener.hear("table") is None
    listener.change(music_volume=90)
    assert listener.hear("table")


def test_a_device_with_another_rate_does_not_change_the_mixers(listener, monkeypatch):
    """At 48 kHz SDL makes the layer 24 ms short, and it runs further ahead with each round."""
    really_init = pygame.mixer.init

    def prefers_48_khz(frequency=44100, *rest, allowedchanges=pygame.AUDIO_ALLOW_FREQUENCY_CHANGE):
        may_change = allowedchanges & pygame.AUDIO_ALLOW_FREQUENCY_CHANGE
        really_init(48000 if may_change else frequency, *rest)

    monkeypatch.setattr(pygame.mixer, "init", prefers_48_khz)
    listener.hear("table")
    assert pygame.mixer.Channel(0).get_sound().get_length() == 24


def test_a_missing_file_is_silence(listener, monkeypatch, tmp_path):
    monkeypatch.setattr(music, "ASSETS", tmp_path)
    assert listener.hear("title") is None


def test_no_frame_waits_for_a_load(listener, monkeypatch):
    go_on, in_time, really_open = threading.Event(), [], music._open

    def slowly(piece):
        in_time.append(go_on.wait(5))
        return really_open(piece)

    monkeypatch.setattr(music, "_open", slowly)
    for _frame in range(3):
        listener.player.update(Mood("title"))
    go_on.set()
    assert listener.hear("title")[0] == "pavan"
    assert in_time == [True]
