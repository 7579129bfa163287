"""Playing a score into MIDI, with the phrasing and the small unevenness of players."""

import math
from collections.abc import Iterator
from random import Random
from typing import Final

from mido import Message, MetaMessage, MidiFile, MidiTrack, bpm2tempo

from tools.music.instruments import INSTRUMENTS
from tools.music.score import Note, Part, Score, Section

TAIL_BEATS: Final = 10  # for the last chord to die away in

_TICKS: Final = 960
_VELOCITIES: Final = {"p": 62, "mp": 70, "mf": 78, "f": 88}
_PHRASE_BARS: Final = 4
_VOLUME, _PAN, _EXPRESSION, _REVERB = 7, 10, 11, 91
_CHANNELS: Final = dict(zip(INSTRUMENTS, (*range(9), *range(10, 16)), strict=False))  # 9 is a kit

Timed = tuple[float, Message]  # at a beat


def perform(score: Score, sections: tuple[Section, ...]) -> MidiFile:
    """The pulse itself never bends, so that the tense layer stays in step."""
    rng = Random(score.name)
    events = list(_seating())
    start = 0.0
    for section in sections:
        for part in section.parts:
            events += [(start + beat, what) for beat, what in _play(score, section, part, rng)]
        start += section.beats
    track = MidiTrack([MetaMessage("set_tempo", tempo=bpm2tempo(score.tempo))])
    last = 0
    for beat, message in sorted(events, key=lambda event: event[0]):
        tick = round(beat * _TICKS)
        track.append(message.copy(time=tick - last))
        last = tick
    track.append(MetaMessage("end_of_track", time=TAIL_BEATS * _TICKS))
    return MidiFile(ticks_per_beat=_TICKS, tracks=[track])


def _control(channel: int, control: int, value: float) -> Message:
    return Message("control_change", channel=channel, control=control, value=round(value))


def _seating() -> Iterator[Timed]:
    for name, instrument in INSTRUMENTS.items():
        channel = _CHANNELS[name]
        yield 0, Message("program_change", channel=channel, program=instrument.program)
        yield 0, _control(channel, _VOLUME, instrument.volume)
        yield 0, _control(channel, _PAN, instrument.pan)
        yield 0, _control(channel, _REVERB, 90)


def _play(score: Score, section: Section, part: Part, rng: Random) -> Iterator[Timed]:
    channel, kind = _CHANNELS[part.instrument], INSTRUMENTS[part.instrument].kind
    second = score.tempo / 60
    for index, note in enumerate(part.notes):
        start = note.start + rng.uniform(0.002, 0.018) * second
        end = _release(score, note, part.notes[index + 1 :], kind == "plucked")
        velocity = _VELOCITIES[section.dynamic] + _stress(score, note) + rng.gauss(0, 2.5)
        for order, key in enumerate(note.pitches):
            spread = 0.02 * second * order if kind == "plucked" else 0
            on = Message("note_on", channel=channel, note=key, velocity=round(velocity))
            yield start + spread, on
            yield end, Message("note_off", channel=channel, note=key)
        if kind == "sustained" and part.instrument != "organ":
            yield from _swell(channel, note)


def _stress(score: Score, note: Note) -> float:
    """A phrase rises and falls, strong beats lean, and notes between beats are light."""
    phrase = _PHRASE_BARS * score.metre
    arch = 10 * math.sin(math.pi * (note.start % phrase) / phrase) - 5
    if note.start % score.strong_every == 0:
        return arch + 4
    return arch - 5 if note.start % 1 else arch


def _release(score: Score, note: Note, later: tuple[Note, ...], plucked: bool) -> float:
    """A plucked string that is left by a leap rings on, until the harmony may change."""
    end = note.start + note.length
    if not later or later[0].pitches == note.pitches:
        return end - min(0.12, note.length / 4)
    if plucked:
        strong = math.ceil(end / score.strong_every) * score.strong_every
        near = [it.start for it in later if abs(it.pitches[0] - note.pitches[0]) <= 2]
        return min([strong, *near])
    return end


def _swell(channel: int, note: Note) -> Iterator[Timed]:
    """A long note grows under the bow or the breath, and eases off."""
    depth = min(22, 8 * note.length)
    steps = round(note.length * 8)
    for step in range(steps):
        shape = math.sin(math.pi * (step / steps) ** 0.7)
        yield note.start + step / 8, _control(channel, _EXPRESSION, 114 + depth * (shape - 0.5))
