"""The reader and both values as arrays, and as the files that the game reads."""

import json
from pathlib import Path
from typing import NamedTuple

import numpy as np

from rules.base.terms import SEATS
from rules.bots.network import WEIGHT_OF_ONE, Network
from rules.bots.suspicion import READER_FILE
from rules.bots.tally import SIGNS
from rules.bots.weights import FILE, SCALES, Weights
from tools.training.inputs import group_sizes

UNITS = 96  # of a new model; a multiple of 32
READERS = LEARNED, SHARP, HEEDLESS, HUNCH, STRONG_HUNCH, WATCHFUL = range(6)


class Model(NamedTuple):
    reader: np.ndarray
    sharp_reader: np.ndarray  # fitted to the learning witch alone; it is not shipped
    witch: np.ndarray  # a row for each input, and a column for each unit
    hunter: np.ndarray

    def readers(self) -> list[np.ndarray]:
        """In the order of `READERS`."""
        return [self.reader, self.sharp_reader, *map(_hunch, (0.0, 1.1, 2.5)), _watchful()]


def _hunch(power: float) -> np.ndarray:
    """A reader whose odds are what she has spent, to some power."""
    reader = np.zeros((len(SIGNS), 3))
    reader[SIGNS.index("spent"), 0] = power
    return reader


def _watchful() -> np.ndarray:
    """A hunch that, as suspects are cleared, turns to whom she takes trouble over."""
    reader = _hunch(1.0)
    for sign, late in {"readied": 4.0, "lately-visited": 1.8, "clues-hidden": 2.2}.items():
        reader[SIGNS.index(sign), 2] = late
    return reader


def untrained(units: int = UNITS) -> Model:
    reader, chance = _hunch(1.1), np.random.default_rng(0)
    shape = sum(group_sizes().values()), units
    return Model(
        reader, reader, *(chance.normal(0, 0.004, shape).astype(np.float32) for _seat in SEATS)
    )


def shipped() -> Model:
    data = json.loads(FILE.read_text("utf-8"))
    values = (np.concatenate([data[seat][it] for it in group_sizes()]) for seat in SEATS)
    reader = np.array(json.loads(READER_FILE.read_text("utf-8")))
    return Model(reader, reader, *((it / WEIGHT_OF_ONE).astype(np.float32) for it in values))


def _stored(value: np.ndarray) -> dict[str, list[list[int]]]:
    sizes, whole = group_sizes(), (value * WEIGHT_OF_ONE).round().astype(int)
    parts = np.split(whole, np.cumsum([*sizes.values()])[:-1])
    return {group: part.tolist() for group, part in zip(sizes, parts, strict=True)}


def as_the_game_has_it(model: Model) -> Weights:
    values = {seat: Network(_stored(getattr(model, seat)), SCALES) for seat in SEATS}
    return Weights(model.reader.tolist(), values)


def ship(model: Model) -> None:
    values = {seat: _stored(getattr(model, seat)) for seat in SEATS}
    write_weights(READER_FILE, model.reader.round(4).tolist())
    write_weights(FILE, values)


def write_weights(path: Path, content: object) -> None:
    path.write_text(json.dumps(content, separators=(",", ":")) + "\n", "utf-8")
