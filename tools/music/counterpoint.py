"""Faults that can be found on paper: notes out of range, parallels and harsh strong beats."""

from collections.abc import Iterator
from itertools import combinations, pairwise
from typing import Final

from tools.music.instruments import INSTRUMENTS
from tools.music.score import Note, Part, Score, pitch

_PERFECT: Final = {0: "octaves", 7: "fifths"}
_DISSONANT: Final = (1, 2, 6, 10, 11)
_FOURTH: Final = 5


def faults(score: Score) -> list[str]:
    """Each section is checked with the tense layer over it."""
    found = set()
    for section in score.form:
        parts = section.parts + (score.layer.parts if score.layer else ())
        pitched = [part for part in parts if INSTRUMENTS[part.instrument].kind != "struck"]
        voices = {part.line: part for part in pitched if part.line not in score.accompaniment}
        here = [fault for part in parts for fault in _out_of_range(part)]
        here += [fault for pair in combinations(voices.values(), 2) for fault in _parallels(*pair)]
        for beat in range(0, int(section.beats), score.strong_every):
            here += _dissonances(pitched, beat)
        found |= {f"{what} in bar {int(beat // score.metre) + 1}" for beat, what in here}
    return sorted(found)


def _sounding(part: Part, beat: float) -> Note | None:
    return next(
        (note for note in part.notes if note.start <= beat < note.start + note.length), None
    )


def _out_of_range(part: Part) -> Iterator[tuple[float, str]]:
    instrument = INSTRUMENTS[part.instrument]
    compass = range(pitch(instrument.lowest), pitch(instrument.highest) + 1)
    for note in part.notes:
        if any(key not in compass for key in note.pitches):
            yield note.start, f"{part.line} is out of the {part.instrument}'s range"


def _parallels(one: Part, other: Part) -> Iterator[tuple[float, str]]:
    """Consecutive fifths or octaves, by contrary motion too."""
    beats = sorted({note.start for note in one.notes + other.notes})
    moments = [(beat, _sounding(one, beat), _sounding(other, beat)) for beat in beats]
    for (_, a, b), (beat, c, d) in pairwise(moments):
        if a and b and c and d and (a.pitches[0] - c.pitches[0]) % 12:
            before = abs(a.pitches[0] - b.pitches[0]) % 12
            if before in _PERFECT and before == abs(c.pitches[0] - d.pitches[0]) % 12:
                yield beat, f"{one.line} and {other.line} move in {_PERFECT[before]}"


def _dissonances(parts: list[Part], beat: float) -> Iterator[tuple[float, str]]:
    """Seconds, sevenths, tritones and fourths over the bass, but for suspensions."""
    heard = sorted(
        (key, part.line)
        for part in parts
        if (note := _sounding(part, beat)) and not _is_suspension(part, note, beat)
        for key in note.pitches
    )
    for (low, lower), (high, upper) in combinations(heard, 2):
        interval = (high - low) % 12
        if interval in _DISSONANT or (interval == _FOURTH and low == heard[0][0]):
            yield beat, f"{lower} and {upper} clash"


def _is_suspension(part: Part, note: Note, beat: float) -> bool:
    """Held or repeated from before the beat, and then falling by a step."""
    before, after = _sounding(part, beat - 0.25), _sounding(part, note.start + note.length)
    if not before or not after:
        return False
    return before.pitches == note.pitches and note.pitches[0] - after.pitches[0] in (1, 2)
