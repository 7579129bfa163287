"""The stock library together with a player's packs. A broken pack is left out, and named."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

from rules.base.files import BadInput, printable
from rules.base.language import _
from rules.content.library import Library, bundled_packs, stock_library
from rules.content.packs import Pack, is_folder, listing, yaml_files
from rules.exchange.packs import LoadedPack, Pictures, is_zip, open_pack, with_pictures
from rules.exchange.pictures import read_bundled_picture


class BrokenPack(NamedTuple):
    name: str  # of its folder or file
    problem: str  # with file, line and cause


@dataclass(frozen=True)
class Collection:
    library: Library
    packs: tuple[LoadedPack, ...]  # the bundled ones first
    pictures: Pictures  # of those packs
    warnings: dict[Path, list[str]]  # of those packs
    broken: tuple[BrokenPack, ...]

    def pack_of(self, card: str) -> Pack | None:
        """None for a base card."""
        return next((pack for pack in self.packs if card in pack.content.cards), None)


@cache
def _bundled() -> tuple[LoadedPack, ...]:
    return tuple(
        with_pictures(
            Path(str(pack.folder)), pack, yaml_files(pack.folder), [], read_bundled_picture
        )
        for pack in bundled_packs()
    )


def load_collection(packs_folder: Path) -> Collection:
    library, packs, warnings = stock_library(), list(_bundled()), {}
    opened, broken = _open_all(packs_folder)
    # Of two that clash, a plain folder wins over the zip that it was unpacked from.
    for pack in sorted(opened, key=lambda it: str(it.folder) != str(it.path)):
        try:
            pack.must_fit(library)
        except BadInput as problem:
            broken.append(BrokenPack(printable(pack.path.name), str(problem)))
        else:
            warnings[pack.path] = pack.warnings(library)
            library = library.joined(pack.content)
            packs.append(pack)
    pictures = {key: picture for pack in packs[::-1] for key, picture in pack.pictures.items()}
    return Collection(library, tuple(packs), pictures, warnings, tuple(broken))


def _open_all(packs_folder: Path) -> tuple[list[LoadedPack], list[BrokenPack]]:
    opened, broken = [], []
    try:
        paths = listing(packs_folder)
    except BadInput as problem:
        return [], [BrokenPack(packs_folder.name, str(problem))]
    for path in paths:
        try:
            if not (is_folder(path) or is_zip(path)):
                words = _("{file}: is ignored: a pack is a folder or a zip, not a loose file")
                raise BadInput(words.format(file=path))
            # Each stands on the stock library alone, so that one cannot break another.
            opened.append(open_pack(path, stock_library()))
        except BadInput as problem:
            broken.append(BrokenPack(printable(path.name), str(problem)))
    return opened, broken
