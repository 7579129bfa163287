"""The operating system's window, and the loop that feeds the app."""

import math
import os
from contextlib import closing
from typing import Final, Self

import pygame

from roanoke_gui.app import placement
from roanoke_gui.app.pad_ports import PadPorts
from roanoke_gui.app.resizing import Resizing
from roanoke_gui.app.shell import App
from roanoke_gui.app.warmup import Preparations
from roanoke_gui.app.window_state import WindowState, screens_of
from roanoke_gui.platform.music import MusicPlayer
from roanoke_gui.ui.drawing import art, fonts
from roanoke_gui.ui.drawing.render_queue import RenderQueue
from roanoke_gui.ui.drawing.theme import SMALLEST_WINDOW
from rules.base.files import BadInput
from rules.base.language import _

FRAMES_PER_SECOND: Final = 60
# The system does not count a gamepad's use as activity, and would blank the screen in mid-game.
_AWAKE_AFTER_PAD_SECONDS: Final = 300


class Window:
    def __init__(self, size: tuple[int, int] | None) -> None:
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        os.environ["SDL_VIDEO_X11_WMCLASS"] = "roanoke"  # pygame has set it to the script’s name
        os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
        try:
            pygame.display.init()
            if pygame.display.get_driver() == "offscreen" and "SDL_VIDEODRIVER" not in os.environ:
                raise pygame.error(_("there is no display"))
            self._window = pygame.Window(
                "Roanoke", resizable=True, allow_high_dpi=True, hidden=True
            )
        except pygame.error as error:
            raise BadInput(_("The window cannot be opened: {cause}").format(cause=error)) from None
        pygame.font.init()
        pygame.key.set_repeat(400, 60)
        opening = placement.opening_placement(size, placement.recall(), screens_of(self._window))
        self._window.minimum_size = tuple(map(min, opening.area.size, SMALLEST_WINDOW))
        self._window.set_icon(art.icon("icon", 64))
        self._state = WindowState(self._window, opening)
        self._remembers = size is None  # a size that was asked for is for this run
        self._awake_until = -math.inf
        self._told_of_letters = False
        self._preparations = Preparations()
        self._pads = PadPorts()
        self._resizing = Resizing(self.surface.size)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        if self._remembers:
            self._state.take_note()
            placement.remember(self._state.placement)
        self._window.destroy()
        pygame.quit()

    @property
    def surface(self) -> pygame.Surface:
        return self._window.get_surface()

    def run(self, app: App) -> None:
        clock = pygame.Clock()
        music = MusicPlayer(lambda: app.ui.settings, app.ui.now)
        with art.in_the_background(RenderQueue()), closing(music):
            while app.running:
                self.step(app)
                music.update(app.ui.mood)
                clock.tick(FRAMES_PER_SECOND)

    def step(self, app: App) -> None:
        """One frame."""
        events = pygame.event.get()
        self._pads.update(events)
        full_screen = self._state.update(events, app.ui.now(), app.ui.settings.full_screen)
        if full_screen != app.ui.settings.full_screen:
            app.ui.change_settings(full_screen=full_screen)
        self._let_the_screen_sleep(events, app.ui.now())
        window = self.surface
        in_use = any(event.type in (pygame.MOUSEBUTTONDOWN, pygame.KEYDOWN) for event in events)
        surface = self._resizing.surface_to_draw_on(window, app.ui.now(), in_use)
        app.ui.use_surface(surface)
        app.events.density = surface.width / self._window.size[0]
        drawn = app.frame(events)
        if self._resizing.show_on(window) or drawn:
            self._window.flip()
        elif not events:
            self._pads.search()
            self._preparations.step(app.ui.canvas)
        self._preparations.order_pictures(app.ui.canvas)
        if fonts.undrawable and not self._told_of_letters:
            self._told_of_letters = True
            app.ui.notify(_("Some letters appear as boxes: the game has no font for them."))

    def _let_the_screen_sleep(self, events: list[pygame.Event], now: float) -> None:
        if any(event.type == pygame.CONTROLLERBUTTONDOWN for event in events):
            self._awake_until = now + _AWAKE_AFTER_PAD_SECONDS
        pygame.display.set_allow_screensaver(now >= self._awake_until)
