"""A list in which a click or Enter chooses a row, and each row has a button that removes it."""

from collections.abc import Callable
from typing import Final, TypeVar

from pygame import FRect

from roanoke_gui.ui.actions import Press
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Point
from roanoke_gui.ui.drawing.materials import draw_slip
from roanoke_gui.ui.pad_hints import PadHint
from roanoke_gui.ui.widgets.controls import draw_button
from roanoke_gui.ui.widgets.grid import Grid
from rules.base.language import _

T = TypeVar("T")

_BUTTON: Final = (104, 34)


def remove_button(row: FRect) -> FRect:
    return FRect((row.right - _BUTTON[0] - 12, row.centery - _BUTTON[1] / 2), _BUTTON)


class RemovableRows(Grid[T]):
    def __init__(
        self,
        box: FRect,
        rows: int,
        draw_row: Callable[[Canvas, T, FRect], None],
        choose: Callable[[T], object],
        remove: Callable[[T], object],
    ) -> None:
        super().__init__(box, "", self._draw_with_button, rows=rows, gap=6, choose=choose)
        self._draw_row, self._remove = draw_row, remove

    def _draw_with_button(self, canvas: Canvas, item: T, row: FRect, pointed_at: bool) -> None:
        button = remove_button(row)
        on_button = pointed_at and button.collidepoint(self._pointer)
        lit = pointed_at and not on_button
        draw_slip(canvas, row, theme.VELLUM, theme.RUBRIC if lit else None)
        words = FRect(row.x + 14, row.y + 4, button.x - row.x - 28, row.h - 8)
        with canvas.on_paper():
            self._draw_row(canvas, item, words)
        draw_button(canvas, button, _("Delete"), "plain", on_button)

    def _to_remove_at(self, point: Point) -> T | None:
        item = self.item_at(point)
        on_button = item is not None and remove_button(self.box_of(item)).collidepoint(point)
        return item if on_button else None

    def pointed_at(self, point: Point) -> bool:
        crossed = self._to_remove_at(point) != self._to_remove_at(self._pointer)
        return super().pointed_at(point) or crossed

    def clicked(self, point: Point) -> None:
        if (item := self._to_remove_at(point)) is None:
            super().clicked(point)
        else:
            self._remove(item)

    def pad_hints(self) -> list[PadHint]:
        return [*super().pad_hints(), ("delete", _("Delete"))]

    def action_down(self, press: Press) -> bool:
        removing = press.means("delete", "erase") and not press.repeated
        if removing and (item := self.current) is not None:
            self._remove(item)
            return True
        return super().action_down(press)
