from collections import Counter
from functools import cache

import pytest

from rules import Game
from rules.base.terms import VILLAGERS
from rules.bots.players import EFFORTS, STRENGTHS, effort_at, make_character
from rules.bots.style import STYLES
from tests.bots.tables import play_turn, table


def test_the_dial_passes_through_the_levels_and_only_sharpens():
    assert {level: effort_at(strength) for level, strength in STRENGTHS.items()} == EFFORTS
    efforts = [effort_at(tenths / 10) for tenths in range(41)]
    assert [it.noise for it in efforts] == sorted({it.noise for it in efforts}, reverse=True)
    assert [it.width for it in efforts] == sorted(it.width for it in efforts)


@pytest.mark.parametrize("strength", [-0.1, 4.1, float("nan")])
def test_a_strength_off_the_dial_is_refused(strength):
    with pytest.raises(ValueError, match="from 0 to 4"):
        make_character(strength, 0)


def test_the_bold_hunter_kills_where_the_patient_one_waits():
    def kills(style):
        for seed, suspect in enumerate(VILLAGERS):
            village = {it: {"clues": 1, "secrets": 1} for it in VILLAGERS}
            village[suspect] = {"clues": 3, "favors": 1, "secrets": 2}
            moves = play_turn(table(8, village), make_character(2, seed, STYLES[style]))
            yield f"eliminate {suspect}" in moves

    assert sum(kills("bold")) >= 5
    assert not any(kills("patient"))


@cache
def habits(seat, style):
    """Over the first rounds of a few games against a script."""
    counts = Counter()
    for seed in range(8):
        game = Game.new("standard", seed)
        players = {"witch": "rusher", "hunter": "gatherer"}
        players[seat] = make_character(2, seed, STYLES[style])
        herself = game.view("witch").witch_is
        for _turn in range(8):
            if mover := game.to_move:
                moves = play_turn(game, players[mover]) * (mover == seat)
                counts.update(move.split()[0] for move in moves)
                counts["feed herself"] += moves.count(f"put {herself}")
    return counts


@pytest.mark.parametrize(
    ("seat", "style", "other", "habit"),
    [
        ("hunter", "raider", "plain", "raid"),
        ("hunter", "card-lover", "plain", "play"),
        ("witch", "card-lover", "sly", "play"),
        ("witch", "hasty", "sly", "feed herself"),
    ],
)
def test_a_style_shows_in_play(seat, style, other, habit):
    assert habits(seat, style)[habit] > 1.15 * habits(seat, other)[habit]
