"""Synthesise the game's sound effects: python -m tools.make_sounds [DIRECTORY].

Each sound is seeded by its name, so changing one leaves the others as they are.
"""

import argparse
import math
import struct
import wave
from collections.abc import Callable
from pathlib import Path
from random import Random

from tools.synthesis import (
    CHURCH_BELL,
    HAND_BELL,
    RATE,
    Layer,
    Signal,
    band_passed,
    bell,
    bubble,
    drum,
    faded,
    in_room,
    knock,
    mix,
    normalised,
    ring,
    rub,
    samples,
    tap,
)

PEAK_DBFS = -14.0
DEFAULT_DIRECTORY = Path(__file__).resolve().parents[1] / "assets" / "sounds"


def pawn_lift(rng: Random) -> Signal:
    return mix((0, 0.5, rub(rng, 900, 2000, 0.09, 0.3)), (0.012, 1, knock(rng, 610, 0.06)))


def pawn_drop(rng: Random) -> Signal:
    """A wooden pawn lands on the table, and rocks once."""
    return mix(
        (0, 1, knock(rng, 430, 0.11)),
        (0, 0.6, knock(rng, 165, 0.17)),
        (0.052, 0.25, knock(rng, 470, 0.07)),
    )


def token_put(rng: Random) -> Signal:
    return mix(
        (0, 1, knock(rng, 980, 0.055)),
        (0, 0.4, knock(rng, 260, 0.08)),
        (0.034, 0.3, knock(rng, 1090, 0.04)),
    )


def token_take(rng: Random) -> Signal:
    return mix((0, 0.6, rub(rng, 1500, 3000, 0.09, 0.6)), (0.065, 1, knock(rng, 1240, 0.045)))


def favor(rng: Random) -> Signal:
    """A breath, and two small bells a minor third apart."""
    chime = mix(
        (0, 0.18, rub(rng, 1200, 3600, 0.3, 0.4)),
        (0.04, 0.8, bell(rng, HAND_BELL, 988, 0.7)),
        (0.15, 1, bell(rng, HAND_BELL, 1175, 0.8)),
    )
    return in_room(chime, 0.6, 0.6)


def dial(rng: Random) -> Signal:
    """Three teeth of a wooden ratchet."""
    return mix(
        (0, 0.6, knock(rng, 1320, 0.03)),
        (0.036, 0.7, knock(rng, 1410, 0.03)),
        (0.078, 1, knock(rng, 1150, 0.05)),
    )


def card_draw(rng: Random) -> Signal:
    return mix((0, 0.8, rub(rng, 1400, 3800, 0.2, 0.65)), (0.165, 1, tap(rng, 2800, 0.04)))


def card_play(rng: Random) -> Signal:
    """A card swishes down and slaps the table."""
    return mix(
        (0, 0.35, rub(rng, 3000, 1400, 0.12, 0.7)),
        (0.09, 1, tap(rng, 1700, 0.08)),
        (0.092, 0.6, knock(rng, 170, 0.1)),
    )


def shuffle(rng: Random) -> Signal:
    """A riffle that speeds up; then the deck is pushed together and knocked square."""
    layers: list[Layer] = []
    time = 0.0
    for card in range(28):
        gain = (0.4 + 0.6 * math.sin(math.pi * card / 28)) * rng.uniform(0.6, 1)
        layers.append((time, gain, tap(rng, rng.uniform(1700, 3200), 0.035)))
        time += (0.024 - 0.0005 * card) * rng.uniform(0.75, 1.25)
    return mix(
        *layers,
        (time, 0.45, rub(rng, 2800, 1300, 0.18, 0.4)),
        (time + 0.19, 0.7, knock(rng, 240, 0.08)),
        (time + 0.29, 0.5, knock(rng, 255, 0.08)),
    )


def brew(rng: Random) -> Signal:
    """A pot simmers."""
    bubbles = [
        (0.045 * count + rng.uniform(0, 0.035), rng.uniform(0.4, 1), bubble(hz, 45 / hz))
        for count, hz in enumerate(rng.uniform(230, 720) for _ in range(12))
    ]
    steam = rub(rng, 1800, 3200, 0.7, 0.5)
    return in_room(mix(*bubbles, (0, 0.25, rub(rng, 220, 380, 0.7, 0.3)), (0, 0.05, steam)), 0.2, 1)


