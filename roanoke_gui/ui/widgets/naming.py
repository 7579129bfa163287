"""A dialog that asks for a name."""

from functools import partial

from pygame import FRect

from roanoke_gui.ui.actions import Press
from roanoke_gui.ui.scene import Ui
from roanoke_gui.ui.widgets.controls import Button, Control
from roanoke_gui.ui.widgets.form import Dialog, centred
from roanoke_gui.ui.widgets.text_field import TextField
from rules.base.language import _
from rules.content.model import LONGEST_NAME


class NamingDialog(Dialog):
    paper = True
    longest = LONGEST_NAME

    def __init__(self, ui: Ui, height: float, placeholder: str, verb: str, name: str = "") -> None:
        super().__init__(ui, centred(580, height))
        self._placeholder, self._verb, self._typed = placeholder, verb, name
        self.caret.selects_all = True

    def finish(self, name: str) -> None:
        """`name` is empty if none was typed."""
        raise NotImplementedError

    def controls(self) -> list[Control]:
        field = FRect(self.box.x + 30, self.box.bottom - 133, self.box.w - 60, 42)
        back, confirm = self.footer(2)
        retype = partial(setattr, self, "_typed")
        return [
            TextField(field, self._placeholder, self._typed, retype, self.longest),
            Button(back, _("Cancel"), self.cancel),
            Button(confirm, self._verb, partial(self.finish, self._typed.strip()), look="primary"),
        ]

    def action_down(self, press: Press) -> None:
        if press.means("confirm") and self.typing:
            self.finish(self._typed.strip())
        else:
            super().action_down(press)
