"""Smooth-edged shapes, in pixels. pygame's own rounded corners are jagged."""

from collections.abc import Callable
from functools import partial
from itertools import product
from typing import Final

import pygame

from roanoke_gui.ui.drawing.cache import SurfaceCache
from roanoke_gui.ui.drawing.grain import add_grain
from roanoke_gui.ui.drawing.theme import GRAINED, WHITE, Colour

_OVERSAMPLING: Final = 4
_WIDE_CURVE: Final = 100  # pixels; oversampling one in full would take several frames
_shapes = SurfaceCache(megabytes=8)
_tiles = SurfaceCache(megabytes=2)
_LARGE: Final = 90_000  # pixels
_LARGE_OUTLINE: Final = 9_000


def rounded_rect(
    size: tuple[int, int],
    radius: int,
    fill: Colour | None,
    border: Colour | None = None,
    thickness: float = 0,
) -> pygame.Surface:
    def make() -> pygame.Surface:
        corner = min(max(radius, int(thickness) + 1), min(size) // 2)
        look = corner, radius, fill, border, thickness
        shape = _stretched(_tiles.get(look, lambda: _tile(*look)), corner, size)
        if fill in GRAINED:
            add_grain(shape)
        return shape

    return _shapes.get((size, radius, fill, border, thickness), make)


def draw_rounded_rect(
    surface: pygame.Surface,
    area: pygame.Rect,
    radius: int,
    fill: Colour | None,
    border: Colour | None,
    thickness: float,
) -> None:
    """A large one is drawn as its rim and a flat middle, which takes far less time and memory."""
    corner = max(radius, int(thickness) + 1)
    shape = partial(rounded_rect, radius=radius, fill=fill, border=border, thickness=thickness)
    blends = fill and len(fill) > 3 and surface.get_flags() & pygame.SRCALPHA
    if (
        area.w * area.h < (_LARGE if fill else _LARGE_OUTLINE)
        or min(area.size) <= 2 * corner
        or blends
    ):
        surface.blit(shape(area.size), area)
        return
    draw_rim(surface, area, corner, shape)
    if fill:
        fill_flat(surface, area.inflate(-2 * corner, -2 * corner), fill)


def fill_flat(surface: pygame.Surface, area: pygame.Rect, fill: Colour) -> None:
    middle = area.clip(surface.get_clip())
    if len(fill) > 3:
        surface.fill((255 - fill[3],) * 3, middle, pygame.BLEND_RGB_MULT)
        surface.fill([part * fill[3] // 255 for part in fill[:3]], middle, pygame.BLEND_RGB_ADD)
    else:
        surface.fill(fill, middle)
        if fill in GRAINED and middle:
            add_grain(surface.subsurface(middle))


def round_corners(image: pygame.Surface, radius: int) -> None:
    corner = min(radius, min(image.size) // 2)
    mask = rounded_rect((2 * corner, 2 * corner), corner, WHITE)
    for x, y in product((0, 1), repeat=2):
        at = x * (image.width - corner), y * (image.height - corner)
        image.blit(mask, at, (x * corner, y * corner, corner, corner), pygame.BLEND_RGBA_MULT)


def draw_halo(
    surface: pygame.Surface, around: pygame.Rect, radius: int, colour: Colour, reach: int
) -> None:
    """A soft light around a rounded rectangle."""
    area, corner = around.inflate(2 * reach, 2 * reach), radius + reach
    shape = partial(_halo, radius=radius, colour=colour, reach=reach)
    if min(area.size) > 2 * corner:
        draw_rim(surface, area, corner, shape)
    else:
        surface.blit(shape(area.size), area)


def draw_rim(
    surface: pygame.Surface,
    area: pygame.Rect,
    corner: int,
    shape: Callable[[tuple[int, int]], pygame.Surface],
) -> None:
    flat, narrow = shape((area.w, 2 * corner + 1)), shape((2 * corner + 1, area.h))
    side = area.h - 2 * corner
    surface.blit(flat, area, (0, 0, area.w, corner))
    surface.blit(flat, (area.x, area.bottom - corner), (0, corner + 1, area.w, corner))
    surface.blit(narrow, (area.x, area.y + corner), (0, corner, corner, side))
    surface.blit(narrow, (area.right - corner, area.y + corner), (corner + 1, corner, corner, side))


def _halo(outer: tuple[int, int], radius: int, colour: Colour, reach: int) -> pygame.Surface:
    def make() -> pygame.Surface:
        ring = _clear(outer, colour)
        for distance in range(reach, 0, -1):
            alpha = round(190 * (1 - distance / (reach + 1)) ** 2)
            box = ring.get_rect().inflate(2 * (distance - reach), 2 * (distance - reach))
            pygame.draw.rect(ring, (*colour[:3], alpha), box, border_radius=radius + distance)
        hole = ring.get_rect().inflate(-2 * reach, -2 * reach)
        pygame.draw.rect(ring, (*colour[:3], 0), hole, border_radius=radius)
        return ring

    return _shapes.get(("halo", outer, radius, colour, reach), make)


def _clear(size: tuple[int, int], tint: Colour) -> pygame.Surface:
    # Clear pixels keep the edge's colour, or scaling would give the shape a dark fringe.
    surface = pygame.Surface(size, pygame.SRCALPHA, 32)
    surface.fill((*tint[:3], 0))
    return surface


def _tile(
    corner: int, radius: int, fill: Colour | None, border: Colour | None, thickness: float
) -> pygame.Surface:
    """The four corners, with one pixel of straight edge between them."""
    side, zoom = 2 * corner + 1, _OVERSAMPLING if corner < _WIDE_CURVE else 2
    outline = border or fill or (0, 0, 0, 0)
    large = _clear((side * zoom, side * zoom), outline)
    radius = min(radius, corner) * zoom
    pygame.draw.rect(large, outline, large.get_rect(), border_radius=radius)
    if border:
        inset = max(1, round(thickness * zoom))
        inside = large.get_rect().inflate(-2 * inset, -2 * inset)
        colour = fill or (*border[:3], 0)
        pygame.draw.rect(large, colour, inside, border_radius=max(0, radius - inset))
    return pygame.transform.smoothscale(large, (side, side))


def _stretched(tile: pygame.Surface, corner: int, size: tuple[int, int]) -> pygame.Surface:
    whole = pygame.Surface(size, pygame.SRCALPHA, 32)
    columns, rows = (
        (
            (0, corner, 0, corner),
            (corner, 1, corner, length - 2 * corner),
            (corner + 1, corner, length - corner, corner),
        )
        for length in size
    )
    for from_x, from_width, x, width in columns:
        for from_y, from_height, y, height in rows:
            if width and height:
                part = tile.subsurface(from_x, from_y, from_width, from_height)
                pygame.transform.scale(part, (width, height), whole.subsurface(x, y, width, height))
    return whole
