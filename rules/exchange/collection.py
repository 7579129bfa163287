"""The stock library together with a player's packs. A broken pack is left out, and named."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from rules.base.files import BadInput, printable
from rules.content.library import Library, bundled_packs, stock_library
from rules.exchange.packs import Pack, Pictures, pack_folders, read_pack, read_pictures


class BrokenPack(NamedTuple):
    name: str  # of its folder
    problem: str  # with file, line and cause


@dataclass(frozen=True)
class Collection:
    library: Library
    packs: tuple[Pack, ...]  # that loaded, the bundled ones first
    pictures: Pictures  # of those packs
    broken: tuple[BrokenPack, ...]

    def pack_of(self, card: str) -> Pack | None:
        """None for a base card."""
        return next((pack for pack in self.packs if card in pack.content.cards), None)


def load_collection(packs_folder: Path) -> Collection:
    library, packs, broken = stock_library(), list(bundled_packs()), []
    pictures = {key: picture for pack in packs for key, picture in read_pictures(pack).items()}
    try:
        folders = pack_folders(packs_folder)
    except BadInput as problem:
        folders = []
        broken.append(BrokenPack(packs_folder.name, str(problem)))
    for folder in folders:
        try:
            # Each stands on the stock library alone, so that one cannot break another.
            pack = read_pack(folder, stock_library())
            pack.must_fit(library)
            pictures = read_pictures(pack) | pictures
        except BadInput as problem:
            broken.append(BrokenPack(printable(folder.name), str(problem)))
        else:
            library = library.joined(pack.content)
            packs.append(pack)
    return Collection(library, tuple(packs), pictures, tuple(broken))
