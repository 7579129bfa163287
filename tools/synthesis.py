"""What the sound effects are made of.

Struck things (wood, bells, drums) are sums of decaying modes; rubbed things (paper, cloth, air)
are filtered noise.
"""

import math
from collections.abc import Sequence
from random import Random

RATE = 22050

Signal = list[float]
Mode = tuple[float, float, float]  # frequency, amplitude and duration, relative to the named note
Layer = tuple[float, float, Signal]  # start in seconds, gain, sound

WOOD: Sequence[Mode] = (
    (1.0, 1.0, 1.0),
    (1.58, 0.6, 0.75),
    (2.31, 0.55, 0.6),
    (3.17, 0.35, 0.45),
    (4.43, 0.25, 0.3),
    (6.1, 0.12, 0.2),
)
# Hum, prime, minor third, fifth and nominal, and the upper partials of a cast bell.
CHURCH_BELL: Sequence[Mode] = (
    (0.5, 0.45, 1.0),
    (1.0, 0.8, 0.8),
    (1.19, 0.6, 0.65),
    (1.5, 0.2, 0.45),
    (2.0, 1.0, 0.55),
    (2.52, 0.25, 0.3),
    (3.01, 0.4, 0.25),
    (4.1, 0.22, 0.16),
    (5.4, 0.1, 0.1),
)
HAND_BELL: Sequence[Mode] = (
    (1.0, 1.0, 1.0),
    (2.32, 0.3, 0.5),
    (3.0, 0.4, 0.45),
    (4.25, 0.16, 0.25),
    (5.4, 0.1, 0.15),
)
DRUM_SKIN: Sequence[Mode] = (
    (1.0, 1.0, 1.0),
    (1.59, 0.8, 0.7),
    (2.14, 0.6, 0.55),
    (2.65, 0.45, 0.4),
    (3.16, 0.3, 0.3),
    (4.06, 0.2, 0.2),
)


# Working with signals


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def normalised(signal: Signal) -> Signal:
    peak = max(map(abs, signal))
    return [value / peak for value in signal]


def mix(*layers: Layer) -> Signal:
    """Add the layers together, and scale the sum to a peak of 1."""
    result = [0.0] * max(samples(start) + len(signal) for start, _, signal in layers)
    for start, gain, signal in layers:
        for index, value in enumerate(signal, samples(start)):
            result[index] += gain * value
    return normalised(result)


def faded(signal: Signal, rise: float, fall: float) -> Signal:
    """Bring the signal up from silence over `rise` seconds, and down again over `fall`."""

    def ramp(index: int, seconds: float) -> float:
        return math.sin(min(1.0, index / (seconds * RATE)) * math.pi / 2) ** 2

    last = len(signal) - 1
    return [value * ramp(i, rise) * ramp(last - i, fall) for i, value in enumerate(signal)]


def decay(progress: float) -> float:
    """Fall by 60 dB as `progress` goes from 0 to 1."""
    return math.pow(0.001, progress)


def band_passed(signal: Signal, start_hz: float, end_hz: float, q: float) -> Signal:
    """Filter through a band whose centre glides (a trapezoidal state-variable filter)."""
    result = []
    band_state = low_state = 0.0
    for index, value in enumerate(signal):
        hz = start_hz * math.pow(end_hz / start_hz, index / len(signal))
        gain = math.tan(math.pi * hz / RATE)
        band = (band_state + gain * (value - low_state)) / (1 + gain * (gain + 1 / q))
        band_state = 2 * band - band_state
        low_state += 2 * gain * band
        result.append(band)
    return normalised(result)


def in_room(signal: Signal, seconds: float, wet: float) -> Signal:
    """Add a dull reverberation from a bank of damped comb filters."""
    dry = signal + [0.0] * samples(seconds / 2)
    delays = (509, 617, 743, 863, 1009, 1151)
    layers: list[Layer] = [(0, 1, dry)]
    for delay in delays:
        feedback = decay(delay / RATE / seconds)
        echo = [0.0] * len(dry)
        damped = 0.0
        for index in range(delay, len(dry)):
            damped += 0.5 * (dry[index - delay] + feedback * echo[index - delay] - damped)
            echo[index] = damped
        layers.append((0, wet / len(delays), echo))
    return mix(*layers)


# Materials


def ring(rng: Random, modes: Sequence[Mode], hz: float, seconds: float) -> Signal:
    """Sound the modes of a struck body, never twice with quite the same strengths."""
    result = [0.0] * samples(seconds)
    for ratio, amplitude, duration in modes:
        if hz * ratio > 0.45 * RATE:
            continue
        step = math.tau * hz * ratio / RATE
        level = amplitude * rng.uniform(0.8, 1.2) * rng.choice((-1, 1))
        life = duration * len(result)
        for index in range(len(result)):
            result[index] += level * decay(index / life) * math.sin(step * index)
    return normalised(faded(result, 0.0005, seconds / 5))


def tap(rng: Random, hz: float, seconds: float) -> Signal:
    """The burst of noise as two things meet."""
    count = samples(seconds)
    noise = [rng.uniform(-1, 1) * decay(index / count) for index in range(count)]
    return band_passed(faded(noise, 0.0004, seconds / 5), hz, hz * 0.6, 0.9)


def rub(rng: Random, start_hz: float, end_hz: float, seconds: float, crest: float) -> Signal:
    """Paper or cloth sliding: grainy noise that is loudest at `crest`, a share of its length."""
    noise = []
    grain = 1.0
    for _ in range(samples(seconds)):
        if rng.random() < 300 / RATE:
            grain = rng.uniform(0.4, 1.0)
        noise.append(grain * rng.uniform(-1, 1))
    soft = band_passed(band_passed(noise, start_hz, end_hz, 0.8), start_hz, end_hz, 0.6)
    return normalised(faded(soft, seconds * crest, seconds * (1 - crest)))


def knock(rng: Random, hz: float, seconds: float) -> Signal:
    return mix((0, 1, ring(rng, WOOD, hz, seconds)), (0, 0.55, tap(rng, hz * 3, seconds / 2)))


def drum(rng: Random, hz: float, seconds: float) -> Signal:
    return mix((0, 1, ring(rng, DRUM_SKIN, hz, seconds)), (0, 0.4, tap(rng, 700, 0.12)))


def bell(rng: Random, modes: Sequence[Mode], hz: float, seconds: float) -> Signal:
    """No bell is quite round, so each mode has a close twin that beats against it."""
    return mix(
        (0, 1, ring(rng, modes, hz, seconds)),
        (0, 0.4, ring(rng, modes, hz + rng.uniform(1.2, 2.6), seconds)),
        (0, 0.2, tap(rng, 3000, 0.02)),
    )


def bubble(hz: float, seconds: float) -> Signal:
    """A bubble's note rises as it nears the surface."""
    count = samples(seconds)
    step = math.tau * hz / RATE
    tone = [decay(i / count) * math.sin(step * i * (1 + 0.6 * i / count)) for i in range(count)]
    return faded(tone, 0.002, seconds / 5)
