"""The list of keys."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pygame import FRect

from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen
from roanoke_gui.ui.widgets.controls import Button, Control
from roanoke_gui.ui.widgets.form import Dialog, centred, column
from rules.base.language import _

if TYPE_CHECKING:
    from roanoke_gui.app.shell import App


def _keys() -> list[tuple[str, str]]:
    return [
        (_("Tab, arrows"), _("Walk through your moves")),
        ("Enter", _("Make the move in focus")),
        ("Esc", _("Put down what you hold, or open the menu")),
        ("F", _("Switch between a plain pawn and the familiar pawn")),
        (_("Hold Space"), _("See which villager you are, as the witch")),
        ("A", _("In upkeep, use and pay all your cards")),
        ("F1", _("The rules, at the decision at hand")),
        ("G", _("The ways to win, and how near they are")),
        ("I", _("Inspect: Tab then explains each card and symbol")),
        ("D", _("Browse the discard piles")),
        ("L, PgUp, PgDn", _("Open or scroll the log")),
        ("R", _("Watch the last turn again")),
        (_("Comma, full stop"), _("Point at a line of the log, to light up its pieces")),
        ("N, H", _("Open the notebook; ask for a hint")),
        ("Ctrl+Z, Ctrl+Y", _("Undo and redo")),
        ("C, F2", _("Drop the curtain")),
        ("H, T", _("In a lesson or a puzzle: a hint, and another try")),
        ("M", _("Turn the sound off or on")),
        ("F11", _("Full screen")),
    ]


class KeysScene(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app, centred(760, 150 + 30 * len(_keys())))

    def title(self) -> str:
        return _("Keys")

    def controls(self) -> list[Control]:
        return [Button(self.footer(1)[0], _("Done"), self.cancel, look="primary")]

    def draw_behind(self, canvas: Canvas) -> None:
        super().draw_behind(canvas)
        keys = _keys()
        rows = column(FRect(self.box.x + 24, self.box.y + 68, 190, 30), len(keys), gap=0)
        for row, (key, meaning) in zip(rows, keys, strict=True):
            canvas.text(key, row, Pen(18, theme.GOLD, "SemiBold", "right"))
            canvas.text(meaning, FRect(row.right + 20, row.y, 500, row.h), Pen(18, align="left"))
