"""Carries each phone's requests to the session, and each seat's page to its phone."""

from typing import Literal, assert_never

from roanoke_gui.phones import protocol
from roanoke_gui.phones.files import servable_files
from roanoke_gui.phones.page import language_code, page_for
from roanoke_gui.phones.server import PhoneServer
from roanoke_gui.session.phone_session import PhoneSession
from rules.base.language import _
from rules.base.terms import SEATS, Seat

Presence = Literal["awaited", "here", "away"]


class Host:
    def __init__(self, session: PhoneSession, address: str, port: int = 0) -> None:
        """Raises `OSError` if it cannot listen there."""
        self._session, self._files = session, servable_files()
        self.server = PhoneServer(address, port, self._files)
        self._made_from: dict[Seat, object] = {}

    def presence(self, seat: Seat) -> Presence:
        link = self.server.links[seat]
        return "here" if link.connection else "away" if link.device else "awaited"

    @property
    def joined(self) -> set[Seat]:
        return {seat for seat in SEATS if self.server.links[seat].device}

    def update(self, paused: bool) -> None:
        """Every frame. It takes one request of each seat at most, so none can hold a frame up."""
        for seat, link in self.server.links.items():
            if link.inbox:
                self._carry_out(seat, link.inbox.popleft(), paused)
        for seat in self.joined:
            self._renew_page(seat, paused)

    def stop(self) -> None:
        over = self._session.match.to_move is None
        for seat in self.joined if over else ():
            self._renew_page(seat, paused=False)
        closed = _("The game has been put away. When it goes on, scan the new code.")
        self.server.stop("" if over else closed)

    def _carry_out(self, seat: Seat, request: protocol.Request, paused: bool) -> None:
        match request:
            case protocol.Tap():
                if paused or not self._session.tap(seat, request.ticket, request.move):
                    self.server.notify(seat, _("That move is no longer on offer."))
            case protocol.AskForHint():
                self._session.ask_for_hint(seat)
            case protocol.WriteNote():
                self._session.phones[seat].write_note(request.villager, request.entry)
            case _:
                assert_never(request)

    def _renew_page(self, seat: Seat, paused: bool) -> None:
        player = self._session.phones[seat]
        hinted = player.help is not None and player.help.update()
        sources = (player.ticket, player.help, player.match.record, paused, language_code())
        made_from = self.server.links[seat], player.looks_away, sources
        if hinted or made_from != self._made_from.get(seat):
            self._made_from[seat] = made_from
            self.server.show(seat, page_for(seat, player, self._files, paused))
