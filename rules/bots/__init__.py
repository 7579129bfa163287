"""Computer players, given only a view and its moves; see docs/development/bots.md."""

from rules.bots.players import Bot, make_bot

__all__ = ["Bot", "make_bot"]
