"""The SVG pictures in assets/, rendered at the size that they are shown at."""

import io
import math
import re
from functools import cache
from typing import Final

import pygame
import resvg_py

from roanoke_gui.drawing.cache import SurfaceCache
from roanoke_gui.drawing.shapes import rounded_rect
from roanoke_gui.drawing.theme import INK, WHITE, Colour
from roanoke_gui.folders import ASSETS

Size = tuple[int, int]

# Widths are rounded up to a few steps, so that one rendering serves a card at several sizes.
_WIDTH_STEP: Final = 128

_renderings = SurfaceCache(megabytes=40)
_pictures = SurfaceCache(megabytes=60)


@cache
def exists(name: str) -> bool:
    return (ASSETS / f"{name}.svg").is_file()


def _source(name: str) -> str:
    return (ASSETS / f"{name}.svg").read_text("utf-8")


def render_svg(source: str, size: Size) -> pygame.Surface:
    png = resvg_py.svg_to_bytes(source, width=size[0], height=size[1], skip_system_fonts=True)
    return pygame.image.load(io.BytesIO(png))


def symbol(name: str, side: int, colour: Colour = INK) -> pygame.Surface:
    """A token or pawn as it is drawn, or a one-colour glyph in the colour given."""

    def make() -> pygame.Surface:
        tinted = _source(f"symbols/{name}").replace("currentColor", f"rgb{colour[:3]}")
        return _for_blitting(render_svg(tinted, (side, side)))

    return _pictures.get((name, side, colour), make)


def picture(name: str, size: Size, radius: int = 0) -> pygame.Surface:
    """The picture, cropped about its middle to fill the size."""

    def make() -> pygame.Surface:
        aspect = _aspect(name)
        width = max(size[0], math.ceil(size[1] * aspect))
        whole = _rendering(name, math.ceil(width / _WIDTH_STEP) * _WIDTH_STEP)
        fitted = pygame.transform.smoothscale(whole, (width, math.ceil(width / aspect)))
        cropped = pygame.Surface(size, pygame.SRCALPHA if radius else 0, 32)
        cropped.blit(fitted, fitted.get_rect(center=cropped.get_rect().center))
        if radius:
            cropped.blit(rounded_rect(size, radius, WHITE), special_flags=pygame.BLEND_RGBA_MULT)
        return cropped

    return _pictures.get((name, size, radius), make)


def _rendering(name: str, width: int) -> pygame.Surface:
    size = width, math.ceil(width / _aspect(name))
    return _renderings.get((name, width), lambda: _for_blitting(render_svg(_source(name), size)))


@cache
def _aspect(name: str) -> float:
    box = re.search(r'viewBox="[^" ]+ [^" ]+ ([\d.]+) ([\d.]+)"', _source(name))
    assert box, f"{name} has no viewBox"
    return float(box[1]) / float(box[2])


def _for_blitting(image: pygame.Surface) -> pygame.Surface:
    """The same pixels in the window's byte order, which blits several times faster."""
    return image.convert(pygame.Surface((1, 1), pygame.SRCALPHA, 32))
