"""The grain of paper and of the table's wood. It is made once, and is the same in every run."""

import random
from functools import cache, lru_cache
from typing import Final

import pygame
from pygame import Rect, Surface

from roanoke_gui.ui.drawing import theme

_TILE: Final = 256
_PLANK: Final = 96  # units


def _noise(cells: tuple[int, int], size: tuple[int, int], depth: int) -> Surface:
    """Greys from white down by `depth`, in so many cells stretched smoothly over the size."""
    greys = random.Random(f"{cells}").randbytes(cells[0] * cells[1])
    coarse = pygame.image.frombytes(greys, cells, "P")
    coarse.set_palette([(255 - level * depth // 255,) * 3 for level in range(256)])
    return pygame.transform.smoothscale(coarse.convert(Surface((1, 1), 0, 32)), size)


def _tile_over(
    surface: Surface, tile: Surface, flags: int = 0, start: tuple[int, int] = (0, 0)
) -> None:
    for x in range(-(start[0] % tile.width), surface.width, tile.width):
        for y in range(-(start[1] % tile.height), surface.height, tile.height):
            surface.blit(tile, (x, y), special_flags=flags)


@cache
def _paper() -> Surface:
    return _noise((_TILE * 3 // 4,) * 2, (_TILE, _TILE), depth=12)


def add_grain(surface: Surface) -> None:
    """On a part of a surface it lies as on the whole, so that a patch does not show."""
    _tile_over(surface, _paper(), pygame.BLEND_RGB_MULT, surface.get_abs_offset())


@lru_cache(maxsize=1)
def _planks(width: int, pitch: int) -> Surface:
    """Two planks, with streaks along them and a dark joint under each."""
    wood = Surface((width, 2 * pitch), 0, 32)
    wood.fill(theme.TABLE)
    for cells, depth in (((7, 70), 70), ((40, 150), 36)):
        wood.blit(_noise(cells, wood.size, depth), special_flags=pygame.BLEND_RGB_MULT)
    joint = max(1, pitch // 50)
    for bottom in (pitch, 2 * pitch):
        wood.fill(theme.INK, Rect(0, bottom - joint, width, joint))
    return wood


def lay_planks(surface: Surface, scale: float) -> None:
    _tile_over(surface, _planks(surface.width, max(2, round(_PLANK * scale))))
