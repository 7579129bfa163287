"""The games that are played by post, by whose turn it is."""

from collections.abc import Callable
from pathlib import Path
from typing import Final

from pygame import FRect

from roanoke_gui.screens.menus.save_rows import draw_save_row
from roanoke_gui.screens.post.wording import friend_of
from roanoke_gui.screens.routes import Routes
from roanoke_gui.storage.listing import ListedSave
from roanoke_gui.storage.post_box import PostBox
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen
from roanoke_gui.ui.drawing.materials import draw_print
from roanoke_gui.ui.scene import Ui
from roanoke_gui.ui.widgets.controls import Button, Control
from roanoke_gui.ui.widgets.form import Dialog, centred
from roanoke_gui.ui.widgets.question import Question
from roanoke_gui.ui.widgets.rows import RemovableRows
from rules.base.files import BadInput
from rules.base.language import N_, _
from rules.base.terms import seat_of_turn

_HEADINGS: Final = (N_("Your move"), N_("Waiting for your friend’s code"))


def _stage(entry: ListedSave) -> int:
    """Its place among the headings; past them if it is over, or cannot be read."""
    record = entry.record
    if not (record and record.post and record.standing) or record.standing.winner:
        return len(_HEADINGS)
    return int(seat_of_turn(record.standing.turn) != record.post.seat)


def _draw_row(canvas: Canvas, entry: ListedSave, box: FRect) -> None:
    if entry.record and (stage := _stage(entry)) < len(_HEADINGS):
        record = entry.record.model_copy(update={"title": _(_HEADINGS[stage])})
        entry = ListedSave(entry.path, entry.date, record)
    draw_save_row(canvas, entry, box)


class PostGamesScene(Dialog):
    paper = True

    def __init__(self, ui: Ui, go: Routes, box: PostBox, play: Callable[[Path], None]) -> None:
        super().__init__(ui, centred(1120, 670))
        self._go, self._games = go, box
        room = FRect(self.box.x + 30, self.box.y + 74, self.box.w - 48, 516)
        self.list: RemovableRows[ListedSave] = RemovableRows(
            room, 6, _draw_row, lambda entry: play(entry.path), self._ask_to_delete
        )
        self.list.show(self._entries())

    def _entries(self) -> list[ListedSave]:
        return sorted(self._games.games(), key=_stage)

    def title(self) -> str:
        return _("Games by post")

    def controls(self) -> list[Control]:
        back, new, paste = self.footer(3, width=240)
        buttons: list[Control] = [
            Button(back, _("Back"), self.cancel),
            Button(new, _("Invite a friend"), self._invite),
            Button(paste, _("Paste a code"), self._go.paste_code, look="primary"),
        ]
        return [self.list, *buttons] if self.list.items else buttons

    def _invite(self) -> None:
        self.cancel()
        self._go.new_game(seating="by-post")

    def draw_behind(self, canvas: Canvas) -> None:
        super().draw_behind(canvas)
        if not self.list.items:
            picture = FRect(0, self.box.y + 120, 380, 280).move_to(centerx=self.box.centerx)
            draw_print(canvas, "seatings/by-post", picture)
            words = _(
                "Play with a friend far away, a turn at a time, through any chat. "
                "If you have been sent an invitation, drop the file on this window."
            )
            below = FRect(picture.x - 160, picture.bottom + 20, picture.w + 320, 120)
            canvas.text(words, below, Pen(24, theme.SEPIA, "Italic"))

    def _ask_to_delete(self, entry: ListedSave) -> None:
        record = entry.record
        text = _("It will be gone from this list. Your friend is not told.")
        if record and record.post:
            text = f"{_('Opponent: {name}').format(name=friend_of(record))}\n{text}"
        answer = _("Delete"), lambda: self._delete(entry)
        self.ui.open(Question(self.ui, _("Delete this game?"), text, answer))

    def _delete(self, entry: ListedSave) -> None:
        try:
            self._games.delete(entry.path)
        except BadInput as problem:
            self.ui.notify(str(problem))
        except OSError as error:
            self.ui.notify(_("The save cannot be deleted: {cause}.").format(cause=error.strerror))
        self.list.revise(self._entries())
