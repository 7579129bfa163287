"""The table's mouse and actions, which are passed on to its controller."""

import math
from collections.abc import Callable
from typing import Final

from roanoke_gui.session.automatic import upkeep_move
from roanoke_gui.session.seat_handle import SeatHandle
from roanoke_gui.table.display import TableDisplay
from roanoke_gui.table.input import advice
from roanoke_gui.table.input.gestures import TOKEN_STEPS
from roanoke_gui.table.input.offers import (
    Offer,
    draw_offers,
    draw_thread,
    lasting_offers,
    offers_at,
)
from roanoke_gui.table.input.pad_buttons import table_hints
from roanoke_gui.table.links import Links
from roanoke_gui.table.model import TableModel
from roanoke_gui.table.note import Layer
from roanoke_gui.table.places import Place
from roanoke_gui.ui import device
from roanoke_gui.ui.actions import Action, Press
from roanoke_gui.ui.drawing.canvas import Canvas, Point
from roanoke_gui.ui.pad_hints import PadHint
from roanoke_gui.ui.scene import DRAG_THRESHOLD, Ui
from rules.base.terms import SEATS
from rules.core.moves import PLAIN

_SECRET: Final = Place("button", "secret")
# Where both watch, these show something private for as long as they are held.
_HELD_TO_PEEK: Final[dict[Place | None, Action]] = {
    Place("panel", "hand"): "peek",
    _SECRET: "peek",
    Place("button", "notes"): "notebook",
    Place("button", "hint"): "hint",
}
_LOG_LINE: Final = 36  # a finger's way for one notch of the wheel
_SLIP_SECONDS: Final = 0.6
_DOUBLE_CLICK_SECONDS: Final = 0.45
_SECONDS_BEFORE_ENDING: Final = 1.0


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
        self._confirmed_at = -math.inf
        self._offer: Offer | None = None  # under the pointer

    # What the pointer brings up

    def offers(self) -> list[Offer]:
        controller, place = self.controller, self._hovered
        if self.focus.place or self.ui.scene is not self:
            return []
        if device.in_use() == "touch" and not self._dragging:
            return lasting_offers(controller)
        return offers_at(controller, place, self.ui.settings.accept_influence) if place else []

    def _offer_at(self, point: Point) -> Offer | None:
        return next((it for it in self.offers() if it.box.inflate(4, 4).collidepoint(point)), None)

    def line(self) -> advice.Line:
        if self._offer in self.offers():
            assert self._offer
            return advice.describe(self.controller.gestures, self._offer.plan), "preview"
        return super().line()

    def _draw_pointing(self, canvas: Canvas, model: TableModel) -> None:
        offers = self.offers()
        self.tooltips.keep_off = [offer.box for offer in offers]
        super()._draw_pointing(canvas, model)
        draw_offers(canvas, offers, self._offer)
        draw_thread(canvas, model, self.ui.pointer)

    def pad_hints(self) -> list[PadHint]:
        note = self.layer.note()
        on_note = [(it.action, it.label.partition(" (")[0]) for it in note.actions] if note else []
        return table_hints(self.controller, self.focus, on_note)

    # The mouse

    def pointer_moved(self, point: Point) -> None:
        self._follow_view()
        controller = self.controller
        if self._press and not self._dragging and math.dist(self._press[1], point) > DRAG_THRESHOLD:
            self._begin_drag(self._press[0])
        self.trail.point_at(controller.view, point)
        place, offer = self._place_at(point), self._offer_at(point)
        if offer != self._offer:
            self._offer = offer
            self.tooltips.hush()
            self.ui.redraw()
        if place != self._answered_at:
            self._answered_at = None
        if self.layer.pointer_moved(point):
            self.ui.redraw()
        if place != self._hovered or self._dragging:
            if self._hovered is not None and place != self._hovered and self._press is None:
                controller.complaint = ""
            self._hovered = place
            if not (self.focus.inspecting and device.in_use() == "touch"):  # see `pressed`
                self.focus.clear()
            self.ui.redraw()

    def _place_at(self, point: Point) -> Place | None:
        if offer := self._offer_at(point):
            return offer.place
        return None if self.layer.covers(point) else self.controller.layout.at(point)

    def _begin_drag(self, place: Place) -> None:
        if self.controller.can_take_up(place):
            self.controller.take_up(place)
            self._dragging = bool(self.controller.grip)
            self._press = self._press if self._dragging else None
            self.ui.redraw()
        elif place.kind == "villager" and not self._offer:
            self.controller.take_up_tokens(place.name)
            self._dragging = bool(self.controller.grip.visiting)

    def pressed(self, point: Point) -> None:
        self._follow_view()
        if self.focus.inspecting and device.in_use() == "touch":
            self.focus.clear()  # the tap that puts it away does nothing else
            return
        self._offer = self._offer_at(point)
        place = self._hovered = self._place_at(point)
        if (held := _HELD_TO_PEEK.get(place)) and self._peeks(held):
            return
        if not self._offer:  # which may lie over a note's button
            self.layer.pressed(point)
        self._press = (place, point) if place else None
        self._looking = place == _SECRET
        self.controller.complaint = ""
        self.focus.clear()

    def released(self, point: Point) -> None:
        press, dragging = self._press, self._dragging
        place, offer = self._place_at(point), self._offer_at(point)
        chosen = offer and press and (dragging or offer == self._offer_at(press[1]))
        self._press, self._dragging, self._looking = None, False, False
        self.layer.released(point)
        if offer and chosen:
            self.controller.put_down()
            self.controller.make(offer.plan)
        elif offer:
            return  # the button went down elsewhere
        elif press and place == press[0]:
            if dragging:
                self.controller.put_down()
            if not dragging or place.kind in ("pawn", "villager"):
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
        if self.seat.view is not view and place.kind != "button" and not asked <= {*TOKEN_STEPS}:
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
        elif hasty and place == self._answered_at and self._would_consume(place):
            return  # one click more than it took to charge it
        elif controller.gestures.asked != "action":
            self._answered_at = place
            controller.click(place)
        elif place != self._answered_at or controller.grip or not hasty:
            controller.click(place)

    def _would_consume(self, place: Place) -> bool:
        plans = self.controller.gestures.plans(self.controller.grip, place)
        return any(plan[0].verb == "consume" for plan in plans)

    def right_clicked(self) -> None:
        holding = bool(self.controller.grip or self._press)
        put_away = self.focus.inspecting and self.focus.place == self._place_at(self.ui.pointer)
        self.let_go()
        self.focus.clear()
        if not (holding or put_away):
            self._inspect(self.ui.pointer)

    def long_pressed(self, point: Point) -> bool:
        place = self._place_at(point)
        if place is None or place.kind in ("button", "answer") or self._offer:
            return False
        self._press = None
        self._inspect(point)
        return True

    def _inspect(self, point: Point) -> None:
        self._hovered = self._place_at(point)
        self.trail.point_at(self.controller.view, point)
        if self._hovered:
            self.focus.inspect(self._hovered)

    def scroll_step(self, point: Point) -> float | None:
        return _LOG_LINE if self._place_at(point) == Place("panel", "log") else None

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
        elif press.way:
            self.trail.clear()
            self.focus.go(press.way)
        elif press.step:
            self.trail.clear()
            self.focus.step(press.step)
        elif press.means("confirm") and self._confirms_the_end():
            controller.make((PLAIN["end"],))
        elif press.by_pad and press.means("confirm") and self.focus.place is None:
            self.focus.go((1, 0))
        else:
            press.run(self._handlers())

    def _confirms_the_end(self) -> bool:
        """With nothing else left one press ends the turn, unless it comes hard on the last."""
        before, self._confirmed_at = self._confirmed_at, self.ui.now()
        deliberate = self.ui.now() - max(before, self._clicked_at) >= _SECONDS_BEFORE_ENDING
        return deliberate and self.focus.place is None and self.focus.stops() == [PLAIN["end"]]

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
            "all": self._do_all,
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
        place = self.focus.place
        if self.focus.inspecting:
            return
        if place and (moves := self.focus.moves):
            self.controller.choose_among([(move,) for move in moves], place)
        elif place:
            self._click(place)
        else:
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

    def _do_all(self) -> None:
        """All of upkeep, or all the tokens that are left, on the place in focus."""
        controller, place = self.controller, self.focus.place or self._hovered
        gestures = controller.gestures
        if upkeep_move(controller.view):
            controller.seat.do_all_upkeep()
        elif place and gestures.asked in TOKEN_STEPS:
            for plan in gestures.plans(controller.grip, place)[:1]:
                if plan[0].verb in ("put", "take"):
                    controller.make(gestures.with_all_tokens(plan))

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
            self.focus.go_to_hint()  # if it was asked for before

    def open_notebook(self) -> None:
        if not self._peeks("notebook"):
            self.links.notebook()
