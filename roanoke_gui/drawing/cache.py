"""Surfaces that are dear to make, kept within a budget of memory."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

from pygame import Surface


class SurfaceCache:
    def __init__(self, megabytes: int) -> None:
        self._room = megabytes * 1024 * 1024
        self._surfaces: OrderedDict[Hashable, Surface] = OrderedDict()

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        if key in self._surfaces:
            self._surfaces.move_to_end(key)
            return self._surfaces[key]
        surface = self._surfaces[key] = make()
        self._room -= _bytes(surface)
        while self._room < 0 and len(self._surfaces) > 1:
            self._room += _bytes(self._surfaces.popitem(last=False)[1])
        return surface


def _bytes(surface: Surface) -> int:
    return surface.get_pitch() * surface.height
