"""Pawns, dials and portraits."""

import math
from typing import Final

from pygame import FRect

from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen, Point, square
from rules.base.terms import Pawn, Seat, Token
from rules.content.setup import Setup

PAWN_SIDE: Final = 42
TOKEN_SYMBOL: Final[dict[Token, str]] = {"clues": "clue", "secrets": "secret", "favors": "favor"}
_NOTCHES: Final = 20


def draw_pawn(
    canvas: Canvas, pawn: Pawn, centre: Point, side: float = PAWN_SIDE, lifted: float = 0
) -> None:
    canvas.disc((centre[0], centre[1] + 2 + lifted), side / 2 - 1, theme.SHADOW)
    canvas.symbol(f"pawn-{pawn}", centre, side)


def draw_dial(canvas: Canvas, seat: Seat, box: FRect, influence: float) -> None:
    """The ring turns under the pointer, and goes round again past 20."""
    (x, y), radius = box.center, box.w / 2
    canvas.disc((x, y + 3), radius, theme.SHADOW)
    canvas.disc((x, y), radius, theme.SEAT[seat], theme.INK)
    numbered = radius > 40
    nearest = round(influence)
    first = max(0, nearest - _NOTCHES // 2)
    for notch in range(first, first + _NOTCHES):
        angle = (notch - influence) * math.tau / _NOTCHES
        across, down = math.sin(angle) * radius, -math.cos(angle) * radius
        if numbered and notch % 5 == 0 and notch < 100:
            place = square((x + across * 0.79, y + down * 0.79), 18)
            canvas.text(str(notch), place, Pen(14, theme.PAPER, "SemiBold", leading=1.0))
        else:
            inner, outer = (0.74, 0.86) if numbered else (0.72, 0.9)
            start, end = (
                (x + across * inner, y + down * inner),
                (x + across * outer, y + down * outer),
            )
            canvas.line(start, end, theme.PAPER, 1.2)
    canvas.disc((x, y), radius * 0.6, theme.PAPER, theme.INK)
    canvas.symbol("influence", (x, y - radius * 0.34), radius * 0.36)
    number = FRect(x - radius * 0.55, y - radius * 0.22, radius * 1.1, radius * 0.7)
    canvas.text(str(nearest), number, Pen(radius * 0.68, theme.INK, "Bold", leading=1.0))
    tip = y - radius + 4
    canvas.polygon([(x, tip), (x - 6, tip - 9), (x + 6, tip - 9)], theme.GOLD, theme.INK)


def draw_portrait(
    canvas: Canvas, setup: Setup, villager: str, box: FRect, dead: bool = False
) -> None:
    name = f"villagers/{setup.villagers[villager].picture}"
    if not (dead and canvas.picture(f"{name}-dead", box, radius=4)):
        if not canvas.picture(name, box, radius=4):
            canvas.picture("villagers/unknown", box, radius=4)
        if dead:
            canvas.rect(box, theme.SHADOW, radius=4)
    canvas.rect(box, None, theme.INK, radius=4)
