"""The list of saved games, and opening one of them."""

from functools import partial
from pathlib import Path

from pygame import FRect

from roanoke_gui.screens.menus.save_rows import date_of, draw_save_row, heading_of
from roanoke_gui.screens.routes import Routes
from roanoke_gui.storage import save_files
from roanoke_gui.storage.autosaver import Autosaver
from roanoke_gui.storage.listing import ListedSave
from roanoke_gui.storage.paths import backup_of
from roanoke_gui.ui import device
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen
from roanoke_gui.ui.drawing.materials import draw_print
from roanoke_gui.ui.scene import Ui
from roanoke_gui.ui.widgets.controls import Button, Control
from roanoke_gui.ui.widgets.form import Dialog, centred
from roanoke_gui.ui.widgets.question import Question
from roanoke_gui.ui.widgets.rows import RemovableRows
from rules.base.files import BadInput, printable
from rules.base.language import _


def resume(ui: Ui, go: Routes, path: Path) -> None:
    """Play on from a save in the data folder; or say why not, and offer its backup."""
    try:
        match = save_files.open_save(path)
    except BadInput as error:
        cause = printable(str(error)).replace(printable(str(path)), printable(path.name), 1)
        _offer_backup(ui, go, path, cause)
    else:
        go.play(match, source=path)


def _offer_backup(ui: Ui, go: Routes, path: Path, cause: str) -> None:
    title = _("This game cannot be opened")
    if backup := save_files.open_if_sound(backup_of(path)):
        text = _("The file is left as it is. Its backup, from turn {turn}, is sound.")
        text = text.format(turn=backup.standing().turn)
        answer = _("Open the backup"), partial(go.play, backup)
        question = Question(ui, title, f"{cause}\n{text}", answer)
        question.focus = 1
    else:
        text = _("The file is left as it is. It has no backup that can be opened.")
        question = Question(ui, title, f"{cause}\n{text}")
    ui.open(question)


class SavedGamesScene(Dialog):
    paper = True
    picture = "cards/record-room"  # of the empty list

    def __init__(self, ui: Ui, go: Routes, autosaver: Autosaver) -> None:
        super().__init__(ui, centred(1120, 670))
        self._go, self._autosaver = go, autosaver
        box = FRect(self.box.x + 30, self.box.y + 74, self.box.w - 48, 516)
        self.list: RemovableRows[ListedSave] = RemovableRows(
            box, 6, draw_save_row, lambda entry: go.resume(entry.path), self._ask_to_delete
        )
        self.list.show(self.entries())

    def title(self) -> str:
        return _("Saved games")

    def entries(self) -> list[ListedSave]:
        return self._autosaver.saved_games()

    def when_empty(self) -> str:
        return _("No games are saved here yet. To keep one, choose “Save as…” in its menu.")

    def controls(self) -> list[Control]:
        back = Button(self.footer(1)[0], _("Back"), self.cancel)
        return [self.list, back] if self.list.items else [back]

    def draw_behind(self, canvas: Canvas) -> None:
        super().draw_behind(canvas)
        if self.list.items:
            corner = FRect(self.box.x + 30, self.box.bottom - 64, 310, 42)
            hint = _("Enter opens a game; Delete deletes it.")
            if device.in_use() in ("mouse", "keys"):
                canvas.text(hint, corner, Pen(15, theme.FADED, "Italic", "left", leading=1))
        else:
            picture = FRect(0, self.box.y + 130, 480, 280).move_to(centerx=self.box.centerx)
            draw_print(canvas, self.picture, picture)
            words = FRect(picture.x - 60, picture.bottom + 20, picture.w + 120, 90)
            canvas.text(self.when_empty(), words, Pen(24, theme.SEPIA, "Italic"))

    def _ask_to_delete(self, entry: ListedSave) -> None:
        text = _("“{name}”, saved on {date}, will be gone for good.")
        text = text.format(name=heading_of(entry), date=date_of(entry))
        answer = _("Delete"), partial(self._delete, entry)
        self.ui.open(Question(self.ui, _("Delete this save?"), text, answer))

    def _delete(self, entry: ListedSave) -> None:
        try:
            save_files.delete_save(entry.path)
        except OSError as error:
            self.ui.notify(_("The save cannot be deleted: {cause}.").format(cause=error.strerror))
        self.list.revise(self.entries())


class FinishedGamesScene(SavedGamesScene):
    picture = "cards/town-crier"

    def title(self) -> str:
        return _("Finished games")

    def entries(self) -> list[ListedSave]:
        return self._autosaver.finished_games()

    def when_empty(self) -> str:
        return _("No game has been finished yet. Each one is kept here, to be retold.")
