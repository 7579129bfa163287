"""The rules of Roanoke, with no screen. What is exported here is public; see docs/api.md."""

from rules.game import Game, IllegalMove
from rules.moves import Move
from rules.view import View

__all__ = ["Game", "IllegalMove", "Move", "View"]
