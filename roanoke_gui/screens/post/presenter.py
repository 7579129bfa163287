"""A game by post on the screen: ending a turn copies its code, and the table says what is next."""

from collections.abc import Callable
from functools import partial

from roanoke_gui.screens.play.ending import EndingScene
from roanoke_gui.screens.play.game_menu import GameMenu
from roanoke_gui.screens.play.presenter import Presenter
from roanoke_gui.screens.post.inviting import show_invitation
from roanoke_gui.screens.routes import Routes
from roanoke_gui.screens.tutorial.tips import Tips
from roanoke_gui.session.match import Match
from roanoke_gui.session.post.correspondent import Correspondent
from roanoke_gui.session.seat_handle import SeatHandle
from roanoke_gui.session.session import Session
from roanoke_gui.session.showing import ShowEnding
from roanoke_gui.storage.progress import Progress
from roanoke_gui.table.display import TableDisplay
from roanoke_gui.table.input.advice import Line
from roanoke_gui.table.note import Note, NoteButton, room_over_buttons
from roanoke_gui.ui.scene import Scene, Ui
from roanoke_gui.ui.widgets import clipboard
from roanoke_gui.ui.widgets.question import Answer
from rules.base.language import _
from rules.base.terms import OPPONENT, Seat


def _copy_code(friend: Correspondent) -> str:
    """Returns what to tell the player."""
    if (code := friend.last_code()) is None:
        return _("You have not ended a turn yet, so there is no code to send.")
    if clipboard.copy(code):
        return _("Your code is on the clipboard. Paste it into a message to your friend.")
    return _("The clipboard cannot be used.")


class PostPresenter(Presenter):
    def __init__(
        self,
        ui: Ui,
        go: Routes,
        session: Session,
        progress: Progress,
        save_now: Callable[[], None],
        start: Callable[[Match, Seat], None],
    ) -> None:
        """`start` begins another game by post, from a seat."""
        self._friend = friend = Correspondent(session.match)
        super().__init__(ui, go, session, partial(PostNote, ui, go, progress, friend))
        self._save_now, self._start = save_now, start
        self._to_move = session.match.to_move

    def present(self) -> None:
        super().present()
        before, self._to_move = self._to_move, self.session.match.to_move
        if self._to_move != before:  # by a move made here: a code sets the table anew
            self._save_now()  # first, so that no code is ever out for a turn that could be lost
            self._notify(_copy_code(self._friend))

    def menu(self) -> None:
        if not self.session.skip_to_ending():
            self.ui.open(PostMenu(self.ui, self.go, self.session, self._seat))

    def ending(self, shown: ShowEnding) -> Scene:
        ui, go, scene = self.ui, self.go, super().ending(shown)
        assert isinstance(scene, EndingScene)
        scene.ways = [
            (_("Rematch, with sides swapped"), self._rematch),
            (_("The game retold"), partial(go.replay, self.session.match)),
            (_("Title menu"), go.title),
        ]
        if self._friend.is_owed_the_ending:
            scene.remark = _("Send your last code, so that your friend sees how it ended.")
            copy: Answer = _("Copy my last code"), lambda: ui.notify(_copy_code(self._friend))
            scene.ways.insert(0, copy)
        return scene

    def _rematch(self) -> None:
        self._start(self.session.match.rematch(swap_sides=True), OPPONENT[self._friend.post.seat])


class PostMenu(GameMenu):
    def __init__(self, ui: Ui, go: Routes, session: Session, seat: SeatHandle | None) -> None:
        self.ui, self._friend = ui, Correspondent(session.match)
        super().__init__(ui, go, session, seat)

    def entries(self) -> list[Answer]:
        """It has no “Save as…”: a copy to come back to could take back a turn that was sent."""
        ui, friend = self.ui, self._friend
        left_out = _("Save as…"), _("Let both watch")
        back, *others = (entry for entry in super().entries() if entry[0] not in left_out)
        return [
            back,
            (_("Paste a code"), self._closing(self._go.paste_code)),
            (_("Copy my last code"), self._closing(lambda: ui.notify(_copy_code(friend)))),
            (_("The invitation…"), self._closing(partial(show_invitation, ui, friend.match))),
            *others,
        ]


class PostNote(Tips):
    """Tips during one's own turn, and what to send or paste during the friend's."""

    def __init__(
        self, ui: Ui, go: Routes, progress: Progress, friend: Correspondent, table: TableDisplay
    ) -> None:
        super().__init__(ui, progress, table)
        self._go, self.friend = go, friend

    @property
    def _waiting(self) -> bool:
        return self._controller.view.to_move == self.friend.seat

    def line(self) -> Line | None:
        if not self._waiting or self._controller.complaint:
            return None
        turns, host = len(self._controller.view.past_turns), self.friend.post.host
        text = _("Send your code to your friend, and paste theirs here.")
        if turns == 0 and host:
            text = _("Send the invitation to your friend, who moves first. Paste their code here.")
        elif turns == 0:
            text = _("Your friend moves first. Paste their code here.")
        elif turns == 1 and host:
            text = _("Send your friend the invitation and your code. Then paste their code here.")
        return text, "prompt"

    def note(self) -> Note | None:
        if not self._waiting:
            return super().note()
        ui, friend = self._ui, self.friend
        actions = [NoteButton(_("Paste a code"), "paste", self._go.paste_code, primary=True)]
        if self._controller.view.past_turns:
            copy = NoteButton(_("Copy my code"), "copy", lambda: ui.notify(_copy_code(friend)))
            actions.insert(0, copy)
        elif friend.post.host:
            invite = partial(show_invitation, ui, friend.match)
            actions.insert(0, NoteButton(_("The invitation…"), "copy", invite))
        return Note(room_over_buttons(self._controller.layout), "", "", actions=tuple(actions))
