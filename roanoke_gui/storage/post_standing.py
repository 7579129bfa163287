"""How the games by post stand. The title menu needs this, so it opens none of them as a game."""

import json
from pathlib import Path
from typing import Literal

from roanoke_gui.storage.paths import POST, save_paths
from rules.base.files import MOST_SAVE_BYTES, read_text
from rules.base.terms import seat_of_turn

PostStage = Literal["your-move", "waiting", "unreadable"]


def unfinished_games(folder: Path) -> dict[Path, PostStage]:
    return {path: stage for path in save_paths(folder / POST) if (stage := _stage(path))}


def _stage(path: Path) -> PostStage | None:
    """None once it is over."""
    try:
        record = json.loads(read_text(path, MOST_SAVE_BYTES))["session"]
        standing, seat = record["standing"], record["post"]["seat"]
        if standing["winner"]:
            return None
        return "your-move" if seat_of_turn(standing["turn"]) == seat else "waiting"
    except (ValueError, LookupError, TypeError, RecursionError):
        return "unreadable"
