"""A network with one hidden layer, whose inputs come in groups that change at different rates.

Its hidden units lie side by side in one long integer, as fixed-point numbers of 64 bits. So one
multiplication weighs an input for all of them, and every machine gets the same sum.
"""

from functools import lru_cache
from math import exp
from operator import mul
from struct import Struct
from typing import Final

Inputs = tuple[float, ...]
Hidden = int  # what some inputs add to each hidden unit; two are joined by adding them

_BITS: Final = 64
_ONE: Final = float(1 << 16)
_REMEMBERED: Final = 2048
_SUREST: Final = 30.0


def _side_by_side(numbers: list[int]) -> int:
    return sum([number << (_BITS * place) for place, number in enumerate(numbers)])


class Network:
    """The first unit is linear, and the rest are rectified."""

    def __init__(self, groups: dict[str, list[list[float]]], output: list[float]) -> None:
        """`groups` has, for each input of each group, its weight in each hidden unit."""
        self._groups = {
            group: [_side_by_side([round(it * _ONE) for it in row]) for row in rows]
            for group, rows in groups.items()
        }
        self._output = [weight / _ONE / _ONE for weight in output]
        self._units = Struct(f"<{len(output)}q")
        self._signs = _side_by_side([1 << (_BITS - 1)] * len(output))
        self.hidden = lru_cache(_REMEMBERED)(self._hidden)

    def _hidden(self, group: str, inputs: Inputs) -> Hidden:
        scaled = [int(it * _ONE + 0.5) for it in inputs]
        total: int = sum(map(mul, self._groups[group], scaled))
        return total

    def chance(self, hidden: Hidden) -> float:
        # A negative unit has borrowed from the next, and this pays that back.
        separate = (hidden + self._signs) ^ self._signs
        units: tuple[int, ...] = self._units.unpack(separate.to_bytes(self._units.size, "little"))
        score = min(0, units[0]) * self._output[0]
        for unit, weight in zip(units, self._output, strict=False):
            if unit > 0:
                score += unit * weight
        return 1 / (1 + exp(-max(-_SUREST, min(_SUREST, score))))
