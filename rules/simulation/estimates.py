"""Rates and differences of rates, with their 95% intervals."""

from dataclasses import dataclass
from math import ceil, hypot, sqrt
from typing import Final

_Z: Final = 1.96


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float


def rate(hits: float, trials: int) -> Estimate | None:
    """With Wilson's interval, which holds up near 0 and 1. None if there were no trials."""
    if not trials:
        return None
    share, pull = hits / trials, _Z * _Z / trials
    middle = (share + pull / 2) / (1 + pull)
    margin = _Z * sqrt((share * (1 - share) + pull / 4) / trials) / (1 + pull)
    return Estimate(share, max(0.0, middle - margin), min(1.0, middle + margin))


def difference(first: Estimate | None, second: Estimate | None) -> Estimate | None:
    """Between two independent rates, with Newcombe's interval."""
    if not (first and second):
        return None
    gap = first.value - second.value
    below = hypot(first.value - first.low, second.high - second.value)
    above = hypot(first.high - first.value, second.value - second.low)
    return Estimate(gap, gap - below, gap + above)


def percentile(values: list[int], percent: int) -> int:
    """The least value that this share of them do not exceed."""
    return sorted(values)[max(0, ceil(len(values) * percent / 100) - 1)]
