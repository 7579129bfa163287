"""The keys of each action. This is the one place that knows a key's code."""

import sys
from string import ascii_lowercase
from typing import Final, NamedTuple

import pygame

from roanoke_gui.ui.actions import REPEATING, Action, Press
from rules.base.language import N_, _

# The first key of an action is the one that players are told of. "command" is Ctrl, or Cmd.
KEYS: Final[dict[Action, tuple[str, ...]]] = {
    "next": ("tab",),
    "previous": ("shift+tab",),
    "up": ("up",),
    "down": ("down",),
    "left": ("left",),
    "right": ("right",),
    "page-up": ("pageup",),
    "page-down": ("pagedown",),
    "first": ("home",),
    "last": ("end",),
    "confirm": ("return", "kp_enter"),
    "select": ("return", "kp_enter", "space"),
    "back": ("escape",),
    "menu": ("f10",),
    "rules": ("f1",),
    "mute": ("m",),
    "full-screen": ("f11", "alt+return", "alt+kp_enter"),
    "undo": ("command+z",),
    "redo": ("command+y", "command+shift+z"),
    "copy": ("command+c",),
    "paste": ("command+v",),
    "save": ("command+s",),
    "select-all": ("command+a",),
    "erase": ("backspace", "shift+backspace"),  # Shift may still be down from a capital
    "erase-all": ("command+backspace",),
    "delete": ("delete",),
    "add": ("plus", "equals", "shift+equals", "shift+plus", "kp_plus", "insert"),
    "remove": ("minus", "kp_minus", "delete", "backspace"),
    "space-bar": ("space",),
    "capitals": ("capslock",),
    "peek": ("space",),
    "curtain": ("c", "f2"),
    "switch-pawn": ("f",),
    "all": ("a",),
    "inspect": ("i",),
    "inspect-previous": ("shift+i",),
    "discards": ("d",),
    "goals": ("g",),
    "hint": ("h",),
    "notebook": ("n",),
    "log": ("l",),
    "older-line": ("comma",),
    "newer-line": ("period",),
    "last-turn": ("r",),
    "retry": ("t",),
    "dismiss": ("t",),
    "no-more-tips": ("x",),
    "turning-point": ("t",),
    "switch-view": ("v",),
    "switch-chart": ("s",),
    "play-pause": ("space", "p"),
}
# A Mac has no Ctrl+Y, and keeps F11 for itself.
_TOLD_ON_A_MAC: Final[dict[Action, tuple[str, ...]]] = {
    "redo": ("command+shift+z",),
    "full-screen": ("alt+return",),
}
_MODIFIERS: Final = {
    "shift": pygame.KMOD_SHIFT,
    "command": pygame.KMOD_CTRL | pygame.KMOD_META,
    "alt": pygame.KMOD_ALT | pygame.KMOD_MODE,  # AltGr too, which types Polish letters
}
_NAMES: Final = {
    "command": "Ctrl", "return": "Enter", "escape": "Esc", "pageup": "PgUp", "pagedown": "PgDn",
    "space": N_("Space"), "comma": N_("Comma"), "period": N_("full stop"),
    **dict.fromkeys(("up", "down", "left", "right"), N_("arrows")),
}  # fmt: skip
_MAC_NAMES: Final = {
    "command": "Cmd", "alt": "Option", "return": "Return", "pageup": "Fn+Up", "pagedown": "Fn+Down",
}  # fmt: skip


class _Chord(NamedTuple):
    code: int
    modifiers: frozenset[str]


def _code(name: str) -> int:
    return int(getattr(pygame, f"K_{name if len(name) == 1 else name.upper()}"))


def _chord(keys: str) -> _Chord:
    *modifiers, name = keys.split("+")
    return _Chord(_code(name), frozenset(modifiers))


_CHORDS: Final = {action: set(map(_chord, keys)) for action, keys in KEYS.items()}
# For a layout with no Latin letters, such as the Russian: the letter that a US keyboard has there.
_BY_POSITION: Final[dict[int, int]] = {
    getattr(pygame, f"KSCAN_{name.upper()}"): _code(name)
    for name in (*ascii_lowercase, "comma", "period")
}


class Keyboard:
    """It remembers what each held key meant, so that letting go ends just that."""

    def __init__(self) -> None:
        self._held: dict[int, Press] = {}

    def press(self, event: pygame.Event, typing: bool) -> Press | None:
        """None for the repeat of a key that does not repeat. While `typing`, letters are text."""
        code, mod = _code_of(event), getattr(event, "mod", 0)
        chord = _Chord(code, frozenset(name for name, bits in _MODIFIERS.items() if mod & bits))
        is_text = typing and pygame.K_a <= code <= pygame.K_z and "command" not in chord.modifiers
        meant = frozenset(it for it, chords in _CHORDS.items() if chord in chords and not is_text)
        press = Press(meant, repeated=code in self._held)
        self._held.setdefault(code, press)
        return None if press.repeated and not press.means(*REPEATING) else press

    def release(self, event: pygame.Event) -> Press:
        return self._held.pop(_code_of(event), Press())

    def release_all(self) -> None:
        self._held.clear()


def _code_of(event: pygame.Event) -> int:
    is_ascii = 0 < event.key < 128
    return int(
        event.key if is_ascii else _BY_POSITION.get(getattr(event, "scancode", 0), event.key)
    )


def key_names(*actions: Action) -> str:
    """As this system's keyboard has them: the keys of one action, or the first key of several."""
    on_a_mac = sys.platform == "darwin"
    told, names = (KEYS | _TOLD_ON_A_MAC, _NAMES | _MAC_NAMES) if on_a_mac else (KEYS, _NAMES)
    chords = told[actions[0]] if len(actions) == 1 else [told[action][0] for action in actions]
    written = (
        "+".join(_(names.get(key, key.capitalize())) for key in chord.split("+"))
        for chord in chords
        if "kp_" not in chord
    )
    return ", ".join(dict.fromkeys(written))
