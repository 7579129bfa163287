"""A dialog that is one column of buttons."""

from pygame import FRect

from roanoke_gui.ui.scene import Ui
from roanoke_gui.ui.widgets.controls import Button, Control
from roanoke_gui.ui.widgets.form import Dialog, centred, column
from roanoke_gui.ui.widgets.question import Answer
from rules.base.language import _


class Menu(Dialog):
    paper = True

    def __init__(self, ui: Ui) -> None:
        super().__init__(ui, centred(380, 92 + 50 * len(self.entries())))

    def title(self) -> str:
        return _("Menu")

    def entries(self) -> list[Answer]:
        raise NotImplementedError

    def controls(self) -> list[Control]:
        entries = self.entries()
        boxes = column(FRect(self.box.x + 40, self.box.y + 70, 300, 41), len(entries), gap=9)
        return [Button(box, *entry) for box, entry in zip(boxes, entries, strict=True)]
