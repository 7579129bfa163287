"""Telling what a file is, for `roanoke check` and for a file dropped on the window."""

import re
from pathlib import Path
from typing import Final, Literal

from roanoke_gui.session.post import invitation
from rules.base.files import MOST_SAVE_BYTES, BadInput
from rules.base.language import _
from rules.base.typed_files import YAML_SUFFIXES, parse_yaml_with_repeats, read_typed_text
from rules.content.packs import MANIFEST, is_folder
from rules.content.reading import KINDS, Kind
from rules.core.position import Position
from rules.exchange.packs import is_zip
from rules.exchange.pictures import PICTURE_SUFFIXES

# A `Kind` is one file of a pack.
FileKind = Literal["deck", "invitation", "pack", "picture", "position", "save"] | Kind

# A key that only this kind of entry has.
_MARKS: Final[dict[str, Kind]] = {
    "chapters": "campaigns",
    "deck": "characters",
    "type": "cards",
    "skill": "villagers",
    "decks": "scenarios",
    "side": "decks",
}


def kind_of(path: Path) -> FileKind:
    """Raises `BadInput` if it cannot be read, or is none of them."""
    suffix = path.suffix.lower()
    if is_folder(path) or is_zip(path):
        return "pack"
    if suffix == invitation.SUFFIX:
        return "invitation"
    if suffix in PICTURE_SUFFIXES:
        return "picture"
    if suffix in (".csv", ".tsv"):
        return "deck"
    if suffix in YAML_SUFFIXES:
        return _kind_of_yaml(path)
    text = read_typed_text(path, MOST_SAVE_BYTES)
    if f'"{invitation.KIND}"' in text:
        return "invitation"
    if re.search(r'"game"\s*:\s*"roanoke"', text):
        return "save"
    if re.search(r'witch_is"?\s*:|"side"\s*:', text) or Path(path.stem).suffix in YAML_SUFFIXES:
        return _kind_of_yaml(path)
    return "save" if ".json" in path.name.lower() else "deck"


def _kind_of_yaml(path: Path) -> FileKind:
    stem = path.stem.lower()
    data = parse_yaml_with_repeats(read_typed_text(path), str(path)).data
    if not isinstance(data, dict) or "cards" in data or "side" in data:
        return "deck"
    if stem == MANIFEST:
        return "pack"
    if stem in KINDS:
        return stem
    if "witch_is" not in data:
        for entry in data.values():
            for mark, kind in _MARKS.items():
                if isinstance(entry, dict) and mark in entry:
                    return kind
    if data.keys() & Position.model_fields.keys():
        return "position"
    raise BadInput(_("{file}: is not a deck, a position or a file of a pack").format(file=path))
