"""Wind, sea and fire, from noise. All is made round a circle, so it loops with no seam."""

from collections.abc import Callable
from typing import Final

import numpy as np
from numpy.random import Generator

from tools.music.audio import RATE, Audio


def wind(rng: Generator, frames: int) -> Audio:
    """The harder a gust blows, the higher it sounds."""
    gust = _drift(rng, frames, seconds=7)
    low, high = _noise(rng, frames, 260, 0.7), _noise(rng, frames, 640, 0.25)
    return low * (0.25 + gust) + 0.7 * high * gust**3


def sea(rng: Generator, frames: int) -> Audio:
    """A wave breaks about every nine seconds, and hisses as it runs back."""
    waves = round(frames / RATE / 9)
    phase = np.linspace(0, waves, frames, endpoint=False)[:, None] + _drift(rng, frames, 25) / 2
    breaking, running_back = (np.sin(np.pi * (phase - lag)) ** 4 for lag in (0, 0.22))
    surf, foam = _noise(rng, frames, 330, 1.2), _noise(rng, frames, 2000, 0.8)
    sound: Audio = surf * (0.2 + breaking) + 0.3 * foam * running_back
    return sound * (0.6 + _drift(rng, frames, 12))


def fire(rng: Generator, frames: int) -> Audio:
    """A low flutter, and crackles: many small, a few large."""
    sparks = np.zeros((frames, 1))
    for at in rng.integers(frames, size=5 * frames // RATE):
        length = int(rng.uniform(0.004, 0.025) * RATE)
        burst = rng.uniform(0.3, 1) ** 4 * np.exp(-np.linspace(0, 6, length))
        sparks[(at + np.arange(length)) % frames, 0] += burst
    flames = _noise(rng, frames, 130, 0.8) * (0.5 + _drift(rng, frames, 0.4))
    return flames + 4 * sparks * _noise(rng, frames, 2200, 0.8)


AMBIENCE: Final[dict[str, Callable[[Generator, int], Audio]]] = {
    "wind": wind,
    "sea": sea,
    "fire": fire,
}


def _noise(rng: Generator, frames: int, hz: float, octaves: float) -> Audio:
    """Stereo noise in a band around `hz`."""
    distance = np.log2(np.fft.rfftfreq(frames, 1 / RATE).clip(1) / hz) / octaves
    spectrum = np.exp(-(distance[:, None] ** 2) / 2 + 2j * np.pi * rng.random((len(distance), 2)))
    noise = np.fft.irfft(spectrum, frames, axis=0)
    return np.asarray(noise / noise.std())


def _drift(rng: Generator, frames: int, seconds: float) -> Audio:
    """A value that wanders between 0 and 1, turning about once in `seconds`."""
    turns = round(frames / RATE / seconds)
    wander = np.fft.irfft(np.exp(2j * np.pi * rng.random((turns + 1, 1))), frames, axis=0)
    return np.asarray((wander - wander.min()) / np.ptp(wander))
