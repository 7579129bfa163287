"""The learned numbers, as `tools.training` writes them."""

import json
from functools import cache
from typing import Final, NamedTuple

from rules.base.terms import SEATS, Seat
from rules.bots.network import Network
from rules.content.library import DATA

FILE: Final = DATA / "bots" / "weights.json"


class Weights(NamedTuple):
    reader: list[list[float]]  # for each sign, its weight in each of `Tally.stage`
    values: dict[Seat, Network]


def read_weights(text: str) -> Weights:
    data = json.loads(text)
    return Weights(data["reader"], {seat: Network(**data[seat]) for seat in SEATS})


@cache
def shipped_weights() -> Weights:
    return read_weights(FILE.read_text("utf-8"))
