"""The rules of Roanoke, with no screen. What is exported here is public; see docs/api.md."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rules.core.moves import Move
    from rules.core.view import View
    from rules.game import Game, IllegalMove
else:
    # Loaded on first use, so that the window's title menu can import the wording alone.
    _HOMES = {"Game": "game", "IllegalMove": "game", "Move": "core.moves", "View": "core.view"}

    def __getattr__(name):
        if name not in _HOMES:
            raise AttributeError(f"module 'rules' has no attribute {name!r}")
        globals()[name] = getattr(import_module(f"rules.{_HOMES[name]}"), name)
        return globals()[name]

    def __dir__():
        return sorted({*globals(), *__all__})


__all__ = ["Game", "IllegalMove", "Move", "View"]
