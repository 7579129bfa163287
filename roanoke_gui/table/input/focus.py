"""The focus of the keys and the pad on the table."""

import math

from pygame import FRect

from roanoke_gui.table.input.controller import Controller
from roanoke_gui.table.layout import Layout
from roanoke_gui.table.model import TableModel
from roanoke_gui.table.paint.closeups import card_at
from roanoke_gui.table.places import Place
from roanoke_gui.table.tooltips.spots import other_symbols
from roanoke_gui.ui import device
from roanoke_gui.ui.actions import Way
from roanoke_gui.ui.drawing.canvas import Point
from roanoke_gui.ui.navigation import neighbour
from rules import Move


class Focus:
    """It walks through the legal moves or, while inspecting, through every card and symbol.

    Tab visits each move. A direction goes from place to place, and reaches the buttons too.
    """

    def __init__(self, controller: Controller) -> None:
        self._controller = controller
        self.inspecting = False
        self._at: Move | Place | None = None
        self._by_position: Point | None = None  # where a direction has led

    @property
    def move(self) -> Move | None:
        return self._at if isinstance(self._at, Move) else None

    @property
    def place(self) -> Place | None:
        return self._at and self._home(self._at)

    @property
    def moves(self) -> list[Move]:
        """Those to choose among: a direction has picked only their place."""
        if self._by_position is None or self.move is None:
            return [self.move] if self.move else []
        here = (stop for stop in self.stops() if self._home(stop) == self.place)
        return [stop for stop in here if isinstance(stop, Move)]

    def _home(self, stop: Move | Place) -> Place:
        return self._controller.gestures.home(stop) if isinstance(stop, Move) else stop

    def places(self) -> dict[Place, Move | Place]:
        """Where the directions lead, each with its first stop."""
        stops = self.stops()
        if not self.inspecting:
            boxes = self._layout.boxes
            stops += [
                it for it in boxes if it.kind in ("button", "discard") and it.name != "secret"
            ]
        places = {self._home(stop): stop for stop in reversed(stops)}
        return {place: stop for place, stop in places.items() if not self._is_covered(place)}

    def _is_covered(self, place: Place) -> bool:
        cover = self._layout.boxes.get(Place("panel", "looking"))
        return bool(
            cover and place.kind != "look" and cover.collidepoint(self._layout[place].center)
        )

    def boxes(self) -> dict[Place, FRect]:
        """A panel counts as its heading, or there would be no way in to what lies on it."""
        boxes = {place: self._layout[place] for place in self.places()}
        return {
            place: box.move_to(h=12) if sum(map(box.contains, boxes.values())) > 1 else box
            for place, box in boxes.items()
        }

    @property
    def _layout(self) -> Layout:
        return self._controller.layout

    def go(self, way: Way) -> None:
        places, boxes = self.places(), self.boxes()
        if self.place is None:
            self.step(+1)
            self._at = self._at or next(iter(places.values()), None)
        elif to := neighbour(boxes.get(self.place, self._layout[self.place]), way, boxes):
            self._at = places[to]
        self._by_position = self._layout[self.place].center if self.place else None

    def inspect(self, place: Place) -> None:
        self.inspecting, self._at = True, place

    def stops(self) -> list[Move | Place]:
        controller = self._controller
        view, layout = controller.view, controller.layout
        if self.inspecting:
            cards = [it for it in layout.boxes if it.kind == "villager" or card_at(view, it)]
            return [*cards, *other_symbols(TableModel(view, layout, {}), besides=cards)]
        moves = controller.gestures.tab_stops(controller.grip, layout)
        return [move for move in moves if not controller.seat.objection((move,))]

    def step(self, direction: int) -> None:
        self._by_position = None
        if stops := self.stops():
            if self._at in stops:
                self._at = stops[(stops.index(self._at) + direction) % len(stops)]
            elif self._controller.help and (hinted := self._controller.help.hinted_move) in stops:
                self._at = hinted
            else:
                self._at = stops[0 if direction > 0 else -1]

    def go_to_hint(self) -> None:
        """For the keys and the pad; but never from a place that the player has gone to since."""
        help_ = self._controller.help
        wanted = self._at is None and device.in_use() in ("keys", "pad")
        if wanted and help_ and help_.hinted_move in self.stops():
            self._at = help_.hinted_move

    def clear(self) -> None:
        self.inspecting, self._at, self._by_position = False, None, None

    def toggle_inspecting(self) -> None:
        """It stays in its place, if it can."""
        place, self.inspecting, self._at = self.place, not self.inspecting, None
        if place in (places := self.places()):
            assert place
            self._at, self._by_position = places[place], self._layout[place].center
        else:
            self.step(+1)

    def follow_moves(self) -> None:
        """After the moves have changed: stay on the same one if it is still there."""
        if self._at is None:
            return
        stops, before = self.stops(), self.move
        if before:
            twins = (before._replace(familiar=familiar) for familiar in (False, True))
            self._at = next((twin for twin in twins if twin in stops), None)
        on_a_button = isinstance(self._at, Place) and self._at in self.places()
        if self._at not in stops and not on_a_button:
            # The turn is never ended by an Enter that was meant for the step before.
            ending = any(isinstance(stop, Move) and stop.verb == "end" for stop in stops)
            self._at = self._likeliest(stops) if stops and not ending else None

    def _likeliest(self, stops: list[Move | Place]) -> Move | Place:
        """The first; but one who goes by position stays near, unless a button has the answer."""
        point, layout = self._by_position, self._layout
        if point is None or self._home(stops[0]).kind == "answer":
            return stops[0]
        # A brew is never consumed, nor a step skipped, by a press too many.
        safe = [it for it in stops if not (isinstance(it, Move) and it.verb in ("skip", "consume"))]
        return min(safe or stops, key=lambda it: math.dist(point, layout[self._home(it)].center))
