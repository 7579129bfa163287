"""Sampled sound: synthesis, loops, loudness and Ogg files."""

import subprocess
import tempfile
from pathlib import Path
from typing import Final

import numpy as np
import pyloudnorm
import soundfile
from mido import MidiFile
from numpy.typing import NDArray
from scipy.signal import resample_poly

RATE: Final = 44100
SOUND_FONT: Final = Path("/usr/share/sounds/sf2/FluidR3_GM.sf2")  # of Debian's fluid-soundfont-gm

_HALL: Final = {"room-size": 0.7, "damp": 0.45, "width": 0.9, "level": 0.7}
_COMPRESSION: Final = 0.9  # Vorbis quality 1

Audio = NDArray[np.float64]  # a row for each frame, a column for each channel


def synthesise(midi: MidiFile) -> Audio:
    SOUND_FONT.stat()  # without it FluidSynth renders silence, and succeeds
    with tempfile.TemporaryDirectory() as folder:
        notes, sound = Path(folder, "notes.mid"), Path(folder, "sound.wav")
        midi.save(notes)
        options = ["-niq", "--chorus=0", f"--sample-rate={RATE}", "--audio-file-format=float"]
        options += [f"-osynth.reverb.{name}={value}" for name, value in _HALL.items()]
        subprocess.run(["fluidsynth", *options, "-F", sound, SOUND_FONT, notes], check=True)
        return np.asarray(soundfile.read(sound)[0])


def looped(audio: Audio, frames: int) -> Audio:
    """What rings on past the end is folded into the start."""
    loop, tail = audio[:frames].copy(), audio[frames:]
    loop[: len(tail)] += tail
    return loop


def loudness(audio: Audio) -> float:
    """Integrated, in LUFS, by ITU-R BS.1770."""
    return float(pyloudnorm.Meter(RATE).integrated_loudness(audio))


def at_loudness(audio: Audio, lufs: float) -> Audio:
    return audio * float(10 ** ((lufs - loudness(audio)) / 20))


def true_peak(audio: Audio) -> float:
    """In dBTP, at four times the sample rate."""
    return float(20 * np.log10(np.abs(resample_poly(audio.astype(np.float32), 4, 1)).max()))


def write_ogg(path: Path, audio: Audio) -> None:
    with soundfile.SoundFile(path, "w", RATE, 2, compression_level=_COMPRESSION) as file:
        for start in range(0, len(audio), RATE):  # libsndfile crashes on one long write
            file.write(audio[start : start + RATE])


def read_ogg(path: Path) -> Audio:
    return np.asarray(soundfile.read(path)[0])
