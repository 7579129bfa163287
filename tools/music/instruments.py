"""The consort, as General MIDI programs."""

from typing import Final, Literal, NamedTuple


class Instrument(NamedTuple):
    program: int
    kind: Literal["plucked", "sustained", "struck"]
    lowest: str
    highest: str
    volume: int  # 0 to 127; it evens out the samples, and puts the tune in front
    pan: int  # 0 is left, 127 right


INSTRUMENTS: Final = {
    "recorder": Instrument(74, "sustained", "F4", "C6", 92, 54),
    "treble-viol": Instrument(41, "sustained", "D3", "A5", 96, 42),
    "alto-viol": Instrument(41, "sustained", "C3", "D5", 78, 76),
    "tenor-viol": Instrument(42, "sustained", "G2", "A4", 72, 88),
    "bass-viol": Instrument(42, "sustained", "D2", "D4", 76, 68),
    "lute": Instrument(24, "plucked", "E2", "A5", 94, 80),
    "solo-lute": Instrument(24, "plucked", "E2", "A5", 120, 56),
    "virginal": Instrument(6, "plucked", "C2", "C6", 84, 46),
    "organ": Instrument(19, "sustained", "C2", "C6", 60, 64),
    "trembling-viols": Instrument(44, "sustained", "G3", "D6", 60, 40),
    "plucked-viols": Instrument(45, "plucked", "D2", "D4", 86, 84),
    "drum": Instrument(116, "struck", "C2", "C4", 100, 64),
}
