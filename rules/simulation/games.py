"""Playing simulated games."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Final

from rules.base.terms import SEATS, VILLAGERS, Ending, Seat
from rules.bots.players import Bot
from rules.bots.scripts import load, make_player
from rules.content.setup import Setup
from rules.core.view import View
from rules.game import new_game

MOST_TURNS: Final = 300  # a game that lasts longer is left unfinished
EARLY_CARDS: Final = 10  # the opening hand and the top of the deck
_AFTER_HER_FOURTH_TURN: Final = 8


@dataclass(frozen=True)
class Pairing:
    """The players are levels or scripts, by name."""

    setup: Setup
    witch: str = "skilled"
    hunter: str = "skilled"


@dataclass(frozen=True)
class GameResult:
    seed: int
    winner: Seat | None
    ending: Ending | None
    turns: int
    witch_most_loaded: float | None  # after four of her turns; a tie counts as a share
    early: frozenset[str]
    drawn: frozenset[str]
    played: frozenset[str]


def play_game(pairing: Pairing, seed: int) -> GameResult:
    witch, hunter = make_player(pairing.witch, 2 * seed), make_player(pairing.hunter, 2 * seed + 1)
    return play_between({"witch": witch, "hunter": hunter}, pairing.setup, seed)


def play_between(players: dict[Seat, Bot], setup: Setup, seed: int) -> GameResult:
    game = new_game(setup, seed)
    deal = game.position()
    early = [card for it in SEATS for card in (deal[it]["hand"] + deal[it]["deck"])[:EARLY_CARDS]]
    drawn: set[str] = set()
    played: set[str] = set()
    most_loaded, turn = None, 0
    while seat := game.to_move:
        view = game.view(seat)
        if view.turn > MOST_TURNS:
            break
        if turn < view.turn == _AFTER_HER_FOURTH_TURN:
            most_loaded = _share_of_the_lead(view, deal["witch_is"])
        turn = view.turn
        drawn.update(view.hand)
        move = players[seat].choose(view, game.choices())
        if move.verb == "play" and move.card:
            played.add(move.card)
        game.apply(move)
    return GameResult(
        seed, game.winner, game.ending, turn, most_loaded,
        frozenset(early), frozenset(drawn), frozenset(played),
    )  # fmt: skip


def _share_of_the_lead(view: View, witch: str) -> float:
    loads = [load(view, villager) for villager in VILLAGERS]
    return 1 / loads.count(max(loads)) if load(view, witch) == max(loads) else 0.0


def play_games(
    pairing: Pairing, seeds: Iterable[int], mapper: Callable[..., Iterator[GameResult]] = map
) -> Iterator[GameResult]:
    """The records in the order of their seeds. `mapper` may spread the games over processes."""
    return mapper(partial(play_game, pairing), seeds)
