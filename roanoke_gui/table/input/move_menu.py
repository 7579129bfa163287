"""The small menu that asks, when one drop could mean several moves."""

from collections.abc import Callable
from functools import partial
from typing import Final

from pygame import FRect

from roanoke_gui.table.input.gestures import Plan
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Point
from roanoke_gui.ui.scene import Ui
from roanoke_gui.ui.widgets.controls import Button, Control
from roanoke_gui.ui.widgets.form import Form, column, draw_panel
from rules import View
from rules.text.previews import label, preview

_ENTRY: Final = (340, 92)


class MoveMenu(Form):
    covers_all = False

    def __init__(
        self,
        ui: Ui,
        view: View,
        plans: list[Plan],
        beside: FRect,
        make: Callable[[Plan], None],
    ) -> None:
        super().__init__(ui)
        self._view, self._make = view, make
        self.plans = sorted(plans, key=self._wins, reverse=True)
        box = FRect(0, 0, _ENTRY[0] + 28, len(plans) * (_ENTRY[1] + 10) + 18)
        box.midleft = beside.right + 6, beside.centery
        if box.right > theme.WIDTH:
            box.right = beside.left - 6
        self._box = box.clamp(FRect(0, 0, theme.WIDTH, theme.HEIGHT))

    def _wins(self, plan: Plan) -> bool:
        """Where both watch, a ritual is offered on a decoy too, and must not be a reflex."""
        return plan[0].verb == "ritual" and plan[0].villager == self._view.witch_is

    def controls(self) -> list[Control]:
        boxes = column(FRect((self._box.x + 14, self._box.y + 14), _ENTRY), len(self.plans))
        return [
            Button(
                box,
                label(plan[0]),
                partial(self._choose, plan),
                look="primary" if self._wins(plan) else "plain",
                note=preview(self._view, plan[0]),
            )
            for box, plan in zip(boxes, self.plans, strict=True)
        ]

    def draw_behind(self, canvas: Canvas) -> None:
        draw_panel(canvas, self._box)

    def pressed(self, point: Point) -> None:
        if self._box.collidepoint(point):
            super().pressed(point)
        else:
            self.cancel()

    def right_clicked(self) -> None:
        self.cancel()

    def _choose(self, plan: Plan) -> None:
        self.ui.close(self)
        self._make(plan)
