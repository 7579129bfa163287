"""The guided game as a session: two pupils, and the curtain between them."""

from collections.abc import Callable, Container, Sequence

from roanoke_gui.platform.settings import Settings
from roanoke_gui.platform.worker import Worker
from roanoke_gui.session.guide.opening import deal, lead_in
from roanoke_gui.session.match import Match
from roanoke_gui.session.players import Person
from roanoke_gui.session.record import Record
from roanoke_gui.session.session import Session
from roanoke_gui.session.visibility import Curtain
from rules import Move
from rules.base.language import _
from rules.base.terms import SEATS, Seat
from rules.core.moves import PLAIN


def guided_match(names: dict[Seat, str], seed: int | None = None) -> Match:
    return Match(deal(seed), names, Record(guided=True))


def guided_session(
    match: Match, worker: Worker, clock: Callable[[], float], settings: Callable[[], Settings]
) -> Session:
    pupils = {seat: Pupil(match, seat, settings) for seat in SEATS}
    return Session(pupils, Curtain(match), worker, clock)


class Pupil(Person):
    """A person who makes the guide's moves while it leads, and any moves after that."""

    def take_turn(self, always_asked: Container[str]) -> None:
        while (lead := lead_in(self.match.game)) and not lead.step.words:
            self.match.choose(lead.ahead[:1], undoable=False)
        if lead is None:
            super().take_turn(always_asked)

    def objection(self, moves: Sequence[Move]) -> str:
        lead = lead_in(self.match.game)
        if lead is None:
            return ""
        # A shortcut past the first favor would skip what the guide says of decoys.
        if tuple(moves) == lead.ahead[: len(moves)] and PLAIN["convert"] not in moves[1:]:
            return ""
        return _("Follow the arrow for now. From turn 5, every choice is yours.")

    def play(self, moves: Sequence[Move], undoable: bool = True) -> None:
        was_led = lead_in(self.match.game) is not None
        super().play(moves, undoable)
        if was_led and lead_in(self.match.game) is None:
            # No sooner: a warning would hold up a led turn for some witches, and not for others.
            self.match.amend(help=True)
