"""The table's layout, with the retelling's controls where a player's would be."""

from dataclasses import dataclass
from typing import Final

from pygame import FRect

from roanoke_gui.table.layout import Boxes, Layout, lay_out
from roanoke_gui.table.places import Place
from rules import View
from rules.base.terms import Seat

CAPTION: Final = FRect(146, 409, 656, 42)
TRANSPORT: Final = FRect(810, 414, 190, 32)
SCRUBBER: Final = FRect(1008, 412, 256, 36)
BACK: Final = FRect(1188, 7, 76, 28)
RULES: Final = FRect(1188, 39, 76, 28)
SWITCH: Final = FRect(18, 676, 134, 36)
CHART: Final = FRect(162, 531, 800, 185)
EYES: Final = FRect(966, 531, 301, 34)
SECRET: Final = FRect(1153, 534, 112, 30)
SIDE: Final = FRect(968, 568, 297, 148)
SUSPECTS: Final = FRect(162, 660, 730, 54)
HAND_ROWS: Final[dict[Seat, FRect]] = {
    "hunter": FRect(162, 532, 730, 60),
    "witch": FRect(162, 596, 730, 60),
}
ROW_LABEL: Final = 88

_TILE_WIDTH: Final = 104
_NARROWEST_TILE: Final = 86


@dataclass(frozen=True)
class RetoldLayout(Layout):
    revealed: bool

    def of(self, view: View) -> "RetoldLayout":
        return lay_out_retold(view, self.revealed)


def lay_out_retold(view: View, revealed: bool) -> RetoldLayout:
    near: Seat = "hunter" if view.seat == "hunter" else "witch"
    table = lay_out(view, near)
    boxes: Boxes = {
        place: box
        for place, box in table.boxes.items()
        if place.kind not in ("button", "answer") and not (revealed and place.kind == "hand")
    }
    boxes[Place("button", "transport")] = TRANSPORT  # an animation's caption stops short of it
    if revealed:
        boxes |= {Place("hand", card): box for card, box in tiles(view.hand, near).items()}
    return RetoldLayout(near, near, boxes, table.trays, revealed)


def tiles(hand: tuple[str, ...], seat: Seat) -> dict[str, FRect]:
    """A revealed hand in one row. A very large one overlaps, like a fan."""
    cards, row = sorted(set(hand)), HAND_ROWS[seat]
    room = row.w - ROW_LABEL
    width = max(_NARROWEST_TILE, min(_TILE_WIDTH, room / max(1, len(cards)) - 5))
    pitch = min(width + 5, (room - width) / max(1, len(cards) - 1))
    return {
        card: FRect(row.x + ROW_LABEL + number * pitch, row.y, width, row.h)
        for number, card in enumerate(cards)
    }
