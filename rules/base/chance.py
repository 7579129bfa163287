"""Chance as one integer (SplitMix64), so that a save shuffles alike on every Python."""

from collections.abc import Iterable
from typing import Final, TypeVar

T = TypeVar("T")

SEEDS: Final = 2**64
_LOW_BITS: Final = SEEDS - 1


def shuffled(items: Iterable[T], seed: int) -> tuple[tuple[T, ...], int]:
    """The items in a new order, and the seed to go on with."""
    pile = list(items)
    for last in range(len(pile) - 1, 0, -1):
        seed = (seed + 0x9E3779B97F4A7C15) & _LOW_BITS
        mixed = (seed ^ seed >> 30) * 0xBF58476D1CE4E5B9 & _LOW_BITS
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB & _LOW_BITS
        other = (mixed ^ mixed >> 31) % (last + 1)
        pile[last], pile[other] = pile[other], pile[last]
    return tuple(pile), seed
