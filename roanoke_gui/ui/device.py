"""What was pressed last: words that name a key or a button follow it, as they do the language."""

from typing import Literal

from roanoke_gui.ui.actions import Action
from roanoke_gui.ui.keyboard import key_names
from roanoke_gui.ui.pad import BUTTON_OF

Device = Literal["mouse", "keys", "pad", "touch"]

_in_use: Device = "mouse"


def use(device: Device) -> None:
    global _in_use
    _in_use = device


def in_use() -> Device:
    return _in_use


def button_for(action: Action) -> str:
    """The pad's button if that is in use and has one, else the first key."""
    if _in_use == "pad" and action in BUTTON_OF:
        return BUTTON_OF[action]
    return key_names(action).split(", ")[0]
