"""From pygame's input events to calls on the top scene."""

import math
from collections.abc import Callable, Mapping
from typing import Final

import pygame

from roanoke_gui.ui.actions import Action, Press
from roanoke_gui.ui.drawing.canvas import Point
from roanoke_gui.ui.keyboard import Keyboard
from roanoke_gui.ui.scene import NOWHERE, Ui

DOUBLE_CLICK_SECONDS: Final = 0.35
DOUBLE_CLICK_REACH: Final = 5


class Dispatcher:
    def __init__(self, ui: Ui, everywhere: Mapping[Action, Callable[[], object]]) -> None:
        """`everywhere` has the actions that work over any scene."""
        self._ui, self._everywhere = ui, everywhere
        self.density = 1.0  # pixels to one step of the mouse
        self._keyboard = Keyboard()
        self._scene_changing_click: tuple[float, Point] = (-math.inf, NOWHERE)
        self._scrolled = 0.0  # the part of a line that is left over
        self._typing: bool | None = None

    def handle(self, event: pygame.Event) -> None:
        ui = self._ui
        if event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEWHEEL):
            ui.scene.input_coming()
        match event.type:
            case pygame.MOUSEMOTION:
                self._point_at(event.pos)
                return
            case pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP:
                self._point_at(event.pos)
                self._mouse_button(event.button, down=event.type == pygame.MOUSEBUTTONDOWN)
            case pygame.MOUSEWHEEL:
                self._scroll(getattr(event, "precise_y", event.y))
            case pygame.KEYDOWN:
                if press := self._keyboard.press(event, ui.scene.typing):
                    self._action_down(press)
            case pygame.KEYUP:
                ui.scene.action_up(self._keyboard.release(event))
            case pygame.TEXTINPUT:
                ui.scene.text_typed(event.text)
            case pygame.WINDOWLEAVE:
                ui.pointer = NOWHERE
                ui.scene.pointer_moved(NOWHERE)
            case pygame.WINDOWFOCUSLOST:
                self._keyboard.release_all()
                ui.scene.let_go()
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED:
                pass
            case _:
                return
        ui.redraw()

    def follow_typing(self) -> None:
        """Text input is on only where letters are text, or an input method would swallow keys."""
        if (typing := self._ui.scene.typing) != self._typing:
            self._typing = typing
            (pygame.key.start_text_input if typing else pygame.key.stop_text_input)()

    def _action_down(self, press: Press) -> None:
        ui = self._ui
        ui.scene.input_coming()
        used = press.run(self._everywhere) or any(it.shortcut(press) for it in ui.scenes[::-1])
        if not used:
            ui.scene.action_down(press)

    def _scroll(self, distance: float) -> None:
        """A trackpad sends many small steps, where a wheel sends one for each notch."""
        same_way = distance * self._scrolled >= 0
        self._scrolled, lines = math.modf(distance + self._scrolled * same_way)
        if lines:
            self._ui.scene.scrolled(int(lines))

    def _point_at(self, position: tuple[int, int]) -> None:
        ui = self._ui
        point = ui.canvas.point_at(position[0] * self.density, position[1] * self.density)
        if point != ui.pointer:
            ui.pointer = point
            ui.scene.pointer_moved(point)

    def _mouse_button(self, button: int, down: bool) -> None:
        ui, scene = self._ui, self._ui.scene
        if down and ui.notices.dismiss_at(ui.pointer):
            return
        if button == pygame.BUTTON_RIGHT and down:
            scene.right_clicked()
        elif button == pygame.BUTTON_LEFT and not down:
            scene.released(ui.pointer)
        elif button == pygame.BUTTON_LEFT and not self._is_tail_of_double_click():
            scene.pressed(ui.pointer)
        if ui.scene is not scene:
            self._scene_changing_click = (ui.now(), ui.pointer)

    def _is_tail_of_double_click(self) -> bool:
        """Its second half must not land on whatever its first half brought up."""
        when, where = self._scene_changing_click
        soon = self._ui.now() - when < DOUBLE_CLICK_SECONDS
        return soon and math.dist(where, self._ui.pointer) < DOUBLE_CLICK_REACH
