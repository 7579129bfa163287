"""The expert hunter's reading of the witch."""

import pytest

from rules import Game
from rules.bots.suspicion import open_odds
from rules.bots.tells import with_tells


def read(cleared):
    """She has freed the Baker and sat on him. His tokens are as many as the Blacksmith's."""
    villagers = {"red-2": {"secrets": 2}, "red-3": {"secrets": 3, "pawn": "hunter"}}
    position = {"witch_is": "red-3", "villagers": villagers, "hunter": {"cleared": cleared}}
    game = Game.from_position(position)
    for move in ("ready red-3", "visit red-3", "skip", "use", "gain familiar", "end"):
        game.apply(move)
    view = game.view("hunter")
    return with_tells(view, open_odds(view))


def test_her_trouble_over_a_villager_tells_only_as_time_runs_out():
    early, late = read([]), read(["blue-1", "blue-2", "blue-3", "green-1"])
    assert early["red-3"] == pytest.approx(early["red-2"], rel=0.1)
    assert late["red-3"] > 10 * late["red-2"]
    assert sum(late.values()) == pytest.approx(1)
