"""Phones as hands: both watch the table, and a seat with a phone chooses on it, with no curtain.

A seat without one is treated just as where both watch.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace

from roanoke_gui.session.both_watching import BothWatching
from roanoke_gui.session.match import Match
from roanoke_gui.session.players import Player
from roanoke_gui.session.showing import Showing, ShowTable
from rules import Move, View
from rules.base.language import _
from rules.base.terms import Audience, Seat
from rules.core.moves import PLAIN


class PhonesAsHands(BothWatching):
    def __init__(self, match: Match, has_phone: Callable[[Seat], bool]) -> None:
        super().__init__(match)
        self._has_phone = has_phone
        self._at_the_screen = False  # the mover has a phone, but makes this one choice without it

    def look(self) -> Showing:
        seat = self.match.to_move
        private = seat is not None and self._is_private()
        self._at_the_screen &= private
        if seat is None or self._at_the_screen or not self._has_phone(seat):
            return super().look()
        self._down = self._alone = self._meeting_herself = False
        self._met_herself |= seat == "witch"
        if private:
            view = self._last_open = replace(self._watchers_view("onlooker"), seat=seat)
            waiting = ShowTable(view, "onlooker", seat, "witch", "open", on_phone=True)
            return replace(waiting, can_take_back=self._playing_with is not None)
        table = super().look()
        assert isinstance(table, ShowTable)
        return replace(table, on_phone=True)

    def drop_curtain(self) -> bool:
        """Over a seat with a phone it falls only for a private choice, to make that here."""
        self._at_the_screen = self._is_private()
        return super().drop_curtain()

    def submit(self, player: Player, moves: Sequence[Move]) -> str:
        seat, notice = self.match.to_move, super().submit(player, moves)
        if notice and moves[0].verb == "exonerate" and seat and self._has_phone(seat):
            return _("Your phone shows which suspect you drew.")
        return notice

    def phones_view(self, seat: Seat) -> View:
        """The seat's own view. Its decision has only the moves that are made on the phone."""
        if seat != self.match.to_move:
            return self._watchers_view(seat)
        view = self.match.view(seat)
        if self._is_private():
            return self._choice(view)
        view = self.match.view_via_skill() or view
        assert view.decision
        moves = tuple(move for move in view.decision.moves if move.card or view.looking)
        return replace(view, decision=replace(view.decision, moves=moves))

    def is_choosing(self, seat: Seat) -> bool:
        return seat == self.match.to_move and self._is_private()

    def submit_from_phone(self, player: Player, move: Move) -> None:
        if self._is_private():
            self._choose_privately(player, [move])
        elif self.match.view_via_skill():
            player.play([PLAIN["use"], move])
        else:
            player.play([move])

    def _watchers_view(self, audience: Audience) -> View:
        """It stands still while a card may be played: where the rules passed that step over,
        because the hand can pay for none, the game has already gone further."""
        match = self.match
        decision = match.movers_view().decision if match.to_move else None
        if decision and (decision.kind == "play" or match.unasked_play is not None):
            return match.view_before_last_move(audience)
        return match.view(audience)
