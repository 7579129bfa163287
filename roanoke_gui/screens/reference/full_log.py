"""The log, with room to read it."""

from functools import partial
from typing import Final

from pygame import FRect

from roanoke_gui.table.paint.log_panel import LogPanel
from roanoke_gui.ui.actions import Action, Press
from roanoke_gui.ui.drawing.canvas import Canvas
from roanoke_gui.ui.drawing.materials import draw_slip
from roanoke_gui.ui.scene import Ui
from roanoke_gui.ui.widgets.controls import Button, Control
from roanoke_gui.ui.widgets.form import Dialog, centred
from rules import View
from rules.base.language import _

BOX: Final = centred(700, 680)


class FullLogScene(Dialog):
    def __init__(self, ui: Ui, view: View) -> None:
        super().__init__(ui, BOX.copy())
        self._view = view
        self._page = FRect(self.box.x + 26, self.box.y + 62, self.box.w - 52, 546)
        self._log = LogPanel([self._page.inflate(-28, -14)], 18, detailed=True)

    def title(self) -> str:
        return _("Log")

    def controls(self) -> list[Control]:
        return [Button(self.footer(1)[0], _("Done"), self.cancel, look="primary")]

    def draw_behind(self, canvas: Canvas) -> None:
        super().draw_behind(canvas)
        draw_slip(canvas, self._page)
        self._log.draw(canvas, self._view)

    def scrolled(self, lines: int) -> None:
        self._log.scroll(self.ui.canvas, self._view, 3 * lines)

    def action_down(self, press: Press) -> None:
        steps: dict[Action, int] = {"up": 1, "down": -1, "page-up": 7, "page-down": -7}
        scrolls = {action: partial(self.scrolled, lines) for action, lines in steps.items()}
        if not press.run({**scrolls, "log": self.cancel}):
            super().action_down(press)
