"""Stained boards, and the hollows that are carved in them."""

import math
import random
from functools import lru_cache
from typing import Final

import pygame
from pygame import FRect, Surface

from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas
from roanoke_gui.ui.drawing.theme import Colour

STAIN: Final[dict[str, Colour]] = {
    "witch": (42, 66, 47),
    "hunter": (84, 42, 31),
    "enchantments": (58, 45, 78),
    "plain": (74, 50, 32),
}
_CUT: Final = (232, 196, 140, 70)  # the bare wood that a gouge lays open
_RECESS: Final = (8, 5, 4, 120)
_PLANK: Final = 90  # units
_STEP: Final = 8


@lru_cache(maxsize=1)
def _grain(scale: float) -> Surface:
    """Two planks to multiply a stain by, with cut lines that swerve round a few knots."""
    chance = random.Random(7)
    grain = Surface((math.ceil(theme.WIDTH * scale), round(2 * _PLANK * scale)), 0, 32)
    grain.fill(theme.WHITE)
    knots = [(chance.uniform(0, theme.WIDTH), 20 + 23 * number) for number in range(7)]
    for level in range(2, 2 * _PLANK, 4):
        phase, start, grey = chance.uniform(0, 2), chance.randrange(-600, 500), chance.randrange(44)
        points = []
        for x in range(max(0, start), min(theme.WIDTH, start + 1500), _STEP):
            y = level + 1.6 * math.sin(x / 70 + phase + level / 30)
            for across, down in knots:
                if abs(x - across) < 110:
                    near = math.exp(-(((x - across) / 42) ** 2) - ((level - down) / 20) ** 2)
                    y += math.copysign(8 * near, level - down)
            points.append((x * scale, y * scale))
        pygame.draw.aalines(grain, (170 + grey,) * 3, False, points)
    for joint in (0, grain.height // 2):
        grain.fill((120,) * 3, (0, joint, grain.width, max(1, round(1.4 * scale))))
    return grain


def draw_board(canvas: Canvas, box: FRect, stain: str) -> None:
    canvas.rect(box, STAIN[stain], theme.BLACK, 2, 6)
    grain, (left, top) = _grain(canvas.scale), canvas.pixel((0, box.y - 16))
    with canvas.clipped(box.inflate(-4, -4)):
        for y in range(top, canvas.pixel(box.bottomleft)[1], grain.height):
            canvas.surface.blit(grain, (left, y), special_flags=pygame.BLEND_RGB_MULT)
    canvas.rect(box.inflate(-5, -5), None, _CUT, 1, 4)


def draw_hollow(canvas: Canvas, box: FRect, radius: float = 5) -> None:
    """Its lower lip catches the light."""
    canvas.rect(box.move(0, 1.3), None, _CUT, 1.3, radius)
    canvas.rect(box, _RECESS, theme.BLACK, 1.3, radius)
