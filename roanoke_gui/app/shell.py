"""The stack of scenes: events in, frames out. It needs a surface, not a window."""

import math
import time
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any, Final

import pygame

from roanoke_gui.app.routes import Routes
from roanoke_gui.platform import language
from roanoke_gui.platform.settings import SETTINGS_FILE, Settings
from roanoke_gui.platform.sound import Speaker
from roanoke_gui.platform.store import Store
from roanoke_gui.platform.worker import Worker
from roanoke_gui.storage.autosaver import Keeper
from roanoke_gui.storage.progress import Progress
from roanoke_gui.ui.drawing import art
from roanoke_gui.ui.drawing.canvas import Canvas, Point
from roanoke_gui.ui.scene import Key, Scene
from roanoke_gui.ui.widgets.notices import Notices
from rules.base.language import _
from rules.base.terms import Seat

DOUBLE_CLICK_SECONDS: Final = 0.35
DOUBLE_CLICK_REACH: Final = 5
NOWHERE: Final = (-1000.0, -1000.0)

_REPEATING_KEYS: Final = (
    pygame.K_TAB, pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN, pygame.K_PAGEUP,
    pygame.K_PAGEDOWN, pygame.K_BACKSPACE, pygame.K_DELETE,
)  # fmt: skip


class App:
    def __init__(
        self,
        surface: pygame.Surface,
        clock: Callable[[], float] = time.monotonic,
        lang: str | None = None,
    ) -> None:
        """`lang` stands in for the language setting, until the player changes that."""
        self.now = clock
        self._notices = Notices(clock)
        self.store = Store(self.notify)
        self.keeper = Keeper(self.store, self.notify)
        damaged = _("The settings could not be read, so the defaults are used.")
        self.settings = self.store.read(SETTINGS_FILE, Settings, damaged)
        self.language = lang or self.settings.language
        language.use(self.language)
        self.canvas = Canvas(surface, self.settings.large_text)
        art.change_size(self.canvas.scene_size)
        self.speaker = Speaker(lambda: self.settings)
        self.worker = Worker()
        self.progress = Progress(self.store)
        self.go = Routes(self)
        self.scenes: list[Scene] = []
        self.running = True
        self.last_names: dict[Seat, str] = {}  # offered again for the next new game
        self.pointer: Point = NOWHERE
        self._density = 1.0
        self._stale = True
        self._keys_held: set[int] = set()
        self._scene_changing_click: tuple[float, Point] = (-math.inf, NOWHERE)

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    def show(self, scene: Scene) -> None:
        """Put away every scene and dialog, and show this one."""
        self.scenes = [scene]
        self.redraw()

    def open(self, scene: Scene) -> None:
        """Show a scene on top, until it is closed."""
        self.scene.let_go()
        self.scenes.append(scene)
        self.redraw()

    def close(self, scene: Scene) -> None:
        if scene in self.scenes[1:]:
            self.scenes.remove(scene)
            self.redraw()

    def redraw(self) -> None:
        self._stale = True

    def notify(self, text: str) -> None:
        """Say something over any scene, the curtain included, without asking for an answer."""
        self._notices.add(text)
        self.redraw()

    def quit(self) -> None:
        if self.running:
            for scene in self.scenes:
                scene.quitting()
        self.running = False

    def change_settings(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)
        self.store.write(SETTINGS_FILE, self.settings)
        self.speaker.follow_settings()
        self.repaint()

    def change_language(self, setting: str) -> None:
        self.language = setting
        language.use(setting)
        self._notices.clear()
        for scene in self.scenes:
            scene.language_changed()
        self.change_settings(language=setting)

    def repaint(self) -> None:
        """A new canvas, so that what a scene has painted once and kept is painted again."""
        self.canvas = self.canvas.afresh(self.settings.large_text)
        self.redraw()

    def use_surface(self, surface: pygame.Surface, density: float = 1.0) -> None:
        """`density` is how many pixels there are to one step of the mouse."""
        self._density = density
        if surface.size == self.canvas.size and surface is not self.canvas.surface:
            self.canvas.surface = surface
            self.redraw()
        elif surface.size != self.canvas.size:
            self.canvas = Canvas(surface, self.settings.large_text)
            art.change_size(self.canvas.scene_size)
            self.redraw()

    def frame(self, events: Iterable[pygame.Event]) -> bool:
        """Take the events, and draw if anything has changed. True if there is a new picture."""
        if art.collect():
            self.repaint()
        for event in events:
            self.handle(event)
        self.scene.update()
        self.keeper.update()
        if self._notices.expire(self.pointer):
            self.redraw()
        if not self._stale:
            return False
        self._stale = False
        self.canvas.begin_frame()
        lowest = max(at for at, scene in enumerate(self.scenes) if scene.covers_all or not at)
        for scene in self.scenes[lowest:]:
            scene.draw(self.canvas)
        self._notices.draw(self.canvas)
        return True

    def handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEWHEEL):
            self.scene.input_coming()
        match event.type:
            case pygame.MOUSEMOTION:
                self._point_at(event.pos)
                return
            case pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP:
                self._point_at(event.pos)
                self._mouse_button(event.button, down=event.type == pygame.MOUSEBUTTONDOWN)
            case pygame.MOUSEWHEEL:
                self.scene.scrolled(event.y)
            case pygame.KEYDOWN:
                self._key_down(event)
            case pygame.KEYUP:
                self._keys_held.discard(event.key)
                self.scene.key_up(event.key)
            case pygame.TEXTINPUT:
                self.scene.text_typed(event.text)
            case pygame.DROPFILE:
                self.go.import_deck(Path(event.file))
            case pygame.WINDOWLEAVE:
                self.pointer = NOWHERE
                self.scene.pointer_moved(NOWHERE)
            case pygame.WINDOWFOCUSLOST:
                self._keys_held.clear()
                self.scene.let_go()
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.quit()
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED:
                pass
            case _:
                return
        self.redraw()

    def _point_at(self, position: tuple[int, int]) -> None:
        point = self.canvas.point_at(position[0] * self._density, position[1] * self._density)
        if point != self.pointer:
            self.pointer = point
            self.scene.pointer_moved(point)

    def _mouse_button(self, button: int, down: bool) -> None:
        if down and self._notices.dismiss_at(self.pointer):
            return
        scene = self.scene
        if button == pygame.BUTTON_RIGHT and down:
            scene.right_clicked()
        elif button == pygame.BUTTON_LEFT and not down:
            scene.released(self.pointer)
        elif button == pygame.BUTTON_LEFT and not self._is_tail_of_double_click():
            scene.pressed(self.pointer)
        if self.scene is not scene:
            self._scene_changing_click = (self.now(), self.pointer)

    def _is_tail_of_double_click(self) -> bool:
        """Its second half must not land on whatever its first half brought up."""
        when, where = self._scene_changing_click
        soon = self.now() - when < DOUBLE_CLICK_SECONDS
        return soon and math.dist(where, self.pointer) < DOUBLE_CLICK_REACH

    def _key_down(self, event: pygame.Event) -> None:
        key = Key.of(event, repeated=event.key in self._keys_held)
        self._keys_held.add(event.key)
        if key.repeated and key.code not in _REPEATING_KEYS:
            return
        self.scene.input_coming()
        if key.code == pygame.K_F11:
            self.change_settings(full_screen=not self.settings.full_screen)
        elif key.code == pygame.K_F1:
            self.go.reference()
        elif key.code == pygame.K_m and not key.command and not self.scene.typing:
            self._switch_sound()
        elif not any(scene.shortcut(key) for scene in reversed(self.scenes)):
            self.scene.key_down(key)

    def _switch_sound(self) -> None:
        off, on = _("Sound is off. M turns it on again."), _("Sound is on.")
        self.change_settings(muted=not self.settings.muted)
        self._notices.withdraw(on if self.settings.muted else off)
        self.notify(off if self.settings.muted else on)
        self.speaker.play("click")
