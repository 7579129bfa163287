"""A game with phones on the screen. Its server lives for as long as one of its scenes is shown."""

from functools import partial

from roanoke_gui.platform.worker import Worker
from roanoke_gui.screens.phones.layer import PhoneLayer
from roanoke_gui.screens.phones.links import LinksScene
from roanoke_gui.screens.phones.service import Service
from roanoke_gui.screens.play.game_menu import GameMenu
from roanoke_gui.screens.play.peek import PeekScene
from roanoke_gui.screens.play.presenter import Presenter
from roanoke_gui.screens.routes import Routes
from roanoke_gui.session.match import Match
from roanoke_gui.session.phone_session import PhoneSession
from roanoke_gui.session.seat_handle import SeatHandle
from roanoke_gui.session.showing import ShowEnding
from roanoke_gui.storage.progress import Progress
from roanoke_gui.ui.actions import Action
from roanoke_gui.ui.scene import Scene, Ui
from rules.base.language import N_


class PhonePresenter(Presenter):
    def __init__(
        self, ui: Ui, go: Routes, worker: Worker, progress: Progress, match: Match
    ) -> None:
        self._session = PhoneSession(match, worker, ui.now, lambda: ui.settings)
        self.service = Service(self._session, go.listening)
        super().__init__(ui, go, self._session, partial(PhoneLayer, ui, progress, self.service))
        self._begun = False
        self._stage: Scene | None = None  # the lowest scene, while this game is on the screen
        self._presence = self.service.presence()

    def show_links(self) -> None:
        """The way in. The table is set once the phones have joined, or the players wait no more."""
        if self.go.listening.wanted:
            self.service.listen()
        self._stage = LinksScene(
            self.ui, self.service, self._begin, self._do_without, self.go.title
        )
        self.ui.show(self._stage)
        self.ui.each_frame(self._update)

    def present(self) -> None:
        super().present()
        self._stage = self.ui.scenes[0]

    def menu(self) -> None:
        if not self.session.skip_to_ending():
            phones = N_("Phones…"), self._open_links
            self.ui.open(GameMenu(self.ui, self.go, self.session, self._seat, phones))

    def _peek(self, seat: SeatHandle, held: Action) -> None:
        if held == "peek" and seat.shown.waits_for_phone:
            self.session.drop_curtain()
        else:
            super()._peek(seat, held)

    def _begin(self) -> None:
        self._begun = True
        self._session.seat_phones(self.service.joined)
        self.begin()

    def _open_links(self) -> None:
        self.ui.open(LinksScene(self.ui, self.service, None, self._do_without, None))

    def _do_without(self) -> None:
        match = self.session.match
        match.amend(phones=False)
        self.go.play(match)

    def _update(self) -> bool:
        ui, service = self.ui, self.service
        if ui.scenes[0] is not self._stage or (
            self._begun and isinstance(self.session.showing, ShowEnding)
        ):
            service.stop()
            return False
        # A dialog may hold a move of its own, which one from a phone would make stale.
        paused = not self._begun or ui.scene is not self._stage
        if not paused and self._session.seat_phones(service.joined):
            self.session.begin()
        if self._begun:
            self._session.warn_onlooker(peeking=isinstance(ui.scene, PeekScene))
        # No phone tells how a move ends before the table does.
        in_suspense = not paused and self._table is not None and self._table.animator.in_suspense
        if service.host and not in_suspense:
            service.host.update(paused)
        if (presence := service.presence()) != self._presence:
            self._presence = presence
            ui.redraw()
        return True
