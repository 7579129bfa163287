"""Where a picture comes from: assets/, or else a pack.

Packs are imported late, because the title menu needs none of the rules.
"""

import re
import struct
from functools import cache
from typing import Literal, NamedTuple

from roanoke_gui.platform.folders import ASSETS


class Source(NamedTuple):
    name: str  # such as "cards/<id>"
    format: Literal["svg", "png"]
    data: bytes

    @property
    def subject(self) -> str:
        return self.name.partition("/")[0]

    @property
    def aspect(self) -> float:
        if self.format == "png":
            width, height = struct.unpack_from(">II", self.data, 16)
        else:
            box = re.search(rb'viewBox="\S+ \S+ (\S+) ([^"]+)"', self.data)
            assert box, f"{self.name} has no viewBox"
            width, height = box.groups()
        return float(width) / float(height)


def find(name: str) -> Source | None:
    return asset(name) or _from_a_pack(name)


@cache
def asset(name: str) -> Source | None:
    path = ASSETS / f"{name}.svg"
    return Source(name, "svg", path.read_bytes()) if path.is_file() else None


def asset_names(subject: str) -> list[str]:
    return sorted(f"{subject}/{path.stem}" for path in (ASSETS / subject).glob("*.svg"))


def pack_names() -> list[str]:
    """The pictures that may come up at the table."""
    from roanoke_gui.storage import content

    pictures = content.collection().pictures
    return sorted(f"{kind}/{name}" for kind, name in pictures if kind in ("cards", "villagers"))


def _from_a_pack(name: str) -> Source | None:
    from roanoke_gui.storage import content

    subject, _slash, picture_id = name.partition("/")
    found = content.picture(subject, picture_id)
    return Source(name, *found) if found else None
