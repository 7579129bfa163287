"""A look at something private, at a table that both players watch."""

import math
from typing import Final

from pygame import FRect

from roanoke_gui.screens.play.secrets import HELD_PANEL
from roanoke_gui.ui.actions import Action, Press
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen, Point
from roanoke_gui.ui.drawing.materials import draw_frame
from roanoke_gui.ui.scene import Scene, Ui
from rules.base.language import _

CUE_SECONDS: Final = 1.0
_DELIBERATE_MOVE: Final = 30


class PeekScene(Scene):
    """It shows another scene only while a key or button is held, and only after a cue."""

    covers_all = False

    def __init__(self, ui: Ui, cue: str, held: Action, private: Scene) -> None:
        super().__init__(ui)
        self._cue, self._held, self._private = cue, held, private
        self._cued_at: float | None = None
        self._showing = False
        self._opened_at = ui.pointer
        self._clicking = False  # a press that began in here, so not the one being held

    @property
    def front(self) -> Scene:
        return self._private if self._showing else self

    def update(self) -> None:
        self._private.update()
        waited = self._cued_at is not None and self.ui.now() - self._cued_at >= CUE_SECONDS
        if waited and not self._showing:
            self._showing = True
            self.ui.redraw()

    def draw(self, canvas: Canvas) -> None:
        if self._showing:
            self._private.draw(canvas)
            return
        draw_frame(canvas, HELD_PANEL)
        words = FRect(HELD_PANEL.x + 30, HELD_PANEL.y + 72, HELD_PANEL.w - 60, 64)
        canvas.text(self._cue, words, Pen(44, theme.GOLD, "Bold"))
        canvas.text(_("Keep holding."), words.move(0, 58), Pen(22, face="Italic"))
        if self._cued_at is None:
            self._cued_at = self.ui.now()

    def action_down(self, press: Press) -> None:
        if self._showing:
            self._private.action_down(press)

    def action_up(self, press: Press) -> None:
        if press.means(self._held):
            self._put_away()

    def pointer_moved(self, point: Point) -> None:
        self._private.pointer_moved(point)

    def scrolled(self, lines: int) -> None:
        self._private.scrolled(lines)

    def pressed(self, point: Point) -> None:
        self._clicking = True
        if self._showing:
            self._private.pressed(point)

    def released(self, point: Point) -> None:
        if self._clicking:
            self._clicking = False
            self._private.released(point)
            return
        # With the one button held to look, a control is used by letting go over it.
        if self._showing and math.dist(self._opened_at, point) > _DELIBERATE_MOVE:
            self._private.pressed(point)
            self._private.released(point)
        self._put_away()

    def _put_away(self) -> None:
        if not self._showing:
            self.ui.notify(_("Keep holding to look: secrets show after a second."))
        self.let_go()

    def let_go(self) -> None:
        self.ui.close(self)
