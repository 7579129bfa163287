"""The one object in the window that owns a `Game`."""

from collections.abc import Sequence
from typing import Literal

from roanoke_gui.play.automatic import obvious_move, upkeep_move
from rules import Game, Move, View
from rules.events import REVEALING
from rules.game import new_game, setup_of
from rules.terms import OPPONENT, Audience, Seat

UndoBar = Literal["start-of-turn", "secret-seen"]


class Match:
    def __init__(self, game: Game, names: dict[Seat, str] | None = None) -> None:
        self._game = game
        self.names: dict[Seat, str] = names or {"witch": "", "hunter": ""}  # empty: unnamed
        self._undo: list[Game] = []  # the game before each choice made by hand
        self._redo: list[Game] = []
        self._doing_all_upkeep = False

    @property
    def to_move(self) -> Seat | None:
        return self._game.to_move

    def view(self, seat: Audience) -> View:
        return self._game.view(seat)

    def view_after(self, move: Move) -> View | None:
        """The mover's view after a legal move, unless that would show what is hidden now."""
        seat, trial = self._game.to_move, self._game.clone()
        assert seat
        if move.verb == "end" or _reveals(trial, move):
            return None
        return trial.view(seat)

    def choose(self, moves: Sequence[Move]) -> None:
        """Make moves that the player chose with one gesture, as one step of undo."""
        self._remember()
        for move in moves:
            self._make(move)

    def do_all_upkeep(self) -> None:
        """Have `answer_the_obvious` use every upkeep effect, and pay every ally."""
        self._remember()
        self._doing_all_upkeep = True

    def answer_the_obvious(self, accept_influence: bool) -> None:
        """Go on to the next decision that is worth asking."""
        while seat := self._game.to_move:
            view = self._game.view(seat)
            if view.decision and view.decision.kind == "action":
                self._doing_all_upkeep = False
            move = upkeep_move(view) if self._doing_all_upkeep else None
            if move is None:
                move = obvious_move(view, accept_influence)
                if move is None or self.view_after(move) is None:
                    return
            self._make(move)

    def undo_bar(self) -> UndoBar | None:
        """Why nothing can be undone, if that is so."""
        if self._undo:
            return None
        events = self._game.view("onlooker").this_turn
        return "secret-seen" if any(it.kind in REVEALING for it in events) else "start-of-turn"

    @property
    def can_redo(self) -> bool:
        return bool(self._redo)

    def undo(self) -> None:
        self._redo.append(self._game)
        self._game = self._undo.pop()
        self._doing_all_upkeep = False

    def redo(self) -> None:
        self._undo.append(self._game)
        self._game = self._redo.pop()

    def concede(self, seat: Seat) -> None:
        self._game.concede(seat)
        self._forget()

    def rematch(self) -> "Match":
        """A new deal of the same game, with sides swapped."""
        names = {OPPONENT[seat]: name for seat, name in self.names.items()}
        return Match(new_game(setup_of(self._game)), names)

    def _remember(self) -> None:
        self._undo.append(self._game.clone())
        self._redo.clear()

    def _forget(self) -> None:
        self._undo.clear()
        self._redo.clear()

    def _make(self, move: Move) -> None:
        if _reveals(self._game, move) or move.verb == "end" or self._game.winner:
            self._forget()


def _reveals(game: Game, move: Move) -> bool:
    """Make the move, and tell whether anything hidden came to light."""
    before = len(game.view("onlooker").this_turn)
    game.apply(move)
    return any(event.kind in REVEALING for event in game.view("onlooker").this_turn[before:])
