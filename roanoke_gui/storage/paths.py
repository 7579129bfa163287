"""Where saves are. The title menu needs this, so it imports none of the rules."""

import json
import os
import secrets
from datetime import UTC, datetime
from pathlib import Path
from typing import Final

from rules.base.files import read_text

# Within the data folder.
SAVES: Final = Path("saves")
AUTOSAVE: Final = SAVES / "autosave.json"
FINISHED: Final = Path("finished")
INVITATIONS: Final = Path("invitations")
POST: Final = Path("post")
ENDED: Final = Path("ended-deals")
CAMPAIGNS: Final = Path("campaigns")

# How a file's name begins. A player's own words never go into one.
NAMED: Final = "save"
SET_ASIDE: Final = "unfinished"
CHAPTER_SET_ASIDE: Final = "chapter"
DAMAGED: Final = "damaged"


def fresh_path(folder: Path, kind: str, suffix: str = ".json") -> Path:
    return folder / f"{kind}-{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(3)}{suffix}"


def autosave_of(chapter: str | None) -> Path:
    """Each chapter has its own, so that none takes the place of the ordinary game."""
    return CAMPAIGNS / f"chapter-{chapter}.json" if chapter else AUTOSAVE


def progress_of(campaign: str) -> Path:
    return CAMPAIGNS / f"progress-{campaign}.json"


def backup_of(path: Path) -> Path:
    return path.parent / f"{path.name}.bak"


def save_paths(folder: Path, beginning: str = "") -> list[Path]:
    try:
        return [path for path in folder.glob(f"{beginning}*.json") if path.name[0] != "."]
    except OSError:
        return []


def modified(path: Path) -> datetime:
    try:
        return datetime.fromtimestamp(path.stat().st_mtime, UTC)
    except (OSError, ValueError, OverflowError):
        return datetime.now(UTC)


def save_to_continue(folder: Path) -> Path | None:
    """The autosave, even a damaged one; failing that, the game last set aside."""
    if is_in_progress(folder / AUTOSAVE):
        return folder / AUTOSAVE
    return max(save_paths(folder / SAVES, SET_ASIDE), key=modified, default=None)


def is_in_progress(autosave: Path) -> bool:
    return any(map(os.path.lexists, (autosave, backup_of(autosave)))) and not _has_winner(autosave)


def campaigns_under_way(folder: Path) -> list[Path]:
    """Chapters in progress, and the progress of each campaign that is part won. Newest first."""
    chapters = filter(is_in_progress, save_paths(folder / CAMPAIGNS, "chapter-"))
    campaigns = filter(_is_part_won, save_paths(folder / CAMPAIGNS, "progress-"))
    return sorted([*chapters, *campaigns], key=modified, reverse=True)


def _is_part_won(progress: Path) -> bool:
    try:
        saved = json.loads(read_text(progress))
        return bool(saved["won"]) and not saved.get("finished")
    except (ValueError, LookupError, TypeError, RecursionError):
        return False


def _has_winner(path: Path) -> bool:
    try:
        return bool(json.loads(read_text(path))["session"]["standing"]["winner"])
    except (ValueError, LookupError, TypeError, RecursionError):
        return False
