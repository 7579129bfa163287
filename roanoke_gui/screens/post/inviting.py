"""The two ends of an invitation: the sheet that says how to send it, and the one to join by."""

import webbrowser
from collections.abc import Callable
from pathlib import Path

from pygame import FRect

from roanoke_gui.platform.store import cause_of
from roanoke_gui.screens.play.briefing import scenario_picture
from roanoke_gui.screens.post.wording import friend_of
from roanoke_gui.session.match import Match
from roanoke_gui.storage.invitations import save_invitation
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen
from roanoke_gui.ui.drawing.materials import draw_print, draw_slip
from roanoke_gui.ui.scene import Ui
from roanoke_gui.ui.widgets import clipboard
from roanoke_gui.ui.widgets.controls import Button, Control
from roanoke_gui.ui.widgets.excerpts import draw_excerpt
from roanoke_gui.ui.widgets.form import Dialog, centred
from roanoke_gui.ui.widgets.naming import NamingDialog
from roanoke_gui.ui.widgets.question import Question
from roanoke_gui.ui.widgets.text_field import TextField
from rules.base.files import printable
from rules.base.language import _
from rules.text.variations import scenario_name


def show_invitation(ui: Ui, match: Match) -> None:
    """It is written anew each time, and so has every turn that has been ended."""
    try:
        path = save_invitation(match)
    except OSError as error:
        text = _("The invitation cannot be saved: {cause}. Try again from the game’s menu.")
        ui.open(Question(ui, _("The invitation"), text.format(cause=cause_of(error))))
    else:
        ui.open(InvitationScene(ui, path))


class InvitationScene(Dialog):
    paper = True

    def __init__(self, ui: Ui, path: Path) -> None:
        super().__init__(ui, centred(860, 420))
        self.path = path

    def title(self) -> str:
        return _("The invitation")

    def controls(self) -> list[Control]:
        show, copy, done = self.footer(3, width=250)
        return [
            Button(show, _("Show its folder"), self._show_folder, look="primary"),
            Button(copy, _("Copy its path"), self._copy_path),
            Button(done, _("Done"), self.cancel),
        ]

    def _show_folder(self) -> None:
        if not webbrowser.open(self.path.parent.absolute().as_uri()):
            self.ui.notify(_("The folder cannot be shown. Copy the path instead."))

    def _copy_path(self) -> None:
        copied = clipboard.copy(str(self.path))
        done, failed = _("The path is on the clipboard."), _("The clipboard cannot be used.")
        self.ui.notify(done if copied else failed)

    def draw_behind(self, canvas: Canvas) -> None:
        super().draw_behind(canvas)
        picture = FRect(self.box.x + 34, self.box.y + 86, 200, 150)
        draw_print(canvas, "seatings/by-post", picture)
        words = _(
            "Send this file to your friend, by any chat or by e-mail. They drop it on Roanoke’s "
            "window or icon. From then on, ending a turn copies a short code for you to send."
        )
        beside = FRect(picture.right + 24, picture.y, self.box.w - picture.w - 92, picture.h)
        canvas.text(words, beside, Pen(22, align="left"))
        slip = FRect(picture.x, picture.bottom + 20, self.box.w - 68, 80)
        draw_slip(canvas, slip, theme.VELLUM)
        path = printable(str(self.path))
        draw_excerpt(canvas, [path], slip.inflate(-24, -10), Pen(18, theme.RUBRIC))


class JoinScene(NamingDialog):
    longest = TextField.longest  # as on the new-game screen

    def __init__(self, ui: Ui, match: Match, join: Callable[[str], None]) -> None:
        assert match.record.post
        self._match, self._join, self._seat = match, join, match.record.post.seat
        name = match.record.names[self._seat]
        super().__init__(ui, 470, _("Your name (optional)"), _("Join"), name)

    def title(self) -> str:
        return _("A game by post")

    def draw_behind(self, canvas: Canvas) -> None:
        super().draw_behind(canvas)
        setup = self._match.view("onlooker").setup
        picture = FRect(0, self.box.y + 76, 280, 128).move_to(centerx=self.box.centerx)
        draw_print(canvas, scenario_picture(setup.scenario_id), picture)
        line = FRect(self.box.x + 30, picture.bottom + 8, self.box.w - 60, 32)
        canvas.text(scenario_name(setup.scenario), line, Pen(20, theme.SEPIA, "Italic"))
        side = _("You play the witch.") if self._seat == "witch" else _("You play the hunter.")
        canvas.text(side, line.move(0, 32), Pen(24, theme.RUBRIC, "Bold", leading=1.0))
        host = _("Opponent: {name}").format(name=friend_of(self._match.record))
        canvas.text(host, line.move_to(y=line.y + 66, h=48), Pen(20, leading=1.0))

    def finish(self, name: str) -> None:
        self.ui.close(self)
        self._join(name)
