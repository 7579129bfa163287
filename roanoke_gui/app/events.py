"""From pygame's input events to calls on the top scene."""

import math
from collections.abc import Callable, Mapping
from typing import Final

import pygame

from roanoke_gui.ui.actions import Action, Press
from roanoke_gui.ui.drawing.canvas import Point
from roanoke_gui.ui.keyboard import Keyboard
from roanoke_gui.ui.pad import Pads
from roanoke_gui.ui.scene import NOWHERE, Ui
from roanoke_gui.ui.touch import Touch
from roanoke_gui.ui.widgets.form import Form
from roanoke_gui.ui.widgets.on_screen_keyboard import OnScreenKeyboard
from roanoke_gui.ui.widgets.text_field import TextField

DOUBLE_CLICK_SECONDS: Final = 0.35
DOUBLE_CLICK_REACH: Final = 5
_PAD_EVENTS: Final = (
    pygame.CONTROLLERBUTTONDOWN,
    pygame.CONTROLLERBUTTONUP,
    pygame.CONTROLLERAXISMOTION,
    pygame.CONTROLLERDEVICEREMOVED,
)


class Dispatcher:
    def __init__(self, ui: Ui, everywhere: Mapping[Action, Callable[[], object]]) -> None:
        """`everywhere` has the actions that work over any scene."""
        self._ui, self._everywhere = ui, everywhere
        self.density = 1.0  # pixels to one step of the mouse
        self._keyboard, self._pads, self._touch = Keyboard(), Pads(), Touch(ui)
        self._scene_changing_click: tuple[float, Point] = (-math.inf, NOWHERE)
        self._scrolled = 0.0  # the part of a line that is left over
        self._typing: bool | None = None

    def handle(self, event: pygame.Event) -> None:
        ui = self._ui
        if event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEWHEEL) and ui.scene.input_coming():
            return
        by_finger = getattr(event, "touch", False)
        match event.type:
            case pygame.MOUSEMOTION:
                (self._touch.moved if by_finger else ui.point_at)(self._point_of(event))
                return
            case pygame.MOUSEBUTTONDOWN if by_finger:
                self._touch.down(self._point_of(event))
                ui.use_device("touch")
                self._mouse_button(event.button, down=True)
            case pygame.MOUSEBUTTONUP if by_finger:
                self._lift_finger(event)
            case pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP:
                ui.point_at(self._point_of(event))
                self._mouse_button(event.button, down=event.type == pygame.MOUSEBUTTONDOWN)
                if event.type == pygame.MOUSEBUTTONUP:  # or the picture would shift in mid-click
                    ui.use_device("mouse")
            case pygame.MOUSEWHEEL:
                self._scroll(getattr(event, "precise_y", event.y))
            case pygame.KEYDOWN:
                ui.use_device("keys")
                if press := self._keyboard.press(event, ui.scene.typing):
                    self._action_down(press)
            case pygame.KEYUP:
                ui.scene.action_up(self._keyboard.release(event))
            case pygame.TEXTINPUT:
                ui.scene.text_typed(event.text)
            case pygame.WINDOWLEAVE:
                ui.point_at(NOWHERE)
            case pygame.WINDOWFOCUSLOST:
                self._keyboard.release_all()
                self._pads.release_all()
                ui.scene.let_go()
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED:
                pass
            case kind if kind in _PAD_EVENTS:
                self._pad_event(event)
                return
            case _:
                return
        ui.redraw()

    def update(self) -> None:
        """Called every frame, for what comes of holding still."""
        if press := self._pads.repeated(self._ui.now()):
            self._action_down(press)
            self._ui.redraw()
        self._touch.update()
        self._follow_typing()

    def _follow_typing(self) -> None:
        """Text input is on only where letters are text, or an input method would swallow keys."""
        if (typing := self._ui.scene.typing) != self._typing:
            self._typing = typing
            (pygame.key.start_text_input if typing else pygame.key.stop_text_input)()

    def _action_down(self, press: Press) -> None:
        ui = self._ui
        used_up = ui.scene.input_coming()
        own_paste = press.means("paste") and any(it.pastes or it.typing for it in ui.scenes)
        used = not own_paste and press.run(self._everywhere)
        used = used or any(it.shortcut(press) for it in ui.scenes[::-1])
        if used or used_up:
            return
        if not (press.by_pad and press.means("confirm") and self._offer_letters()):
            ui.scene.action_down(press)

    def _pad_event(self, event: pygame.Event) -> None:
        ui = self._ui
        for press, down in self._pads.handle(event, ui.now()):
            if down:
                ui.use_device("pad")
                ui.point_at(NOWHERE)
                self._action_down(press)
            else:
                ui.scene.action_up(press)
            ui.redraw()

    def _lift_finger(self, event: pygame.Event) -> None:
        ui, scene = self._ui, self._ui.scene
        if self._touch.acting:
            self._mouse_button(event.button, down=False)
            if ui.scene is scene:
                self._offer_letters(at=ui.pointer)
        self._touch.up()

    def _offer_letters(self, at: Point | None = None) -> bool:
        """Open the on-screen keyboard, if a text field is in focus, and lies at this point."""
        form = self._ui.scene
        if not (isinstance(form, Form) and isinstance(field := form.focused, TextField)):
            return False
        if wanted := at is None or field.box.collidepoint(at):
            self._ui.open(OnScreenKeyboard(self._ui, form, field))
        return wanted

    def _scroll(self, distance: float) -> None:
        """A trackpad sends many small steps, where a wheel sends one for each notch."""
        same_way = distance * self._scrolled >= 0
        self._scrolled, lines = math.modf(distance + self._scrolled * same_way)
        if lines:
            self._ui.scene.scrolled(int(lines))

    def _point_of(self, event: pygame.Event) -> Point:
        return self._ui.canvas.point_at(event.pos[0] * self.density, event.pos[1] * self.density)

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
