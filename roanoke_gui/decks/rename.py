"""Renaming a deck."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from roanoke_gui.widgets.naming import NamingDialog
from rules.text.language import _

if TYPE_CHECKING:
    from roanoke_gui.app import App


class RenameScene(NamingDialog):
    """The field starts empty, showing the old name, which stays unless a new one is typed."""

    def __init__(self, app: App, old: str, rename: Callable[[str], None]) -> None:
        super().__init__(app, 210, old, _("Rename"))
        self._rename = rename

    def title(self) -> str:
        return _("A new name for the deck")

    def finish(self, name: str) -> None:
        self.cancel()
        if name:
            self._rename(name)
