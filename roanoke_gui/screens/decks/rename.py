"""Renaming a deck."""

from collections.abc import Callable

from roanoke_gui.ui.scene import Ui
from roanoke_gui.ui.widgets.naming import NamingDialog
from rules.base.language import _


class RenameScene(NamingDialog):
    def __init__(self, ui: Ui, old: str, rename: Callable[[str], None]) -> None:
        super().__init__(ui, 210, _("The deck’s name"), _("Rename"), old)
        self._rename = rename

    def title(self) -> str:
        return _("A new name for the deck")

    def finish(self, name: str) -> None:
        self.cancel()
        if name:
            self._rename(name)
