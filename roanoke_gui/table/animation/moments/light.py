"""The rays behind a moment. They are cut once, in 8 bits, and lit by changing the palette."""

import math
import random
from functools import lru_cache
from typing import Final, NamedTuple

import pygame
from pygame import Color, Rect, Surface

from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas
from roanoke_gui.ui.drawing.theme import Colour

_RINGS: Final = 9
_INNERMOST: Final = 190
_RING_WIDTH: Final = 72


class Light(NamedTuple):
    colour: Colour
    reach: float  # in rings

    def towards(self, other: "Light", share: float) -> "Light":
        red, green, blue, _alpha = Color(self.colour).lerp(other.colour, share)
        return Light((red, green, blue), self.reach + (other.reach - self.reach) * share)


def draw_light(canvas: Canvas, light: Light, middle: float, height: float) -> None:
    """A band across the window, opaque, so that it costs no more than a blit."""
    rays, dark = _rays(canvas.size, canvas.scale), Color(theme.BLACK)
    glows = [max(0.0, 1 - ring / light.reach) for ring in range(_RINGS + 1)]
    grounds = [dark.lerp(light.colour, 0.42 * glow * glow) for glow in glows]
    rays.set_palette(grounds + [dark.lerp(light.colour, 0.06 + 0.8 * glow) for glow in glows])
    band = Rect(0, 0, rays.width, round(height * canvas.scale))
    band.centery = canvas.pixel((0, middle))[1]
    rule = canvas.length(2)
    for edge in (band.top - rule, band.bottom):
        canvas.surface.fill(theme.OCHRE, Rect(0, edge, band.w, rule).clip(rays.get_rect()))
    canvas.surface.blit(rays, band, band.move_to(centery=rays.height // 2))
    canvas.written = [it for it in canvas.written if not band.colliderect(canvas.pixels(it.box))]


def prepare_light(canvas: Canvas) -> None:
    _rays(canvas.size, canvas.scale)


@lru_cache(maxsize=1)
def _rays(size: tuple[int, int], scale: float) -> Surface:
    """A pixel's value is its ring, counted outwards; the rays' come after the grounds'."""
    rays, gouge = Surface(size, 0, 8), random.Random(0)
    x, y = rays.get_rect().center
    rays.fill(_RINGS)
    for ring in reversed(range(_RINGS)):
        pygame.draw.circle(rays, ring, (x, y), (_INNERMOST + ring * _RING_WIDTH) * scale)
    for ring in reversed(range(_RINGS)):
        count = 36 + 8 * ring
        for number in range(count):
            angle = math.tau * (number + gouge.uniform(-0.2, 0.2) + ring / 2) / count
            start = _INNERMOST + (ring - 1 + gouge.uniform(0, 0.6)) * _RING_WIDTH
            length, width = gouge.uniform(70, 130), gouge.uniform(1.8, 3.4)
            outline = (0, 0), (length / 4, width), (length, 0), (length / 4, -width)
            cos, sin = math.cos(angle) * scale, math.sin(angle) * scale
            corners = [
                (x + (start + out) * cos - side * sin, y + (start + out) * sin + side * cos)
                for out, side in outline
            ]
            pygame.draw.polygon(rays, _RINGS + 1 + ring, corners)
    return rays
