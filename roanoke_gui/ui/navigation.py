"""Moving the focus by position."""

from collections.abc import Mapping
from typing import TypeVar

from pygame import FRect

from roanoke_gui.ui.actions import Way

T = TypeVar("T")


def in_one_row(one: FRect, other: FRect) -> bool:
    return min(one.bottom, other.bottom) - max(one.top, other.top) > min(one.h, other.h) / 3


def neighbour(start: FRect, way: Way, boxes: Mapping[T, FRect]) -> T | None:
    """The nearest that lies that way. Sideways, any in the same row comes first."""
    here = _turned(start, way)

    def effort(key: T) -> tuple[bool, float]:
        box = _turned(boxes[key], way)
        ahead = max(0, box.left - here.right)
        aside = max(0, box.top - here.bottom, here.top - box.bottom)
        off_centre = abs(box.centery - here.centery) / 20
        if way[0]:
            return not in_one_row(here, box), ahead + 2 * aside + off_centre
        return False, 3 * ahead + aside + off_centre

    def lies_ahead(key: T) -> bool:
        box = _turned(boxes[key], way)
        return box.left >= here.right - min(here.w, box.w) / 3

    return min(filter(lies_ahead, boxes), key=effort, default=None)


def _turned(box: FRect, way: Way) -> FRect:
    """As it would lie if `way` were to the right."""
    box = FRect(box) if way[0] else FRect(box.y, box.x, box.h, box.w)
    return box if sum(way) > 0 else box.move_to(left=-box.right)
