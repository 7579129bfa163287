"""A game whose players have phones, and what each phone may see and do. It knows no network."""

from collections.abc import Callable

from roanoke_gui.platform.settings import Settings
from roanoke_gui.platform.worker import Worker
from roanoke_gui.session.help import Help
from roanoke_gui.session.match import Match
from roanoke_gui.session.notes import Notes, VillagerNote
from roanoke_gui.session.phones_as_hands import PhonesAsHands
from roanoke_gui.session.players import Person
from roanoke_gui.session.session import Session
from roanoke_gui.session.showing import is_for_the_mover_alone
from rules import Move, View
from rules.base.terms import OPPONENT, SEATS, Seat


class PhonePlayer(Person):
    """A person who moves pawns at the table, and cards on a phone once one has joined."""

    def __init__(self, match: Match, seat: Seat, settings: Callable[[], Settings]) -> None:
        super().__init__(match, seat, settings)
        self.has_phone = False
        self.view: View = match.view("onlooker")  # the phone's
        self.choosing = False  # whether the table is waiting for the phone
        self.looks_away = False  # the other player's secrets are on the computer
        # A move quotes the ticket of the view that it was made in, and so is made at most once.
        self.ticket = 0
        self.help: Help | None = None

    @property
    def offers(self) -> tuple[Move, ...]:
        return self.view.decision.moves if self.view.decision else ()

    @property
    def notes(self) -> Notes:
        return self.match.notes_of(self._seat)

    @property
    def may_ask_for_hint(self) -> bool:
        """There is none for a choice that the rules did not ask."""
        return bool(self.match.record.help and self.view.decision and self.view.decision.pending)

    def follow(self, view: View, choosing: bool) -> None:
        """The ticket goes by this seat's view alone, so that it counts no hidden move."""
        if view != self.view:
            self.view, self.ticket, self.help = view, self.ticket + 1, None
        self.choosing = choosing

    def write_note(self, villager: str, note: VillagerNote) -> None:
        if self._seat == "hunter":
            self.match.amend(notes=self.notes | {villager: note})


class PhoneSession(Session):
    def __init__(
        self,
        match: Match,
        worker: Worker,
        clock: Callable[[], float],
        settings: Callable[[], Settings],
    ) -> None:
        self.phones = {seat: PhonePlayer(match, seat, settings) for seat in SEATS}
        self._hands = PhonesAsHands(match, lambda seat: self.phones[seat].has_phone)
        super().__init__(self.phones, self._hands, worker, clock)
        self._follow()

    def seat_phones(self, joined: set[Seat]) -> bool:
        """True if that is news, which `begin` then shows."""
        before = {seat for seat, player in self.phones.items() if player.has_phone}
        for seat, player in self.phones.items():
            player.has_phone = seat in joined
        return joined != before

    def warn_onlooker(self, peeking: bool) -> None:
        """`peeking` is whether the mover is holding their secrets open on the computer."""
        private = peeking or is_for_the_mover_alone(self.showing)
        for seat, player in self.phones.items():
            player.looks_away = private and self.match.to_move == OPPONENT[seat]

    def tap(self, seat: Seat, ticket: int, notation: str) -> bool:
        """Make a move from a phone. False if it is not one that the phone is offered now."""
        player = self.phones[seat]
        move = next((move for move in player.offers if str(move) == notation), None)
        if move is None or ticket != player.ticket:
            return False
        player.ticket += 1  # even if the next view is the very same
        self._hands.submit_from_phone(player, move)
        self.advance()
        return True

    def ask_for_hint(self, seat: Seat) -> None:
        player = self.phones[seat]
        if player.may_ask_for_hint and not player.help:
            player.help = Help(self.worker, self.match.view(seat), self.match.record.seed)
            player.help.ask_for_hint()

    def _show(self) -> None:
        self._follow()
        super()._show()

    def _follow(self) -> None:
        for seat, player in self.phones.items():
            player.follow(self._hands.phones_view(seat), self._hands.is_choosing(seat))
