"""The log, with room to read it."""

from __future__ import annotations

from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from roanoke_gui.table.paint.log_panel import LogPanel
from roanoke_gui.ui.drawing.canvas import Canvas
from roanoke_gui.ui.scene import Key
from roanoke_gui.ui.widgets.controls import Button, Control
from roanoke_gui.ui.widgets.form import Dialog, centred
from rules import View
from rules.base.language import _

if TYPE_CHECKING:
    from roanoke_gui.app.shell import App


class FullLogScene(Dialog):
    def __init__(self, app: App, view: View) -> None:
        super().__init__(app, centred(700, 680))
        self._view = view
        self._log = LogPanel(FRect(self.box.x + 36, self.box.y + 66, self.box.w - 66, 540), 18)

    def title(self) -> str:
        return _("Log")

    def controls(self) -> list[Control]:
        return [Button(self.footer(1)[0], _("Done"), self.cancel, look="primary")]

    def draw_behind(self, canvas: Canvas) -> None:
        super().draw_behind(canvas)
        self._log.draw(canvas, self._view)

    def scrolled(self, lines: int) -> None:
        self._log.scroll(self.app.canvas, self._view, 3 * lines)

    def key_down(self, key: Key) -> None:
        steps = {pygame.K_UP: 1, pygame.K_DOWN: -1, pygame.K_PAGEUP: 7, pygame.K_PAGEDOWN: -7}
        if key.code in steps:
            self.scrolled(steps[key.code])
        elif key.code == pygame.K_l:
            self.cancel()
        else:
            super().key_down(key)
