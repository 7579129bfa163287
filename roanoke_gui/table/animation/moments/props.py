"""What stands in a moment's light: a villager's card with its several faces, a door, antlers."""

from itertools import pairwise
from typing import Final, Literal

import pygame
from pygame import FRect, Vector2

from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen, Point
from roanoke_gui.ui.drawing.materials import draw_plank
from roanoke_gui.ui.drawing.pieces import draw_portrait
from roanoke_gui.ui.drawing.theme import Colour
from rules.base.terms import COLOUR_OF
from rules.content.setup import Setup
from rules.text.nouns import say, villager_name

Face = Literal["living", "dead", "witch", "cleared", "back", "door"]

WITCH_GREEN: Final = (96, 200, 130)
_SEALS: Final[dict[Face, tuple[str, Colour]]] = {
    "witch": ("witch", WITCH_GREEN),
    "cleared": ("tick", theme.GOLD),
}
# The right antler, in card widths from its root: each tine's points, and its width where it starts.
_TINES: Final = (
    (((0, 0.05), (0.1, -0.12), (0.25, -0.25), (0.36, -0.42), (0.38, -0.62)), 0.04),
    (((0.09, -0.1), (0.03, -0.24), (0.05, -0.38)), 0.026),
    (((0.23, -0.23), (0.18, -0.38), (0.21, -0.54)), 0.024),
    (((0.2, -0.2), (0.4, -0.2), (0.55, -0.3)), 0.024),
    (((0.33, -0.38), (0.48, -0.43), (0.56, -0.56)), 0.018),
)


def draw_card(
    canvas: Canvas, setup: Setup, villager: str | None, face: Face, box: FRect, rest: FRect
) -> None:
    """It is drawn at the size that it rests at, and stretched to any other."""
    if box.size == rest.size:
        draw_face(canvas, setup, villager, face, box)
    else:
        cutout = canvas.cutout(*rest.size)
        draw_face(cutout, setup, villager, face, FRect((0, 0), rest.size))
        canvas.stretch(cutout, box)


def draw_face(canvas: Canvas, setup: Setup, villager: str | None, face: Face, box: FRect) -> None:
    if face == "door":
        _draw_door(canvas, box)
        return
    if face == "back" or villager is None:
        canvas.picture("backs/suspect", box, radius=9)
        return
    paper, band = {
        "dead": (theme.FADED, theme.NIGHT),
        "witch": (theme.BLACK, theme.SEAT["witch"]),
    }.get(face, (theme.PAPER, theme.VILLAGE[COLOUR_OF[villager]]))
    canvas.rect(box, paper, WITCH_GREEN if face == "witch" else theme.INK, 2, 9)
    inner = box.inflate(-box.w * 0.07, -box.w * 0.07)
    portrait = inner.move_to(h=inner.h * 0.83)
    draw_portrait(canvas, setup, villager, portrait, face == "dead")
    if face == "witch":
        canvas.surface.fill((186, 255, 200), canvas.pixels(portrait), pygame.BLEND_RGB_MULT)
    plate = FRect(inner.x, portrait.bottom + 2, inner.w, inner.bottom - portrait.bottom - 2)
    canvas.rect(plate, band, theme.INK, radius=4)
    name = say("{name:bare}", name=villager_name(setup, villager))
    pen = Pen(max(15, box.w * 0.125), face="Bold", leading=1.0, grows=False)
    canvas.text(canvas.elide(name, plate.w - 6, pen), plate.inflate(-6, 0), pen)
    if seal := _SEALS.get(face):
        radius = box.w * 0.12
        centre = portrait.right - radius - 4, portrait.bottom - radius - 4
        canvas.disc(centre, radius, seal[1], theme.INK)
        canvas.symbol(seal[0], centre, radius * 1.35)


def _draw_door(canvas: Canvas, box: FRect) -> None:
    canvas.rect(box, theme.DARK_WOOD, theme.INK, 2, 4)
    for number in range(4):
        draw_plank(canvas, FRect(box.x + number * box.w / 4, box.y, box.w / 4, box.h))
    for share in (0.18, 0.78):
        strap = FRect(box.x, box.y + box.h * share, box.w * 0.86, 13)
        canvas.rect(strap, theme.INK, theme.BLACK, radius=6)
        for nail in range(4):
            canvas.disc((strap.x + (nail + 0.5) * strap.w / 4, strap.centery), 2.5, theme.FADED)
    ring = FRect(box.right - 54, box.centery - 14, 34, 34)
    canvas.rect(ring, None, theme.INK, 5, 17)
    canvas.disc((ring.centerx, ring.y + 2), 7, theme.OCHRE, theme.INK)


def draw_stone_ring(canvas: Canvas, ground: float, lit: float) -> None:
    """A hilltop with standing stones, and candles of which a share is lit, from the middle out."""
    for side in (-1, 1):
        for out, height in ((215, 150), (330, 118), (430, 84)):
            x, half = theme.WIDTH / 2 + side * out, height * 0.24
            outline = (-1.1, -0.2), (-0.9, 0.7), (-0.3, 1), (0.6, 0.9), (1, 0.5), (1.15, -0.2)
            corners = [(x + side * across * half, ground - up * height) for across, up in outline]
            canvas.polygon(corners, theme.BLACK, theme.SEAT["witch"])
            rune = WITCH_GREEN if lit == 1 else theme.BOARD_EDGE["witch"]
            canvas.symbol("witch", (x, ground - height * 0.55), height * 0.3, rune)
    top = canvas.pixel((0, ground))[1]
    canvas.surface.fill(theme.BLACK, (0, top, canvas.size[0], canvas.size[1] - top))
    for number in range(5):
        for side in (-1, 1):
            x, y = theme.WIDTH / 2 + side * (165 + 72 * number), ground + 14 - 3 * number
            canvas.rect(FRect(x - 5, y - 28, 10, 30), theme.PAPER, theme.INK, radius=2)
            if number < lit * 5:
                flame = [(x, y - 54), (x + 6, y - 37), (x, y - 30), (x - 6, y - 37)]
                canvas.polygon(flame, theme.BRIGHT_GOLD, theme.OCHRE)


def draw_antlers(canvas: Canvas, card: FRect, grown: float, colour: Colour) -> None:
    """From behind the top of a card."""
    for side in (-1, 1):
        root, size = Vector2(card.centerx + side * card.w * 0.16, card.y), card.w * grown
        for points, width in _TINES:
            spine = [root + Vector2(side * x, y) * size for x, y in points]
            canvas.polygon(_tapered(spine, width * size), colour, colour)


def _tapered(spine: list[Vector2], width: float) -> list[Point]:
    left, right = [], []
    for number, (here, ahead) in enumerate(pairwise(spine)):
        across = (ahead - here).rotate(90).normalize() * width * (1 - number / len(spine))
        left.append(here + across)
        right.append(here - across)
    return [(it.x, it.y) for it in (*left, spine[-1], *reversed(right))]
