"""Renaming a deck."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from roanoke_gui.scene import Key
from roanoke_gui.widgets.controls import Button, Control, TextField
from roanoke_gui.widgets.form import Dialog, centred
from rules.content.model import LONGEST_NAME
from rules.text.language import _

if TYPE_CHECKING:
    from roanoke_gui.app import App


class RenameScene(Dialog):
    """The field starts empty, showing the old name, which stays unless a new one is typed."""

    def __init__(self, app: App, old: str, rename: Callable[[str], None]) -> None:
        super().__init__(app, centred(580, 210))
        self._old, self._new, self._rename = old, "", rename

    def title(self) -> str:
        return _("A new name for the deck")

    def controls(self) -> list[Control]:
        box = FRect(self.box.x + 30, self.box.y + 76, self.box.w - 60, 42)
        back, rename = self.footer(2)
        return [
            TextField(box, self._old, self._new, partial(setattr, self, "_new"), LONGEST_NAME),
            Button(back, _("Cancel"), self.cancel),
            Button(rename, _("Rename"), self._finish, look="primary"),
        ]

    def key_down(self, key: Key) -> None:
        if key.code == pygame.K_RETURN and self.typing:
            self._finish()
        else:
            super().key_down(key)

    def _finish(self) -> None:
        self.cancel()
        if self._new.strip():
            self._rename(self._new)
