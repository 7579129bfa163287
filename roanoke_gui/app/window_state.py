"""Keeping the window's size, place and full screen in step with the window manager."""

import math
from collections.abc import Iterable
from dataclasses import replace
from typing import Final

import pygame
from pygame import Rect

from roanoke_gui.app.placement import Placement

# A window manager tells of one change in several events, in any order.
QUIET_SECONDS: Final = 0.3


def screens_of(hidden: pygame.Window) -> list[Rect]:
    """pygame gives only their sizes, so the window is centred on each to see where it lies."""
    screens = []
    for number, size in enumerate(pygame.display.get_desktop_sizes()):
        hidden.position = (pygame.WINDOWPOS_CENTERED | number,) * 2
        screens.append(Rect((0, 0), size).move_to(center=Rect(hidden.position, hidden.size).center))
    return screens


class WindowState:
    def __init__(self, window: pygame.Window, placement: Placement) -> None:
        """Shows the window, which was hidden until now."""
        self.placement = placement
        self._window = window
        self._full_screen = False
        self._quiet_at = math.inf
        window.size, window.position = placement.area.size, placement.area.topleft
        window.show()
        self._maximized = placement.maximized
        self._filled = self._fills_a_screen()
        self._put_in_place()

    def update(self, events: Iterable[pygame.Event], now: float, full_screen: bool) -> bool:
        """Takes the full-screen setting, and returns it, changed if the window manager did that."""
        for event in events:
            if event.type in (pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED):
                self._maximized = event.type == pygame.WINDOWMAXIMIZED
            elif event.type not in (pygame.WINDOWMOVED, pygame.WINDOWSIZECHANGED):
                continue
            self._quiet_at = now + QUIET_SECONDS
        if full_screen != self._full_screen:
            self._switch(full_screen)
            self._quiet_at = now + QUIET_SECONDS
        elif now >= self._quiet_at:
            self.take_note()
        return self._full_screen

    def take_note(self) -> None:
        """Of the window as it is now."""
        self._quiet_at = math.inf
        # SDL 2 does not report the window manager's full screen, which shows only in the size.
        if self._filled != (fills := self._fills_a_screen()):
            self._filled = fills
            if self._full_screen and not fills:
                self._switch(False)
                return
            self._full_screen = fills
        if not self._full_screen:
            self.placement = replace(self.placement, maximized=self._maximized)
            if not self._maximized:
                self.placement = Placement(Rect(self._window.position, self._window.size))

    def _fills_a_screen(self) -> bool:
        return self._window.size in pygame.display.get_desktop_sizes()

    def _switch(self, full_screen: bool) -> None:
        self._full_screen = full_screen
        self._window.set_fullscreen(desktop=True)  # SDL leaves only a full screen that it entered
        if not full_screen:
            self._window.set_windowed()
            self._put_in_place()

    def _put_in_place(self) -> None:
        """Once it shows, since only then does SDL allow for the frame."""
        area = self.placement.area
        self._window.size, self._window.position = area.size, area.topleft
        if self.placement.maximized:
            self._window.maximize()
