"""The table's mouse and actions, which are passed on to its controller."""

import math
from collections.abc import Callable
from typing import Final

from roanoke_gui.session.automatic import upkeep_move
from roanoke_gui.session.seat_handle import SeatHandle
from roanoke_gui.table.display import TableDisplay
from roanoke_gui.table.links import Links
from roanoke_gui.table.note import Layer
from roanoke_gui.table.places import Place
from roanoke_gui.ui.actions import Action, Press
from roanoke_gui.ui.drawing.canvas import Point
from roanoke_gui.ui.scene import DRAG_THRESHOLD, Ui
from rules.base.language import _
from rules.base.terms import SEATS

_SECRET: Final = Place("button", "secret")
# Where both watch, these show something private for as long as they are held.
_HELD_TO_PEEK: Final[dict[Place | None, Action]] = {
    Place("panel", "hand"): "peek",
    _SECRET: "peek",
    Place("button", "notes"): "notebook",
    Place("button", "hint"): "hint",
}
_TOKEN_STEPS: Final = {"put", "take"}
_SLIP_SECONDS: Final = 0.6
_DOUBLE_CLICK_SECONDS: Final = 0.45


class TableScene(TableDisplay):
    def __init__(
        self,
        ui: Ui,
        seat: SeatHandle,
        links: Links,
        layer: Callable[[TableDisplay], Layer],
    ) -> None:
        super().__init__(ui, seat, links, layer)
        # A click that comes hard on an answer, in its place, is one too many, and spends no pawn.
        self._answered_at: Place | None = None
        self._clicked_at = -math.inf
        self._moved_at: tuple[Place | None, float] = None, -math.inf  # by a click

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
        if self.layer.pointer_moved(point):
            self.ui.redraw()
        if place != self._hovered or self._dragging:
            if self._hovered is not None and place != self._hovered and self._press is None:
                controller.complaint = ""
            self._hovered = place
            self.focus.clear()
            self.ui.redraw()

    def _place_at(self, point: Point) -> Place | None:
        return None if self.layer.covers(point) else self.controller.layout.at(point)

    def _begin_drag(self, place: Place) -> None:
        if self.controller.can_take_up(place):
            self.controller.take_up(place)
            self._dragging = bool(self.controller.grip)
            self._press = self._press if self._dragging else None
            self.ui.redraw()

    def pressed(self, point: Point) -> None:
        self._follow_view()
        place = self._hovered = self._place_at(point)
        if (held := _HELD_TO_PEEK.get(place)) and self._peeks(held):
            return
        self.layer.pressed(point)
        self._press = (place, point) if place else None
        self._looking = place == _SECRET
        self.controller.complaint = ""
        self.focus.clear()

    def released(self, point: Point) -> None:
        press, dragging = self._press, self._dragging
        self._press, self._dragging, self._looking = None, False, False
        place = self._place_at(point)
        self.layer.released(point)
        if press and place == press[0]:
            if dragging:
                self.controller.put_down()
            if not dragging or place.kind == "pawn":
                self._click_once(place)
        elif dragging:
            self.controller.bring_to(place)
        elif press and place:
            self.controller.sweep(press[0], place)

    def _click_once(self, place: Place) -> None:
        """A double click makes one move. Only tokens are meant to be clicked in a hurry."""
        (where, when), view = self._moved_at, self.seat.view
        if where == place and self.ui.now() - when < _DOUBLE_CLICK_SECONDS:
            self._clicked_at = self.ui.now()
            return
        self._click(place)
        asked = {it.decision and it.decision.kind for it in (view, self.seat.view)}
        if self.seat.view is not view and place.kind != "button" and not asked <= _TOKEN_STEPS:
            self._moved_at = place, self.ui.now()

    def _click(self, place: Place) -> None:
        controller, hasty = self.controller, self.ui.now() - self._clicked_at < _SLIP_SECONDS
        self._clicked_at = self.ui.now()
        buttons: dict[str, Callable[[], None]] = {
            "undo": controller.undo,
            "redo": controller.redo,
            "menu": self.links.menu,
            "rules": self.links.rules,
            "hint": self.ask_for_hint,
            "notes": self.open_notebook,
            "log": self.links.log,
            "replay": self.replay,
            "all-upkeep": controller.seat.do_all_upkeep,
            "secret": lambda: None,  # it is held, not clicked
        }
        if place.kind == "button":
            buttons[place.name]()
        elif place.kind == "progress" and not controller.grip:
            self.links.goals()
        elif place.kind == "discard" and not controller.grip.card:
            self.links.discards(next(seat for seat in SEATS if seat == place.name))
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
        self.log.scroll(self.ui.canvas, self.controller.view, 2 * lines)
        self.trail.point_at(self.controller.view, self.ui.pointer)

    # Actions

    def shortcut(self, press: Press) -> bool:
        return press.run({"curtain": self.links.curtain})

    def action_down(self, press: Press) -> None:
        self._follow_view()
        controller = self.controller
        controller.complaint = ""
        if self.layer.action_down(press):
            self.focus.clear()
        elif press.step:
            self.trail.clear()
            self.focus.step(press.step)
        else:
            press.run(self._handlers())

    def _handlers(self) -> dict[Action, Callable[[], object]]:
        controller, links = self.controller, self.links
        return {
            "confirm": self._enter,
            "back": self._escape,
            "undo": controller.undo,
            "redo": controller.redo,
            "peek": self._look_at_secrets,
            "switch-pawn": self._switch_pawn,
            "menu": links.menu,
            "all": self._do_all_upkeep,
            "inspect": self.focus.toggle_inspecting,
            "discards": lambda: links.discards(controller.layout.actor),
            "goals": links.goals,
            "hint": self.ask_for_hint,
            "notebook": self.open_notebook,
            "older-line": lambda: self.trail.step(controller.view, -1),
            "newer-line": lambda: self.trail.step(controller.view, +1),
            "log": links.log,
            "last-turn": self.replay,
            "page-up": lambda: self.scrolled(4),
            "page-down": lambda: self.scrolled(-4),
        }

    def action_up(self, press: Press) -> None:
        if press.means("peek"):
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
            self.links.menu()

    def _switch_pawn(self) -> None:
        self._press, self._dragging = None, False
        self.controller.switch_pawn()
        self.focus.follow_moves()

    def _do_all_upkeep(self) -> None:
        if upkeep_move(self.controller.view):
            self.controller.seat.do_all_upkeep()

    def _peeks(self, held: Action) -> bool:
        """Where both watch, show it only while it is held. False at any other table."""
        peeks = self.seat.shown.kind == "open" and (held != "hint" or bool(self.controller.help))
        if peeks:
            self.links.peek(held)
        return peeks

    def _look_at_secrets(self) -> None:
        self._looking = not self._peeks("peek")

    def ask_for_hint(self) -> None:
        if not self.layer.give_hint() and not self._peeks("hint"):
            self.focus.clear()
            self.controller.ask_for_hint()

    def open_notebook(self) -> None:
        if not self._peeks("notebook"):
            self.links.notebook()
