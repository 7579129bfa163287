"""A game: the one door to the rules."""

import secrets
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from numbers import Integral
from typing import Any

from rules import saves
from rules.base.files import BadInput, Document, unknown
from rules.base.language import _
from rules.base.terms import AUDIENCES, OPPONENT, SEATS, Audience, Ending, Seat
from rules.content.library import DeckChoice, Library, stock_library
from rules.content.setup import Setup
from rules.core import dealing
from rules.core.engine import make
from rules.core.events import Event
from rules.core.moves import Move, parse
from rules.core.opening import opening
from rules.core.position import LARGEST_NUMBER, Position, faults
from rules.core.refusals import Refusal, why_not
from rules.core.state import State
from rules.core.view import View, view_of
from rules.text.refusals import explain


class IllegalMove(ValueError):
    """The message says why, in a player's words."""


class Game:
    """Make one with `new`, `from_position` or `loads`."""

    __slots__ = ("_past_moves", "_start", "_state", "_turn_moves")

    def __init__(self, start: Position, setup: Setup) -> None:
        self._start = start
        self._state: State = dealing.state_at(start, setup)
        self._past_moves: tuple[tuple[Move, ...], ...] = ()
        self._turn_moves: list[Move] = []

    @classmethod
    def new(
        cls,
        scenario: str = "standard",
        seed: int | None = None,
        *,
        house_rules: Iterable[str] = (),
        decks: Mapping[Seat, DeckChoice] | None = None,
        handicap: tuple[Seat, int] | None = None,
    ) -> "Game":
        if house_rules == () and decks is None and handicap is None:
            return new_game(_plain_setup(scenario), seed)
        setup = stock_library().setup(scenario, house_rules, decks=decks, handicap=handicap)
        return new_game(setup, seed)

    @classmethod
    def from_position(cls, position: Mapping[str, Any]) -> "Game":
        data = dict(position) if isinstance(position, Mapping) else position
        return game_at(Document(data), stock_library())

    @classmethod
    def loads(cls, text: str) -> "Game":
        return from_save(saves.read(text))

    @property
    def to_move(self) -> Seat | None:
        return None if self._state.winner else self._state.mover

    @property
    def winner(self) -> Seat | None:
        return self._state.winner

    @property
    def ending(self) -> Ending | None:
        return self._state.ending

    def choices(self) -> tuple[Move, ...]:
        return self._state.choices

    def apply(self, move: Move | str) -> None:
        state = self._state
        for chosen in state.choices:
            if chosen is move:  # as it nearly always is, and this is quicker than comparing
                break
        else:
            chosen = self._spelled_by(move)
        make(state, chosen)
        self._turn_moves.append(chosen)
        if chosen.verb == "end":
            self._past_moves += (tuple(self._turn_moves),)
            self._turn_moves = []

    def concede(self, seat: Seat) -> None:
        if seat not in SEATS:
            raise ValueError(unknown(str(seat), SEATS))
        if self.winner:
            raise IllegalMove(self._why_not(None))
        self._state.events.append(Event("concede", seat))
        self._state.finish(OPPONENT[seat], "conceded")

    def view(self, seat: Audience) -> View:
        if seat not in AUDIENCES:
            raise ValueError(unknown(str(seat), AUDIENCES))
        return view_of(self._state, seat)

    def clone(self) -> "Game":
        twin = Game.__new__(Game)
        twin._start = self._start
        twin._state = self._state.clone()
        twin._past_moves = self._past_moves
        twin._turn_moves = self._turn_moves.copy()
        return twin

    def position(self) -> dict[str, Any]:
        return dealing.position_of(self._state)

    def dumps(self) -> str:
        return saves.write(to_save(self))

    def _spelled_by(self, move: object) -> Move:
        """The engine's own copy: a look-alike made of plain tuples is equal, but has no names."""
        wanted = parse(move) if isinstance(move, str) else move
        for choice in self._state.choices:
            if choice == wanted:
                return choice
        raise IllegalMove(self._why_not(wanted)) from None

    def _why_not(self, move: object) -> str:
        view = self.view(self._state.mover)
        refusal = why_not(view, move) if isinstance(move, Move) else None
        return explain(view, refusal or Refusal("game-over" if self.winner else "no-such-move"))


