"""Whose view the screen may show now, and what hides the rest."""

from collections.abc import Container, Sequence
from typing import Final

from roanoke_gui.session.match import Match
from roanoke_gui.session.players import Player
from roanoke_gui.session.showing import ShowCurtain, Showing, ShowTable
from rules import Move
from rules.base.terms import Seat, seat_of_turn

BREATH_SECONDS: Final = 0.8  # to take in a turn before the next covers it


class Visibility:
    def __init__(self, match: Match) -> None:
        self.match = match

    def look(self) -> Showing:
        """Called once after each change, the move that ends the game included."""
        raise NotImplementedError

    def drop_curtain(self) -> bool:
        """False if it has none."""
        return False

    def lift_curtain(self) -> None:
        pass

    def mover_is_at_the_table(self) -> bool:
        """Until then, nothing is answered for them."""
        return True

    def pause_before_ending(self) -> float | None:
        """How long the last table stays once it is still. None while the game goes on."""
        return None if self.match.to_move else 0

    def always_asked(self) -> Container[str]:
        """The kinds of decision that are asked even when the answer is obvious."""
        return ()

    def submit(self, player: Player, moves: Sequence[Move]) -> str:
        """Have the player make moves that the table offered. Returns a notice, if there is one."""
        player.play(moves)
        return ""

    def undo(self, player: Player) -> None:
        player.undo()


class Curtain(Visibility):
    """Two people take turns at the screen, and each sees their own seat."""

    def __init__(self, match: Match) -> None:
        super().__init__(match)
        self._lifted_in = 0  # the turn; 0 while it is down
        self._replayed_in = 0

    def look(self) -> Showing:
        turn = self.match.turn
        seat = seat_of_turn(turn)
        if not self.mover_is_at_the_table():
            return ShowCurtain(seat, "turn", self.match.view("onlooker"))
        replays, self._replayed_in = turn != self._replayed_in, turn
        return ShowTable(self.match.view(seat), seat, seat, seat, replays=replays)

    def drop_curtain(self) -> bool:
        self._lifted_in = 0
        return True

    def lift_curtain(self) -> None:
        self._lifted_in = self.match.turn

    def mover_is_at_the_table(self) -> bool:
        return self._lifted_in == self.match.turn


class FixedSeat(Visibility):
    """One person's seat, all game long. With none, an onlooker's view."""

    def __init__(self, match: Match, seat: Seat | None) -> None:
        super().__init__(match)
        self._seat = seat

    def look(self) -> Showing:
        seat, near = self._seat, self._seat or "witch"
        view = self.match.view(seat or "onlooker")
        replays = self.match.to_move == seat
        return ShowTable(view, view.seat, near, near, unwatched=True, replays=replays)
