"""Sound effects. With no sound device, or one that goes away, the game plays on in silence."""

from collections.abc import Callable
from typing import Literal

import pygame

from roanoke_gui.platform.folders import ASSETS
from roanoke_gui.platform.settings import Settings

SoundEffect = Literal[
    "accuse", "brew", "card-draw", "card-flip", "card-play", "click", "curtain", "danger", "dial",
    "eliminate", "evidence", "exonerate", "favor", "heartbeat", "knell", "pawn-drop", "pawn-lift",
    "raid", "refuse", "ritual", "shuffle", "token-put", "token-take", "win-hunter", "win-witch",
]  # fmt: skip


def open_device() -> None:
    """Mix at the music's own rate, whatever the device's. Resampled apart, its layers drift."""
    pygame.mixer.init(44100, -16, 2, allowedchanges=0)


def gain(volume: int) -> float:
    """From a setting of 0 to 100, so that its steps sound even."""
    return (volume / 100) ** 2


class Speaker:
    """The waiting player hears it too, so at the table only open events may be given a sound."""

    def __init__(self, settings: Callable[[], Settings]) -> None:
        self._settings = settings
        self._sounds: dict[SoundEffect, pygame.mixer.Sound] = {}
        self._has_device = True  # until one is looked for, at the first sound

    def play(self, effect: SoundEffect) -> None:
        settings = self._settings()
        if settings.muted or not settings.volume or not self._has_device:
            return
        try:
            if not pygame.mixer.get_init():
                self._sounds.clear()
                open_device()
            if effect not in self._sounds:
                self._sounds[effect] = pygame.mixer.Sound(ASSETS / "sounds" / f"{effect}.wav")
            sound = self._sounds[effect]
            sound.set_volume(gain(settings.volume))
            sound.play()
        except (pygame.error, OSError, NotImplementedError):
            # Looking for a missing device is slow, so it is not done at every sound.
            self._has_device = False

    def follow_settings(self) -> None:
        """Fall silent at once if muted, and give a lost device another chance."""
        if self._settings().muted and pygame.mixer.get_init():
            for sound in self._sounds.values():
                sound.stop()
        self._has_device = True
