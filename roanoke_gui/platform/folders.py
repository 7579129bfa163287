"""Where the game's own files are, and where the player's go."""

import os
from pathlib import Path

from platformdirs import user_data_path

# An installed package holds its assets; a checkout keeps them one folder up.
_PACKAGE = Path(__file__).resolve().parents[1]
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"


def home() -> Path:
    """The player's data folder, which need not exist yet."""
    chosen = os.environ.get("ROANOKE_HOME")
    return Path(chosen).expanduser() if chosen else user_data_path("Roanoke", appauthor=False)
