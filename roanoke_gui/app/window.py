"""The operating system's window, and the loop that feeds the app."""

import os
from typing import Final, Self

import pygame

from roanoke_gui.app.resizing import Resizing
from roanoke_gui.app.shell import App
from roanoke_gui.app.warmup import Preparations
from roanoke_gui.ui.drawing import art
from roanoke_gui.ui.drawing.render_queue import Studio
from roanoke_gui.ui.drawing.theme import SMALLEST_WINDOW
from rules.base.files import BadInput
from rules.base.language import _

FRAMES_PER_SECOND: Final = 60
_USUAL_SIZES: Final = ((2560, 1440), (1920, 1080), (1600, 900), (1280, 720))


def opening_size(wanted: tuple[int, int] | None, desktop: tuple[int, int]) -> tuple[int, int]:
    """Never larger than the desktop; unless asked, with room for a title bar and a task bar."""
    roomy = (size for size in _USUAL_SIZES if size[0] <= desktop[0] and size[1] <= desktop[1] - 80)
    width, height = wanted or next(roomy, SMALLEST_WINDOW)
    return min(width, desktop[0]), min(height, desktop[1])


class Window:
    def __init__(self, size: tuple[int, int] | None) -> None:
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        os.environ["SDL_VIDEO_X11_WMCLASS"] = "roanoke"  # pygame has set it to the script’s name
        os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
        try:
            pygame.display.init()
            if pygame.display.get_driver() == "offscreen" and "SDL_VIDEODRIVER" not in os.environ:
                raise pygame.error(_("there is no display"))
            size = opening_size(size, pygame.display.get_desktop_sizes()[0])
            self._window = pygame.Window("Roanoke", size, resizable=True, allow_high_dpi=True)
        except pygame.error as error:
            raise BadInput(_("The window cannot be opened: {cause}").format(cause=error)) from None
        pygame.font.init()
        pygame.key.set_repeat(400, 60)
        least = min(size[0], SMALLEST_WINDOW[0]), min(size[1], SMALLEST_WINDOW[1])
        self._window.minimum_size = least
        self._window.set_icon(art.icon("icon", 64))
        self._full_screen = False
        self._preparations = Preparations()
        self._resizing = Resizing(self.surface.size)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self._window.destroy()
        pygame.quit()

    @property
    def surface(self) -> pygame.Surface:
        return self._window.get_surface()

    def run(self, app: App) -> None:
        clock = pygame.Clock()
        with art.in_the_background(Studio()):
            while app.running:
                self.step(app)
                clock.tick(FRAMES_PER_SECOND)

    def step(self, app: App) -> None:
        """One frame."""
        self._follow_setting(app.settings.full_screen)
        events = pygame.event.get()
        window = self.surface
        in_use = any(event.type in (pygame.MOUSEBUTTONDOWN, pygame.KEYDOWN) for event in events)
        surface = self._resizing.surface_to_draw_on(window, app.now(), in_use)
        app.use_surface(surface, density=surface.width / self._window.size[0])
        drawn = app.frame(events)
        if self._resizing.show_on(window) or drawn:
            self._window.flip()
        elif not events:
            self._preparations.step(app.canvas)
        self._preparations.order_pictures(app.canvas)

    def _follow_setting(self, full_screen: bool) -> None:
        if full_screen != self._full_screen:
            self._full_screen = full_screen
            if full_screen:
                self._window.set_fullscreen(desktop=True)
            else:
                self._window.set_windowed()
