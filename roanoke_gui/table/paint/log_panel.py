"""The scrolling log, as one seat may know it."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import Final, NamedTuple

from pygame import FRect

from roanoke_gui.table.layout import LINKS
from roanoke_gui.table.model import TableModel
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen, Point
from rules import View
from rules.base.language import _
from rules.base.terms import seat_of_turn
from rules.core.events import Event, Turn
from rules.text.log import log_lines
from rules.text.nouns import say, seat_name

_INDENT: Final = 10
_SCROLLBAR: Final = 8


class Row(NamedTuple):
    text: str
    pen: Pen
    indent: float
    event: Event | None  # None in a heading
    continues: bool = False  # the sentence of the row above


def draw_links(canvas: Canvas, model: TableModel) -> None:
    """The row above the log."""
    labels = (_("Hint"), _("Notes"), _("Replay"), _("Log"))
    pen = Pen(15, leading=1.0, grows=False)  # or four long words would run together
    for place, label in zip(LINKS, labels, strict=True):
        colour = theme.GOLD if place.name in model.enabled else theme.FADED
        canvas.text(label, model.layout[place], replace(pen, colour=colour))
    row = model.layout[LINKS[0]].union(model.layout[LINKS[-1]])
    canvas.line(row.bottomleft, row.bottomright, theme.SLATE)


class LogPanel:
    """Only the rows in sight are put into words, so a long game costs no more than a short one."""

    def __init__(self, box: FRect, text_size: float) -> None:
        self.box = box
        self.rows_back = 0  # how far it is scrolled up from the newest row
        self._heading = Pen(text_size, theme.GOLD, "SemiBold", "left", leading=1.0)
        self._action = Pen(text_size, theme.PAPER, align="left", leading=1.0)
        self._result = Pen(text_size, theme.OLD_PAPER, "Italic", "left", leading=1.0)

    def show_last_turn(self, canvas: Canvas, view: View) -> None:
        """Scroll so that the opponent's turn is read from its start."""
        self.rows_back = 0
        if view.past_turns and not view.this_turn:
            rows = self._turn_rows(canvas, view, view.turn - 1, view.past_turns[-1])
            self.rows_back = max(0, len(rows) - self._capacity(canvas))

    def scroll(self, canvas: Canvas, view: View, rows: int) -> None:
        wanted, capacity = max(0, self.rows_back + rows), self._capacity(canvas)
        available = sum(1 for _row in islice(self._newest_first(canvas, view), wanted + capacity))
        self.rows_back = max(0, available - capacity)

    def line_at(self, canvas: Canvas, view: View, point: Point) -> tuple[Event, FRect] | None:
        lines = self.lines_in_sight(canvas, view)
        return next((line for line in lines if line[1].collidepoint(point)), None)

    def lines_in_sight(self, canvas: Canvas, view: View) -> list[tuple[Event, FRect]]:
        """Each sentence's event and box, from the top."""
        lines: list[tuple[Event, FRect]] = []
        for row, box in self._in_sight(canvas, view)[0]:
            if lines and row.continues:
                lines[-1] = lines[-1][0], lines[-1][1].union(box)
            elif row.event:
                lines.append((row.event, box))
        return lines

    def draw(self, canvas: Canvas, view: View) -> None:
        rows, more_above = self._in_sight(canvas, view)
        for row, box in rows:
            canvas.text(row.text, box, row.pen)
        if not rows:
            canvas.text(_("Nothing has happened yet."), self.box, Pen(15, theme.FADED, "Italic"))
        x = self.box.right - 4
        ends = ((more_above, self.box.top + 1, 8), (self.rows_back, self.box.bottom - 2, -8))
        for more, y, depth in ends:
            if more:
                arrow = [(x, y), (x - 5, y + depth), (x + 5, y + depth)]
                canvas.polygon(arrow, theme.GOLD, theme.GOLD)

    def _pitch(self, canvas: Canvas) -> float:
        return canvas.text_size(self._action) * 1.08

    def _capacity(self, canvas: Canvas) -> int:
        return int(self.box.h // self._pitch(canvas))

    def _in_sight(self, canvas: Canvas, view: View) -> tuple[list[tuple[Row, FRect]], bool]:
        capacity, pitch = self._capacity(canvas), self._pitch(canvas)
        rows = list(
            islice(self._newest_first(canvas, view), self.rows_back, self.rows_back + capacity + 1)
        )
        placed = [
            (
                row,
                FRect(
                    self.box.x + row.indent,
                    self.box.y + number * pitch,
                    self.box.w - row.indent,
                    pitch,
                ),
            )
            for number, row in enumerate(reversed(rows[:capacity]))
        ]
        return placed, len(rows) > capacity

    def _newest_first(self, canvas: Canvas, view: View) -> Iterator[Row]:
        for back, events in enumerate(reversed((*view.past_turns, view.this_turn))):
            if events:
                yield from reversed(self._turn_rows(canvas, view, view.turn - back, events))

    def _turn_rows(self, canvas: Canvas, view: View, turn: int, events: Turn) -> list[Row]:
        heading = say(_("Turn {turn}: {who}"), turn=turn, who=seat_name(seat_of_turn(turn)))
        rows = [Row(heading, self._heading, 0, None)]
        for line in log_lines(view.setup, events):
            pen, indent = (self._action, 0) if line.leads else (self._result, _INDENT)
            parts = canvas.wrap(line.text, self.box.w - _INDENT - _SCROLLBAR, pen)
            rows += [
                Row(part, pen, _INDENT if at else indent, line.event, at > 0)
                for at, part in enumerate(parts)
            ]
        return rows
