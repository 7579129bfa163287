"""Opening gamepads as they are plugged in."""

from collections.abc import Iterable
from contextlib import suppress

import pygame
from pygame._sdl2 import controller


class PadPorts:
    """SDL reports a pad's buttons only while it is open."""

    def __init__(self) -> None:
        self._open: list[controller.Controller] = []
        self._searched = False

    def search(self) -> None:
        """It can take a while, so it is done in an idle frame, after the first picture."""
        if not self._searched:
            self._searched = True
            with suppress(pygame.error):  # a system with no support for pads
                controller.init()

    def update(self, events: Iterable[pygame.Event]) -> None:
        """SDL announces those that were there at the start as it does those that come later."""
        for event in events:
            if event.type == pygame.CONTROLLERDEVICEADDED:
                with suppress(pygame.error):  # it is gone again
                    self._open.append(controller.Controller(event.device_index))
            elif event.type == pygame.CONTROLLERDEVICEREMOVED:
                self._open = [pad for pad in self._open if pad.attached()]
