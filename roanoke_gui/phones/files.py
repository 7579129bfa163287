"""All that can be fetched. A request is looked up in this list, and never made into a path."""

from collections.abc import Callable, Mapping
from functools import partial
from importlib import resources
from typing import Final, NamedTuple

from roanoke_gui.platform.folders import ASSETS
from roanoke_gui.storage import content

_PICTURES: Final = ("backs", "cards", "symbols", "villagers")
_SVG: Final = "image/svg+xml"
_PAGE: Final = {
    "": ("index.html", "text/html; charset=utf-8"),
    "page.css": ("page.css", "text/css; charset=utf-8"),
    "page.js": ("page.js", "text/javascript; charset=utf-8"),
    "socket.js": ("socket.js", "text/javascript; charset=utf-8"),
}


class File(NamedTuple):
    media_type: str
    read: Callable[[], bytes]


Files = Mapping[str, File]


def servable_files() -> Files:
    """The same for every game and seat, so that what is there tells nothing of a deck."""
    files = {
        f"{subject}/{name}": File(_SVG if kind == "svg" else "image/png", partial(bytes, data))
        for (subject, name), (kind, data) in content.collection().pictures.items()
    }
    for subject in _PICTURES:
        for path in (ASSETS / subject).glob("*.svg"):
            files[f"{subject}/{path.stem}"] = File(_SVG, path.read_bytes)
    files["icon"] = File(_SVG, (ASSETS / "icon.svg").read_bytes)
    for name, (file, media_type) in _PAGE.items():
        files[name] = File(media_type, (ASSETS / "phone" / file).read_bytes)
    for face in ("Regular", "Italic", "Bold"):
        font = resources.files("fontpkg_crimson_text") / "files" / f"CrimsonText-{face}.ttf"
        files[f"fonts/{face}"] = File("font/ttf", font.read_bytes)
    return files
