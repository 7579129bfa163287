"""A look at something private, at a table that both players watch."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Final

from pygame import FRect

from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen, Point
from roanoke_gui.ui.scene import Key, Scene
from roanoke_gui.ui.widgets.form import centred, draw_panel
from rules.base.language import _

if TYPE_CHECKING:
    from roanoke_gui.app.shell import App

CUE_SECONDS: Final = 1.0
_DELIBERATE_MOVE: Final = 30


class PeekScene(Scene):
    """It shows another scene only while a key or button is held, and only after a cue."""

    covers_all = False

    def __init__(self, app: App, cue: str, key: int, private: Scene) -> None:
        super().__init__(app)
        self._cue, self._key, self._private = cue, key, private
        self._cued_at: float | None = None
        self._showing = False
        self._opened_at = app.pointer
        self._clicking = False  # a press that began in here, so not the one being held

    @property
    def front(self) -> Scene:
        return self._private if self._showing else self

    def update(self) -> None:
        self._private.update()
        waited = self._cued_at is not None and self.app.now() - self._cued_at >= CUE_SECONDS
        if waited and not self._showing:
            self._showing = True
            self.app.redraw()

    def draw(self, canvas: Canvas) -> None:
        if self._showing:
            self._private.draw(canvas)
            return
        box = centred(760, 170)
        canvas.dim()
        draw_panel(canvas, box)
        words = FRect(box.x + 30, box.y + 28, box.w - 60, 64)
        canvas.text(self._cue, words, Pen(44, theme.GOLD, "Bold"))
        canvas.text(_("Keep holding."), words.move(0, 58), Pen(22, face="Italic"))
        if self._cued_at is None:
            self._cued_at = self.app.now()

    def key_down(self, key: Key) -> None:
        if self._showing:
            self._private.key_down(key)

    def key_up(self, code: int) -> None:
        if code == self._key:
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
            self.app.notify(_("Keep holding to look: secrets show after a second."))
        self.let_go()

    def let_go(self) -> None:
        self.app.close(self)
