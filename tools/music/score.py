"""Reading a score: named lines of notes, and a form that hands them to instruments."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Final, NamedTuple

import yaml

SCORES: Final = Path(__file__).parent / "scores"

_STEPS: Final = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_ACCIDENTALS: Final = {"": 0, "#": 1, "b": -1}


class Note(NamedTuple):
    start: float  # in beats, from the start of its section
    length: float
    pitches: tuple[int, ...]  # MIDI numbers; several for a chord


class Part(NamedTuple):
    instrument: str
    line: str
    notes: tuple[Note, ...]


class Section(NamedTuple):
    dynamic: str
    beats: float
    parts: tuple[Part, ...]


@dataclass(frozen=True)
class Score:
    name: str
    tempo: int  # beats a minute
    metre: int  # beats to a bar
    loudness: float  # LUFS
    ambience: dict[str, float]  # LUFS of each kind
    accompaniment: tuple[str, ...]  # lines that double or break chords, and are no voices
    form: tuple[Section, ...]
    layer: Section | None  # the tense layer, which fits over every section

    def seconds(self, sections: tuple[Section, ...]) -> float:
        return sum(section.beats for section in sections) * 60 / self.tempo

    @property
    def strong_every(self) -> int:
        """The beats from one strong beat to the next."""
        return 2 if self.metre == 4 else self.metre


def pitch(name: str) -> int:
    found = re.fullmatch(r"([A-G])([#b]?)(\d)", name)
    if not found:
        raise ValueError(f"{name!r} is not a note such as C4, F#3 or Bb2")
    letter, accidental, octave = found.groups()
    return 12 * (int(octave) + 1) + _STEPS[letter] + _ACCIDENTALS[accidental]


def read_line(name: str, text: str, metre: int) -> tuple[tuple[Note, ...], float]:
    """Its notes, and its length in beats."""
    notes = []
    beat, length = 0.0, 1.0
    for number, bar in enumerate(text.split("|"), 1):
        for word in bar.split():
            names, _, written = word.partition(":")
            length = float(written or length)
            if names != "r":
                notes.append(Note(beat, length, tuple(map(pitch, names.split("+")))))
            beat += length
        if beat != number * metre:
            raise ValueError(f"bar {number} of {name} does not have {metre} beats")
    return tuple(notes), beat


def read_score(path: Path) -> Score:
    data = yaml.safe_load(path.read_text("utf-8"))
    lines = {name: read_line(name, text, data["metre"]) for name, text in data["lines"].items()}

    def section(entry: dict[str, Any]) -> Section:
        parts = tuple(
            Part(instrument, name, lines[name][0])
            for instrument, names in entry.items()
            if instrument != "dynamic"
            for name in names.split()
        )
        lengths = {lines[part.line][1] for part in parts}
        if len(lengths) > 1:
            raise ValueError(f"the lines of {entry} differ in length")
        return Section(entry["dynamic"], lengths.pop(), parts)

    return Score(
        name=path.stem,
        tempo=data["tempo"],
        metre=data["metre"],
        loudness=data["loudness"],
        ambience=data["ambience"],
        accompaniment=tuple(data.get("accompaniment", ())),
        form=tuple(map(section, data["form"])),
        layer=section(data["layer"]) if "layer" in data else None,
    )


def all_scores() -> list[Score]:
    return [read_score(path) for path in sorted(SCORES.glob("*.yaml"))]
