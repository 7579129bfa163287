"""Starting, moving and stopping one game's server, and how that went."""

import errno

from roanoke_gui.phones.addresses import local_addresses
from roanoke_gui.phones.host import Host, Presence
from roanoke_gui.platform.store import cause_of
from roanoke_gui.screens.routes import Listening
from roanoke_gui.session.names import full_name
from roanoke_gui.session.phone_session import PhoneSession
from rules.base.language import _
from rules.base.terms import SEATS, Seat


def _cause(error: OSError) -> str:
    usual: dict[int | None, str] = {
        errno.EADDRINUSE: _("another program uses that port"),
        errno.EADDRNOTAVAIL: _("it is not this computer’s address"),
    }
    return usual.get(error.errno) or cause_of(error)


class Service:
    def __init__(self, session: PhoneSession, listening: Listening) -> None:
        self.session, self._listening = session, listening
        self.names = session.match.names
        self._listed = local_addresses()
        self.address = listening.address or self._listed[0]
        self.host: Host | None = None
        self.problem = ""

    @property
    def addresses(self) -> list[str]:
        return self._listed if self.address in self._listed else [self.address, *self._listed]

    def list_addresses_again(self) -> bool:
        """True if they have changed, as when the computer joins a network."""
        before, self._listed = self._listed, local_addresses()
        return before != self._listed

    @property
    def joined(self) -> set[Seat]:
        return self.host.joined if self.host else set()

    def presence(self) -> dict[Seat, Presence]:
        return {seat: self.host.presence(seat) if self.host else "awaited" for seat in SEATS}

    def listen(self) -> None:
        self.stop()
        self._listening.wanted, self.problem = True, ""
        try:
            self.host = Host(self.session, self.address, self._listening.port)
        except OSError as error:
            words = _("Phones cannot be served at {address}: {cause}. Try another address.")
            self.problem = words.format(address=self.address, cause=_cause(error))
            self._listening.announce(self.problem)
        else:
            for seat in SEATS:
                self._announce(seat)

    def choose_address(self, address: str) -> None:
        moved = address != self.address
        self.address = self._listening.address = address
        if moved and self._listening.wanted:
            self.listen()

    def new_link(self, seat: Seat) -> None:
        assert self.host
        self.host.server.new_link(seat)
        self._announce(seat)

    def stop(self) -> None:
        host, self.host = self.host, None
        if host:
            host.stop()

    def _announce(self, seat: Seat) -> None:
        assert self.host
        self._listening.announce(f"{full_name(self.names, seat)}: {self.host.server.url(seat)}")
