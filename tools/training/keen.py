"""Fitting the keen reader, in numpy. See `rules/bots/keen_reader.py`."""

import numpy as np

from rules.bots.keen_reader import KEEN_READER_FILE, KeenReader
from tools.training.fitting import softmax
from tools.training.model import write_weights
from tools.training.readings import DEAD

_UNITS = 64
_PASSES = 6
_BATCH = 256
_RATE = 6e-3
_DECAY = 0.2  # of the weights, for each unit of the rate. It calms them on unfamiliar tables.


def _inputs(readings: np.ndarray) -> np.ndarray:
    alive = (readings["offset"] > DEAD)[..., None]
    own = readings["signs"] * alive
    colours = own.reshape(len(own), 3, 3, -1).sum(2)
    neighbours = (colours.repeat(3, 1) - own) / 2
    alike = np.concatenate([own.sum(1) / alive.sum(1), readings["stage"]], 1, dtype=np.float32)
    return np.concatenate([own, neighbours, alike[:, None].repeat(9, 1)], 2)


def _forward(
    inputs: np.ndarray, offsets: np.ndarray, units: np.ndarray, votes: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    hidden = np.maximum(inputs @ units, 0)
    return hidden, softmax(hidden @ votes + offsets)


def keen_odds(readings: np.ndarray, reader: KeenReader) -> np.ndarray:
    units, votes = map(np.array, reader)
    return _forward(_inputs(readings), readings["offset"], units.T, votes)[1]


def fit_keen_reader(readings: np.ndarray) -> KeenReader:
    """Adam on the cross-entropy, at a rate that falls to nothing."""
    chance, batches = np.random.default_rng(0), len(readings) // _BATCH + 1
    shapes = (_inputs(readings[:1]).shape[-1], _UNITS), _UNITS
    units, votes = weights = [chance.normal(0, 0.1, it).astype(np.float32) for it in shapes]
    speeds, spreads = ([np.zeros_like(it) for it in weights] for _each in range(2))
    order = np.concatenate([chance.permutation(len(readings)) for _pass in range(_PASSES)])
    for step, rows in enumerate(np.array_split(order, _PASSES * batches)):
        inputs = _inputs(batch := readings[rows])
        hidden, errors = _forward(inputs, batch["offset"], units, votes)
        errors[np.arange(len(rows)), batch["who"].astype(int)] -= 1
        by_unit = errors[..., None] * votes * (hidden > 0)
        slopes = np.tensordot(inputs, by_unit, ((0, 1), (0, 1))), np.tensordot(errors, hidden)
        rate = _RATE * (1 - step / (_PASSES * batches))
        for weight, slope, speed, spread in zip(weights, slopes, speeds, spreads, strict=True):
            speed += 0.1 * (slope - speed)
            spread += max(0.002, 1 / (step + 1)) * (slope**2 - spread)
            weight -= rate * (speed / (np.sqrt(spread) + 1e-6) + _DECAY * weight)
    return KeenReader(*(it.T.astype(float).round(4).tolist() for it in weights))


def ship(reader: KeenReader) -> None:
    write_weights(KEEN_READER_FILE, reader._asdict())
