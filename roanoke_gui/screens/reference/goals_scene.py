"""The ways to win, over the table."""

from typing import Final

from pygame import FRect

from roanoke_gui.table.tooltips.goals import GOALS_SIZE, draw_goals
from roanoke_gui.ui.actions import Press
from roanoke_gui.ui.drawing.canvas import Canvas, Point
from roanoke_gui.ui.scene import Ui
from roanoke_gui.ui.widgets.controls import Button, Control
from roanoke_gui.ui.widgets.form import Dialog, centred
from rules import View
from rules.base.language import _

BOX: Final = centred(GOALS_SIZE[0] + 48, GOALS_SIZE[1] + 146)


class GoalsScene(Dialog):
    def __init__(self, ui: Ui, view: View) -> None:
        super().__init__(ui, BOX.copy())
        self._view = view

    def title(self) -> str:
        return _("How to win")

    def topic(self) -> str:
        return "goals"

    def controls(self) -> list[Control]:
        return [Button(self.footer(1)[0], _("Done"), self.cancel, look="primary")]

    def draw_behind(self, canvas: Canvas) -> None:
        super().draw_behind(canvas)
        box = FRect((self.box.x + 24, self.box.y + 66), GOALS_SIZE)
        draw_goals(canvas, self._view.setup, self._view, box)

    def action_down(self, press: Press) -> None:
        if press.means("goals"):
            self.cancel()
        else:
            super().action_down(press)

    def released(self, point: Point) -> None:
        self.cancel()
