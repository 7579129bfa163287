"""The settings dialog."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from roanoke_gui.widgets.controls import Button, Control, Toggle
from roanoke_gui.widgets.form import Dialog, centred, column
from rules.text.language import _

if TYPE_CHECKING:
    from roanoke_gui.app import App


class SettingsScene(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app, centred(620, 320))

    def title(self) -> str:
        return _("Settings")

    def controls(self) -> list[Control]:
        switches = {
            "full_screen": _("Full screen"),
            "large_text": _("Large text"),
            "accept_influence": _("Accept skills that only gain influence, without asking"),
        }
        boxes = column(FRect(self.box.x + 36, self.box.y + 76, self.box.w - 72, 40), len(switches))
        return [
            *(
                Toggle(box, label, getattr(self.app.settings, name), partial(self._change, name))
                for box, (name, label) in zip(boxes, switches.items(), strict=True)
            ),
            Button(self.footer(1)[0], _("Done"), self.cancel, look="primary"),
        ]

    def _change(self, name: str, value: object) -> None:
        self.app.change_settings(**{name: value})
