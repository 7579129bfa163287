"""Telling what a file is, and checking it as that. No report holds a secret of a game."""

import os
import re
from pathlib import Path
from typing import Final

from roanoke_gui.storage import content
from rules.base.files import BadInput, Document
from rules.base.language import _
from rules.base.typed_files import (
    YAML_SUFFIXES,
    parse_yaml_with_repeats,
    read_typed_text,
    read_yaml,
)
from rules.content.library import DATA, base_library, stock_library
from rules.content.reading import KINDS, Content, Kind, read_content
from rules.core.position import Position
from rules.exchange import packs
from rules.exchange.deck_files import deck_as_lines
from rules.exchange.pictures import PICTURE_SUFFIXES, read_picture
from rules.game import Game, game_at
from rules.saves import MOST_SAVE_BYTES

# A key that only this kind of entry has.
_MARKS: Final[dict[str, Kind]] = {
    "type": "cards",
    "skill": "villagers",
    "decks": "scenarios",
    "side": "decks",
}


def report_on(path: Path) -> str:
    """Raises `BadInput`, with one cause a line, if anything is wrong."""
    suffix = path.suffix.lower()
    if os.path.isdir(path):  # noqa: PTH112 (never raises)
        return _pack(path)
    if suffix in PICTURE_SUFFIXES:
        read_picture(path)
        return _("The picture is sound.")
    if suffix in YAML_SUFFIXES:
        return _yaml(path)
    if suffix in (".csv", ".tsv"):
        return _deck(path)
    text = read_typed_text(path, MOST_SAVE_BYTES)
    if re.search(r'"game"\s*:\s*"roanoke"', text):
        return _save(path, text)
    if re.search(r'witch_is"?\s*:|"side"\s*:', text):
        return _yaml(path)
    return _save(path, text) if ".json" in path.name.lower() else _deck(path)


def _yaml(path: Path) -> str:
    stem = path.stem.lower()
    data = parse_yaml_with_repeats(read_typed_text(path), str(path)).data
    if not isinstance(data, dict) or "cards" in data or "side" in data:
        return _deck(path)
    if stem == packs.MANIFEST:
        return _pack(path.parent)
    if stem in KINDS:
        return _content({it: path.with_stem(it) for it in KINDS} | {stem: path})
    if "witch_is" not in data:
        for entry in data.values():
            for mark, kind in _MARKS.items():
                if isinstance(entry, dict) and mark in entry:
                    return _content({kind: path})
    if data.keys() & Position.model_fields.keys():
        game = game_at(read_yaml(path), content.library())
        return _("The position is sound: turn {turn}.").format(turn=game.view("onlooker").turn)
    raise BadInput(_("{file}: is not a deck, a position or a file of a pack").format(file=path))


def _deck(path: Path) -> str:
    deck, faults = content.read_deck(path)
    if faults:
        raise BadInput("\n".join(faults))
    return deck_as_lines(deck).rstrip()


def _save(path: Path, text: str) -> str:
    try:
        game = Game.loads(text)
    except BadInput as problem:
        raise BadInput(f"{path}: {problem}") from None
    return _("The save is sound: turn {turn}.").format(turn=game.view("onlooker").turn)


def _pack(folder: Path) -> str:
    bundled = folder.resolve().parent == DATA / "packs"
    pack = packs.read_pack(folder, base_library() if bundled else stock_library())
    packs.read_pictures(pack)
    if folder.resolve().parent == content.packs_folder().resolve():
        for other in content.collection().packs:
            if other.folder.resolve() != folder.resolve():
                pack.must_fit(other.content)
    return _sound(pack.content)


def _content(paths: dict[Kind, Path]) -> str:
    """One file of a pack, with the others beside it that it may refer to."""
    documents: dict[Kind, Document] = {
        kind: read_yaml(path) for kind, path in paths.items() if path.exists()
    }
    return _sound(read_content(documents, stock_library()))


def _sound(own: Content) -> str:
    words = _(
        "Sound. Cards: {cards}; villagers: {villagers}; decks: {decks}; scenarios: {scenarios}."
    )
    return words.format(**{kind: len(getattr(own, kind)) for kind in KINDS})
