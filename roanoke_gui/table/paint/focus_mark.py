"""The mark on the place that the keys or the pad have come to."""

from itertools import product
from typing import Final

from pygame import FRect

from roanoke_gui.table.paint.table import corner_radius
from roanoke_gui.table.places import Place
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas

_ICE: Final = (90, 226, 255)  # nothing else on the table is this colour


def draw_focus(canvas: Canvas, place: Place, box: FRect) -> None:
    """A ring with a wedge at each corner, so that its shape too sets it apart from a glow."""
    canvas.halo(box.inflate(8, 8), theme.BLACK, 12, corner_radius(place, box) + 4)
    canvas.focus_ring(box, corner_radius(place, box))
    arm, outer = min(26, min(box.size) * 0.55), box.inflate(18, 18)
    for (x, across), (y, down) in product(
        ((outer.left, 1), (outer.right, -1)), ((outer.top, 1), (outer.bottom, -1))
    ):
        bracket = ((0, 0), (arm, 0), (arm, 7), (7, 7), (7, arm), (0, arm))
        canvas.polygon([(x + a * across, y + b * down) for a, b in bracket], _ICE, theme.BLACK)
