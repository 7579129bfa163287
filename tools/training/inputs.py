"""From the native copy's counts to a value's inputs, and from a value to the copy's tables."""

from functools import cache
from itertools import pairwise

import numpy as np

from rules.bots.features.cards import PLACES, card_amounts
from rules.bots.weights import CARDS, SCALES
from rules.content.library import stock_library
from tools.training.content import CARD_IDS

ALL_SCALES = [scale for scales in SCALES.values() for scale in scales]
_STRETCHES = [(at, *ends) for at, scale in enumerate(ALL_SCALES) for ends in pairwise(scale)]
_COUNT, _LOW, _HIGH = np.array(_STRETCHES).T


@cache
def _card_rows() -> np.ndarray:
    """The amounts of each card in each place."""
    cards = [stock_library().cards.get(it) for it in CARD_IDS]
    return np.array([card_amounts(it, at) for it in cards for at in range(PLACES)], np.float32)


def group_sizes() -> dict[str, int]:
    sizes = {group: sum(len(it) - 1 for it in scales) for group, scales in SCALES.items()}
    return sizes | {CARDS: _card_rows().shape[1]}


def _ramps(counts: np.ndarray) -> np.ndarray:
    inputs = counts.take(_COUNT, axis=1).astype(np.float32)
    inputs -= _LOW.astype(np.float32)
    inputs *= (1 / (_HIGH - _LOW)).astype(np.float32)
    return np.clip(inputs, 0, 1, out=inputs)


def card_inputs(places: np.ndarray) -> np.ndarray:
    """`places` has each sample's rows of `_card_rows`, and then numbers too large to be one."""
    rows = np.pad(_card_rows(), ((0, 1), (0, 0)))
    inputs = np.zeros((len(places), rows.shape[1]), np.float32)
    for column in places.T[places.min(0) < len(rows)]:
        inputs += rows.take(column, 0, mode="clip")
    return inputs


def inputs_of(counts: np.ndarray, cards: np.ndarray) -> np.ndarray:
    return np.concatenate([_ramps(counts), cards], axis=1)


def tables_of(value: np.ndarray) -> np.ndarray:
    """What each value of each count adds to the units, and then each card in each place."""
    alone = [np.eye(len(ALL_SCALES), dtype=np.uint8)[at] * np.arange(scale[-1] + 1)[:, None]
             for at, scale in enumerate(ALL_SCALES)]  # fmt: skip
    of_counts, of_cards = np.split(value, [len(_STRETCHES)])
    return np.concatenate([_ramps(np.concatenate(alone)) @ of_counts, _card_rows() @ of_cards])