@cache
def _plain_setup(scenario: str) -> Setup:
    """Checking it takes as long as twenty moves."""
    return stock_library().setup(scenario)


# The functions below serve the window and the bots, and are not public.


def new_game(setup: Setup, seed: int | None = None) -> Game:
    if seed is not None and not isinstance(seed, Integral):
        raise BadInput(f"seed: {_('must be a whole number')}")
    return Game(opening(setup, secrets.randbits(64) if seed is None else int(seed)), setup)


def game_at(document: Document, library: Library) -> Game:
    """The game at the position that a document holds."""
    position = document.as_a(Position)
    if position.scenario not in library.scenarios:
        raise document.fault(("scenario",), unknown(position.scenario, library.scenarios))
    return _checked(document, position, library.setup(position.scenario, position.house_rules))


def _checked(document: Document, position: Position, setup: Setup) -> Game:
    for place, problem in faults(position, setup):
        raise document.fault(place, problem)
    return Game(position, setup)


def setup_of(game: Game) -> Setup:
    """The whole of it, with both players' built decks."""
    return game._state.setup


def with_influence_to_spare(game: Game) -> Game:
    """A copy for asking what would happen if the mover could pay for anything."""
    rich = game.clone()
    rich._state.player(rich._state.mover).influence += LARGEST_NUMBER
    return rich


def state_of(game: Game) -> State:
    """The table itself, secrets included."""
    return game._state


def restarted(game: Game) -> Game:
    """The same game before its first move."""
    return Game(game._start, game._state.setup)


def moves_by_turn(game: Game) -> tuple[tuple[Move, ...], ...]:
    """Every move made, secrets included. The last turn is the one in progress."""
    return (*game._past_moves, tuple(game._turn_moves))


def moments(game: Game) -> list[tuple[int, Game]]:
    """Copies of the game, with their turns: as each turn began, after each action, and now.

    They go by what happened in the open, never by how many moves that took, so a step that was
    skipped cannot be told from one that was passed over.
    """
    replay = restarted(game)
    kept = {(replay._state.turn, 0): replay.clone()}
    for moves in moves_by_turn(game):
        for move in moves:
            replay.apply(move)
            state = replay._state
            if move.verb == "end" or state.between_actions:
                kept.setdefault((state.turn, len(state.events)), replay.clone())
    kept.setdefault((game._state.turn, len(game._state.events)), game.clone())
    return [(turn, moment) for (turn, _events), moment in kept.items()]


def to_save(game: Game, session: dict[str, Any] | None = None) -> saves.Save:
    state = game._state
    return saves.Save(
        game="roanoke",
        version=saves.FORMAT_VERSION,
        session=session or {},
        conceded=OPPONENT[state.winner] if state.winner and state.ending == "conceded" else None,
        turns=tuple(map(_written, moves_by_turn(game))),
        digest=saves.digest(state),
        start=saves.seal(game._start),
        setup=state.setup,
    )


@lru_cache(maxsize=256)  # the game is saved after every move
def _written(turn: tuple[Move, ...]) -> str:
    return ", ".join(map(str, turn))


def from_save(save: saves.Save) -> Game:
    """Replay a save, so that the rules themselves check whatever was edited."""
    saves.checked_version(save.version)
    start = saves.unseal(save.start)
    game = _checked(start, start.as_a(Position), save.setup)
    try:
        for turn in filter(None, save.turns):
            for move in turn.split(", "):
                game.apply(move)
        if save.conceded:
            game.concede(save.conceded)
    except IllegalMove:
        # The reason is left out: it could name a card in somebody's hand.
        problem = _("The save is damaged: a move in turn {turn} breaks the rules.")
        raise BadInput(problem.format(turn=game._state.turn)) from None
    if save.digest not in (None, saves.digest(game._state)):
        raise BadInput(_("The save’s moves no longer lead to the table that it was saved at."))
    return game
