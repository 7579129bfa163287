"""The scrolling log, as one seat may know it: a line for each action."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Final, Literal, NamedTuple

from pygame import FRect

from roanoke_gui.table.layout import LINKS, log_columns
from roanoke_gui.table.model import TableModel
from roanoke_gui.table.places import Place
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen, Point
from roanoke_gui.ui.drawing.lettering import GLYPH
from roanoke_gui.ui.drawing.materials import draw_slip
from roanoke_gui.ui.drawing.regions import Part, draw_parts, part
from roanoke_gui.ui.drawing.shorthand import signed
from rules import View
from rules.base.language import _
from rules.base.terms import Seat, seat_of_turn
from rules.core.events import Turn
from rules.text.log import log_lines
from rules.text.log_summary import Change, actions, changes, title
from rules.text.nouns import say, seat_name

TABLE_TEXT_SIZE: Final = 15
_INDENT: Final = 18
_SCROLLBAR: Final = 12
_LEAST_TITLE: Final = 0.55  # of a line's width
_TURNS_KEPT: Final = 40
_INKS: Final = {"witch": (24, 84, 50), "hunter": theme.RUBRIC}

Line = tuple[Turn, FRect]  # an action's events, and where it is written


class LogRow(NamedTuple):
    kind: Literal["turn", "action", "detail"]
    seat: Seat
    text: str
    tally: tuple[str, ...] = ()
    events: Turn = ()


def page_parts(model: TableModel, enabled: frozenset[str]) -> Iterator[Part]:
    """The paper that the table's log is written on, with the links at its head."""
    layout = model.layout
    yield part(draw_slip, layout[Place("panel", "log")])
    if layout.shared:  # or the columns would read as rows
        rules = [column.move_to(x=column.x - 8, w=1) for column in log_columns(layout)]
    else:
        links = layout[LINKS[0]].union(layout[LINKS[-1]])
        rules = [links.move_to(y=links.bottom, h=1)]
    yield from (part(_paint_rule, rule) for rule in rules)
    for place, label in zip(LINKS, (_("Hint"), _("Notes"), _("Replay"), _("Log")), strict=True):
        box = layout[place]
        if layout.shared and place.name in ("hint", "notes"):
            box = box.move_to(h=box.h / 2)
            yield part(_paint_how, box.move(0, box.h - 3), _("hold to look")).reaching(0, 1)
        yield part(_paint_link, box, label, place.name in enabled).reaching(0, 1)


def _paint_how(canvas: Canvas, box: FRect, words: str) -> None:
    canvas.text(words, box, Pen(14, theme.SEPIA, "Italic", leading=1.0, grows=False))


def _paint_rule(canvas: Canvas, box: FRect) -> None:
    canvas.rect(box, theme.SEPIA, radius=0)


def _paint_link(canvas: Canvas, box: FRect, label: str, enabled: bool) -> None:
    # They keep their size with large text, or four long words would run together.
    if enabled:
        canvas.text(label, box, Pen(15, theme.RUBRIC, "Bold", leading=1.0, grows=False))
    else:
        canvas.text(label, box, Pen(15, theme.SEPIA, "Italic", leading=1.0, grows=False))


def _in_symbols(change: Change, mover: Seat) -> str:
    glyph = GLYPH[change.thing.removesuffix("s")]
    if change.moved:
        return f"{GLYPH['move']}{change.amount}{glyph}"
    return f"{GLYPH[change.seat] if change.seat != mover else ''}{signed(change.amount)}{glyph}"


def _paint_row(canvas: Canvas, box: FRect, row: LogRow, size: float) -> None:
    if row.kind == "turn":
        pen = Pen(size, _INKS[row.seat], "Bold", "left", leading=1.0)
        words = f"{GLYPH[row.seat]} {row.text}"
        canvas.text(words, box, pen)
        if (left := box.x + canvas.text_width(words, pen) + 6) < box.right:
            canvas.rect(FRect(left, box.centery, box.right - left, 1), _INKS[row.seat], radius=0)
    elif row.kind == "detail":
        canvas.text(row.text, box.move(_INDENT, 0), _detail_pen(size))
    else:
        pen, tally = Pen(size, theme.INK, "SemiBold", "right", leading=1.0), list(row.tally)
        while tally and canvas.text_width(" ".join(tally), pen) > box.w * (1 - _LEAST_TITLE):
            tally[-2:] = ["…"] if len(tally) > 1 else []
        canvas.text(" ".join(tally), box, pen)
        room = box.move_to(w=box.w - canvas.text_width(" ".join(tally), pen) - 4)
        pen = Pen(size, theme.INK, align="left", leading=1.0)
        canvas.text(canvas.elide(row.text, room.w, pen), room, pen)


def _detail_pen(size: float) -> Pen:
    return Pen(size * 0.9, theme.SEPIA, "Italic", "left", leading=1.0)


def _paint_nothing_yet(canvas: Canvas, box: FRect) -> None:
    canvas.text(_("Nothing has happened yet."), box, Pen(15, theme.SEPIA, "Italic"))


