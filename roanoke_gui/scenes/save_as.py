"""Naming a save."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from roanoke_gui.drawing import theme
from roanoke_gui.drawing.canvas import Canvas, Pen
from roanoke_gui.scene import Key
from roanoke_gui.widgets.controls import Button, Control, TextField
from roanoke_gui.widgets.form import Dialog, centred
from rules.content.model import LONGEST_NAME
from rules.text.language import _

if TYPE_CHECKING:
    from roanoke_gui.app import App


class SaveAsScene(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app, centred(580, 270))
        self._name = ""

    def title(self) -> str:
        return _("Save as…")

    def controls(self) -> list[Control]:
        field = FRect(self.box.x + 30, self.box.y + 138, self.box.w - 60, 42)
        back, save = self.footer(2)
        rename = partial(setattr, self, "_name")
        return [
            TextField(field, _("Name (optional)"), self._name, rename, LONGEST_NAME),
            Button(back, _("Cancel"), self.cancel),
            Button(save, _("Save"), self._finish, look="primary"),
        ]

    def draw_behind(self, canvas: Canvas) -> None:
        super().draw_behind(canvas)
        words = _("Every move is saved for you. This keeps a copy to come back to.")
        box = FRect(self.box.x + 30, self.box.y + 66, self.box.w - 60, 60)
        canvas.text(words, box, Pen(18, theme.OLD_PAPER))

    def key_down(self, key: Key) -> None:
        if key.code == pygame.K_RETURN and self.typing:
            self._finish()
        else:
            super().key_down(key)

    def _finish(self) -> None:
        name = self._name.strip() or _("Saved game")
        try:
            self.app.keeper.save_as(name)
        except OSError as error:
            self.app.notify(_("The game cannot be saved: {cause}.").format(cause=error.strerror))
        else:
            self.app.close(self)
            self.app.notify(_("Saved as “{name}”.").format(name=name))
