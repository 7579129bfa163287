"""Render the scores and measure the files: python -m tools.music [NAME...]."""

import argparse
from pathlib import Path
from typing import Final

import numpy as np

from tools.music import audio
from tools.music.ambience import AMBIENCE
from tools.music.counterpoint import faults
from tools.music.performance import perform
from tools.music.score import Score, Section, all_scores

MUSIC: Final = Path(__file__).resolve().parents[2] / "assets" / "music"


def played(score: Score, sections: tuple[Section, ...]) -> audio.Audio:
    frames = round(score.seconds(sections) * audio.RATE)
    loop = audio.looped(audio.synthesise(perform(score, sections)), frames)
    return audio.at_loudness(loop, score.loudness)


def render(score: Score) -> None:
    mix = played(score, score.form)
    rng = np.random.default_rng(list(score.name.encode()))
    for kind, lufs in score.ambience.items():
        mix += audio.at_loudness(AMBIENCE[kind](rng, len(mix)), lufs)
    piece = written(score.name, mix)
    if score.layer:
        layer = written(f"{score.name}-tense", played(score, (score.layer,)))
        report("  both together", piece + np.tile(layer, (len(score.form), 1)))


def written(name: str, sound: audio.Audio) -> audio.Audio:
    """The sound as it comes back from its file."""
    path = MUSIC / f"{name}.ogg"
    audio.write_ogg(path, sound)
    decoded = audio.read_ogg(path)
    report(name, decoded)
    return decoded


def report(name: str, sound: audio.Audio) -> None:
    seconds, lufs, peak = len(sound) / audio.RATE, audio.loudness(sound), audio.true_peak(sound)
    print(f"{name:20} {seconds:4.0f} s {lufs:6.1f} LUFS {peak:6.1f} dBTP", flush=True)


def main() -> None:
    scores = {score.name: score for score in all_scores()}
    parser = argparse.ArgumentParser(description="Render the scores into assets/music.")
    parser.add_argument("names", nargs="*", help=f"of {', '.join(scores)}; by default, all")
    for name in parser.parse_args().names or scores:
        if name not in scores:
            parser.error(f"there is no score called {name}")
        if found := faults(scores[name]):
            parser.error(f"{name}: {'; '.join(found)}")
        render(scores[name])


if __name__ == "__main__":
    main()
