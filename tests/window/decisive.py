"""Positions that are one move from a moment. The witch is the Blacksmith, red-2."""

from rules import Game
from rules.base.terms import VILLAGERS


def hunt(*dead, witch_is="red-2"):
    """He can eliminate or raid red-2 and blue-1, and exonerate."""
    living = {name: {"clues": 1, "secrets": 1} for name in VILLAGERS}
    suspects = {name: {"clues": 3, "secrets": 2, "favors": 1} for name in ("red-2", "blue-1")}
    villagers = living | suspects | {name: {"dead": True} for name in dead}
    return {"witch_is": witch_is, "turn": 6, "villagers": villagers, "hunter": {"evidence": 3}}


_SEVEN = [name for name in VILLAGERS if name not in ("red-2", "blue-1")]
LAST_MOVES = {
    "ritual": (
        {"witch_is": "red-2", "turn": 7, "villagers": {"red-2": {"favors": 3}}},
        "ritual red-2",
    ),
    "witch-killed": (hunt(), "eliminate red-2"),
    "three-innocents": (hunt("green-1", "red-1"), "eliminate blue-1"),
    "all-cleared": (hunt() | {"hunter": {"evidence": 3, "cleared": _SEVEN}}, "exonerate"),
}


def before_the_end(ending):
    position, move = LAST_MOVES[ending]
    return Game.from_position(position), move
