"""Music: a piece streamed from its file, and over it a tense layer that danger turns up."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Final, Literal, NamedTuple

import pygame

from roanoke_gui.platform.folders import ASSETS
from roanoke_gui.platform.settings import Settings
from roanoke_gui.platform.sound import gain, open_device

Cue = Literal["title", "table", "witch-wins", "hunter-wins"]

PIECES: Final[dict[Cue, tuple[str, ...]]] = {
    "title": ("pavan",),
    "table": ("night-watch", "hearthside"),
    "witch-wins": ("galliard",),
    "hunter-wins": ("psalm",),
}
TURN_SECONDS: Final = 288  # a piece for the table plays twice through, and then the other
FADE_SECONDS: Final = 1.2
TENSION_SECONDS: Final = 4  # for the layer to go from silent to full


class Mood(NamedTuple):
    """The music that suits a scene. Both players hear it, so it must follow from no secret."""

    cue: Cue
    tension: float = 0  # from 0 to 1


class MusicPlayer:
    def __init__(self, settings: Callable[[], Settings], clock: Callable[[], float]) -> None:
        self._settings = settings
        self._clock = clock
        self._loader = ThreadPoolExecutor(1, "music")
        self._loading: Future[pygame.mixer.Sound | None] | None = None
        self._layer: pygame.mixer.Sound | None = None
        self._failed_with: Settings | None = None
        self._cue: Cue | None = None
        self._turns = dict.fromkeys(PIECES, 0)
        self._started = self._updated = clock()
        self._fade = self._tension = 0.0
        self.piece: str | None = None  # the one that is playing or being loaded

    def update(self, mood: Mood) -> None:
        """Call it every frame."""
        now, settings = self._clock(), self._settings()
        elapsed, self._updated = now - self._updated, now
        # Looking for a missing device is slow, so it waits for a change of settings.
        if settings is self._failed_with or (self._loading and not self._loading.done()):
            return
        try:
            if settings.muted or not settings.music_volume:
                self._stop()
            elif self._loading:
                self._start(self._loading.result())
            elif not self.piece:
                self._load(mood.cue)
            else:
                self._mix(mood, elapsed, gain(settings.music_volume))
        except (pygame.error, OSError, NotImplementedError):
            self._failed_with = settings
            self._stop()

    def close(self) -> None:
        """Call it before pygame quits, which must not happen in the middle of a load."""
        self._loader.shutdown()
        self._stop()

    def _load(self, cue: Cue) -> None:
        open_device()
        self._cue, self.piece = cue, PIECES[cue][self._turns[cue] % len(PIECES[cue])]
        self._turns[cue] += 1
        self._loading = self._loader.submit(_open, self.piece)

    def _start(self, layer: pygame.mixer.Sound | None) -> None:
        """Both start silent, together, and loop to the sample: so they stay in step."""
        self._loading, self._layer = None, layer
        self._started, self._fade = self._updated, 0.0
        self._set_volumes(0)
        pygame.mixer.music.play(loops=-1)
        if layer:
            pygame.mixer.find_channel(force=True).play(layer, loops=-1)

    def _mix(self, mood: Mood, elapsed: float, volume: float) -> None:
        had_its_turn = self._updated - self._started > TURN_SECONDS - FADE_SECONDS
        leaving = mood.cue != self._cue or (had_its_turn and len(PIECES[mood.cue]) > 1)
        self._fade = _towards(self._fade, 0 if leaving else 1, elapsed / FADE_SECONDS)
        self._tension = _towards(self._tension, mood.tension, elapsed / TENSION_SECONDS)
        self._set_volumes(volume * self._fade)
        if leaving and not self._fade:
            self._stop()

    def _set_volumes(self, volume: float) -> None:
        pygame.mixer.music.set_volume(volume)
        if self._layer:
            self._layer.set_volume(volume * self._tension)

    def _stop(self) -> None:
        if self.piece and pygame.mixer.get_init():
            pygame.mixer.music.unload()
            if self._layer:
                self._layer.stop()
        self.piece = self._layer = self._loading = None


def _open(piece: str) -> pygame.mixer.Sound | None:
    """Open the piece's stream, and decode its tense layer, if it has one."""
    pygame.mixer.music.load(ASSETS / "music" / f"{piece}.ogg")
    if piece not in PIECES["table"]:
        return None
    return pygame.mixer.Sound(ASSETS / "music" / f"{piece}-tense.ogg")


def _towards(value: float, target: float, step: float) -> float:
    return min(max(target, value - step), value + step)