def evidence(rng: Random) -> Signal:
    """Two strokes of a quill, and a seal pressed on the page."""
    return mix(
        (0, 0.3, rub(rng, 2800, 4400, 0.08, 0.3)),
        (0.085, 0.35, rub(rng, 4200, 2600, 0.09, 0.3)),
        (0.2, 1, knock(rng, 220, 0.14)),
        (0.205, 0.35, bell(rng, HAND_BELL, 784, 0.5)),
    )


def exonerate(rng: Random) -> Signal:
    """A card turns over, and two bells rise by a fifth."""
    chime = mix(
        (0, 0.4, rub(rng, 1500, 3400, 0.15, 0.6)),
        (0.11, 0.8, bell(rng, HAND_BELL, 587, 0.8)),
        (0.27, 1, bell(rng, HAND_BELL, 880, 1.0)),
    )
    return in_room(chime, 0.5, 0.5)


def raid(rng: Random) -> Signal:
    """A fist on a door, three times, and the latch rattling."""
    layers: list[Layer] = []
    for time, gain in ((0, 0.8), (0.16, 0.75), (0.32, 1)):
        layers += [
            (time, gain, knock(rng, rng.uniform(135, 145), 0.22)),
            (time, gain * 0.5, knock(rng, 310, 0.1)),
            (time + 0.025, 0.1, ring(rng, HAND_BELL, 1730, 0.06)),
        ]
    return in_room(mix(*layers), 0.35, 0.7)


def eliminate(rng: Random) -> Signal:
    """A drum, and one toll."""
    toll = mix((0, 0.8, drum(rng, 98, 0.6)), (0.08, 1, bell(rng, CHURCH_BELL, 294, 2.6)))
    return in_room(toll, 0.7, 0.6)


def accuse(rng: Random) -> Signal:
    """A drum roll that swells, and a gavel."""
    roll = [(0.055 * count, 0.15 + 0.06 * count, drum(rng, 147, 0.16)) for count in range(8)]
    gavel = [(0.48, 1, knock(rng, 330, 0.16)), (0.48, 0.8, drum(rng, 98, 0.5))]
    return in_room(mix(*roll, *gavel), 0.6, 0.8)


def heartbeat(rng: Random) -> Signal:
    """A breath drawn in and held, over two beats of a heart."""
    layers: list[Layer] = [(0, 0.1, rub(rng, 700, 1700, 0.4, 0.8))]
    for time, gain, hz in ((0.15, 0.8, 82), (0.36, 0.55, 98), (0.85, 1, 82), (1.06, 0.7, 98)):
        layers.append((time, gain, band_passed(drum(rng, hz, 0.3), 190, 120, 0.8)))
    return mix(*layers)


def card_flip(rng: Random) -> Signal:
    """A corner is lifted, the card swings over, and it snaps down."""
    return mix(
        (0, 0.4, tap(rng, 3200, 0.03)),
        (0.02, 0.45, rub(rng, 900, 3400, 0.2, 0.7)),
        (0.2, 1, tap(rng, 2200, 0.06)),
        (0.202, 0.7, knock(rng, 190, 0.12)),
    )


def knell(rng: Random) -> Signal:
    """The great bell tolls twice for an innocent."""
    tolls = [(time, gain, bell(rng, CHURCH_BELL, 220, 3.0)) for time, gain in ((0, 1), (1.1, 0.7))]
    return in_room(mix(*tolls), 1.0, 0.9)


def ritual(rng: Random) -> Signal:
    """Drums quicken under a rising wind, and bells a tritone apart answer."""
    beats = [(1.3 * (1 - 0.8**n), 0.35 + 0.04 * n, drum(rng, 110, 0.25)) for n in range(9)]
    bells = [(1.25, 0.5, bell(rng, HAND_BELL, hz, 1.6)) for hz in (587, 831, 1175)]
    wind = rub(rng, 250, 2400, 1.3, 0.92)
    return in_room(mix(*beats, *bells, (0, 0.35, wind), (1.25, 1, drum(rng, 73.4, 0.9))), 1.0, 1)


def danger(rng: Random) -> Signal:
    """A soft drum, and two bells that fall by a semitone."""
    warning = mix(
        (0, 0.8, drum(rng, 110, 0.4)),
        (0, 0.7, bell(rng, HAND_BELL, 466, 0.6)),
        (0.22, 0.9, bell(rng, HAND_BELL, 440, 1.1)),
    )
    return in_room(warning, 0.6, 0.7)


def refuse(rng: Random) -> Signal:
    """Two muffled knocks, the second lower."""
    knocks = mix((0, 1, knock(rng, 250, 0.08)), (0.095, 0.9, knock(rng, 195, 0.11)))
    return band_passed(knocks, 400, 300, 0.6)


