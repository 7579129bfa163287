"""Naming a save."""

from pygame import FRect

from roanoke_gui.storage.autosaver import Autosaver
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen
from roanoke_gui.ui.scene import Ui
from roanoke_gui.ui.widgets.naming import NamingDialog
from rules.base.language import _


class SaveAsScene(NamingDialog):
    def __init__(self, ui: Ui, autosaver: Autosaver) -> None:
        super().__init__(ui, 270, _("A name for this game (optional)"), _("Save"))
        self._autosaver = autosaver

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
            self._autosaver.save_as(name)
        except OSError as error:
            self.ui.notify(_("The game cannot be saved: {cause}.").format(cause=error.strerror))
        else:
            self.ui.close(self)
            self.ui.notify(_("Saved as “{name}”.").format(name=name))
