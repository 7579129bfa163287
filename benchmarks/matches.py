"""One game between named players, of which either may be `released-LEVEL`."""

from benchmarks.release import ReleasedBot, play_out
from rules import Game
from rules.base.terms import SEATS, Seat
from rules.bots import Bot
from rules.bots.scripts import make_player
from rules.core.moves import Move
from rules.simulation.games import MOST_TURNS

RELEASED = "released-"


def play(
    scenario: str, handicap: tuple[Seat, int] | None, players: dict[Seat, str], seed: int
) -> tuple[list[Move], Seat | None]:
    """The moves, and the winner."""
    bots: dict[Seat, Bot] = {}
    for own_seed, seat in enumerate(SEATS, 2 * seed):
        if (name := players[seat]).startswith(RELEASED):
            bots[seat] = ReleasedBot(name.removeprefix(RELEASED), own_seed, scenario, seed, {})
        else:
            bots[seat] = make_player(name, own_seed)
    game = Game.new(scenario, seed, handicap=handicap)
    return play_out(game, bots, MOST_TURNS), game.winner
