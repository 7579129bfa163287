"""A way to play is two choices: a player for each seat, and a visibility."""

from collections.abc import Callable, Mapping, Sequence

from roanoke_gui.platform.settings import Settings
from roanoke_gui.platform.worker import Worker
from roanoke_gui.session.both_watching import BothWatching
from roanoke_gui.session.characters import bot_for
from roanoke_gui.session.match import Match
from roanoke_gui.session.players import Computer, Person, Player
from roanoke_gui.session.post.correspondent import ByPost, Correspondent
from roanoke_gui.session.showing import ShowEnding, Showing, ShowTable
from roanoke_gui.session.visibility import BREATH_SECONDS, Curtain, FixedSeat, Visibility
from rules import Move
from rules.base.terms import SEATS, Seat


class Session:
    """`showing` is all that the screen may show. `on_change` is called whenever it is renewed."""

    def __init__(
        self,
        players: Mapping[Seat, Player],
        visibility: Visibility,
        worker: Worker,
        clock: Callable[[], float],
    ) -> None:
        self.players, self._visibility, self.match = players, visibility, visibility.match
        self.worker, self._now = worker, clock
        self.on_change: Callable[[], None] = lambda: None
        self.on_notice: Callable[[str], None] = lambda _text: None
        self.showing: Showing
        self._still_since = clock()

    def begin(self) -> None:
        """Show the table as it is, and only then answer the obvious, so that both can be seen."""
        self._show()
        revision = self.match.revision
        self._ask_the_mover()
        if self.match.revision != revision:
            self._show()

    def update(self, moving: bool) -> None:
        """Called every frame while the table is on top, so a dialog pauses the opponent."""
        if moving:
            self._still_since = self._now()
        rested, pause = self._now() - self._still_since, self._visibility.pause_before_ending()
        if pause is not None and not moving and rested >= pause:
            self.skip_to_ending()
        elif any(player.update(rested) for player in self.players.values()):
            self.advance()

    def advance(self) -> None:
        """After any change to the match: go on to the next decision that is worth asking."""
        self._ask_the_mover()
        self._show()

    def submit(self, seat: Seat, moves: Sequence[Move]) -> None:
        if notice := self._visibility.submit(self.players[seat], moves):
            self.on_notice(notice)
        self.advance()

    def undo(self, seat: Seat) -> None:
        self._visibility.undo(self.players[seat])
        self.advance()

    def lift_curtain(self) -> None:
        self._visibility.lift_curtain()
        self.begin()

    def drop_curtain(self) -> None:
        if not self.skip_to_ending() and self._visibility.drop_curtain():
            self._show()

    def skip_to_ending(self) -> bool:
        """False while the game goes on."""
        over = self._visibility.pause_before_ending() is not None
        if over:
            self.showing = ShowEnding(self.match.view("onlooker"))
            self.on_change()
        return over

    def who_can_concede(self) -> list[Seat]:
        """Those who can see the table. At the curtain it is not known who is asking."""
        table = self.showing
        if not isinstance(table, ShowTable):
            return []
        here = [seat for seat in SEATS if self.players[seat].is_here]
        return [seat for seat in here if table.audience in (seat, "onlooker")]

    def concede(self, seat: Seat) -> None:
        self.match.concede(seat)
        self.advance()

    def switch_help(self) -> None:
        self.match.amend(help=not self.match.record.help)
        if isinstance(self.showing, ShowTable) and self.showing.view.decision:
            self._show()

    def seat_computers(self) -> None:
        """Anew, after the record has been given another strength."""
        for seat, player in self.players.items():
            if isinstance(player, Computer):
                player.play_as(bot_for(self.match.record, seat))

    def switch_seating(self) -> None:
        """Between the curtain and both watching."""
        self.match.amend(both_watching=not self.match.record.both_watching)
        self._visibility = _visibility_for(self.match)
        self.begin()

    def _ask_the_mover(self) -> None:
        if (seat := self.match.to_move) and self._visibility.mover_is_at_the_table():
            self.players[seat].take_turn(self._visibility.always_asked())

    def _show(self) -> None:
        self._still_since = self._now()
        if self.match.view("onlooker").ending == "conceded":  # there is no move to play out
            self.skip_to_ending()
        else:
            self.showing = self._visibility.look()
            self.on_change()


def session_for(
    match: Match, worker: Worker, clock: Callable[[], float], settings: Callable[[], Settings]
) -> Session:
    """The players and the visibility that the match's record asks for."""
    record = match.record
    pause = BREATH_SECONDS if len(record.computer) == len(SEATS) else 0
    players: dict[Seat, Player] = {seat: Person(match, seat, settings) for seat in SEATS}
    for seat in record.computer:
        players[seat] = Computer(match, seat, bot_for(record, seat), worker, pause)
    if record.post:
        friend = Correspondent(match)
        players[friend.seat] = friend
    return Session(players, _visibility_for(match), worker, clock)


def _visibility_for(match: Match) -> Visibility:
    if match.record.post:
        return ByPost(match)
    if computer := match.record.computer:
        return FixedSeat(match, next((seat for seat in SEATS if seat not in computer), None))
    return BothWatching(match) if match.record.both_watching else Curtain(match)
