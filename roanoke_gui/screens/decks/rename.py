"""Renaming a deck."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from roanoke_gui.ui.widgets.naming import NamingDialog
from rules.base.language import _

if TYPE_CHECKING:
    from roanoke_gui.app.shell import App


class RenameScene(NamingDialog):
    def __init__(self, app: App, old: str, rename: Callable[[str], None]) -> None:
        super().__init__(app, 210, _("The deck’s name"), _("Rename"), old)
        self._rename = rename

    def title(self) -> str:
        return _("A new name for the deck")

    def finish(self, name: str) -> None:
        self.cancel()
        if name:
            self._rename(name)
