"""Finding room for a tooltip."""

import math
from collections.abc import Iterator, Sequence
from typing import Final

from pygame import FRect

from roanoke_gui.ui.drawing import theme

_FIELD: Final = FRect(3, 3, theme.WIDTH - 6, theme.HEIGHT - 6)
_CLEARANCE: Final = 5


def distance(box: FRect, anchor: FRect) -> float:
    """The gap between them, and a little for being off centre."""
    across = max(0, box.left - anchor.right, anchor.left - box.right)
    down = max(0, box.top - anchor.bottom, anchor.top - box.bottom)
    return math.hypot(across, down) + math.dist(box.center, anchor.center) / 10


def nearest_room(
    size: tuple[float, float], anchor: FRect, obstacles: Sequence[FRect], within: float = math.inf
) -> FRect | None:
    """The box of this size that is nearest to the anchor and touches no obstacle."""
    width, height = size
    centred = FRect((0, 0), size).move_to(center=anchor.center).clamp(_FIELD)
    lefts = {centred.x}
    for box in obstacles:
        lefts |= {box.left - width - _CLEARANCE, box.right + _CLEARANCE}
    from_the_top = sorted(obstacles, key=lambda box: box.top)
    if width > _FIELD.w:
        return None
    columns = (
        FRect(x, _FIELD.y, width, _FIELD.h)
        for x in sorted({max(_FIELD.left, min(left, _FIELD.right - width)) for left in lefts})
    )
    best, least = None, within
    for column in sorted(columns, key=lambda it: abs(it.centerx - anchor.centerx)):
        if least < math.inf and distance(column.move_to(centery=anchor.centery), anchor) >= least:
            break  # the columns that are left lie further off still
        for top, bottom in _gaps(column, from_the_top, height):
            box = FRect(column.x, min(max(centred.y, top), bottom - height), width, height)
            if (gap := distance(box, anchor)) < least:
                best, least = box, gap
    return best


def _gaps(column: FRect, from_the_top: list[FRect], least: float) -> Iterator[tuple[float, float]]:
    """The top and bottom of each free stretch of the column that is high enough."""
    top, bottom = column.top, column.bottom
    for number in column.collidelistall(from_the_top):
        block = from_the_top[number]
        if block.bottom > top:
            if block.top - top >= least:
                yield _cleared(top, block.top, least)
            top = block.bottom
            if bottom - top < least:
                return
    if bottom - top >= least:
        yield _cleared(top, bottom, least)


def _cleared(top: float, bottom: float, least: float) -> tuple[float, float]:
    margin = min(_CLEARANCE, (bottom - top - least) / 2)
    return top + margin, bottom - margin
