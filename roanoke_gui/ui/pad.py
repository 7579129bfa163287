"""The gamepad's buttons for each action. This is the one place that knows a button's code."""

import math
from typing import Final, NamedTuple

import pygame

from roanoke_gui.ui.actions import REPEATING, Action, Press

SHIFT: Final = "RT"  # while it is held, a button has its second meaning
# Named as on an Xbox pad or a Steam Deck. The left stick is a second d-pad; RS is the right stick.
BUTTONS: Final[dict[str, tuple[Action, ...]]] = {
    "↑": ("up",),
    "↓": ("down",),
    "←": ("left",),
    "→": ("right",),
    "A": ("confirm", "select"),
    "B": ("back",),
    "X": ("all", "remove", "delete", "erase", "switch-view"),
    "Y": ("inspect", "space-bar"),
    "LB": ("previous",),
    "RB": ("next",),
    "LT": ("peek",),
    "View": ("undo",),
    "Menu": ("menu", "save"),
    "L3": ("switch-pawn", "switch-chart", "capitals"),
    "R3": ("no-more-tips",),
    "RS↑": ("page-up",),
    "RS↓": ("page-down",),
    "RS←": ("older-line",),
    "RS→": ("newer-line",),
    "RT+A": ("retry", "dismiss", "turning-point"),
    "RT+B": ("curtain",),
    "RT+X": ("hint",),
    "RT+Y": ("notebook",),
    "RT+LB": ("first",),
    "RT+RB": ("last",),
    "RT+View": ("redo",),
    "RT+Menu": ("rules",),
    "RT+L3": ("copy",),
    "RT+R3": ("paste",),
    "RT+↑": ("goals",),
    "RT+↓": ("discards",),
    "RT+←": ("last-turn",),
    "RT+→": ("log",),
}
BUTTON_OF: Final = {action: name for name, actions in BUTTONS.items() for action in actions}
CODES: Final = {
    "↑": pygame.CONTROLLER_BUTTON_DPAD_UP,
    "↓": pygame.CONTROLLER_BUTTON_DPAD_DOWN,
    "←": pygame.CONTROLLER_BUTTON_DPAD_LEFT,
    "→": pygame.CONTROLLER_BUTTON_DPAD_RIGHT,
    "A": pygame.CONTROLLER_BUTTON_A,
    "B": pygame.CONTROLLER_BUTTON_B,
    "X": pygame.CONTROLLER_BUTTON_X,
    "Y": pygame.CONTROLLER_BUTTON_Y,
    "LB": pygame.CONTROLLER_BUTTON_LEFTSHOULDER,
    "RB": pygame.CONTROLLER_BUTTON_RIGHTSHOULDER,
    "View": pygame.CONTROLLER_BUTTON_BACK,
    "Menu": pygame.CONTROLLER_BUTTON_START,
    "L3": pygame.CONTROLLER_BUTTON_LEFTSTICK,
    "R3": pygame.CONTROLLER_BUTTON_RIGHTSTICK,
}
# What each axis stands for when it is pushed below zero, and above. A trigger only goes above.
AXES: Final = {
    pygame.CONTROLLER_AXIS_LEFTX: ("←", "→"),
    pygame.CONTROLLER_AXIS_LEFTY: ("↑", "↓"),
    pygame.CONTROLLER_AXIS_RIGHTX: ("RS←", "RS→"),
    pygame.CONTROLLER_AXIS_RIGHTY: ("RS↑", "RS↓"),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: ("LT", "LT"),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: ("RT", "RT"),
}
_NAMED: Final = {code: name for name, code in CODES.items()}
_STICKS: Final = (
    {pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY},
    {pygame.CONTROLLER_AXIS_RIGHTX, pygame.CONTROLLER_AXIS_RIGHTY},
)
# Of 32,767. They differ, so that an axis which trembles at the threshold presses only once.
_PUSHED: Final = 18_000
_LET_GO: Final = 11_000
FIRST_REPEAT_SECONDS: Final = 0.4
_REPEAT_SECONDS: Final = 0.11


class ButtonChange(NamedTuple):
    press: Press
    down: bool


class _Source(NamedTuple):
    pad: int
    is_axis: bool
    code: int


class Pads:
    """All the pads as one, so that two players can each hold their own."""

    def __init__(self) -> None:
        self._held: dict[_Source, tuple[str, Press]] = {}
        self._repeat: tuple[_Source, float] | None = None  # what repeats, and when

    def handle(self, event: pygame.Event, now: float) -> list[ButtonChange]:
        pad = event.instance_id
        if event.type == pygame.CONTROLLERDEVICEREMOVED:
            return [self._release(source) for source in list(self._held) if source.pad == pad]
        if event.type == pygame.CONTROLLERAXISMOTION:
            source = _Source(pad, True, event.axis)
            name = self._pushed(source, event.value)
        else:
            source = _Source(pad, False, event.button)
            name = _NAMED.get(event.button) if event.type == pygame.CONTROLLERBUTTONDOWN else None
        held = self._held.get(source)
        if held and held[0] == name:
            return []
        changes = [self._release(source)] if held else []
        return [*changes, self._press(source, name, now)] if name else changes

    def repeated(self, now: float) -> Press | None:
        """SDL repeats keys, but not buttons."""
        source, due = self._repeat or (None, math.inf)
        if source not in self._held or now < due:
            return None
        assert source
        self._repeat = source, now + _REPEAT_SECONDS
        return self._held[source][1]._replace(repeated=True)

    def release_all(self) -> None:
        self._held.clear()

    def _pushed(self, source: _Source, value: int) -> str | None:
        """A stick points one way at a time: the first in which it was pushed far enough."""
        if abs(value) < (_LET_GO if source in self._held else _PUSHED):
            return None
        across = {axis for stick in _STICKS if source.code in stick for axis in stick}
        if any(source._replace(code=axis) in self._held for axis in across - {source.code}):
            return None
        return AXES[source.code][value > 0]

    def _press(self, source: _Source, name: str, now: float) -> ButtonChange:
        held = [it for other, it in self._held.items() if other.pad == source.pad]
        # Once a second meaning is being held, as to peek at the notebook, the rest work as ever.
        shifted = any(it == SHIFT for it, _press in held) and not any(
            press.means("notebook", "hint") for _it, press in held
        )
        meant = BUTTONS.get(f"{SHIFT}+{name}" if shifted else name, ())
        press = Press(frozenset(meant), by_pad=True)
        self._held[source] = name, press
        repeats = press.means(*REPEATING) and not press.means("all")
        self._repeat = (source, now + FIRST_REPEAT_SECONDS) if repeats else None
        return ButtonChange(press, down=True)

    def _release(self, source: _Source) -> ButtonChange:
        return ButtonChange(self._held.pop(source)[1], down=False)