def click(rng: Random) -> Signal:
    return knock(rng, 820, 0.045)


def curtain(rng: Random) -> Signal:
    """Heavy cloth is drawn along a rod on wooden rings."""
    rings = [
        (0.08 + 0.05 * count + rng.uniform(0, 0.03), 0.13, knock(rng, rng.uniform(900, 1400), 0.04))
        for count in range(6)
    ]
    return mix(
        (0, 1, rub(rng, 450, 1200, 0.5, 0.5)), (0.2, 0.6, rub(rng, 1000, 320, 0.45, 0.3)), *rings
    )


def win_witch(rng: Random) -> Signal:
    """Wind, a heartbeat, and small bells that climb a minor chord to its major seventh."""
    bells = [
        (0.3 + 0.21 * count, 0.55, bell(rng, HAND_BELL, hz, 1.7))
        for count, hz in enumerate((440, 587, 698, 880, 1109))
    ]
    music = mix(
        (0, 0.22, rub(rng, 300, 1100, 2.4, 0.4)),
        (0, 0.9, drum(rng, 73.4, 0.6)),
        (0.24, 0.6, drum(rng, 73.4, 0.6)),
        (1.14, 0.5, bell(rng, CHURCH_BELL, 146.8, 2.2)),
        *bells,
    )
    return in_room(music, 1.0, 1)


def win_hunter(rng: Random) -> Signal:
    """A drum roll, and a peal that comes down a major chord."""
    roll = [(0.075 * count, 0.35 + 0.1 * count, drum(rng, 130, 0.2)) for count in range(4)]
    peal = [
        (0.32 + 0.25 * count, 0.7, bell(rng, CHURCH_BELL, hz, 1.2))
        for count, hz in enumerate((587, 440, 370))
    ]
    chord = [(1.1, 0.45, bell(rng, HAND_BELL, hz, 2.1)) for hz in (293.7, 370, 440, 587)]
    return in_room(mix(*roll, *peal, *chord, (1.1, 0.7, drum(rng, 98, 0.6))), 0.9, 0.7)


# Each recipe with its level in dB from PEAK_DBFS. Sounds that come often, or that ring on and so
# seem louder, are turned down a little.
SOUNDS: dict[str, tuple[Callable[[Random], Signal], float]] = {
    "pawn-lift": (pawn_lift, -2),
    "pawn-drop": (pawn_drop, 0),
    "token-put": (token_put, -1),
    "token-take": (token_take, -2),
    "favor": (favor, -2),
    "dial": (dial, -2),
    "card-draw": (card_draw, -2),
    "card-play": (card_play, 0),
    "shuffle": (shuffle, 0),
    "brew": (brew, -1),
    "evidence": (evidence, 0),
    "exonerate": (exonerate, -2),
    "raid": (raid, 0),
    "eliminate": (eliminate, 0),
    "accuse": (accuse, 0),
    "heartbeat": (heartbeat, 0),
    "card-flip": (card_flip, 0),
    "knell": (knell, 0),
    "ritual": (ritual, 0),
    "danger": (danger, -2),
    "refuse": (refuse, -1),
    "click": (click, -2),
    "curtain": (curtain, -2),
    "win-witch": (win_witch, 0),
    "win-hunter": (win_hunter, 0),
}


def mastered(signal: Signal, peak_dbfs: float) -> Signal:
    """Cut the inaudible tail, start and end on silence, and set the peak."""
    end = max(index for index, value in enumerate(normalised(signal)) if abs(value) > 0.002)
    body = [0.0] * samples(0.003) + signal[:end] + [0.0] * samples(0.005)
    peak = math.pow(10, peak_dbfs / 20)
    return [peak * value for value in normalised(faded(body, 0.003, 0.02))]


def write_wav(path: Path, signal: Signal) -> None:
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(struct.pack(f"{len(signal)}h", *(round(32767 * v) for v in signal)))


def main() -> None:
    parser = argparse.ArgumentParser(description="Synthesise the game's sound effects.")
    parser.add_argument("directory", nargs="?", type=Path, default=DEFAULT_DIRECTORY)
    directory: Path = parser.parse_args().directory
    directory.mkdir(parents=True, exist_ok=True)
    for name, (recipe, level) in SOUNDS.items():
        write_wav(directory / f"{name}.wav", mastered(recipe(Random(name)), PEAK_DBFS + level))


if __name__ == "__main__":
    main()
