"""The pieces that a line of the log speaks of."""

from pygame import FRect

from roanoke_gui.table.layout import Layout
from roanoke_gui.table.model import TableModel
from roanoke_gui.table.paint.log_panel import LogPanel
from roanoke_gui.table.paint.table import corner_radius
from roanoke_gui.table.places import Place, slot_place
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Point
from roanoke_gui.ui.scene import Ui
from rules import View
from rules.base.terms import ROWS, SIDE_OF
from rules.core.events import Event
from rules.core.moves import SLOTS


def light_up(canvas: Canvas, layout: Layout, place: Place) -> None:
    box = layout[place]
    radius = corner_radius(place, box)
    canvas.halo(box.inflate(6, 6), theme.WHITE, 12, radius + 3)
    canvas.rect(box.inflate(7, 7), None, theme.WHITE, 3, radius + 3)


class LogPointer:
    """The line of the log that is pointed at, by the mouse or by keys."""

    def __init__(self, ui: Ui, log: LogPanel) -> None:
        self._ui, self._log = ui, log
        self._line: tuple[Event, FRect] | None = None

    def clear(self) -> None:
        self._line = None

    def point_at(self, view: View, point: Point) -> None:
        inside = self._log.box.collidepoint(point)
        line = self._log.line_at(self._ui.canvas, view, point) if inside else None
        if line != self._line:
            self._line = line
            self._ui.redraw()

    def step(self, view: View, direction: int) -> None:
        """At the top or bottom of the panel, it scrolls."""
        canvas = self._ui.canvas
        lines = self._log.lines_in_sight(canvas, view)
        at = lines.index(self._line) + direction if self._line in lines else len(lines) - 1
        if lines and not 0 <= at < len(lines):
            self._log.scroll(canvas, view, -direction)
            lines = self._log.lines_in_sight(canvas, view)
            at = 0 if direction < 0 else -1
        self._line = lines[at] if lines else None

    def draw(self, canvas: Canvas, model: TableModel) -> None:
        if self._line and not model.shows_identity:
            event, box = self._line
            canvas.rect(box.inflate(6, 2), None, theme.WHITE, 1.5, 4)
            for place in places_involved(model.view, model.layout, event):
                light_up(canvas, model.layout, place)


def places_involved(view: View, layout: Layout, event: Event) -> list[Place]:
    """Cards are looked for where they are now, since they may have slid or left."""
    places = [
        Place("villager", villager) for villager in (event.origin, event.villager) if villager
    ]
    if event.kind in ("influence", "pay", "lift") or (
        event.kind in ("play", "empower") and event.amount
    ):
        places.append(Place("dial", event.seat))
    if event.kind in ("evidence", "exonerate"):
        places.append(Place("progress", "hunter"))
    if event.kind in ("draw", "look", "keep", "shuffle"):
        places.append(Place("deck", event.seat))
        places += [Place("hand", card) for card in event.cards]
    else:
        for card in event.cards:
            gone = event.kind in ("leave", "lift", "consume", "discard", "random-discard")
            pile = Place("discard", SIDE_OF[view.setup.cards[card].type])
            places += ([] if gone else _in_play(view, card)) or [pile]
    return [place for place in places if place in layout.boxes]


def _in_play(view: View, card: str) -> list[Place]:
    return [
        slot_place(slot)
        for row in ROWS
        for slot, held in zip(SLOTS[row], view.rows[row], strict=False)
        if held.card == card
    ] + [
        Place("investigation", at) for at, it in view.villagers.items() if it.investigation == card
    ]
