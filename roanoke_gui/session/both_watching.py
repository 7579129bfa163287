"""Both watching: the table stays open, and the curtain falls only for a private choice.

Whether it falls must itself tell nothing. So it also falls where the rules pass over a step
because no card in the hand can be paid for, and a private choice is never a step of undo.
"""

from collections.abc import Container, Sequence
from dataclasses import replace
from typing import Final

from roanoke_gui.session.match import Match
from roanoke_gui.session.players import Player
from roanoke_gui.session.showing import (
    Behind,
    ShowCurtain,
    Showing,
    ShowSecrets,
    ShowTable,
    is_first_decision,
)
from roanoke_gui.session.visibility import Visibility
from rules import Move, View
from rules.base.language import _
from rules.base.terms import seat_of_turn
from rules.core.decision import Decision, DecisionKind
from rules.core.moves import PLAIN, SKIP, with_familiar
from rules.core.queries import open_view, why_not
from rules.text.refusals import explain

PRIVATE_CHOICES: Final[tuple[DecisionKind, ...]] = (
    "play", "keep", "hand-limit", "discard-cost", "search", "peek", "foresee",
)  # fmt: skip


class BothWatching(Visibility):
    def __init__(self, match: Match) -> None:
        super().__init__(match)
        self._down = True  # by the players' wish, or because the game has just been opened
        self._alone = False  # the mover has lifted it for a private choice
        self._meeting_herself = self._met_herself = False
        self._playing_with: Move | None = None  # `play`, or `play familiar`: a card is to be chosen
        self._last_open: View | None = None
        self._seen_by_both: View | None = None  # as a private choice began

    def look(self) -> Showing:
        onlooker = self.match.view("onlooker")
        if onlooker.winner:
            last = seat_of_turn(onlooker.turn)
            view = replace(onlooker, seat=last)
            return ShowTable(view, "onlooker", last, "witch", "open", since=self._seen_by_both)
        own = self.match.movers_view()
        seat, private = own.to_move, self._is_private()
        assert seat
        self._alone &= private
        if self._meeting_herself:
            return ShowSecrets(own)
        if self._down:
            behind: Behind = "choice" if private else "open-table"
            return ShowCurtain(seat, "turn" if self._is_to_meet_herself() else behind, onlooker)
        if self._alone:
            begun = self._playing_with is not None
            return ShowTable(self._choice(own), seat, seat, seat, "choice", can_take_back=begun)
        if private:
            self._seen_by_both = self._last_open
            return ShowCurtain(seat, "choice" if self._playing_with else "sudden-choice", onlooker)
        view, since, first = (
            open_view(onlooker, own.decision),
            self._seen_by_both,
            not self._last_open,
        )
        self._last_open, self._seen_by_both = view, None
        return ShowTable(view, "onlooker", seat, "witch", "open", since=since, replays=first)

    def drop_curtain(self) -> bool:
        self._down, self._alone, self._meeting_herself = True, False, False
        return True

    def lift_curtain(self) -> None:
        self._meeting_herself = self._is_to_meet_herself()
        self._met_herself |= self._meeting_herself
        self._down, self._alone = False, self._is_private()

    def mover_is_at_the_table(self) -> bool:
        return not (self._down or self._meeting_herself or self._is_private())

    def always_asked(self) -> Container[str]:
        return PRIVATE_CHOICES

    def submit(self, player: Player, moves: Sequence[Move]) -> str:
        if self._alone:
            self._choose_privately(player, moves)
            return ""
        view = self.match.movers_view()
        if moves[0].verb == "play":
            self._playing_with = moves[0]
        elif refusal := why_not(view, moves[0]):  # she has tried the ritual on a decoy
            return explain(view, refusal)
        else:
            player.play(moves)
            if moves[0].verb == "exonerate" and self.match.to_move:
                return _("Look at your secrets to see which suspect you drew.")
        return ""

    def undo(self, player: Player) -> None:
        pawn, self._playing_with = self._playing_with, None
        if pawn is None:
            player.undo()

    def _choose_privately(self, player: Player, moves: Sequence[Move]) -> None:
        pawn, self._playing_with = self._playing_with, None
        if self.match.unasked_play is not None:
            self.match.answer_unasked_play()
        elif pawn is None:
            player.play(moves, undoable=False)
        elif moves[0] != SKIP:
            first = moves[0] if pawn == PLAIN["play"] else with_familiar(moves[0])
            player.play([first, *moves[1:]])

    def _is_to_meet_herself(self) -> bool:
        view = self.match.view("onlooker")
        return view.to_move == "witch" and is_first_decision(view) and not self._met_herself

    def _is_private(self) -> bool:
        decision = self.match.movers_view().decision
        asked = decision is not None and decision.kind in PRIVATE_CHOICES
        return asked or bool(self._playing_with) or self.match.unasked_play is not None

    def _choice(self, view: View) -> View:
        """The mover's own view, asking only what is private."""
        assert view.decision
        if (prices := self.match.unasked_play) is not None:
            return replace(_which_card(view, []), prices=prices)
        if pawn := self._playing_with:
            plays = [move for move in view.decision.moves if move._replace(card=None) == pawn]
            return _which_card(view, plays)
        return view


def _which_card(view: View, moves: list[Move]) -> View:
    assert view.decision
    plays = {move._replace(familiar=False): view.decision.costs[move] for move in moves}
    return replace(view, decision=Decision("play", left=1, costs=plays, moves=(*plays, SKIP)))
