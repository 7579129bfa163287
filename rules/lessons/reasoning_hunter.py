"""The hunter of a `hide` task. He reads the open table, and kills only one who stands out."""

from collections.abc import Iterator, Mapping
from typing import Final

from rules.bots import make_bot
from rules.bots.suspicion import hunter_odds
from rules.core.moves import PLAIN, Move
from rules.core.view import View
from rules.game import Game

_STANDS_OUT: Final = 4 / 3  # times the odds of the next villager
_LEVEL: Final = "skilled"  # for the rest of his turn


def leader_in_odds(view: View) -> str | None:
    return _leader(hunter_odds(view), _STANDS_OUT)


def leader_in_favors(view: View) -> str | None:
    return _leader({name: it.favors for name, it in view.villagers.items()}, 1)


def _leader(scores: Mapping[str, float], factor: float) -> str | None:
    first, second, *_rest = sorted(scores, key=scores.__getitem__, reverse=True)
    return first if scores[first] > factor * scores[second] else None


def hunters_turn(game: Game) -> Iterator[Move]:
    """Make each move in `game` before asking for the next."""
    view = game.view("hunter")
    # Early on the odds are nearly level whatever she does, but a person would see a lone favor.
    if suspect := leader_in_odds(view) or leader_in_favors(view):
        for move in (Move("ready", suspect), Move("eliminate", suspect)):
            if move in game.choices():
                yield move
    bot = make_bot(_LEVEL, seed=0)
    while game.to_move == "hunter":
        move = bot.choose(game.view("hunter"), game.choices())
        if move.verb == "eliminate":
            # A lucky guess would fail a witch who has done all that was asked of her.
            raid = Move("raid", move.villager)
            move = raid if raid in game.choices() else PLAIN["gain"]
        yield move
