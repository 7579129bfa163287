"""The table's mouse and keys, which are passed on to its controller."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import TYPE_CHECKING, Final

import pygame

from roanoke_gui.screens.notebook.scene import NotebookScene
from roanoke_gui.screens.play.discards import DiscardsScene
from roanoke_gui.screens.play.full_log import FullLogScene
from roanoke_gui.screens.reference.goals_scene import GoalsScene
from roanoke_gui.session.automatic import upkeep_move
from roanoke_gui.session.chair import Chair
from roanoke_gui.table.display import TableDisplay
from roanoke_gui.table.places import Place
from roanoke_gui.ui.drawing.canvas import Point
from roanoke_gui.ui.scene import DRAG_THRESHOLD, Key
from rules.base.language import _
from rules.base.terms import SEATS, Seat

if TYPE_CHECKING:
    from roanoke_gui.app.shell import App

_SECRET: Final = Place("button", "secret")
_SLIP_SECONDS: Final = 0.6


class TableScene(TableDisplay):
    def __init__(
        self,
        app: App,
        chair: Chair,
        open_menu: Callable[[], None],
        drop_curtain: Callable[[], None],
    ) -> None:
        super().__init__(app, chair)
        self._open_menu, self._drop_curtain = open_menu, drop_curtain
        # A click that comes hard on an answer, in its place, is one too many, and spends no pawn.
        self._answered_at: Place | None = None
        self._clicked_at = -math.inf

    # The mouse

    def pointer_moved(self, point: Point) -> None:
        self._follow_view()
        controller = self.controller
        if self._press and not self._dragging and math.dist(self._press[1], point) > DRAG_THRESHOLD:
            self._begin_drag(self._press[0])
        self.trail.point_at(controller.view, point)
        place = self._place_at(point)
        if place != self._answered_at:
            self._answered_at = None
        if self.coach.pointer_moved(point):
            self.app.redraw()
        if place != self._hovered or self._dragging:
            if self._hovered is not None and place != self._hovered and self._press is None:
                controller.complaint = ""
            self._hovered = place
            self.focus.clear()
            self.app.redraw()

    def _place_at(self, point: Point) -> Place | None:
        return None if self.coach.covers(point) else self.controller.layout.at(point)

    def _begin_drag(self, place: Place) -> None:
        if self.controller.can_take_up(place):
            self.controller.take_up(place)
            self._dragging = bool(self.controller.grip)
            self._press = self._press if self._dragging else None
            self.app.redraw()

    def pressed(self, point: Point) -> None:
        self._follow_view()
        place = self._hovered = self._place_at(point)
        self.coach.pressed(point)
        self._press = (place, point) if place else None
        self._looking = place == _SECRET
        self.controller.complaint = ""
        self.focus.clear()

    def released(self, point: Point) -> None:
        press, dragging = self._press, self._dragging
        self._press, self._dragging, self._looking = None, False, False
        place = self._place_at(point)
        self.coach.released(point)
        if press and place == press[0]:
            if dragging:
                self.controller.put_down()
            if not dragging or place.kind == "pawn":
                self._click(place)
        elif dragging:
            self.controller.bring_to(place)
        elif press and place:
            self.controller.sweep(press[0], place)

    def _click(self, place: Place) -> None:
        controller, hasty = self.controller, self.app.now() - self._clicked_at < _SLIP_SECONDS
        self._clicked_at = self.app.now()
        buttons: dict[str, Callable[[], None]] = {
            "undo": controller.undo,
            "redo": controller.redo,
            "menu": self._open_menu,
            "rules": self.app.go.reference,
            "hint": self.ask_for_hint,
            "notes": self.open_notebook,
            "log": self._open_log,
            "replay": self.replay,
            "all-upkeep": controller.chair.do_all_upkeep,
            "secret": lambda: None,  # it is held, not clicked
        }
        if place.kind == "button":
            buttons[place.name]()
        elif place.kind == "progress" and not controller.grip:
            self._open_goals()
        elif place.kind == "discard" and not controller.grip.card:
            self._browse(next(seat for seat in SEATS if seat == place.name))
        elif place == self._answered_at and self._would_consume(place):
            self._answered_at = None
            controller.complaint = _("The brew is charged. Click it again to consume it.")
        elif controller.gestures.asked != "action":
            self._answered_at = place
            controller.click(place)
        elif place != self._answered_at or controller.grip or not hasty:
            controller.click(place)

    def _would_consume(self, place: Place) -> bool:
        plans = self.controller.gestures.plans(self.controller.grip, place)
        return any(plan[0].verb == "consume" for plan in plans)

    def right_clicked(self) -> None:
        self.let_go()

    def scrolled(self, lines: int) -> None:
        self.log.scroll(self.app.canvas, self.controller.view, 2 * lines)
        self.trail.point_at(self.controller.view, self.app.pointer)

    # The keyboard

    def shortcut(self, key: Key) -> bool:
        letter = key.code == pygame.K_c and not key.command and not self.app.scene.typing
        if letter or key.code == pygame.K_F2:
            self._drop_curtain()
            return True
        return False

    def key_down(self, key: Key) -> None:
        self._follow_view()
        controller = self.controller
        controller.complaint = ""
        if self.coach.key_down(key):
            self.focus.clear()
        elif key.step:
            self.trail.clear()
            self.focus.step(key.step)
        elif key.command:
            if key.code == pygame.K_y or (key.code == pygame.K_z and key.shift):
                controller.redo()
            elif key.code == pygame.K_z:
                controller.undo()
        elif action := self.key_actions().get(key.code):
            action()

    def key_actions(self) -> dict[int, Callable[[], None]]:
        return {
            pygame.K_RETURN: self._enter,
            pygame.K_ESCAPE: self._escape,
            pygame.K_SPACE: lambda: setattr(self, "_looking", True),
            pygame.K_f: self._switch_pawn,
            pygame.K_a: self._do_all_upkeep,
            pygame.K_i: self.focus.toggle_inspecting,
            pygame.K_d: lambda: self._browse(self.controller.layout.actor),
            pygame.K_g: self._open_goals,
            pygame.K_h: self.ask_for_hint,
            pygame.K_n: self.open_notebook,
            pygame.K_COMMA: lambda: self.trail.step(self.controller.view, -1),
            pygame.K_PERIOD: lambda: self.trail.step(self.controller.view, +1),
            pygame.K_l: self._open_log,
            pygame.K_r: self.replay,
            pygame.K_PAGEUP: lambda: self.scrolled(4),
            pygame.K_PAGEDOWN: lambda: self.scrolled(-4),
        }

    def key_up(self, code: int) -> None:
        if code == pygame.K_SPACE:
            self._looking = False

    def _enter(self) -> None:
        if move := self.focus.move:
            self.controller.make((move,))
        elif not self.focus.inspecting:
            self.focus.step(+1)

    def _escape(self) -> None:
        if self.controller.grip or self.focus.inspecting:
            self.let_go()
            self.focus.clear()
        else:
            self._open_menu()

    def _switch_pawn(self) -> None:
        self._press, self._dragging = None, False
        self.controller.switch_pawn()
        self.focus.settle()

    def _do_all_upkeep(self) -> None:
        if upkeep_move(self.controller.view):
            self.controller.chair.do_all_upkeep()

    def _browse(self, seat: Seat) -> None:
        self.app.open(DiscardsScene(self.app, self.controller.view, seat))

    def ask_for_hint(self) -> None:
        self.focus.clear()
        self.controller.ask_for_hint()

    def open_notebook(self) -> None:
        chair = self.controller.chair
        self.app.open(NotebookScene(self.app, chair.view, chair.notes, chair.write_notes))

    def _open_goals(self) -> None:
        self.app.open(GoalsScene(self.app, self.controller.view))

    def _open_log(self) -> None:
        self.app.open(FullLogScene(self.app, self.controller.view))
