"""The computer's job in the worker. It stands apart so that the worker loads no pygame."""

from rules import Move, View
from rules.bots import Bot


def think(bot: Bot, view: View) -> tuple[Bot, Move]:
    """The bot comes back too, with the plan that it has made."""
    assert view.decision
    return bot, bot.choose(view, view.decision.moves)
