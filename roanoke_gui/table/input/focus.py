"""The keyboard's focus on the table."""

from roanoke_gui.table.input.controller import Controller
from roanoke_gui.table.model import TableModel
from roanoke_gui.table.paint.closeups import card_at
from roanoke_gui.table.places import Place
from roanoke_gui.table.tooltips.spots import other_symbols
from rules import Move


class Focus:
    """It walks through the legal moves or, while inspecting, through every card and symbol."""

    def __init__(self, controller: Controller) -> None:
        self._controller = controller
        self.inspecting = False
        self._at: Move | Place | None = None

    @property
    def move(self) -> Move | None:
        return self._at if isinstance(self._at, Move) else None

    @property
    def place(self) -> Place | None:
        return self._controller.gestures.home(self._at) if isinstance(self._at, Move) else self._at

    def stops(self) -> list[Move | Place]:
        controller = self._controller
        view, layout = controller.view, controller.layout
        if self.inspecting:
            cards = [it for it in layout.boxes if it.kind == "villager" or card_at(view, it)]
            return [*cards, *other_symbols(TableModel(view, layout, {}), besides=cards)]
        moves = controller.gestures.tab_stops(controller.grip, layout)
        return [move for move in moves if not controller.seat.objection((move,))]

    def step(self, direction: int) -> None:
        if stops := self.stops():
            if self._at in stops:
                self._at = stops[(stops.index(self._at) + direction) % len(stops)]
            elif self._controller.help and (hinted := self._controller.help.hinted_move) in stops:
                self._at = hinted
            else:
                self._at = stops[0 if direction > 0 else -1]

    def clear(self) -> None:
        self.inspecting, self._at = False, None

    def toggle_inspecting(self) -> None:
        self.inspecting, self._at = not self.inspecting, None
        self.step(+1)

    def follow_moves(self) -> None:
        """After the moves have changed: stay on the same one if it is still there."""
        if self._at is None:
            return
        stops, before = self.stops(), self.move
        if before:
            twins = (before._replace(familiar=familiar) for familiar in (False, True))
            self._at = next((twin for twin in twins if twin in stops), None)
        if self._at not in stops:
            # The turn is never ended by an Enter that was meant for the step before.
            ending = any(isinstance(stop, Move) and stop.verb == "end" for stop in stops)
            self._at = stops[0] if stops and not ending else None
