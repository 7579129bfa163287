"""Wood, paper and ink: the things that buttons, lists and panels are made of.

Light pens write on wood and ink. On paper write in `theme.INK`, `SEPIA` and `RUBRIC`, or inside
`canvas.on_paper()`, which swaps each light pen for its dark counterpart.
"""

import io
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Final, Literal

import pygame
from pygame import FRect, Surface

from roanoke_gui.ui.drawing import carving, grain, shapes, theme
from roanoke_gui.ui.drawing.cache import SurfaceCache
from roanoke_gui.ui.drawing.canvas import Canvas, Pen
from roanoke_gui.ui.drawing.theme import Colour

Wood = Literal["plain", "lit", "gold", "bright-gold"]
_Carve = Callable[..., Iterator[str]]

_WOODS: Final[dict[Wood, tuple[Colour, Colour, Colour]]] = {  # face, shade, highlight
    "plain": (theme.WOOD, theme.DARK_WOOD, theme.PALE_WOOD),
    "lit": (theme.LIT_WOOD, theme.DARK_WOOD, theme.GOLD),
    "gold": (theme.GOLD, theme.OCHRE, theme.PAPER),
    "bright-gold": (theme.BRIGHT_GOLD, theme.OCHRE, theme.WHITE),
}
_LARGE: Final = 60_000  # square units
_HEADING: Final = Pen(27, face="Bold", leading=1.0, grows=False)
_carved = SurfaceCache(megabytes=8)


def draw_plank(canvas: Canvas, box: FRect, wood: Wood = "plain") -> None:
    _draw(canvas, box, carving.plank, *_WOODS[wood])


def draw_slip(
    canvas: Canvas, box: FRect, fill: Colour = theme.PAPER, rule: Colour | None = None
) -> None:
    """A small piece of paper."""
    _draw_filled(canvas, box, fill, 8, carving.slip, fill, rule)


def draw_well(
    canvas: Canvas, box: FRect, fill: Colour = theme.NIGHT, line: Colour = theme.WOOD
) -> None:
    """An inked hollow, for a list or a chart to lie in."""
    _draw_filled(canvas, box, fill, 8, carving.well, fill, line)


def draw_sheet(canvas: Canvas, box: FRect) -> None:
    """A page, whose printed border takes 14 units."""
    _draw_filled(canvas, box, theme.PAPER, carving.CORNER, carving.sheet)


def draw_frame(canvas: Canvas, box: FRect, fill: Colour = theme.PANEL) -> None:
    """A ground in a wooden frame, which takes 13 units."""
    _draw_filled(canvas, box, fill, carving.CORNER, carving.frame, fill)


def draw_print(canvas: Canvas, picture: str, box: FRect) -> None:
    """A picture inside the black line of its block."""
    canvas.picture(picture, box)
    canvas.rect(box.inflate(2, 2), None, theme.BLACK, 2, radius=2)


def draw_gauge(
    canvas: Canvas, box: FRect, share: float, colour: Colour = theme.GOLD, start: float = 0
) -> None:
    """A groove, inked from `start` as far as `share` of its length."""
    draw_well(canvas, box.inflate(5, 5), theme.DARK_WOOD, theme.BLACK)
    if share > start:
        draw_hatched(
            canvas, FRect(box.x + box.w * start, box.y, box.w * (share - start), box.h), colour
        )


def draw_hatched(canvas: Canvas, box: FRect, colour: Colour) -> None:
    """A block of colour, shaded with slanting cuts. It is not cached, so any size is cheap."""
    canvas.rect(box, colour, radius=0)
    reach = min(7, box.h * 0.6)
    for x in range(round(box.x) + 1, round(box.right - reach), 5):
        canvas.line((x, box.bottom - 1), (x + reach, box.bottom - 1 - reach), theme.DARK_WOOD)


def draw_divider(canvas: Canvas, over: FRect, colour: Colour = theme.EDGE) -> None:
    """An ornamental rule along the top of a box."""
    _draw(canvas, FRect(over.x, over.y - 4, over.w, 8), carving.divider, colour)


def draw_heading(canvas: Canvas, text: str, box: FRect, fill: Colour = theme.RUBRIC) -> None:
    """Words on a ribbon as long as they need, in the middle of the box."""
    pen, tails = replace(_HEADING, size=box.h * 0.54), box.h * 1.5
    ribbon = box.move_to(w=min(box.w, max(150, canvas.text_width(text, pen) + 56) + tails))
    ribbon.centerx = box.centerx
    _draw(canvas, ribbon, carving.ribbon, fill)
    with canvas.on_paper(False):
        canvas.text(text, ribbon.inflate(-tails - 16, 0).move_to(h=box.h * 0.86), pen)


def _draw(canvas: Canvas, box: FRect, carve: _Carve, *look: object) -> None:
    area = canvas.pixels(box)
    canvas.surface.blit(_image(canvas.scale, carve, look, area.size), area)


def _draw_filled(
    canvas: Canvas, box: FRect, fill: Colour, rim: float, carve: _Carve, *look: object
) -> None:
    """A large one is drawn as its rim and a flat middle, which takes far less time and memory."""
    area, corner = canvas.pixels(box), canvas.length(rim)
    if box.w * box.h < _LARGE or min(area.size) <= 2 * corner:
        _draw(canvas, box, carve, *look)
        return
    shapes.draw_rim(canvas.surface, area, corner, partial(_image, canvas.scale, carve, look))
    shapes.fill_flat(canvas.surface, area.inflate(-2 * corner, -2 * corner), fill)


def _image(scale: float, carve: _Carve, look: tuple[object, ...], size: tuple[int, int]) -> Surface:
    def make() -> Surface:
        elements = "".join(carve(size[0] / scale, size[1] / scale, *look))
        svg = (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}">'
            f'<g transform="scale({scale})">{elements}</g></svg>'
        )
        # SDL's own reader: enough for plain paths, and the launch need not wait for the renderer.
        loaded = pygame.image.load(io.BytesIO(svg.encode()), "carving.svg")
        image = loaded.convert(Surface((1, 1), pygame.SRCALPHA, 32))
        grain.add_grain(image)
        return image

    return _carved.get((carve, look, size, scale), make)
