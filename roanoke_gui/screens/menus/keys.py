"""The list of keys."""

from pygame import FRect

from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen
from roanoke_gui.ui.keyboard import key_names
from roanoke_gui.ui.scene import Ui
from roanoke_gui.ui.widgets.controls import Button, Control
from roanoke_gui.ui.widgets.form import Dialog, centred, column
from rules.base.language import _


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
    def __init__(self, ui: Ui) -> None:
        super().__init__(ui, centred(760, 150 + 30 * len(_keys())))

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
