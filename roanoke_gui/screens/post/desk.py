"""All the ways into a game by post: starting one, an invitation, a pasted code, and the list."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from roanoke_gui.platform.store import cause_of
from roanoke_gui.platform.worker import Worker
from roanoke_gui.screens.play.briefing import BriefingScene, needs_briefing
from roanoke_gui.screens.play.ending import EndingScene
from roanoke_gui.screens.post.games import PostGamesScene
from roanoke_gui.screens.post.inviting import JoinScene, show_invitation
from roanoke_gui.screens.post.presenter import PostNote, PostPresenter
from roanoke_gui.screens.post.wording import friend_of
from roanoke_gui.screens.routes import Routes
from roanoke_gui.session.match import Match
from roanoke_gui.session.names import full_name
from roanoke_gui.session.post.invitation import Invitation, by_post
from roanoke_gui.session.session import session_for
from roanoke_gui.storage import sent_pictures
from roanoke_gui.storage.delivery import deliver
from roanoke_gui.storage.invitations import was_written_here
from roanoke_gui.storage.post_box import OpenElsewhere, PostBox
from roanoke_gui.storage.progress import Progress
from roanoke_gui.table.scene import TableScene
from roanoke_gui.ui.drawing.canvas import Pen
from roanoke_gui.ui.scene import Ui
from roanoke_gui.ui.widgets import clipboard
from roanoke_gui.ui.widgets.question import Answer, Question
from rules.base.files import BadInput
from rules.base.language import _
from rules.base.terms import SEATS, Seat
from rules.game import moves_by_turn


class PostDesk:
    def __init__(
        self, ui: Ui, go: Routes, box: PostBox, worker: Worker, progress: Progress
    ) -> None:
        self._ui, self._go, self._box, self._worker, self._progress = ui, go, box, worker, progress

    def games(self) -> None:
        self._ui.open(PostGamesScene(self._ui, self._go, self._box, self._open_listed))

    def invite(self, match: Match) -> None:
        names = {it: self._ui.canvas.elide(match.names[it], 110, Pen()) for it in SEATS}
        answers = [(full_name(names, it), partial(self._start, match, it)) for it in SEATS]
        text = _("Your friend takes the other one. Play by post is for friends who do not cheat.")
        self._ui.open(Question(self._ui, _("Which side is yours?"), text, *answers, favoured=False))

    def resume(self, match: Match) -> None:
        """From a copy of its save, which never takes the place of the game that is here."""
        assert match.record.post
        try:
            kept = self._box.find(match.record.post.game)
            if kept is None:
                self._box.keep(match)
        except BadInput as problem:
            self._refuse(_("This game cannot be opened"), problem)
        else:
            self._play(kept or match)

    def paste(self) -> None:
        ui, delivery = self._ui, deliver(self._box, clipboard.pasted())
        if isinstance(ui.scene, CodeRefused):
            ui.close(ui.scene)
        if not delivery.advanced:
            answers = self._way_to(delivery.about)
            ui.open(CodeRefused(ui, _("Nothing has changed"), delivery.problem, *answers))
            return
        here = self._at_the_table()
        match = here if here and here in delivery.advanced else delivery.advanced[0]
        self._leave_for(partial(self._play, match))
        for other in delivery.advanced:
            if other is not match:
                words = _("A turn has arrived in another game too. Opponent: {name}.")
                ui.notify(words.format(name=friend_of(other.record)))
        if delivery.problem:
            ui.notify(f"{_('One of the codes was left out.')} {delivery.problem}")

    def accept(self, invitation: Invitation) -> None:
        ui, sent = self._ui, invitation.match
        assert sent.record.post
        try:
            kept = self._box.find(sent.record.post.game)
        except OpenElsewhere as problem:
            self._refuse(_("This game cannot be opened"), problem)
            return
        except BadInput:
            kept = None  # its file is damaged, and the invitation restores it
        if kept.record.post != sent.record.post if kept else was_written_here(sent.record.post):
            text = _("Send this file to your friend. It is for them to open, on their computer.")
            ui.open(Question(ui, _("This is your own invitation"), text, *self._way_to(kept)))
        elif kept is None:
            self._leave_for(partial(self._join, invitation))
        elif kept.to_move is None or _goes_on_from(kept, sent):
            ui.notify(_("You have joined this game already."))
            self._leave_for(partial(self._play, kept))
        elif _goes_on_from(sent, kept):
            self._leave_for(partial(self._catch_up, kept, invitation))
        else:
            text = _("Your copy of this game differs from your friend’s. Play on from theirs?")
            answer = _("Take theirs"), partial(self._catch_up, kept, invitation)
            ui.open(Question(ui, _("The copies differ"), text, answer))

    def _start(self, match: Match, seat: Seat) -> None:
        self._box.keep(by_post(match, seat))

        def begin() -> None:
            self._play(match)
            show_invitation(self._ui, match)

        self._briefed(match, begin)

    def _join(self, invitation: Invitation) -> None:
        match, post = invitation.match, invitation.match.record.post
        assert post

        def join(name: str) -> None:
            match.amend(names=match.record.names | {post.seat: name})
            if self._take(invitation):
                if self._box.has_ended_before(match):
                    self._ui.notify(
                        _("This game has been finished once already, so the witch is no secret.")
                    )
                self._briefed(match, partial(self._play, match))

        # Only a guest's first code carries a name, so it is too late to ask after that.
        if post.host or len(moves_by_turn(match.game)) > len(SEATS) or match.to_move is None:
            join(match.record.names[post.seat])
        else:
            self._ui.open(JoinScene(self._ui, match, join))

    def _catch_up(self, kept: Match, invitation: Invitation) -> None:
        match, own = invitation.match, kept.record
        assert own.post
        names = match.record.names | {own.post.seat: own.names[own.post.seat]}
        match.amend(names=names, notes=own.notes, help=own.help)
        if self._take(invitation):
            self._ui.notify(_("The invitation has brought your game up to date."))
            self._play(match)

    def _take(self, invitation: Invitation) -> bool:
        try:
            self._box.keep(invitation.match)
            sent_pictures.keep(invitation.pictures)
        except BadInput as problem:
            self._refuse(_("This game cannot be opened"), problem)
            return False
        except OSError as error:
            words = _("The invitation’s pictures cannot be kept: {cause}.")
            self._ui.notify(words.format(cause=cause_of(error)))
        return True

    def _briefed(self, match: Match, begin: Callable[[], None]) -> None:
        if needs_briefing(setup := match.view("onlooker").setup):
            self._ui.show(BriefingScene(self._ui, setup, begin))
        else:
            begin()

    def _open_listed(self, path: Path) -> None:
        try:
            if match := self._box.find(path.stem):
                self._play(match)
        except BadInput as problem:
            self._refuse(_("This game cannot be opened"), problem)

    def _play(self, match: Match) -> None:
        ui = self._ui
        session = session_for(match, self._worker, ui.now, lambda: ui.settings)
        PostPresenter(ui, self._go, session, self._progress, self._box.flush, self._start).begin()

    def _at_the_table(self) -> Match | None:
        layers = (scene.layer for scene in self._ui.scenes if isinstance(scene, TableScene))
        return next((it.friend.match for it in layers if isinstance(it, PostNote)), None)

    def _way_to(self, match: Match | None) -> list[Answer]:
        """There is none to a game that is on the screen."""
        ended = [scene.match for scene in self._ui.scenes if isinstance(scene, EndingScene)]
        if match is None or match in (self._at_the_table(), *ended):
            return []
        return [(_("Open the game"), partial(self._leave, partial(self._play, match)))]

    def _leave_for(self, go_on: Callable[[], None]) -> None:
        """It asks first in a game of another kind, where somebody else may be at the screen."""
        ui = self._ui
        playing = any(getattr(scene.subject(), "to_move", None) for scene in ui.scenes)
        if playing and not self._at_the_table():
            text = _("You will leave this game for the one played by post.")
            answer = _("Open the game"), partial(self._leave, go_on)
            ui.open(Question(ui, _("Open another game?"), text, answer))
        else:
            self._leave(go_on)

    def _leave(self, go_on: Callable[[], None]) -> None:
        for scene in self._ui.scenes:
            scene.quitting()  # so that a deck being built is kept
        self._go.title()
        go_on()

    def _refuse(self, title: str, problem: BadInput) -> None:
        self._ui.open(Question(self._ui, title, str(problem)))


class CodeRefused(Question):
    """Pasting again takes its place."""


def _goes_on_from(later: Match, earlier: Match) -> bool:
    """Whether it has all the turns that were ended in the other, and is over if that is."""
    ended = moves_by_turn(earlier.game)[:-1]
    has_all = moves_by_turn(later.game)[: len(ended)] == ended
    return has_all and (earlier.to_move is not None or later.to_move is None)
