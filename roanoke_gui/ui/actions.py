"""What a player can ask for by key or pad. Scenes know these names, and never a code."""

from collections.abc import Callable, Mapping
from typing import Final, Literal, NamedTuple

Action = Literal[
    # On every screen
    "next", "previous", "up", "down", "left", "right", "page-up", "page-down", "first", "last",
    "confirm", "select", "back", "menu", "rules", "mute", "full-screen",
    # Editing
    "undo", "redo", "copy", "paste", "save", "select-all", "erase", "erase-all", "delete",
    "add", "remove", "space-bar", "capitals",
    # At the table
    "peek", "curtain", "switch-pawn", "all", "inspect", "inspect-previous", "discards",
    "goals", "hint", "notebook", "log", "older-line", "newer-line", "last-turn",
    # On a lesson's note or a tip
    "retry", "dismiss", "no-more-tips",
    # In a replay
    "turning-point", "switch-view", "switch-chart", "play-pause",
]  # fmt: skip
Way = tuple[int, int]  # rightwards and downwards

REPEATING: Final[tuple[Action, ...]] = (
    "next", "previous", "up", "down", "left", "right", "page-up", "page-down", "erase", "delete",
)  # fmt: skip
_WAYS: Final[dict[Action, Way]] = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
_FORWARD: Final[tuple[Action, ...]] = ("next", "right", "down")
_BACK: Final[tuple[Action, ...]] = ("previous", "left", "up")


class Press(NamedTuple):
    """All that one press can mean. Each scene picks the meaning that it has a use for."""

    actions: frozenset[Action] = frozenset()
    repeated: bool = False  # sent again because it is being held
    by_pad: bool = False

    def means(self, *actions: Action) -> bool:
        return not self.actions.isdisjoint(actions)

    def run(self, handlers: Mapping[Action, Callable[[], object]]) -> bool:
        """Call the first handler that it means. False if there is none."""
        handler = next((handlers[action] for action in handlers if self.means(action)), None)
        if handler:
            handler()
        return handler is not None

    @property
    def way(self) -> Way | None:
        return next((way for action, way in _WAYS.items() if self.means(action)), None)

    @property
    def step(self) -> int:
        """+1 or −1 if it moves the focus, else 0."""
        return self.means(*_FORWARD) - self.means(*_BACK)
