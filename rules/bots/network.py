"""A network with one layer of rectified units: half of them count for a win, and half against.

The units lie side by side in one long integer, as fixed-point numbers. So one addition takes in
an input for all of them, and every machine gets the same sum.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from math import exp
from operator import getitem, mul
from typing import Final

Counts = tuple[int, ...] | bytes  # each from 0 to `MOST`
# A count is taken in as a broken line, with one input for each stretch between these points.
Scale = tuple[int, ...]
Hidden = int  # what some inputs add to each unit; two are joined by adding them

MOST: Final = 255
WEIGHT_OF_ONE: Final = 4096  # weights are stored as whole numbers

_BITS: Final = 30  # one digit of a Python integer
_LANE: Final = (1 << _BITS) - 1
_INPUT_OF_ONE: Final = 240
_REMEMBERED: Final = 16_384


def _side_by_side(numbers: Sequence[int]) -> int:
    return sum([number << (_BITS * place) for place, number in enumerate(numbers)])


def _by_count(scale: Scale, rows: Sequence[int]) -> list[Hidden]:
    """What each possible count adds. Below and above its scale, the line is level."""
    table = [0] * (scale[0] + 1)
    for (low, high), row in zip(pairwise(scale), rows, strict=True):
        start = table[-1]
        table += [
            start + row * (_INPUT_OF_ONE * (count - low) // (high - low))
            for count in range(low + 1, high + 1)
        ]
    return table + table[-1:] * (MOST + 1 - len(table))


class Network:
    def __init__(
        self, weights: Mapping[str, list[list[int]]], scales: Mapping[str, Iterable[Scale]]
    ) -> None:
        """`weights` has a row for each input of each group. Groups of counts have `scales`."""
        self._rows = {group: list(map(_side_by_side, rows)) for group, rows in weights.items()}
        self._tables: dict[str, list[list[Hidden]]] = {}
        for group, its_scales in scales.items():
            rows = iter(self._rows[group])
            self._tables[group] = [
                _by_count(scale, [next(rows) for _point in scale[1:]]) for scale in its_scales
            ]
        units = len(next(iter(weights.values()))[0])
        self._signs = _side_by_side([1 << (_BITS - 1)] * units)
        self._half = _BITS * units // 2
        self._first_half = (1 << self._half) - 1
        self.of_counts = lru_cache(_REMEMBERED)(self._of_counts)

    def _of_counts(self, group: str, counts: Counts) -> Hidden:
        total: int = sum(map(getitem, self._tables[group], counts))
        return total

    def of_amounts(self, group: str, amounts: Iterable[float]) -> Hidden:
        total: int = sum(map(mul, self._rows[group], [round(it * _INPUT_OF_ONE) for it in amounts]))
        return total

    def chance(self, hidden: Hidden) -> float:
        # With its sign bit added no unit is negative, and the bit stays set in those that were not.
        raised = hidden + self._signs
        positive = raised & self._signs
        rectified = raised & (positive - (positive >> (_BITS - 1)))
        # As with casting out nines, the remainder is the sum of the digits.
        lead = (rectified & self._first_half) - (rectified >> self._half)
        score = ((lead + _LANE // 2) % _LANE - _LANE // 2) / (WEIGHT_OF_ONE * _INPUT_OF_ONE)
        return 1 / (1 + exp(-score))
