"""The table's layout, with the replay's controls where a player's would be."""

from dataclasses import dataclass
from typing import Final, Literal

from pygame import FRect

from roanoke_gui.table.layout import Boxes, Layout, lay_out
from roanoke_gui.table.places import Place
from rules import View
from rules.base.terms import Seat

Panel = Literal["coach", "suspicion", "cards"]  # what lies under the table

CAPTION: Final = FRect(146, 409, 620, 42)
TRANSPORT: Final = FRect(772, 414, 196, 32)
SCRUBBER: Final = FRect(972, 412, 178, 36)
LONG_SCRUBBER: Final = FRect(972, 412, 292, 36)  # where there is no playing on
PLAY_ON: Final = FRect(1154, 411, 112, 38)
BACK: Final = FRect(1188, 7, 76, 28)
RULES: Final = FRect(1188, 39, 76, 28)
SWITCH: Final = FRect(18, 676, 134, 36)
CHART: Final = FRect(162, 531, 800, 185)
TABS: Final = FRect(CHART.x + 2, CHART.y + 1, 200, 24)
NOTE: Final = FRect(CHART.x + 5, CHART.y + 27, 316, 154)
CURVE: Final = FRect(CHART.x + 330, CHART.y + 25, CHART.w - 342, 142)
EYES: Final = FRect(966, 531, 301, 34)
SECRET: Final = FRect(1153, 534, 112, 30)
SIDE: Final = FRect(968, 568, 297, 148)
MISTAKES: Final[dict[Seat, FRect]] = {
    "witch": FRect(SIDE.x + 4, SIDE.y + 22, 143, 123),
    "hunter": FRect(SIDE.x + 150, SIDE.y + 22, 143, 123),
}
SUSPECTS: Final = FRect(162, 660, 730, 54)
HAND_ROWS: Final[dict[Seat, FRect]] = {
    "hunter": FRect(162, 532, 730, 60),
    "witch": FRect(162, 596, 730, 60),
}
ROW_LABEL: Final = 88

_TILE_WIDTH: Final = 104
_NARROWEST_TILE: Final = 86


@dataclass(frozen=True)
class ReplayLayout(Layout):
    revealed: bool

    def of(self, view: View) -> "ReplayLayout":
        return lay_out_replay(view, self.revealed)


def lay_out_replay(view: View, revealed: bool) -> ReplayLayout:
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
    return ReplayLayout(near, near, boxes, table.trays, revealed)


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
