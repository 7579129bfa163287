"""Keeping up with a window whose edge is being dragged."""

import math
from typing import Final

import pygame
from pygame import Surface

from roanoke_gui.ui.drawing import theme

SETTLING_SECONDS: Final = 0.15


class Resizing:
    """All text and shapes must be made anew at each size, which takes several frames' time. So
    until the size has settled, the app draws at the old one, and that picture is scaled."""

    def __init__(self, size: tuple[int, int]) -> None:
        self._size = size
        self._settles_at = -math.inf
        self._stand_in: Surface | None = None

    def surface_to_draw_on(self, window: Surface, now: float, in_use: bool) -> Surface:
        """`in_use` is true at a click or a key, which must meet the window as it really is."""
        if window.size != self._size:
            self._stand_in = self._stand_in or Surface(self._size, 0, window)
            self._size, self._settles_at = window.size, now + SETTLING_SECONDS
        if in_use or now >= self._settles_at:
            self._stand_in = None
        return self._stand_in or window

    def show_on(self, window: Surface) -> bool:
        """False if the app is drawing on the window itself."""
        if self._stand_in:
            area = self._stand_in.get_rect().fit(window.get_rect())
            window.fill(theme.INK)
            pygame.transform.smoothscale(self._stand_in, area.size, window.subsurface(area))
        return self._stand_in is not None
