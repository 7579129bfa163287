"""The one object in the window that owns a `Game`."""

from collections.abc import Callable, Container, Iterator, Sequence
from itertools import chain, pairwise
from typing import Any, Literal

from roanoke_gui.session.automatic import obvious_move, skill_begins_with_a_card, upkeep_move
from roanoke_gui.session.notes import Notes
from roanoke_gui.session.record import GameStatus, Record
from rules import Game, IllegalMove, Move, View
from rules.base.terms import Audience, Seat
from rules.core.events import REVEALING
from rules.core.moves import PLAIN
from rules.game import (
    from_save,
    moments,
    moves_by_turn,
    new_game,
    restarted,
    setup_of,
    to_save,
    with_influence_to_spare,
)
from rules.saves import Save

UndoBar = Literal["start-of-turn", "secret-seen"]


class Match:
    def __init__(
        self, game: Game, names: dict[Seat, str] | None = None, record: Record | None = None
    ) -> None:
        self._game = game
        self.record = record or Record()
        self.revision = 0  # rises whenever there is something new to save
        if names:
            self.amend(names=names)
        self.resets = 0  # how often another game has taken this one's place
        self._undo: list[Game] = []  # the game before each choice made by hand
        self._redo: list[Game] = []
        self._doing_all_upkeep = False
        # The game after so many turns, kept so that a replay costs no more late in a game.
        self._trailing: tuple[int, Game] | None = None
        self._last: tuple[Game, Move] | None = None  # the latest move, and the game before it
        self.before_move: Callable[[Move], None] = lambda _move: None  # a puzzle lays its cards

    def reset(self, game: Game) -> None:
        self._game, self._trailing, self._last = game, None, None
        self.forget_undo()
        self.resets += 1

    @classmethod
    def from_save(cls, save: Save) -> "Match":
        game, record = from_save(save), Record.of(save)
        kept = record.but(
            title="", saved_at=None, standing=None, undo=(), redo=(), unasked_play=False
        )
        match = cls(game, record=kept)
        if game.to_move:
            match._retrace(record)
        return match

    def to_save(self, **details: Any) -> Save:
        """`details` are fields of the record, for this save alone."""
        ahead = [_this_turn(game) for game in (self._game, *reversed(self._redo))]
        record = self.record.but(
            standing=self.standing(),
            undo=[len(_this_turn(game)) for game in self._undo],
            redo=[list(map(str, after[len(before) :])) for before, after in pairwise(ahead)],
            unasked_play=self.unasked_play is not None,
            **details,
        )
        return to_save(self._game, record.model_dump(mode="json"))

    def standing(self) -> GameStatus:
        view = self._game.view("onlooker")
        scenario = view.setup.scenario.name
        return GameStatus(scenario=scenario, turn=view.turn, winner=view.winner, ending=view.ending)

    def amend(self, **changes: Any) -> None:
        """Change fields of the record."""
        self.record = self.record.but(**changes)
        self.revision += 1

    @property
    def names(self) -> dict[Seat, str]:
        return self.record.shown_names()

    @property
    def to_move(self) -> Seat | None:
        return self._game.to_move

    @property
    def turn(self) -> int:
        return self._game.view("onlooker").turn

    @property
    def unasked_play(self) -> dict[str, int] | None:
        """The hand's prices, if the last move passed over a step that plays a card because none
        could be paid for. Where both watch, the session must act as if it had been asked."""
        return _prices_if_passed_over(*self._last) if self._last else None

    def answer_unasked_play(self) -> None:
        self._last = None
        self.revision += 1

    def notes_of(self, seat: Audience) -> Notes:
        return self.record.notes if seat == "hunter" else {}

    def view(self, seat: Audience) -> View:
        return self._game.view(seat)

    def movers_view(self) -> View:
        assert self.to_move
        return self._game.view(self.to_move)

    def view_before_last_turn(self, seat: Audience) -> View:
        """The seat's view as the last finished turn began."""
        turns = moves_by_turn(self._game)[:-2]
        done, game = self._trailing or (0, restarted(self._game))
        for move in chain.from_iterable(turns[done:]):
            game.apply(move)
        self._trailing = len(turns), game
        return game.view(seat)

    def view_before_last_move(self, seat: Audience) -> View:
        """No further back than the start of this turn."""
        *past, this_turn = moves_by_turn(self._game)
        if not this_turn:
            return self._game.view(seat)
        if self._last:
            return self._last[0].view(seat)
        game = restarted(self._game)
        for move in chain(*past, this_turn[:-1]):
            game.apply(move)
        return game.view(seat)

    def views_so_far(self, seat: Audience) -> list[View]:
        """The seat's view as each turn began, after each action, and now."""
        return [moment.view(seat) for _turn, moment in moments(self._game)]

    @property
    def game(self) -> Game:
        """With all its secrets: for the judge of a lesson, and the replay of a finished game."""
        return self._game

    def view_after(self, move: Move) -> View | None:
        """The mover's view after a legal move, unless that would show what is hidden now."""
        seat, trial = self._game.to_move, self._game.clone()
        assert seat
        if move.verb == "end" or _reveals(trial, move):
            return None
        return trial.view(seat)

    def view_via_skill(self) -> View | None:
        """The mover's view after using the skill on offer, if that asks for a card to play."""
        offered = self.to_move and skill_begins_with_a_card(self.movers_view())
        after = self.view_after(PLAIN["use"]) if offered else None
        return after if after and after.decision and after.decision.kind == "play" else None

    def choose(self, moves: Sequence[Move], undoable: bool = True) -> None:
        """Make the moves of one gesture, as a step of undo or else as part of the step before."""
        if undoable:
            self._remember()
        self._redo.clear()
        for move in moves:
            self._make(move)

    def do_all_upkeep(self) -> None:
        """Have `answer_the_obvious` use every upkeep effect, and pay every ally."""
        self._remember()
        self._doing_all_upkeep = True

    def answer_the_obvious(self, accept_influence: bool, leaving: Container[str] = ()) -> None:
        """Go on to the next decision that is worth asking, or is of a kind to be left."""
        # An undo has come back to a choice made by hand, which stays the player's to make.
        while not self._redo and (seat := self._game.to_move):
            view = self._game.view(seat)
            assert view.decision
            owed = self.record.both_watching and self.unasked_play is not None
            if view.decision.kind in leaving or owed:
                return
            if view.decision.kind == "action":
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
        self._last = None
        self._doing_all_upkeep = False
        self.revision += 1

    def redo(self) -> None:
        self._undo.append(self._game)
        self._game = self._redo.pop()
        self.revision += 1

    def concede(self, seat: Seat) -> None:
        self._game.concede(seat)
        self._last = None
        self.forget_undo()
        self.revision += 1

    def rematch(self, swap_sides: bool) -> "Match":
        """A new deal of the same game."""
        setup = setup_of(self._game)
        game = new_game(setup.for_rematch() if swap_sides else setup)
        return Match(game, record=self.record.for_rematch(swap_sides))

    def _retrace(self, record: Record) -> None:
        """Play this turn again, so that the limits on undo hold whatever the record claims."""
        *past, this_turn = moves_by_turn(self._game)
        self._game = restarted(self._game)
        for move in chain.from_iterable(past):
            self._game.apply(move)
        marks = set(record.undo)
        for made, move in enumerate(this_turn):
            if made in marks:
                self._remember()
            self._make(move)
        self._last = self._last if record.unasked_play else None
        self._redo = list(_harmless_steps(self._game, record.redo))[::-1]

    def _remember(self) -> None:
        self._undo.append(self._game.clone())
        self._redo.clear()

    def forget_undo(self) -> None:
        self._undo.clear()
        self._redo.clear()

    def _make(self, move: Move) -> None:
        self.before_move(move)
        self._last = self._game.clone(), move
        if _is_final(self._game, move):
            self.forget_undo()
        self.revision += 1


