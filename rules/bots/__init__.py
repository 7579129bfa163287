"""Computer players. They are given a view and its moves, and nothing else; see docs/bots.md."""

from rules.bots.players import Bot, make_bot

__all__ = ["Bot", "make_bot"]
