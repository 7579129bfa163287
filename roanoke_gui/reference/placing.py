"""Finding room for a tooltip."""

import math
from collections.abc import Sequence
from typing import Final

from pygame import FRect

from roanoke_gui.drawing import theme

_FIELD: Final = FRect(3, 3, theme.WIDTH - 6, theme.HEIGHT - 6)
_CLEARANCE: Final = 5


def distance(box: FRect, anchor: FRect) -> float:
    """The gap between them, and a little for being off centre."""
    across = max(0, box.left - anchor.right, anchor.left - box.right)
    down = max(0, box.top - anchor.bottom, anchor.top - box.bottom)
    return math.hypot(across, down) + math.dist(box.center, anchor.center) / 10


def nearest_room(
    size: tuple[float, float], anchor: FRect, obstacles: Sequence[FRect]
) -> FRect | None:
    """The box of this size that is nearest to the anchor and touches no obstacle."""
    width, height = size
    centred = FRect((0, 0), size).move_to(center=anchor.center).clamp(_FIELD)
    lefts = {centred.x}
    for box in obstacles:
        lefts |= {box.left - width - _CLEARANCE, box.right + _CLEARANCE}
    free = []
    for x in sorted({FRect(left, 0, width, 1).clamp(_FIELD).x for left in lefts}):
        column = FRect(x, _FIELD.y, width, _FIELD.h)
        in_the_way = [obstacles[number] for number in column.collidelistall(obstacles)]
        tops = {centred.y}
        for box in in_the_way:
            tops |= {box.top - height - _CLEARANCE, box.bottom + _CLEARANCE}
        boxes = (FRect(x, y, width, height).clamp(_FIELD) for y in sorted(tops))
        free += [box for box in boxes if _FIELD.contains(box) and box.collidelist(in_the_way) < 0]
    return min(free, key=lambda box: distance(box, anchor), default=None)