def _this_turn(game: Game) -> tuple[Move, ...]:
    return moves_by_turn(game)[-1]


def _prices_if_passed_over(game: Game, move: Move) -> dict[str, int] | None:
    seat = game.to_move
    assert seat

    def prices_asked(trial: Game) -> dict[str, int] | None:
        trial.apply(move)
        view = trial.view(seat)
        return view.prices if view.decision and view.decision.kind == "play" else None

    prices = prices_asked(with_influence_to_spare(game))
    return None if prices is None or prices_asked(game.clone()) is not None else prices


def _harmless_steps(game: Game, steps: Sequence[Sequence[str]]) -> Iterator[Game]:
    """The game after each step, for as long as they are legal and could have been undone."""
    for step in steps:
        game = game.clone()
        try:
            if not step or any(_is_final(game, move) for move in step):
                return
        except IllegalMove:
            return
        yield game


def _is_final(game: Game, move: Move | str) -> bool:
    """Make the move, and tell whether it can never be taken back."""
    mover = game.to_move
    return _reveals(game, move) or game.to_move != mover


def _reveals(game: Game, move: Move | str) -> bool:
    """Make the move, and tell whether anything hidden came to light."""
    before = len(game.view("onlooker").this_turn)
    game.apply(move)
    return any(event.kind in REVEALING for event in game.view("onlooker").this_turn[before:])
