"""A game as a row of steps: the start of each turn, and the table after each action."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain
from typing import Literal, NamedTuple

from rules import Game, Move, View
from rules.base.terms import Audience, Seat
from rules.core.events import Turn
from rules.game import moments, moves_by_turn

Eyes = Audience | Literal["all"]


class Secrets(NamedTuple):
    """What no single view holds."""

    hands: dict[Seat, tuple[str, ...]]
    suspects: tuple[str, ...]  # still face down, top first


class Story:
    def __init__(self, names: dict[Seat, str], eyes: Sequence[Eyes], turns: Sequence[int]) -> None:
        self.names = names
        self.eyes = eyes  # through which it can be seen; it opens with the first
        self.turns = turns  # of each step
        self.last = len(turns) - 1

    def view(self, step: int, eyes: Eyes) -> View:
        raise NotImplementedError

    def secrets(self, step: int, eyes: Eyes) -> Secrets | None:
        return None

    def start_of(self, turn: int) -> int:
        """The first step of a turn, or the nearest step that there is."""
        return min(bisect_left(self.turns, turn), self.last)

    def news(self, step: int, eyes: Eyes) -> Turn:
        """The events since the step before, within this turn."""
        same_turn = step and self.turns[step - 1] == self.turns[step]
        told = len(self.view(step - 1, eyes).this_turn) if same_turn else 0
        return self.view(step, eyes).this_turn[told:]


class StorySoFar(Story):
    """A game in progress. It holds one audience's views, and nothing else."""

    def __init__(self, views: Sequence[View], names: dict[Seat, str]) -> None:
        super().__init__(names, [views[0].seat], [view.turn for view in views])
        self._views = views

    def view(self, step: int, eyes: Eyes) -> View:
        return at_rest(self._views[step])


class WholeStory(Story):
    """A finished game, in which nothing is secret any more."""

    def __init__(self, game: Game, names: dict[Seat, str]) -> None:
        self.game = game
        turns, self.games = zip(*moments(game), strict=True)
        super().__init__(names, ["all", "witch", "hunter"], turns)
        logs = game.view("witch").past_turns, game.view("hunter").past_turns
        self._past_turns = tuple(map(_with_every_face, *logs))

    def view(self, step: int, eyes: Eyes) -> View:
        game = self.games[step]
        if eyes != "all":
            return at_rest(game.view(eyes))
        hers, his = game.view("witch"), game.view("hunter")
        return replace(
            at_rest(hers),
            cleared=his.cleared,
            past_turns=self._past_turns[: len(hers.past_turns)],
            this_turn=_with_every_face(hers.this_turn, his.this_turn),
        )

    def secrets(self, step: int, eyes: Eyes) -> Secrets | None:
        if eyes != "all":
            return None
        game = self.games[step]
        hands: dict[Seat, tuple[str, ...]] = {
            "hunter": game.view("hunter").hand,
            "witch": game.view("witch").hand,
        }
        return Secrets(hands, tuple(game.position()["suspects"]))

    def moves_from(self, step: int) -> tuple[Move, ...]:
        """Those that lead to the next step."""
        before, after = (moves_by_turn(game) for game in self.games[step : step + 2])
        return tuple(chain(*after[len(before) - 1 :]))[len(before[-1]) :]

    def game_within(self, step: int, made: int) -> Game:
        """A copy of the game, so many moves after a step."""
        game: Game = self.games[step].clone()
        for move in self.moves_from(step)[:made] if made else ():
            game.apply(move)
        return game


def for_odds(view: View) -> View:
    """A revealed view is the witch's with his suspects added, which count only in his own."""
    return replace(view, seat="hunter") if view.cleared else view


def at_rest(view: View) -> View:
    return replace(view, decision=None, looking=(), prices={})


def _with_every_face(hers: Turn, his: Turn) -> Turn:
    pairs = zip(hers, his, strict=True)
    return tuple(her if her.seat == "witch" else him for her, him in pairs)
