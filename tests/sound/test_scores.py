"""The scores on paper, and the files that were rendered from them."""

from array import array
from itertools import pairwise
from math import log10

import pygame
import pytest
import yaml

from roanoke_gui.platform.folders import ASSETS
from roanoke_gui.platform.music import PIECES, TURN_SECONDS
from tools.music.counterpoint import faults
from tools.music.score import Note, all_scores, read_line, read_score

RATE = 44100
SCORES = {score.name: score for score in all_scores()}
SECONDS = {name: score.seconds(score.form) for name, score in SCORES.items()} | {
    f"{name}-tense": score.seconds((score.layer,)) for name, score in SCORES.items() if score.layer
}


def test_a_length_holds_until_another_is_written():
    notes = (Note(0, 0.5, (60,)), Note(0.5, 0.5, (66,)), Note(2, 2, (46, 53)))
    assert read_line("tune", "C4:.5 F#4 r:1 | Bb2+F3:2", 2) == (notes, 4)


@pytest.mark.parametrize(("text", "cause"), [("C4:2 | C4:1", "bar 2 of tune"), ("H4:2", "'H4'")])
def test_a_slip_of_the_pen_is_named(text, cause):
    with pytest.raises(ValueError, match=cause):
        read_line("tune", text, 2)


@pytest.mark.parametrize(
    ("upper", "found"),
    [
        ("E5:2 B4", []),
        ("C5:3 B4:1", []),  # a suspension
        ("G4:2 D5", ["upper and bass move in fifths in bar 1"]),
        ("C5:2 G4", ["upper and bass move in octaves in bar 1"]),
        ("E5:2 A4", ["bass and upper clash in bar 1"]),
        ("E5:2 C5", ["bass and upper clash in bar 1"]),
        ("E4:2 B4", ["upper is out of the recorder's range in bar 1"]),
    ],
)
def test_faults_of_counterpoint_are_found(tmp_path, upper, found):
    score = {
        "tempo": 60, "metre": 4, "loudness": -25, "ambience": {},
        "lines": {"upper": upper, "bass": "C3:2 G2"},
        "form": [{"dynamic": "p", "recorder": "upper", "bass-viol": "bass"}],
    }  # fmt: skip
    path = tmp_path / "exercise.yaml"
    path.write_text(yaml.safe_dump(score, sort_keys=False))
    assert faults(read_score(path)) == found


@pytest.mark.parametrize("name", SCORES)
def test_the_scores_have_none(name):
    assert faults(SCORES[name]) == []


def test_there_are_six_minutes_in_six_megabytes_and_all_are_played():
    files = list((ASSETS / "music").iterdir())
    assert {path.name for path in files} == {f"{name}.ogg" for name in SECONDS}
    assert {piece for pieces in PIECES.values() for piece in pieces} == set(SCORES)
    assert sum(SECONDS[name] for name in SCORES) >= 360
    assert sum(path.stat().st_size for path in files) <= 6_000_000


@pytest.mark.parametrize("name", PIECES["table"])
def test_the_tense_layer_fits_every_section_and_a_turn_ends_with_the_piece(name):
    score = SCORES[name]
    assert {section.beats for section in score.form} == {score.layer.beats}
    assert TURN_SECONDS % SECONDS[name] == 0


def decibels(samples):
    return 10 * log10(sum(value * value for value in samples) / len(samples))


@pytest.mark.parametrize("name", SECONDS)
def test_a_file_is_as_long_as_its_score_and_has_no_seam(name):
    pygame.mixer.quit()
    pygame.mixer.init(RATE, -16, 2, allowedchanges=0)
    both = memoryview(pygame.mixer.Sound(ASSETS / "music" / f"{name}.ogg").get_raw()).cast("h")
    pygame.mixer.quit()
    assert len(both) / 2 == round(SECONDS[name] * RATE)
    for channel in (both[0::2], both[1::2]):
        end, start = array("h", channel[-441:]), array("h", channel[:441])  # 10 ms of each
        usual_step = max(abs(b - a) for side in (end, start) for a, b in pairwise(side))
        assert abs(start[0] - end[-1]) <= 2 * usual_step, "a click"
        assert decibels(start[:220]) > decibels(end) - 6, "the echo is cut off"
