"""Pairs of positions that differ only in what one seat may not know."""

import copy

TABLE = {
    "witch_is": "red-2",
    "villagers": {
        "red-2": {"favors": 3, "secrets": 2, "clues": 3},
        "blue-1": {"favors": 3, "secrets": 4},
        "green-1": {"clues": 1, "investigation": "loose-tongue"},
    },
    "hunter": {
        "influence": 3,
        "evidence": 2,
        "cleared": ["green-2"],
        "hand": ["church-tithe", "watchtower"],
        "deck": ["watchtower", "loose-tongue", "parish-scribe", "house-arrest"],
    },
    "witch": {
        "influence": 1,
        "hand": ["magpie", "blood-moon"],
        "deck": ["magpie", "tangled-paths", "creeping-mist", "blood-moon"],
    },
}
_OTHER_SECRETS = {
    "witch": {"hand": ["restless-dreams"] * 2, "deck": ["tangled-paths"] * 4},
    "hunter": {"hand": ["house-arrest"] * 2, "deck": ["parish-scribe"] * 4, "cleared": ["green-3"]},
}


def twins(*hidden, **changes):
    """Two positions in which the secrets of the `hidden` seats differ."""
    first = copy.deepcopy(TABLE) | changes
    second = copy.deepcopy(first) | {"seed": 99}
    for seat in hidden:
        second[seat] |= _OTHER_SECRETS[seat]
    if "witch" in hidden:
        second["witch_is"] = "blue-1"
    return first, second


# The opponent draws, and reaches a skill that plays a card: only one twin can pay for one.
OPPONENTS_TURN = {
    "witch": ["draw", "visit blue-2", "skip", "use", "?skip", "gain familiar", "end"],
    "hunter": ["draw", "visit green-2", "skip", "use", "?skip", "gain", "end"],
}
