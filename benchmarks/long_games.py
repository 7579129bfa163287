"""Games of any length."""

import random

from rules import Game


def roanoke_at(turn: int, seed: int) -> Game:
    """A random game at the start of a turn. Nobody makes a move that could end it."""
    chance, game = random.Random(seed), Game.new("standard", seed)
    while turn > 1:
        moves = [it for it in game.choices() if it.verb not in ("ritual", "eliminate")]
        if len(game.position()["hunter"]["cleared"]) == 7:
            moves = [it for it in moves if it.verb != "exonerate"]
        move = chance.choice(moves or game.choices())
        game.apply(move)
        turn -= move.verb == "end"
    return game
