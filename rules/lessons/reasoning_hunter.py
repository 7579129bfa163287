"""The hunter of a `hide` task. He reads the open odds, and kills only one who stands out."""

from collections.abc import Iterator
from typing import Final

from rules.bots import make_bot
from rules.bots.suspicion import hunter_odds
from rules.core.moves import PLAIN, Move
from rules.core.view import View
from rules.game import Game

_STANDS_OUT: Final = 4 / 3  # times the odds of the next villager
_LEVEL: Final = "skilled"  # for the rest of his turn


def standing_out(view: View) -> str | None:
    odds = hunter_odds(view)
    first, second, *_rest = sorted(odds, key=odds.__getitem__, reverse=True)
    return first if odds[first] > _STANDS_OUT * odds[second] else None


def hunters_turn(game: Game) -> Iterator[Move]:
    """Make each move in `game` before asking for the next."""
    if suspect := standing_out(game.view("hunter")):
        for move in (Move("ready", suspect), Move("eliminate", suspect)):
            if move in game.choices():
                yield move
    bot = make_bot(_LEVEL, seed=0)
    while game.to_move == "hunter":
        move = bot.choose(game.view("hunter"), game.choices())
        # A lucky guess would fail a witch who has done all that was asked of her.
        yield PLAIN["gain"] if move.verb == "eliminate" else move
