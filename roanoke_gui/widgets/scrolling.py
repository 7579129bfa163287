"""A list of any length, of which only the rows in sight are drawn."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Final, Generic, TypeVar

import pygame
from pygame import FRect

from roanoke_gui.drawing import theme
from roanoke_gui.drawing.canvas import Canvas, Point
from roanoke_gui.scene import Key
from roanoke_gui.widgets.controls import Control, draw_button
from roanoke_gui.widgets.form import Dialog

if TYPE_CHECKING:
    from roanoke_gui.app import App

T = TypeVar("T")

_GAP: Final = 6
_BAR_WIDTH: Final = 14
_REMOVE_WIDTH: Final = 104


class ScrollingList(Control, Generic[T]):
    """Unlike other controls it keeps its place, so make it once. Show it in a `ListDialog`.

    A click or Enter chooses a row. With `remove`, each row has a button, which Delete presses.
    """

    def __init__(
        self,
        box: FRect,
        items: Sequence[T],
        row_height: float,
        draw_row: Callable[[Canvas, T, FRect], None],
        choose: Callable[[T], object],
        remove: tuple[str, Callable[[T], object]] | None = None,
    ) -> None:
        super().__init__(box, "")
        self.items = items
        self.selected = 0
        self.first = 0  # the topmost row in sight
        self.pointer: Point = (-1, -1)
        self._pitch = row_height + _GAP
        self._capacity = max(1, int((box.h + _GAP) // self._pitch))
        self._draw_row, self._choose, self._remove = draw_row, choose, remove

    def replace_items(self, items: Sequence[T]) -> None:
        self.items = items
        self.scroll(0)

    def scroll(self, rows: int) -> None:
        self.first = max(0, min(self.first + rows, len(self.items) - self._capacity))
        last = min(self.first + self._capacity, len(self.items)) - 1
        self.selected = max(self.first, min(self.selected, last))

    def select(self, number: int) -> None:
        self.selected = max(0, min(number, len(self.items) - 1))
        self.first = max(min(self.first, self.selected), self.selected - self._capacity + 1)

    def rows(self) -> dict[int, FRect]:
        """The rows in sight, by their number."""
        width = self.box.w - (_BAR_WIDTH + _GAP if self.bar else 0)
        top = FRect(self.box.topleft, (width, self._pitch - _GAP))
        numbers = range(self.first, min(self.first + self._capacity, len(self.items)))
        return {number: top.move(0, (number - self.first) * self._pitch) for number in numbers}

    def remove_button(self, row: FRect) -> FRect:
        if not self._remove:
            return FRect(row.topright, (0, 0))
        return FRect(row.right - _REMOVE_WIDTH - 12, row.centery - 17, _REMOVE_WIDTH, 34)

    @property
    def bar(self) -> FRect | None:
        if len(self.items) <= self._capacity:
            return None
        return FRect(self.box.right - _BAR_WIDTH, self.box.y, _BAR_WIDTH, self.box.h)

    def drag_bar_to(self, y: float) -> None:
        thumb = self._thumb_height()
        share = (y - self.box.y - thumb / 2) / (self.box.h - thumb)
        self.scroll(round(share * (len(self.items) - self._capacity)) - self.first)

    def part_at(self, point: Point) -> tuple[int, bool] | None:
        """The row's number, and whether the point is on its button."""
        for number, row in self.rows().items():
            if row.collidepoint(point):
                return number, self.remove_button(row).collidepoint(point)
        return None

    def use(self, number: int, removing: bool) -> None:
        self.select(number)
        if not removing:
            self._choose(self.items[number])
        elif self._remove:
            self._remove[1](self.items[number])

    def key_down(self, key: Key) -> bool:
        steps = {
            pygame.K_UP: -1,
            pygame.K_DOWN: 1,
            pygame.K_PAGEUP: -self._capacity,
            pygame.K_PAGEDOWN: self._capacity,
            pygame.K_HOME: -len(self.items),
            pygame.K_END: len(self.items),
        }
        removing = key.code in (pygame.K_DELETE, pygame.K_BACKSPACE) and not key.repeated
        if key.code in steps:
            self.select(self.selected + steps[key.code])
        elif self.items and (removing or key.code in (pygame.K_RETURN, pygame.K_SPACE)):
            self.use(self.selected, removing)
        else:
            return False
        return True

    @property
    def focus_box(self) -> FRect:
        return self.rows().get(self.selected, self.box)

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        part = self.part_at(self.pointer) if hovered else None
        for number, row in self.rows().items():
            lit = part == (number, False)
            canvas.rect(row, theme.LIGHT_SLATE if lit else theme.SLATE, theme.EDGE)
            button = self.remove_button(row)
            inside = FRect(row.x + 14, row.y + 4, button.x - row.x - 28, row.h - 8)
            self._draw_row(canvas, self.items[number], inside)
            if self._remove:
                draw_button(canvas, button, self._remove[0], "plain", part == (number, True))
        if bar := self.bar:
            thumb = self._thumb_height()
            top = bar.y + (bar.h - thumb) * self.first / (len(self.items) - self._capacity)
            canvas.rect(bar, theme.NIGHT, radius=7)
            canvas.rect(FRect(bar.x, top, bar.w, thumb), theme.GOLD, radius=7)

    def _thumb_height(self) -> float:
        return max(30, self.box.h * self._capacity / len(self.items))


class ListDialog(Dialog, Generic[T]):
    """Gives the wheel and the pointer to its list, which must be among its controls."""

    def __init__(self, app: App, box: FRect, listed: ScrollingList[T]) -> None:
        super().__init__(app, box)
        self.list = listed
        self.list.pointer = app.pointer
        self._dragging_bar = False
        self._pressed_part: tuple[int, bool] | None = None

    def scrolled(self, lines: int) -> None:
        self.list.scroll(-lines)

    def pointer_moved(self, point: Point) -> None:
        super().pointer_moved(point)
        if self._dragging_bar:
            self.list.drag_bar_to(point[1])
        if self._dragging_bar or self.list.part_at(point) != self.list.part_at(self.list.pointer):
            self.app.redraw()
        self.list.pointer = point

    def pressed(self, point: Point) -> None:
        super().pressed(point)
        self._pressed_part = self.list.part_at(point)
        if (bar := self.list.bar) and bar.inflate(8, 0).collidepoint(point):
            self._dragging_bar = True
            self.list.drag_bar_to(point[1])

    def released(self, point: Point) -> None:
        part, self._pressed_part, self._dragging_bar = self._pressed_part, None, False
        super().released(point)
        if part and part == self.list.part_at(point):
            self.list.use(*part)

    def let_go(self) -> None:
        super().let_go()
        self._pressed_part, self._dragging_bar = None, False