def _paint_arrow(canvas: Canvas, box: FRect, up: bool) -> None:
    tip, base = (box.top, box.bottom) if up else (box.bottom, box.top)
    arrow = [(box.centerx, tip), (box.left, base), (box.right, base)]
    canvas.polygon(arrow, theme.RUBRIC, theme.RUBRIC)


class LogPanel:
    """In ink, for paper. Only the rows in sight are put into words, however long the game."""

    def __init__(self, columns: Sequence[FRect], text_size: float, detailed: bool = False) -> None:
        """With `detailed`, every action is followed by its sentences."""
        self._columns, self._size, self._detailed = columns, text_size, detailed
        self.box = columns[0].union(columns[-1])
        self._worded: dict[tuple[object, ...], list[LogRow]] = {}
        self.rows_back = 0  # how far it is scrolled up from the newest row

    def show_last_turn(self, canvas: Canvas, view: View) -> None:
        """Scroll so that the opponent's turn is read from its start."""
        self.rows_back = 0
        if view.past_turns and not view.this_turn:
            rows = self._turn_rows(canvas, view, view.turn - 1, view.past_turns[-1])
            self.rows_back = max(0, len(rows) - len(self._boxes(canvas)))

    def scroll(self, canvas: Canvas, view: View, rows: int) -> None:
        wanted, capacity = max(0, self.rows_back + rows), len(self._boxes(canvas))
        available = sum(1 for _row in islice(self._newest_first(canvas, view), wanted + capacity))
        self.rows_back = max(0, available - capacity)

    def line_at(self, canvas: Canvas, view: View, point: Point) -> Line | None:
        lines = self.lines_in_sight(canvas, view)
        return next((line for line in lines if line[1].collidepoint(point)), None)

    def lines_in_sight(self, canvas: Canvas, view: View) -> list[Line]:
        """From the top."""
        return [
            (row.events, box)
            for row, box in self._in_sight(canvas, view, self.rows_back)[0]
            if row.events
        ]

    def parts(self, canvas: Canvas, view: View, back: int) -> Iterator[Part]:
        rows, more_above = self._in_sight(canvas, view, back)
        for row, box in rows:
            yield part(_paint_row, box, row, self._size).reaching(2, 3)
        if not rows:
            yield part(_paint_nothing_yet, self.box)
        if more_above:
            first = self._columns[0]
            yield part(_paint_arrow, FRect(first.right - 9, first.top + 3, 9, 8), True)
        if back:
            yield part(_paint_arrow, FRect(self.box.right - 9, self.box.bottom - 13, 9, 8), False)

    def draw(self, canvas: Canvas, view: View) -> None:
        draw_parts(canvas, self.parts(canvas, view, self.rows_back))

    def _boxes(self, canvas: Canvas) -> list[FRect]:
        least = canvas.text_size(Pen(self._size)) * 1.07
        return [
            FRect(column.x, column.y + number * column.h / count, column.w - _SCROLLBAR, least)
            for column in self._columns
            for count in [int(column.h // least)]
            for number in range(count)
        ]

    def _in_sight(
        self, canvas: Canvas, view: View, back: int
    ) -> tuple[list[tuple[LogRow, FRect]], bool]:
        boxes, newest_first = self._boxes(canvas), self._newest_first(canvas, view)
        rows = list(islice(newest_first, back, back + len(boxes) + 1))
        return list(zip(reversed(rows[: len(boxes)]), boxes, strict=False)), len(rows) > len(boxes)

    def _newest_first(self, canvas: Canvas, view: View) -> Iterator[LogRow]:
        for back, events in enumerate(reversed((*view.past_turns, view.this_turn))):
            if events:
                yield from reversed(self._turn_rows(canvas, view, view.turn - back, events))

    def _turn_rows(self, canvas: Canvas, view: View, turn: int, events: Turn) -> list[LogRow]:
        seat = seat_of_turn(turn)
        heading = say(_("Turn {turn}: {who}"), turn=turn, who=seat_name(seat))
        # The heading stands for the language too.
        key = heading, events, canvas.scale, canvas.large_text
        if key not in self._worded:
            if len(self._worded) > _TURNS_KEPT:
                del self._worded[next(iter(self._worded))]
            self._worded[key] = [
                LogRow("turn", seat, heading),
                *self._rows(canvas, view, seat, events),
            ]
        return self._worded[key]

    def _rows(self, canvas: Canvas, view: View, seat: Seat, events: Turn) -> list[LogRow]:
        rows = []
        width, pen = self._columns[0].w - _INDENT - _SCROLLBAR, _detail_pen(self._size)
        for action in actions(events):
            tally = tuple(_in_symbols(change, seat) for change in changes(action, seat))
            rows.append(LogRow("action", seat, title(view.setup, action), tally, action))
            for line in log_lines(view.setup, action) if self._detailed else ():
                rows += [LogRow("detail", seat, it) for it in canvas.wrap(line.text, width, pen)]
        return rows
