"""The learned numbers, as `tools.training` writes them."""

import json
from functools import cache
from typing import Final, NamedTuple

from rules.base.terms import SEATS, Seat
from rules.bots.features import counters, suspects, village, villagers
from rules.bots.network import Network
from rules.bots.suspicion import Reader, shipped_reader
from rules.content.library import DATA

FILE: Final = DATA / "bots" / "values.json"

# The groups of the values' inputs: those of counts, with their scales, and then the cards.
SCALES: Final = {
    group: list(scales.values())
    for group, scales in {
        "progress": counters.PROGRESS,
        "means": counters.MEANS,
        "sums": villagers.SUMS,
        "by odds": villagers.BY_ODDS,
        "outlook": village.OUTLOOK,
        "ritual": suspects.RITUAL,
        "hunt": suspects.HUNT,
        "suspicion": suspects.SUSPICION,
        "rival ritual": suspects.RITUAL,
        "rival hunt": suspects.HUNT,
        "rival suspicion": suspects.SUSPICION,
    }.items()
}
CARDS: Final = "cards"


class Weights(NamedTuple):
    reader: Reader
    values: dict[Seat, Network]


@cache
def shipped_weights() -> Weights:
    data = json.loads(FILE.read_text("utf-8"))
    return Weights(shipped_reader(), {seat: Network(data[seat], SCALES) for seat in SEATS})
