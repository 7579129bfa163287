"""The table's tooltips. They wait for the pointer to rest, and keep off whatever can be clicked."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import product
from typing import Final, NamedTuple
from weakref import ref

from pygame import FRect

from roanoke_gui.table.layout import VILLAGE_BAND
from roanoke_gui.table.model import TableModel
from roanoke_gui.table.paint.closeups import card_at, closeup_box
from roanoke_gui.table.places import Place
from roanoke_gui.table.tooltips.definitions import GAP, draw_note, note_height
from roanoke_gui.table.tooltips.goals import GOALS_SIZE, draw_goals
from roanoke_gui.table.tooltips.placing import distance, nearest_room
from roanoke_gui.table.tooltips.spots import GOALS, Spot, spot_at, whole_spot
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Point
from roanoke_gui.ui.scene import Ui
from rules import View

REST_SECONDS: Final = 0.6
_COLUMN_WIDTHS: Final = (270, 220, 400)
_MARGIN: Final = 7
_GUTTER: Final = 14
_ALWAYS_CLICKABLE: Final = ("button", "answer", "pawn", "hand", "look", "discard", "progress")


class Tooltip(NamedTuple):
    box: FRect
    notes: dict[str, FRect]  # each term's room, from the box's corner


class _Seen(NamedTuple):
    view: View | None = None
    pointer: Point | None = None
    inspected: Place | None = None


class Tooltips:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self.shown: Spot | None = None
        self._seen = _Seen()
        self._spot: Spot | None = None
        self._due: float | None = None
        self.tip: Tooltip | None = None  # as it was last drawn
        self._placed_for: object = None
        self.keep_off: Sequence[FRect] = ()  # buttons that come and go with the pointer

    def hush(self) -> None:
        """Until the pointer is on something else."""
        self._due = None
        self._show(None)

    def update(self, model: TableModel, inspected: Place | None, busy: bool) -> None:
        """`busy` is true while the player holds something, or chooses a move by keyboard."""
        ui = self._ui
        seen = _Seen(model.view, ui.pointer, inspected)
        # In mid-drag the pointer moves in every frame, and no tooltip is wanted.
        if seen != self._seen and not model.dragging:
            same_table = self._seen.view == seen.view
            spot = whole_spot(model, inspected) if inspected else spot_at(model, ui.pointer)
            if inspected:
                self._due = ui.now()
            elif not same_table or self._seen.inspected or not ui.settings.tooltips:
                self.hush()
            elif spot != self._spot or (self._due is not None and not self.shown):
                self._due = ui.now() + REST_SECONDS
            self._seen, self._spot = seen, spot
        if busy or any(box.collidepoint(ui.pointer) for box in self.keep_off):
            self.hush()
        elif self._due is not None:
            self._show(self._spot if ui.now() >= self._due else None)

    def _show(self, spot: Spot | None) -> None:
        if spot != self.shown:
            self.shown = spot
            self._ui.redraw()

    def draw(self, canvas: Canvas, model: TableModel, keep_off: Sequence[FRect]) -> None:
        """`keep_off` is whatever else lies on the table, such as a lesson's note."""
        spot, view = self.shown, model.view
        if spot and GOALS in spot.terms:
            box = FRect((0, 0), GOALS_SIZE).move_to(center=VILLAGE_BAND.center)
            canvas.rect(box.inflate(10, 10), theme.NIGHT, theme.PAPER, 1.5, 11)
            draw_goals(canvas, view.setup, view, box)
        elif spot and (tip := self._place(canvas, model, spot, [*keep_off, *self.keep_off])):
            if not card_at(view, spot.place):
                canvas.rect(spot.box.inflate(3, 3), None, theme.INK, 3.5, 8)
                canvas.rect(spot.box.inflate(1, 1), None, theme.PAPER, 1.5, 7)
            canvas.rect(tip.box.move(0, 3), theme.SHADOW, radius=7)
            canvas.rect(tip.box, theme.PAPER, theme.INK, 1.5, 7)
            for term, room in tip.notes.items():
                draw_note(canvas, view.setup, term, room.move(tip.box.topleft))

    def _place(
        self, canvas: Canvas, model: TableModel, spot: Spot, keep_off: Sequence[FRect]
    ) -> Tooltip | None:
        # Weakly, or a canvas from before a resize would keep its pictures in memory.
        state = (ref(canvas), model, spot, keep_off)
        if state != self._placed_for:
            self.tip = _placed(canvas, model, spot, self._seen.inspected is not None, keep_off)
            self._placed_for = state
        return self.tip


def _placed(
    canvas: Canvas, model: TableModel, spot: Spot, inspecting: bool, keep_off: Sequence[FRect]
) -> Tooltip | None:
    """Where there is no room for all the terms, the last ones are left out."""
    layout = model.layout
    obstacles = [spot.box, layout[Place("panel", "prompt")], *keep_off]
    if closeup := closeup_box(canvas, model, spot.place):
        obstacles.append(closeup)
    if not inspecting:
        obstacles += [
            box
            for place, box in layout.boxes.items()
            if place.kind in _ALWAYS_CLICKABLE or place in model.glowing
        ]
    if spot.place.kind == "villager":
        obstacles.append(layout[spot.place])
    anchor = closeup if closeup and card_at(model.view, spot.place) else spot.box
    height_of = cache(partial(note_height, canvas, model.view.setup))
    too_large: list[FRect] = []  # looking for room is slow, and none that is larger will find any
    for count, tight in product(range(len(spot.terms), 0, -1), (False, True)):
        best, least = None, math.inf
        for shape in _shapes(height_of, spot.terms[:count], tight):
            if any(map(shape.box.contains, too_large)):
                continue
            if room := nearest_room(shape.box.size, anchor, obstacles, least):
                best, least = Tooltip(room, shape.notes), distance(room, anchor)
            elif not best:
                too_large.append(shape.box)
        if best:
            return best
    return None


def _shapes(
    height_of: Callable[[str, float, bool], float], terms: Sequence[str], tight: bool
) -> Iterator[Tooltip]:
    """The notes in one column, in two, and in a row."""
    for width in _COLUMN_WIDTHS:
        for in_column in sorted({len(terms), (len(terms) + 1) // 2, 1}):
            notes, top = {}, 0.0
            for number, term in enumerate(terms):
                across, down = divmod(number, in_column)
                left = _MARGIN + 2 + across * (width + _GUTTER)
                height = height_of(term, width, tight)
                notes[term] = FRect(left, top if down else _MARGIN - 1, width, height)
                top = notes[term].bottom + GAP
            around = FRect(0, 0, 0, 0).unionall(list(notes.values()))
            yield Tooltip(FRect(0, 0, around.right + _MARGIN, around.bottom + _MARGIN - 1), notes)
