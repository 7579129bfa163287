"""A dialog that asks for a name."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from roanoke_gui.ui.scene import Key
from roanoke_gui.ui.widgets.controls import Button, Control
from roanoke_gui.ui.widgets.form import Dialog, centred
from roanoke_gui.ui.widgets.text_field import TextField
from rules.base.language import _
from rules.content.model import LONGEST_NAME

if TYPE_CHECKING:
    from roanoke_gui.app.shell import App


class NamingDialog(Dialog):
    def __init__(
        self, app: App, height: float, placeholder: str, verb: str, name: str = ""
    ) -> None:
        super().__init__(app, centred(580, height))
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
            TextField(field, self._placeholder, self._typed, retype, LONGEST_NAME),
            Button(back, _("Cancel"), self.cancel),
            Button(confirm, self._verb, partial(self.finish, self._typed.strip()), look="primary"),
        ]

    def key_down(self, key: Key) -> None:
        if key.code == pygame.K_RETURN and self.typing:
            self.finish(self._typed.strip())
        else:
            super().key_down(key)
