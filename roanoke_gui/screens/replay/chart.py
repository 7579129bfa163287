"""Suspicion as a river of nine bands, one to a villager, each as wide as the odds on it.

The bands keep the table's order and alternate dark and light, so that colour is not needed.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate, groupby, pairwise
from typing import Final, NamedTuple

from pygame import FRect

from roanoke_gui.screens.replay.layout import CHART, TABS
from roanoke_gui.screens.replay.story import for_odds
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen, Point, square
from roanoke_gui.ui.drawing.lettering import GLYPH
from roanoke_gui.ui.drawing.materials import draw_well
from rules import View
from rules.base.language import _
from rules.base.terms import COLOUR_OF, VILLAGERS
from rules.bots.suspicion import hunter_odds, hunter_odds_by_turn
from rules.core.events import Event
from rules.text.nouns import say, villager_name

PLOT: Final = FRect(CHART.x + 148, CHART.y + 25, CHART.w - 160, 142)
_LANE: Final = PLOT.h / len(VILLAGERS)
_MARK: Final = 15
_CURVE_POINTS: Final = 240  # across the whole plot
_SMALL: Final = Pen(14, theme.OLD_PAPER, leading=1.0)


class ChartMark(NamedTuple):
    symbol: str
    column: int
    villager: str | None  # None where the reader does not know who was exonerated


@dataclass(frozen=True)
class Chart:
    first_turn: int
    edges: list[list[float]]  # at the start and after each turn, ten heights from 0 to 1
    marks: list[ChartMark]
    _rooms: dict[tuple[int, float], FRect | None] = field(default_factory=dict, compare=False)

    @classmethod
    def of(cls, end: View) -> "Chart":
        """Of nothing but what this view knows."""
        even = dict.fromkeys(VILLAGERS, 1 / len(VILLAGERS))  # level with the names
        by_turn = (even, *hunter_odds_by_turn(for_odds(end)))
        edges = [[0.0, *accumulate(odds.values())] for odds in by_turn]
        marks = [
            ChartMark(symbol, column, event.villager)
            for column, events in enumerate((*end.past_turns, end.this_turn))
            for event in events
            if (symbol := _symbol_of(event))
        ]
        return cls(end.turn - len(end.past_turns), edges, list(dict.fromkeys(marks)))

    @property
    def columns(self) -> int:
        return len(self.edges) - 1

    def x_of(self, turn: float) -> float:
        """Where a turn begins; a fraction lies within it."""
        return PLOT.x + PLOT.w * (turn - self.first_turn) / self.columns

    def turn_at(self, x: float) -> int:
        column = int((x - PLOT.x) / PLOT.w * self.columns)
        return self.first_turn + max(0, min(column, self.columns - 1))

    @cached_property
    def lines(self) -> list[list[Point]]:
        return [self._edge(number) for number in range(len(VILLAGERS) + 1)]

    def _edge(self, number: int) -> list[Point]:
        """The line above a band, eased from turn to turn."""
        pieces = max(1, _CURVE_POINTS // self.columns)
        points = [
            self._point(column + piece / pieces, _eased(old[number], new[number], piece / pieces))
            for column, (old, new) in enumerate(pairwise(self.edges))
            for piece in range(pieces)
        ]
        return [*points, self._point(self.columns, self.edges[-1][number])]

    @cached_property
    def placed_marks(self) -> dict[Point, ChartMark]:
        """Each in the middle of its band. Those that would cover each other stand side by side."""
        placed: dict[Point, ChartMark] = {}
        step = min(_MARK, PLOT.w / self.columns / 3)
        for _column, marks in groupby(self.marks, key=lambda mark: mark.column):
            taken: list[Point] = []
            for mark in marks:
                x, y = self._middle_of_band(mark)
                crowd = sum(abs(y - other) < _MARK for _x, other in taken)
                taken.append((x + step * (0, 1, -1)[crowd % 3], y))
                placed[taken[-1]] = mark
        return placed

    def room_for_name(self, band: int, width: float) -> FRect | None:
        """Where the band is widest and no mark is in the way. It is kept, for a quick seek."""
        if (band, width) not in self._rooms:
            rooms = self._rooms_in(band, width)
            self._rooms[band, width] = max(rooms, key=lambda it: it[0], default=(0, None))[1]
        return self._rooms[band, width]

    def _rooms_in(self, band: int, width: float) -> Iterator[tuple[float, FRect]]:
        above, below = self.lines[band : band + 2]
        obstacles = [square(centre, _MARK + 2) for centre in self.placed_marks]
        span = math.ceil(width / (above[1][0] - above[0][0])) + 1
        for start in range(0, len(above) - span, 3):
            top = max(y for _x, y in above[start : start + span])
            height = min(y for _x, y in below[start : start + span]) - top
            box = FRect(above[start][0], top + height / 2 - 7.5, width, 15)
            if height >= box.h and box.collidelist(obstacles) < 0:
                yield height, box

    def _middle_of_band(self, mark: ChartMark) -> Point:
        height = 1.0
        if mark.villager:
            band, sides = VILLAGERS.index(mark.villager), self.edges[mark.column : mark.column + 2]
            height = sum(it for edges in sides for it in edges[band : band + 2]) / 4
        x, y = self._point(mark.column + 0.5, height)
        return x, max(PLOT.top + 6, min(y, PLOT.bottom - 7))

    def _point(self, column: float, height: float) -> Point:
        return self.x_of(self.first_turn + column), PLOT.y + PLOT.h * height


def _symbol_of(event: Event) -> str | None:
    if event.kind in ("put", "move") and event.token == "favors":
        return "favor"
    return {"raid": "pawn-hunter", "exonerate": "tick", "eliminate": "cross"}.get(event.kind)


def _eased(old: float, new: float, share: float) -> float:
    return old + (new - old) * share * share * (3 - 2 * share)


def paint_chart(canvas: Canvas, chart: Chart, view: View, starred: list[int], tabbed: bool) -> None:
    """`view` is the step that is shown, and `starred` the turns of the turning points."""
    draw_well(canvas, CHART)
    _paint_legend(canvas, view, tabbed)
    for villager, (above, below) in zip(VILLAGERS, pairwise(chart.lines), strict=True):
        canvas.polygon([*above, *reversed(below)], _tone(villager, view), theme.NIGHT)
    _paint_names(canvas, view)
    for villager in VILLAGERS:
        _name_band(canvas, chart, view, villager)
    for centre, mark in chart.placed_marks.items():
        _paint_mark(canvas, mark.symbol, centre)
    taken = [chart.x_of(turn + 0.5) for turn in starred]
    for x in taken:
        canvas.symbol("star", (x, PLOT.bottom + 9), 15, theme.GOLD)
    for turn in numbered_turns(chart.first_turn, chart.columns):
        x = chart.x_of(turn + 0.5)
        if all(abs(x - star) > 18 for star in taken):
            canvas.text(str(turn), FRect(x - 18, PLOT.bottom + 1, 36, 16), _SMALL)


def draw_playhead(canvas: Canvas, x: float) -> None:
    canvas.line((x, PLOT.top), (x, PLOT.bottom), theme.INK, 4)
    canvas.line((x, PLOT.top), (x, PLOT.bottom), theme.WHITE, 2)
    tip = [(x, PLOT.top + 5), (x - 6, PLOT.top - 3), (x + 6, PLOT.top - 3)]
    canvas.polygon(tip, theme.WHITE, theme.INK)


def _tone(villager: str, view: View) -> theme.Colour:
    if villager == view.witch_is:
        return theme.LILAC
    red, green, blue = theme.VILLAGE_EDGE[COLOUR_OF[villager]]
    light = 1.0 if VILLAGERS.index(villager) % 2 else 0.56
    return round(red * light), round(green * light), round(blue * light)


def _paint_names(canvas: Canvas, view: View) -> None:
    odds = hunter_odds(for_odds(view))
    for number, villager in enumerate(VILLAGERS):
        lane = FRect(CHART.x + 6, PLOT.y + number * _LANE, PLOT.x - CHART.x - 6, _LANE)
        guilty = villager == view.witch_is
        canvas.rect(lane, _tone(villager, view), theme.NIGHT, 0.6, radius=0)
        ink = theme.INK if guilty else theme.WHITE
        canvas.symbol(
            "witch" if guilty else COLOUR_OF[villager], (lane.x + 10, lane.centery), 13, ink
        )
        pen = Pen(14, ink, "Bold" if guilty else "SemiBold", "left", leading=1.0)
        name = say("{name:bare}", name=villager_name(view.setup, villager))
        canvas.text(canvas.elide(name, 82, pen), FRect(lane.x + 20, lane.y, 82, lane.h), pen)
        share = FRect(lane.right - 41, lane.y, 38, lane.h)
        canvas.text(f"{odds[villager]:.0%}", share, Pen(14, ink, align="right", leading=1.0))


def _name_band(canvas: Canvas, chart: Chart, view: View, villager: str) -> None:
    guilty = villager == view.witch_is
    name = say("{name:bare}", name=villager_name(view.setup, villager))
    name = f"{GLYPH['witch']} {name}" if guilty else name
    pen = Pen(14, theme.INK if guilty else theme.WHITE, "Italic", leading=1.0)
    if room := chart.room_for_name(VILLAGERS.index(villager), canvas.text_width(name, pen) + 6):
        canvas.text(name, room, pen)


def _paint_legend(canvas: Canvas, view: View, tabbed: bool) -> None:
    heading = FRect(CHART.x + 8, CHART.y + 5, 250, 17)
    title = _("Suspicion: the wider, the likelier")
    if tabbed:  # the tab has named it
        heading, title = heading.move_to(x=TABS.right + 8, w=140), _("Wider is likelier")
    canvas.text(title, heading, Pen(15, theme.GOLD, "SemiBold", "left", leading=1.0))
    keys = {"witch": _("true witch")} if view.witch_is else {}
    keys |= {
        "favor": _("favor gained"),
        "pawn-hunter": _("raided"),
        "tick": _("exonerated"),
        "cross": _("killed"),
    }
    legend = "  ".join(f"{GLYPH[symbol]} {words}" for symbol, words in keys.items())
    box = FRect(heading.right, heading.y, PLOT.right - heading.right, heading.h)
    canvas.text(legend, box, Pen(14, theme.OLD_PAPER, align="right", leading=1.0))
    axis = FRect(CHART.x + 8, PLOT.bottom + 1, PLOT.x - CHART.x - 24, 16)
    canvas.text(_("Turn"), axis, Pen(14, theme.FADED, "Italic", "right", leading=1.0))


def _paint_mark(canvas: Canvas, symbol: str, centre: Point) -> None:
    canvas.disc(centre, _MARK / 2 + 1, theme.PAPER, theme.INK)
    canvas.symbol(symbol, centre, _MARK if symbol in ("favor", "pawn-hunter") else _MARK - 5)


def numbered_turns(first: int, count: int) -> Iterator[int]:
    """Those that an axis has room to name."""
    strides = (base * 10**power for power in range(5) for base in (1, 2, 5))
    stride = next(it for it in strides if count / it <= 16)
    return (turn for turn in range(first, first + count) if turn % stride == 0)
