"""The list of saved games, and opening one of them."""

from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Final

from pygame import FRect

from roanoke_gui.screens.routes import Routes
from roanoke_gui.session.names import short_name
from roanoke_gui.session.record import Record
from roanoke_gui.storage import save_files
from roanoke_gui.storage.autosaver import Autosaver
from roanoke_gui.storage.listing import ListedSave
from roanoke_gui.storage.paths import backup_of
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen
from roanoke_gui.ui.scene import Ui
from roanoke_gui.ui.widgets.controls import Button, Control
from roanoke_gui.ui.widgets.form import Dialog, centred
from roanoke_gui.ui.widgets.question import Question
from roanoke_gui.ui.widgets.rows import RemovableRows
from rules.base.files import BadInput, printable
from rules.base.language import N_, _, pgettext
from rules.base.terms import Ending
from rules.text.nouns import say, seat_name

_OUTCOMES: Final[dict[Ending, str]] = {
    "ritual": N_("The witch won by the ritual"),
    "three-innocents": N_("The witch won: three innocents died"),
    "witch-killed": N_("The hunter won: he killed the witch"),
    "all-cleared": N_("The hunter won: he cleared every innocent"),
    "conceded": N_("{who} won: the opponent gave up"),
}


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


def players_of(record: Record) -> str:
    names = {seat: short_name(record.shown_names(), seat) for seat in record.names}
    return _("{witch} – {hunter}").format(**names)


def progress_of(record: Record) -> str:
    assert record.standing
    scenario = pgettext("scenario", record.standing.scenario)
    return _("{scenario}, turn {turn}").format(scenario=scenario, turn=record.standing.turn)


def date_of(entry: ListedSave) -> str:
    date = entry.date
    with suppress(OverflowError, OSError, ValueError):  # too far off to have a local time
        date = date.astimezone()
    return f"{date:%Y-%m-%d %H:%M}"


def _heading(entry: ListedSave) -> str:
    if entry.record is None:
        return printable(entry.path.name)
    standing = entry.record.standing
    if standing and standing.winner and standing.ending:
        return say(_(_OUTCOMES[standing.ending]), who=seat_name(standing.winner))
    return entry.record.title or _("Unfinished game")


def _draw_entry(canvas: Canvas, entry: ListedSave, box: FRect) -> None:
    def write(text: str, left: float, width: float, line: int, pen: Pen) -> None:
        place = FRect(box.x + left, box.y + line * box.h / 2, width, box.h / 2)
        canvas.text(canvas.elide(text, width, pen), place, pen)

    left, right = box.w - 260, 250
    write(_heading(entry), 0, left, 0, Pen(20, face="Bold", align="left", leading=1))
    write(date_of(entry), left + 10, right, 0, Pen(17, theme.OLD_PAPER, align="right", leading=1))
    if record := entry.record:
        write(players_of(record), 0, left, 1, Pen(17, theme.GOLD, align="left", leading=1))
        write(progress_of(record), left + 10, right, 1, Pen(17, align="right", leading=1))
    else:
        write(printable(entry.problem), 0, box.w, 1, Pen(17, theme.ALARM, align="left", leading=1))


class SavedGamesScene(Dialog):
    def __init__(self, ui: Ui, go: Routes, autosaver: Autosaver) -> None:
        super().__init__(ui, centred(900, 620))
        self._go, self._autosaver = go, autosaver
        box = FRect(self.box.x + 30, self.box.y + 74, self.box.w - 60, 456)
        self.list: RemovableRows[ListedSave] = RemovableRows(
            box, 7, _draw_entry, lambda entry: go.resume(entry.path), self._ask_to_delete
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

    def cancel(self) -> None:
        self._go.title()  # anew, since the game that Continue offered may have been deleted

    def draw_behind(self, canvas: Canvas) -> None:
        super().draw_behind(canvas)
        if self.list.items:
            corner = FRect(self.box.x + 30, self.box.bottom - 64, 310, 42)
            hint = _("Enter opens a game; Delete deletes it.")
            canvas.text(hint, corner, Pen(15, theme.FADED, "Italic", "left", leading=1))
        else:
            canvas.text(
                self.when_empty(), self.list.box.inflate(-300, 0), Pen(20, theme.FADED, "Italic")
            )

    def _ask_to_delete(self, entry: ListedSave) -> None:
        text = _("“{name}”, saved on {date}, will be gone for good.")
        text = text.format(name=_heading(entry), date=date_of(entry))
        answer = _("Delete"), partial(self._delete, entry)
        self.ui.open(Question(self.ui, _("Delete this save?"), text, answer))

    def _delete(self, entry: ListedSave) -> None:
        try:
            save_files.delete_save(entry.path)
        except OSError as error:
            self.ui.notify(_("The save cannot be deleted: {cause}.").format(cause=error.strerror))
        self.list.revise(self.entries())


class FinishedGamesScene(SavedGamesScene):
    def title(self) -> str:
        return _("Finished games")

    def entries(self) -> list[ListedSave]:
        return self._autosaver.finished_games()

    def when_empty(self) -> str:
        return _("No game has been finished yet. Each one is kept here, to be retold.")
