"""Small tables to try the computer players on."""

from rules import Game
from rules.base.terms import VILLAGERS
from rules.bots.scripts import make_player


def table(turn, villagers, witch_is="red-2", **rest):
    return Game.from_position({"turn": turn, "witch_is": witch_is, "villagers": villagers, **rest})


def others(count, but="red-2"):
    """Some suspects for the hunter to have cleared."""
    return [villager for villager in VILLAGERS if villager != but][:count]


def play_turn(game, player):
    """The moves that a level, a script or a bot makes in the rest of this turn."""
    bot = make_player(player, 1) if isinstance(player, str) else player
    seat, moves = game.to_move, []
    while game.to_move == seat:
        moves.append(bot.choose(game.view(seat), game.choices()))
        game.apply(moves[-1])
    return [str(move) for move in moves]


def decisions(scenario, seed, player="novice", **options):
    """One game, stopped at each of its decisions."""
    game = Game.new(scenario, seed, **options)
    bots = {"witch": make_player(player, seed), "hunter": make_player(player, seed + 1)}
    while seat := game.to_move:
        yield game
        game.apply(bots[seat].choose(game.view(seat), game.choices()))
