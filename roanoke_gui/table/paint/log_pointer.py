"""A line of the log, opened: its details, and the pieces that it speaks of."""

from typing import Final

from pygame import FRect

from roanoke_gui.table.layout import Layout
from roanoke_gui.table.model import TableModel
from roanoke_gui.table.paint.log_panel import Line, LogPanel
from roanoke_gui.table.paint.table import corner_radius
from roanoke_gui.table.places import Place, slot_place
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen, Point
from roanoke_gui.ui.drawing.materials import draw_slip
from roanoke_gui.ui.scene import Ui
from rules import View
from rules.base.terms import ROWS, SIDE_OF
from rules.core.events import Event
from rules.core.moves import SLOTS
from rules.text.log_summary import details

_DETAILS_WIDTH: Final = 440


def light_up(canvas: Canvas, layout: Layout, place: Place) -> None:
    box = layout[place]
    radius = corner_radius(place, box)
    canvas.halo(box.inflate(6, 6), theme.WHITE, 12, radius + 3)
    canvas.rect(box.inflate(7, 7), None, theme.WHITE, 3, radius + 3)


class LogPointer:
    """The line of the log that is pointed at, by the mouse or by keys."""

    def __init__(self, ui: Ui, log: LogPanel) -> None:
        self._ui, self._log = ui, log
        self._line: Line | None = None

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
            action, box = self._line
            view, layout = model.view, model.layout
            canvas.rect(box.inflate(6, 2), None, theme.RUBRIC, 1.5, 4)
            involved = (it for event in action for it in places_involved(view, layout, event))
            for place in dict.fromkeys(involved):
                light_up(canvas, layout, place)
            _draw_details(canvas, layout, details(view.setup, action))


def _draw_details(canvas: Canvas, layout: Layout, sentences: list[str]) -> None:
    """Low on the table, clear of the village and of the log itself."""
    text, pen = "\n".join(sentences), Pen(16, theme.INK, align="left")
    height = canvas.text_height(text, _DETAILS_WIDTH, pen)
    box = FRect(0, 0, _DETAILS_WIDTH + 28, min(height, theme.HEIGHT - 40) + 20)
    right = layout[Place("panel", "log")].left - 4
    box.bottomright = (theme.WIDTH + box.w) / 2 if layout.shared else right, theme.HEIGHT - 7
    draw_slip(canvas, box)
    canvas.text(text, box.inflate(-28, -20), pen)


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
