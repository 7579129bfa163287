"""The master's odds on who the witch is.

The plain reader weighs each sign alike in every game, and a witch can learn to look innocent to
it. This one sees a villager beside its colour and the whole village, and so how she has played.
"""

import json
from functools import cache
from operator import mul
from typing import Final, NamedTuple

from rules.base.terms import COLOUR_OF
from rules.bots.suspicion import Odds, odds_by_score
from rules.bots.tally import SIGNS, Tally
from rules.content.library import DATA

KEEN_READER_FILE: Final = DATA / "bots" / "keen-reader.json"
_NEIGHBOURS: Final = 2  # of its colour, dead or alive


class KeenReader(NamedTuple):
    """One layer of rectified units."""

    units: list[list[float]]  # for each, a weight for each input
    votes: list[float]  # what each unit adds to a villager's score


@cache
def shipped_keen_reader() -> KeenReader:
    return KeenReader(**json.loads(KEEN_READER_FILE.read_text("utf-8")))


def read_keenly(tally: Tally, reader: KeenReader) -> Odds:
    scores = {}
    for villager, inputs in _inputs(tally).items():
        units = [max(0.0, sum(map(mul, weights, inputs))) for weights in reader.units]
        scores[villager] = sum(map(mul, units, reader.votes))
    highest = max(scores.values())  # taken off, so that a crowded table cannot overflow
    return odds_by_score({at: score - highest for at, score in scores.items()}, tally)


def _inputs(tally: Tally) -> dict[str, list[float]]:
    """For each living villager: its signs, its neighbours' and the village's, and the stage."""
    signs = tally.signs()

    def mean(villagers: list[str], count: int) -> list[float]:
        return [sum(signs[it][at] for it in villagers) / count for at in range(len(SIGNS))]

    village, inputs = mean(list(signs), len(signs)), {}
    for villager, own in signs.items():
        neighbours = [it for it in signs if it != villager and COLOUR_OF[it] == COLOUR_OF[villager]]
        inputs[villager] = [*own, *mean(neighbours, _NEIGHBOURS), *village, *tally.stage()]
    return inputs
