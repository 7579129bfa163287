"""A finger on the screen. SDL reports it as a mouse, but it cannot hover, and has no wheel."""

import math
from dataclasses import dataclass
from typing import Final

from roanoke_gui.ui.drawing.canvas import Point
from roanoke_gui.ui.scene import NOWHERE, Scene, Ui

LONG_PRESS_SECONDS: Final = 0.5
_TREMBLE: Final = 12  # a finger that has moved no further is still where it came down


@dataclass
class _Finger:
    scene: Scene
    start: Point
    long_at: float
    moved: bool = False
    line: float | None = None  # how far it travels to scroll by one line, if it is scrolling
    scrolled: int = 0
    inspecting: bool = False


class Touch:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self._finger: _Finger | None = None

    def down(self, point: Point) -> None:
        ui = self._ui
        self._finger = _Finger(ui.scene, point, ui.now() + LONG_PRESS_SECONDS)
        ui.point_at(point)

    def moved(self, point: Point) -> None:
        ui, finger = self._ui, self._finger
        if finger is None or (not finger.moved and math.dist(finger.start, point) < _TREMBLE):
            return
        across, down = point[0] - finger.start[0], point[1] - finger.start[1]
        upright = abs(down) > abs(across) and ui.scene is finger.scene
        if upright and not finger.moved and not finger.inspecting:
            finger.line = ui.scene.scroll_step(finger.start)
            if finger.line:
                ui.scene.let_go()
        finger.moved = True
        if not finger.line:
            ui.point_at(point)
        elif lines := round(down / finger.line) - finger.scrolled:
            finger.scrolled += lines
            ui.scene.scrolled(lines)
            ui.redraw()

    def update(self) -> None:
        ui, finger = self._ui, self._finger
        if finger and not finger.moved and ui.now() >= finger.long_at:
            finger.long_at = math.inf
            finger.inspecting = ui.scene is finger.scene and ui.scene.long_pressed(finger.start)
            ui.redraw()

    @property
    def acting(self) -> bool:
        """False once it has turned to scrolling or inspecting: lifting it then does nothing."""
        return self._finger is not None and not (self._finger.line or self._finger.inspecting)

    def up(self) -> None:
        """What a long press has brought up stays until the next touch. Nothing else does."""
        finger, self._finger = self._finger, None
        if not (finger and finger.inspecting):
            self._ui.point_at(NOWHERE)
