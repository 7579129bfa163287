"""Naming a save."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pygame import FRect

from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen
from roanoke_gui.ui.widgets.naming import NamingDialog
from rules.base.language import _

if TYPE_CHECKING:
    from roanoke_gui.app.shell import App


class SaveAsScene(NamingDialog):
    def __init__(self, app: App) -> None:
        super().__init__(app, 270, _("Name (optional)"), _("Save"))

    def title(self) -> str:
        return _("Save as…")

    def draw_behind(self, canvas: Canvas) -> None:
        super().draw_behind(canvas)
        words = _("Every move is saved for you. This keeps a copy to come back to.")
        box = FRect(self.box.x + 30, self.box.y + 66, self.box.w - 60, 60)
        canvas.text(words, box, Pen(18, theme.OLD_PAPER))

    def finish(self, name: str) -> None:
        name = name or _("Saved game")
        try:
            self.app.keeper.save_as(name)
        except OSError as error:
            self.app.notify(_("The game cannot be saved: {cause}.").format(cause=error.strerror))
        else:
            self.app.close(self)
            self.app.notify(_("Saved as “{name}”.").format(name=name))
