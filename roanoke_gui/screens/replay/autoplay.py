"""The replay running on by itself."""

from typing import Final

from roanoke_gui.platform.settings import Speed
from roanoke_gui.ui.scene import Ui

_REST_SECONDS: Final[dict[Speed, float]] = {"slow": 1.8, "normal": 1.1, "fast": 0.5}
_RESTS_TO_READ_A_NOTE: Final = 4


class Autoplay:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self.playing = False
        self._still_since = ui.now()

    def step_is_due(self, moving: bool, noted: bool) -> bool:
        """Asked every frame. A step that is `noted` by the coach is left longer."""
        now = self._ui.now()
        rest = _REST_SECONDS[self._ui.settings.speed] * (_RESTS_TO_READ_A_NOTE if noted else 1)
        waiting = self.playing and not moving
        due = waiting and now - self._still_since >= rest
        if due or not waiting:
            self._still_since = now
        return due
