"""Surfaces that are dear to make, kept within a budget of memory."""

import sys
from collections import OrderedDict
from collections.abc import Callable, Hashable
from contextlib import suppress
from typing import ClassVar, Final

from pygame import Surface

_M_MMAP_THRESHOLD: Final = -3


class SurfaceCache:
    """The budget is for a 1920×1080 window, and grows with a larger one."""

    growth: ClassVar[float] = 1

    def __init__(self, megabytes: int) -> None:
        self._budget = megabytes * 1024 * 1024
        self._used = 0
        self._surfaces: OrderedDict[Hashable, Surface] = OrderedDict()

    def __contains__(self, key: Hashable) -> bool:
        return key in self._surfaces

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        found = self.find(key)
        return self.put(key, make()) if found is None else found

    def find(self, key: Hashable) -> Surface | None:
        found = self._surfaces.get(key)
        if found is not None:
            self._surfaces.move_to_end(key)
        return found

    def put(self, key: Hashable, surface: Surface) -> Surface:
        self.drop(key)
        self._surfaces[key] = surface
        self._used += _bytes(surface)
        while self._used > self._budget * self.growth and len(self._surfaces) > 1:
            self.drop(next(iter(self._surfaces)))
        return surface

    def drop(self, key: Hashable) -> None:
        if key in self._surfaces:
            self._used -= _bytes(self._surfaces.pop(key))


def have_freed_surfaces_returned() -> None:
    """Left alone, glibc keeps the memory of large blocks for itself: some 50 MB after a resize."""
    if sys.platform == "linux":
        import ctypes

        with suppress(AttributeError):  # another C library
            ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, 192 * 1024)


def _bytes(surface: Surface) -> int:
    return surface.get_pitch() * surface.height
