"""The player's own decks, one file each in the data folder. They need not be finished."""

from pathlib import Path
from typing import NamedTuple

from roanoke_gui.platform import folders
from roanoke_gui.platform.atomic import write_atomically
from roanoke_gui.storage import content
from rules.base.files import BadInput
from rules.base.language import _
from rules.base.typed_files import YAML_SUFFIXES
from rules.content.packs import listing
from rules.content.scenarios import Deck
from rules.exchange.card_names import folded
from rules.exchange.deck_files import DECK_SUFFIXES, deck_as_yaml, deck_name


class StoredDeck(NamedTuple):
    path: Path
    deck: Deck


class StoredDecks(NamedTuple):
    decks: list[StoredDeck]  # by name
    problems: list[str]  # of the files that hold no deck; they are left as they are


def decks_folder() -> Path:
    return folders.home() / "decks"


def read_all() -> StoredDecks:
    try:
        paths = [path for path in listing(decks_folder()) if path.suffix.lower() in DECK_SUFFIXES]
    except BadInput as problem:
        return StoredDecks([], [str(problem)])
    decks, problems = [], []
    for path in paths:
        try:
            decks.append(StoredDeck(path, content.read_deck(path).deck))
        except BadInput as problem:
            problems.append(str(problem))
    return StoredDecks(sorted(decks, key=lambda stored: folded(stored.deck.name)), problems)


def may_write_over(path: Path) -> bool:
    """A player's own list or table may hold more than the deck."""
    return path.suffix.lower() in YAML_SUFFIXES


def save(deck: Deck, path: Path | None = None) -> StoredDeck:
    """Write over the deck at `path`, or else make a new file. Raises `OSError` if it cannot."""
    if not path or not may_write_over(path):
        path = content.free_path(decks_folder(), deck.name, ".yaml")
    write_atomically(path, deck_as_yaml(deck))
    return StoredDeck(path, deck)


def rename(stored: StoredDeck, name: str) -> StoredDeck:
    return save(_named(stored.deck, name), stored.path)


def copy(deck: Deck) -> StoredDeck:
    return save(_named(deck, _("Copy of {name}").format(name=deck.name)))


def delete(stored: StoredDeck) -> None:
    stored.path.unlink(missing_ok=True)


def _named(deck: Deck, name: str) -> Deck:
    return deck.model_copy(update={"name": deck_name(name)})
