"""Where the window opens, and how large."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Final

from pygame import Rect

from roanoke_gui.platform.atomic import write_atomically
from roanoke_gui.platform.folders import home
from roanoke_gui.ui.drawing.theme import HEIGHT, LARGEST_WINDOW, SMALLEST_WINDOW, WIDTH
from rules.base.files import BadInput, read_text

PLACEMENT_FILE: Final = "window.json"

_USUAL_SIZES: Final = ((2560, 1440), (1920, 1080), (1600, 900), (WIDTH, HEIGHT))
_BARS: Final = 80  # the height of a title bar and a task bar
_TITLE_BAR: Final = 24  # enough of it to take hold of


@dataclass(frozen=True)
class Placement:
    area: Rect  # inside the frame, when neither maximized nor full screen
    maximized: bool = False


def opening_placement(
    wanted: tuple[int, int] | None, last: Placement | None, screens: Sequence[Rect]
) -> Placement:
    """At the size asked for, or else as it was left. Never beyond the edge of a screen."""
    screen = screens[0]
    if wanted:
        return Placement(_centred(wanted, screen))
    if last and last.area.collidelist(screens) >= 0:
        screen = max(screens, key=lambda it: it.clip(last.area).w * it.clip(last.area).h)
        room = Rect(screen.x, screen.y + _TITLE_BAR, screen.w, screen.h - _TITLE_BAR)
        size = max(last.area.w, SMALLEST_WINDOW[0]), max(last.area.h, SMALLEST_WINDOW[1])
        area = Rect(last.area.topleft, _centred(size, room).size)
        return Placement(area.clamp(room), last.maximized)
    room = screen.inflate(0, -_BARS)
    for size in _USUAL_SIZES:
        if size[0] <= room.w and size[1] <= room.h:
            return Placement(_centred(size, screen))
    # Text is small here already, and only the window manager knows all the room there is.
    area = Rect(0, 0, WIDTH, HEIGHT).fit(room)
    size = max(area.w, SMALLEST_WINDOW[0]), max(area.h, SMALLEST_WINDOW[1])
    return Placement(_centred(size, screen), maximized=True)


def _centred(size: tuple[int, int], screen: Rect) -> Rect:
    area = Rect(0, 0, min(size[0], screen.w), min(size[1], screen.h))
    return area.move_to(center=screen.center)


def recall() -> Placement | None:
    """Not through `Store`, whose checks are slow to load. A damaged file is not worth a notice."""
    with suppress(BadInput, ValueError, RecursionError):
        match json.loads(read_text(home() / PLACEMENT_FILE)):
            case {
                "version": 1,
                "area": [int(), int(), int(), int()] as area,
                "maximized": bool(on),
            }:
                if max(map(abs, area)) < 10 * LARGEST_WINDOW[0] and min(area[2:]) > 0:
                    return Placement(Rect(area), on)
    return None


def remember(placement: Placement) -> None:
    contents = {"version": 1, "area": list(placement.area), "maximized": placement.maximized}
    with suppress(OSError):
        write_atomically(home() / PLACEMENT_FILE, json.dumps(contents) + "\n")
