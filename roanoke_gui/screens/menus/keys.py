"""The list of keys."""

import math
from typing import Final

from pygame import FRect

from roanoke_gui.ui import device
from roanoke_gui.ui.actions import Action
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen
from roanoke_gui.ui.drawing.materials import draw_slip
from roanoke_gui.ui.keyboard import key_names
from roanoke_gui.ui.pad import BUTTON_OF
from roanoke_gui.ui.pad_hints import button_width, draw_button_names
from roanoke_gui.ui.scene import Ui
from roanoke_gui.ui.widgets.controls import Button, Control
from roanoke_gui.ui.widgets.form import Dialog, centred, column, split
from rules.base.language import _

_PITCH: Final = 46


def _meanings() -> list[tuple[tuple[Action, ...], str]]:
    return [
        (("left",), _("Go from place to place on the table")),
        (("next", "previous"), _("Walk through your moves")),
        (("confirm",), _("Make the move in focus")),
        (("back",), _("Put down what you hold, or open the menu")),
        (("switch-pawn",), _("Switch between a plain pawn and the familiar pawn")),
        (("peek",), _("See which villager you are, as the witch")),
        (("all",), _("All the tokens on one place; in upkeep, use and pay all")),
        (("rules",), _("The rules, at the decision at hand")),
        (("goals",), _("The ways to win, and how near they are")),
        (("inspect",), _("Inspect, as a right click or a long press does")),
        (("discards",), _("Browse the discard piles")),
        (("log", "page-up", "page-down"), _("Open or scroll the log")),
        (("last-turn",), _("Watch the last turn again")),
        (("older-line", "newer-line"), _("Point at a line of the log, to light up its pieces")),
        (("notebook", "hint"), _("Open the notebook; ask for a hint")),
        (("undo", "redo"), _("Undo and redo")),
        (("curtain",), _("Drop the curtain")),
        (("hint", "retry"), _("In a lesson or a puzzle: a hint, and another try")),
        (("copy", "paste"), _("By post: copy your code; paste your friend’s")),
        (("mute",), _("Turn the sound off or on")),
        (("full-screen",), _("Full screen")),
    ]


def _draw_keys(canvas: Canvas, actions: tuple[Action, ...], cap: FRect) -> None:
    keys = key_names(*actions)
    if "peek" in actions:
        keys = _("Hold {key}").format(key=keys)
    draw_slip(canvas, cap, theme.OLD_PAPER)
    canvas.text(keys, cap.inflate(-10, 0), Pen(18, theme.INK, "Bold", leading=1))


def _draw_buttons(canvas: Canvas, actions: tuple[Action, ...], cap: FRect) -> None:
    shown = ("up", "down", "left", "right") if "left" in actions else actions
    chords = [BUTTON_OF[action] for action in shown]
    left = cap.right - sum(button_width(canvas, chord) + 9 for chord in chords)
    for chord in chords:
        left = draw_button_names(canvas, chord, left + 9, cap.centery)


class KeysScene(Dialog):
    paper = True

    def __init__(self, ui: Ui) -> None:
        self._down = math.ceil(len(_meanings()) / 2)
        self._of_pad = device.in_use() == "pad"
        super().__init__(ui, centred(1200, 156 + _PITCH * self._down))

    def title(self) -> str:
        return _("Gamepad") if self._of_pad else _("Keys")

    def controls(self) -> list[Control]:
        other, done = self.footer(2)
        return [
            Button(done, _("Done"), self.cancel, look="primary"),
            Button(other, _("Keys") if self._of_pad else _("Gamepad"), self._turn_over),
        ]

    def _turn_over(self) -> None:
        self._of_pad = not self._of_pad

    def draw_behind(self, canvas: Canvas) -> None:
        super().draw_behind(canvas)
        top = FRect(self.box.x + 32, self.box.y + 76, self.box.w - 64, _PITCH)
        rows = [row for first in split(top, 2, 24) for row in column(first, self._down, gap=0)]
        listed = [it for it in _meanings() if not self._of_pad or it[0][0] in BUTTON_OF]
        for row, (actions, meaning) in zip(rows, listed, strict=False):
            cap = FRect(row.x, row.y + 6, 176, row.h - 12)
            (_draw_buttons if self._of_pad else _draw_keys)(canvas, actions, cap)
            words = FRect(cap.right + 14, row.y, row.right - cap.right - 14, row.h)
            canvas.text(meaning, words, Pen(18, align="left", leading=1))
