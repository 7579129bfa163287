"""All that the window can play with: the stock library and the player's packs."""

import re
from functools import cache
from itertools import count
from pathlib import Path

from roanoke_gui.platform import folders, language
from roanoke_gui.storage import sent_pictures
from rules.content.library import Library
from rules.exchange import deck_files
from rules.exchange.card_names import folded
from rules.exchange.collection import BrokenPack, Collection, load_collection
from rules.exchange.deck_files import DeckReading
from rules.exchange.packs import SUBJECTS
from rules.exchange.pictures import PictureFile
from rules.text.nouns import declined


def packs_folder() -> Path:
    return folders.home() / "packs"


def free_path(folder: Path, name: str, suffix: str = "") -> Path:
    # The number at the end also keeps clear of the names that Windows reserves, such as CON.
    stem = "-".join(re.findall("[a-z0-9]+", folded(name)))[:40] or "unnamed"
    paths = (folder / f"{stem}-{number}{suffix}" for number in count(1))
    return next(path for path in paths if not path.exists())


def collection() -> Collection:
    return _collection_in(packs_folder())


@cache
def _collection_in(folder: Path) -> Collection:
    return load_collection(folder)


def reload() -> None:
    """Read the packs again when they are next needed."""
    _collection_in.cache_clear()


def library() -> Library:
    return collection().library


def broken_packs() -> tuple[BrokenPack, ...]:
    return collection().broken


def picture(subject: str, picture_id: str) -> PictureFile | None:
    """A pack's picture, checked. None for the base set's, which are assets, and a missing one."""
    own = collection().pictures.get((subject, picture_id)) if subject in SUBJECTS else None
    return own or sent_pictures.find(subject, picture_id)


def translated_names() -> dict[str, str]:
    """A deck may name its cards in any language, whichever the window is in."""
    return {
        declined(language.catalogue(code).pgettext("card", card.name)).plain: card_id
        for code in language.codes()
        for card_id, card in library().cards.items()
    }


def read_deck(path: Path, by_id: bool = False) -> DeckReading:
    return deck_files.read_deck(path, library().cards, translated_names(), by_id)


def parse_deck(text: str) -> DeckReading:
    return deck_files.parse_deck(text, library().cards, translated_names(), by_id=False)
