"""Rows of cells that scroll: one stop for Tab, with the arrow keys working inside it."""

import math
from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass, field
from functools import partial
from typing import Final, Generic, TypeVar

from pygame import FRect

from roanoke_gui.ui.actions import Action, Press
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Point
from roanoke_gui.ui.drawing.materials import draw_slip, draw_well
from roanoke_gui.ui.widgets.controls import Control

T = TypeVar("T")

_BAR: Final = 16


@dataclass
class Grid(Control, Generic[T]):
    """Unlike other controls it has a state, its cursor and scroll, so a form keeps it."""

    draw_cell: Callable[[Canvas, T, FRect, bool], object]  # the last: whether it is pointed at
    _: KW_ONLY
    columns: int = 1
    rows: int
    gap: float = 0
    choose: Callable[[T], object] = lambda _item: None
    follows_pointer: bool = False  # the cursor goes to whatever is pointed at
    items: Sequence[T] = field(default=(), init=False)
    _cursor: int = field(default=0, init=False)
    _first_row: int = field(default=0, init=False)
    _pointer: Point = field(default=(-1, -1), init=False)
    _scrolling: bool = field(default=False, init=False)

    @property
    def current(self) -> T | None:
        return self.items[self._cursor] if self.items else None

    @property
    def focus_box(self) -> FRect:
        return self._cells().get(self._cursor, self.box)

    def show(self, items: Sequence[T], at: T | None = None) -> None:
        """With the cursor on an item, or else at the start."""
        self.items, self._first_row = items, 0
        self._go_to(items.index(at) if at in items else 0)

    def revise(self, items: Sequence[T]) -> None:
        """Change the items, and stay on the same one or in the same place."""
        before, self.items = self.current, items
        self._scroll_to(self._first_row)
        self._go_to(items.index(before) if before in items else self._cursor)

    def move_to(self, item: T) -> None:
        self._go_to(self.items.index(item))

    def step(self, cells: int) -> None:
        self._go_to(self._cursor + cells)

    def item_at(self, point: Point) -> T | None:
        hits = (at for at, box in self._cells().items() if box.collidepoint(point))
        return next((self.items[at] for at in hits), None)

    def box_of(self, item: T) -> FRect:
        """It must be in sight."""
        return self._cells()[self.items.index(item)]

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        for at, box in self._cells().items():
            self.draw_cell(canvas, self.items[at], box, hovered and box.collidepoint(self._pointer))
        if self._hidden_rows:
            track = FRect(self.box.right - 9, self.box.y, 8, self.box.h)
            row = track.h / (self.rows + self._hidden_rows)
            draw_well(canvas, track, theme.DARK_WOOD, theme.BLACK)
            thumb = FRect(track.x, track.y + row * self._first_row, 8, max(12, row * self.rows))
            draw_slip(canvas, thumb.clamp(track).inflate(3, 0), theme.GOLD)

    @property
    def scroll_step(self) -> float | None:
        return self.box.h / self.rows * max(1, self.rows // 6) if self._hidden_rows else None

    def passes_on(self, press: Press, has_company: bool) -> bool:
        """At its edges; but a direction that is held down stops there."""
        (row, column), last = divmod(self._cursor, self.columns), len(self.items) - 1
        sideways = has_company and press.by_pad  # keys go on to the next row, and leave by Tab
        edges: dict[Action, bool] = {
            "up": row == 0,
            "down": row >= last // self.columns,
            "left": column == 0 and sideways,
            "right": (column == self.columns - 1 or self._cursor >= last) and sideways,
        }
        return not press.repeated and any(press.means(way) for way in edges if edges[way])

    def action_down(self, press: Press) -> bool:
        page = self.columns * self.rows
        steps: dict[Action, int] = {
            "up": -self.columns,
            "down": self.columns,
            "page-up": -page,
            "page-down": page,
            "first": -len(self.items),
            "last": len(self.items),
        }
        if self.columns > 1:
            steps |= {"left": -1, "right": 1}
        if press.means("select") and (item := self.current) is not None:
            self.choose(item)
        moves = {action: partial(self.step, cells) for action, cells in steps.items()}
        return press.means("select") or press.run(moves)

    def pointed_at(self, point: Point) -> bool:
        before = self.item_at(self._pointer), self._cursor, self._first_row
        self._pointer, self._scrolling = point, False
        item = self.item_at(point)
        if self.follows_pointer and item is not None:
            self.move_to(item)
        return (item, self._cursor, self._first_row) != before

    def dragged(self, start: Point, point: Point) -> None:
        self._scrolling = start[0] > self.box.right - _BAR
        if self._scrolling:
            share = (point[1] - self.box.y) / self.box.h
            self._scroll_to(round(share * (self.rows + self._hidden_rows) - self.rows / 2))

    def clicked(self, point: Point) -> None:
        if (item := self.item_at(point)) is None:
            self.dragged(point, point)
        elif not self._scrolling:
            self.move_to(item)
            self.choose(item)
        self._scrolling = False

    def scrolled(self, lines: int) -> None:
        self._scroll_to(self._first_row - lines * max(1, self.rows // 6))
        self.pointed_at(self._pointer)

    @property
    def _hidden_rows(self) -> int:
        return max(0, math.ceil(len(self.items) / self.columns) - self.rows)

    def _scroll_to(self, row: int) -> None:
        self._first_row = max(0, min(row, self._hidden_rows))

    def _go_to(self, at: int) -> None:
        self._cursor = max(0, min(at, len(self.items) - 1))
        row = self._cursor // self.columns
        self._scroll_to(max(row - self.rows + 1, min(self._first_row, row)))

    def _cells(self) -> dict[int, FRect]:
        across = (self.box.w - _BAR + self.gap) / self.columns
        down = (self.box.h + self.gap) / self.rows
        first = self._first_row * self.columns
        return {
            first + number: FRect(
                self.box.x + number % self.columns * across,
                self.box.y + number // self.columns * down,
                across - self.gap,
                down - self.gap,
            )
            for number in range(min(self.columns * self.rows, len(self.items) - first))
        }
