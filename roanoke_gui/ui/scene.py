"""A scene, and the `Ui` that shows it: the stack, the canvas, the clock, settings and sound."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Final

import pygame

from roanoke_gui.platform import language
from roanoke_gui.platform.music import Mood
from roanoke_gui.platform.settings import SETTINGS_FILE, Settings
from roanoke_gui.platform.sound import Speaker
from roanoke_gui.platform.store import Store
from roanoke_gui.ui import device, pad_hints
from roanoke_gui.ui.actions import Press
from roanoke_gui.ui.drawing import art
from roanoke_gui.ui.drawing.canvas import Canvas, Point
from roanoke_gui.ui.notices import Notices
from roanoke_gui.ui.pad_hints import PadHint
from rules.base.language import _

if TYPE_CHECKING:  # the title menu needs none of the rules
    from rules import View
    from rules.content.setup import Setup

DRAG_THRESHOLD: Final = 6  # how far a press must move to be a drag
NOWHERE: Final = (-1000.0, -1000.0)


class Scene:
    """Points are in the canvas's units. Any input but a bare motion redraws the window."""

    covers_all = True  # False for a dialog, which is drawn over the scene below
    pastes = False  # True if it has its own use for Ctrl+V, which otherwise pastes a code

    def __init__(self, ui: Ui) -> None:
        self.ui = ui

    @property
    def typing(self) -> bool:
        """Whether letters are text just now, rather than shortcuts."""
        return False

    def subject(self) -> View | Setup | None:
        """The game that the reference describes from here, as far as the reader may know it."""
        return None

    def topic(self) -> str | None:
        """The page that the reference opens at from here."""
        return None

    def music(self) -> Mood | None:
        """What suits this scene, or None to keep that of the scene below."""
        return None

    @property
    def front(self) -> Scene:
        """The scene that has the input: this one, unless it only frames another."""
        return self

    def pad_hints(self) -> list[PadHint]:
        """What the pad's buttons do here, the most useful first."""
        return []

    def notices_top(self) -> float:
        """How far down the window notices begin."""
        return 10

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def update(self) -> None:
        """Called every frame on the top scene; call `ui.redraw()` if the picture has changed."""

    def uncovered(self) -> None:
        """Called on the top scene when a dialog has closed."""

    def input_coming(self) -> bool:
        """Called before any key, button or turn of the wheel. True if that is to do no more."""
        return False

    def shortcut(self, press: Press) -> bool:
        """Offered to every scene from the top down, before `action_down`. True if it was used."""
        return False

    def action_down(self, press: Press) -> None:
        pass

    def action_up(self, press: Press) -> None:
        pass

    def text_typed(self, text: str) -> None:
        pass

    def pointer_moved(self, point: Point) -> None:
        """Call `ui.redraw()` if the picture has changed."""

    def pressed(self, point: Point) -> None:
        pass

    def released(self, point: Point) -> None:
        pass

    def right_clicked(self) -> None:
        pass

    def long_pressed(self, point: Point) -> bool:
        """A finger has rested here. True if that was to look, so that lifting it does nothing."""
        return False

    def scroll_step(self, point: Point) -> float | None:
        """How far a finger drags from here to scroll as one notch of the wheel does, if it can."""
        return None

    def scrolled(self, lines: int) -> None:
        """Positive is upwards."""

    def language_changed(self) -> None:
        """Called on every open scene, to drop any words that it has kept."""

    def quitting(self) -> None:
        """The window is closing: the last chance to keep the player's work."""

    def let_go(self) -> None:
        """Input has gone elsewhere: whatever was being held is held no longer."""


class Ui:
    def __init__(
        self,
        surface: pygame.Surface,
        store: Store,
        notices: Notices,
        clock: Callable[[], float],
        lang: str | None = None,
    ) -> None:
        """`lang` stands in for the language setting, until the player changes that."""
        self._store, self.notices, self.now = store, notices, clock
        damaged = _("The settings could not be read, so the defaults are used.")
        self.settings = self._saved_settings = store.read(SETTINGS_FILE, Settings, damaged)
        self.language = lang or self.settings.language
        language.use(self.language)
        device.use("mouse")
        self.canvas = Canvas(surface, self.settings.large_text)
        art.change_size(self.canvas.scene_size)
        self.speaker = Speaker(lambda: self.settings)
        self.scenes: list[Scene] = []
        self.pointer: Point = NOWHERE
        self._stale = True
        self._jobs: list[Callable[[], bool]] = []

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def mood(self) -> Mood:
        return next(filter(None, (it.music() for it in reversed(self.scenes))), Mood("title"))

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
            self.scene.uncovered()
            self.redraw()

    def each_frame(self, job: Callable[[], bool]) -> None:
        """Call it every frame, whichever scene is on top, until it returns False."""
        self._jobs.append(job)

    def run_jobs(self) -> None:
        for job in tuple(self._jobs):
            if not job():
                self._jobs.remove(job)

    def notify(self, text: str) -> None:
        """Say something over any scene, the curtain included, without asking for an answer."""
        self.notices.add(text)

    def override_settings(self, **changes: Any) -> None:
        """For this run alone."""
        self.settings = self.settings.but(**changes)

    def change_settings(self, **changes: Any) -> None:
        self.override_settings(**changes)
        self._saved_settings = self._saved_settings.but(**changes)
        self._store.write(SETTINGS_FILE, self._saved_settings)
        self.speaker.follow_settings()
        self.repaint()

    def change_language(self, setting: str) -> None:
        self.language = setting
        language.use(setting)
        self.notices.clear()
        for scene in self.scenes:
            scene.language_changed()
        self.change_settings(language=setting)

    def point_at(self, point: Point) -> None:
        if point != self.pointer:
            self.pointer = point
            self.scene.pointer_moved(point)

    def use_device(self, used: device.Device) -> None:
        """The pad's hints take room, and some words name its buttons."""
        device.use(used)
        footer = pad_hints.HEIGHT if used == "pad" else 0
        if footer != self.canvas.footer:
            self._use_canvas(Canvas(self.canvas.surface, self.settings.large_text, footer))

    def _use_canvas(self, canvas: Canvas) -> None:
        self.canvas = canvas
        art.change_size(canvas.scene_size)
        self.redraw()

    def redraw(self) -> None:
        self._stale = True

    def repaint(self) -> None:
        """A new canvas, so that what a scene has painted once and kept is painted again."""
        self.canvas = self.canvas.afresh(self.settings.large_text)
        self.redraw()

    def use_surface(self, surface: pygame.Surface) -> None:
        if surface.size != self.canvas.size:
            self._use_canvas(Canvas(surface, self.settings.large_text, self.canvas.footer))
        elif surface is not self.canvas.surface:
            self.canvas.surface = surface
            self.redraw()

    def draw(self) -> bool:
        """If anything has changed. True if there is a new picture."""
        if not self.notices.update(self.pointer) and not self._stale:
            return False
        self._stale = False
        self.canvas.begin_frame()
        lowest = max(at for at, scene in enumerate(self.scenes) if scene.covers_all or not at)
        for scene in self.scenes[lowest:]:
            scene.draw(self.canvas)
        self.notices.draw(self.canvas, max(scene.notices_top() for scene in self.scenes))
        if self.canvas.footer:
            pad_hints.draw_hints(self.canvas, self.scene.front.pad_hints())
        return True
