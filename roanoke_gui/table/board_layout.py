"""Where things are on a player's board: across the table, at its near edge, or side by side."""

from typing import Final

from pygame import FRect

from roanoke_gui.table.places import Place, slot_place
from roanoke_gui.ui.drawing.canvas import square
from roanoke_gui.ui.drawing.pieces import PAWN_SIDE
from rules.base.terms import PAWNS, Row, Seat
from rules.core.moves import SLOTS, Verb

Boxes = dict[Place, FRect]

SPACES: Final[dict[Seat, tuple[Verb, ...]]] = {
    "witch": ("gain", "draw", "play", "ready"),
    "hunter": ("gain", "draw", "play", "ready", "lift", "eliminate"),
}
BOARD_ROWS: Final[dict[Seat, tuple[Row, Row]]] = {
    "witch": ("brew", "familiar"),
    "hunter": ("location", "ally"),
}
NEAR_BAND: Final = FRect(8, 458, 1264, 270)
HAND: Final = Place("panel", "hand")
_HALF_LEFT: Final[dict[Seat, float]] = {"witch": 8, "hunter": 643}


def far_board(seat: Seat) -> Boxes:
    return {
        Place("board", seat): FRect(8, -8, 1264, 83),
        Place("dial", seat): square((46, 40), 58),
        Place("deck", seat): FRect(84, 28, 180, 19),
        Place("discard", seat): FRect(84, 48, 120, 21),
        Place("progress", seat): FRect(272, 6, 150, 62),
        **_rows(seat, FRect(506, 4, 106, 66), between=(340, 0)),
    }


def near_board(seat: Seat) -> Boxes:
    return {
        Place("board", seat): NEAR_BAND,
        **_gauges(seat, NEAR_BAND.x),
        Place("deck", seat): FRect(900, 536, 60, 84),
        Place("discard", seat): FRect(897, 627, 66, 85),
        **_rows(seat, FRect(597, 463, 106, 66), between=(340, 0)),
    }


def near_tray(seat: Seat) -> Boxes:
    """What a player acts with: pawns, action spaces and hand."""
    return _tray(seat, NEAR_BAND.x, FRect(162, 468, 426, 56), FRect(162, 534, 730, 178))


def half_board(seat: Seat) -> Boxes:
    """Where both watch, the two boards lie side by side, and neither ever moves."""
    left = _HALF_LEFT[seat]
    return {
        Place("board", seat): NEAR_BAND.move_to(x=left, w=629),
        **_gauges(seat, left),
        Place("deck", seat): FRect(left + 490, 575, 60, 84),
        Place("discard", seat): FRect(left + 556, 575, 66, 85),
        **_rows(seat, FRect(left + 154, 524, 106, 66), between=(0, 70)),
    }


def half_tray(seat: Seat) -> Boxes:
    left = _HALF_LEFT[seat]
    return _tray(seat, left, FRect(left + 154, 466, 468, 52), FRect(left + 154, 666, 468, 48))


def _gauges(seat: Seat, left: float) -> Boxes:
    return {
        Place("dial", seat): square((left + 76, 517), 96),
        Place("progress", seat): FRect(left + 8, 614, 144, 61),
    }


def _rows(seat: Seat, first: FRect, between: tuple[float, float]) -> Boxes:
    return {
        slot_place(slot): first.move(number * between[0] + slot.place * 111, number * between[1])
        for number, row in enumerate(BOARD_ROWS[seat])
        for slot in SLOTS[row]
    }


def _tray(seat: Seat, left: float, spaces: FRect, hand: FRect) -> Boxes:
    boxes = {HAND: hand}
    if seat == "witch":
        boxes[Place("button", "secret")] = FRect(left + 10, 676, 134, 36)
    else:
        boxes[Place("space", "exonerate")] = FRect(left + 10, 684, 134, 30)
    pawns = [str(number + 1) for number in range(PAWNS[seat])] + ["familiar"] * (seat == "witch")
    for number, pawn in enumerate(pawns):
        boxes[Place("pawn", pawn)] = square((left + 30 + number * 46, 593), PAWN_SIDE)
    return boxes | _spaces(seat, spaces)


def _spaces(seat: Seat, row: FRect) -> Boxes:
    """The hunter's six are a tight fit, so each is as wide as its name needs."""
    gap, shares = (9, (1, 1, 1, 1)) if seat == "witch" else (4, (67, 63, 60, 76, 70, 70))
    unit, left, boxes = (row.w - gap * (len(shares) - 1)) / sum(shares), row.x, {}
    for verb, share in zip(SPACES[seat], shares, strict=True):
        boxes[Place("space", verb)] = FRect(left, row.y, share * unit, row.h)
        left += share * unit + gap
    return boxes
