"""The list of keys."""

import math
from typing import Final

from pygame import FRect

from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen
from roanoke_gui.ui.drawing.materials import draw_slip
from roanoke_gui.ui.keyboard import key_names
from roanoke_gui.ui.scene import Ui
from roanoke_gui.ui.widgets.controls import Button, Control
from roanoke_gui.ui.widgets.form import Dialog, centred, column, split
from rules.base.language import _

_PITCH: Final = 46


def _keys() -> list[tuple[str, str]]:
    held = _("Hold {key}").format(key=key_names("peek"))
    return [
        (key_names("next", "left"), _("Walk through your moves")),
        (key_names("confirm"), _("Make the move in focus")),
        (key_names("back"), _("Put down what you hold, or open the menu")),
        (key_names("switch-pawn"), _("Switch between a plain pawn and the familiar pawn")),
        (held, _("See which villager you are, as the witch")),
        (key_names("all"), _("In upkeep, use and pay all your cards")),
        (key_names("rules"), _("The rules, at the decision at hand")),
        (key_names("goals"), _("The ways to win, and how near they are")),
        (key_names("inspect"), _("Inspect: Tab then explains each card and symbol")),
        (key_names("discards"), _("Browse the discard piles")),
        (key_names("log", "page-up", "page-down"), _("Open or scroll the log")),
        (key_names("last-turn"), _("Watch the last turn again")),
        (
            key_names("older-line", "newer-line"),
            _("Point at a line of the log, to light up its pieces"),
        ),
        (key_names("notebook", "hint"), _("Open the notebook; ask for a hint")),
        (key_names("undo", "redo"), _("Undo and redo")),
        (key_names("curtain"), _("Drop the curtain")),
        (key_names("hint", "retry"), _("In a lesson or a puzzle: a hint, and another try")),
        (key_names("mute"), _("Turn the sound off or on")),
        (key_names("full-screen"), _("Full screen")),
    ]


class KeysScene(Dialog):
    paper = True

    def __init__(self, ui: Ui) -> None:
        self._down = math.ceil(len(_keys()) / 2)
        super().__init__(ui, centred(1200, 156 + _PITCH * self._down))

    def title(self) -> str:
        return _("Keys")

    def controls(self) -> list[Control]:
        return [Button(self.footer(1)[0], _("Done"), self.cancel, look="primary")]

    def draw_behind(self, canvas: Canvas) -> None:
        super().draw_behind(canvas)
        top = FRect(self.box.x + 32, self.box.y + 76, self.box.w - 64, _PITCH)
        rows = [row for first in split(top, 2, 24) for row in column(first, self._down, gap=0)]
        for row, (key, meaning) in zip(rows, _keys(), strict=False):
            cap = FRect(row.x, row.y + 6, 176, row.h - 12)
            draw_slip(canvas, cap, theme.OLD_PAPER)
            canvas.text(key, cap.inflate(-10, 0), Pen(18, theme.INK, "Bold", leading=1))
            words = FRect(cap.right + 14, row.y, row.right - cap.right - 14, row.h)
            canvas.text(meaning, words, Pen(18, align="left", leading=1))
