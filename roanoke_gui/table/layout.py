"""Where everything is: a pure function from a view to named boxes, in the canvas's units."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Final

from pygame import FRect

from roanoke_gui.table import board_layout
from roanoke_gui.table.board_layout import HAND
from roanoke_gui.table.board_layout import Boxes as Boxes
from roanoke_gui.table.places import Place, slot_place
from roanoke_gui.ui.drawing.canvas import Point
from roanoke_gui.ui.widgets.form import split
from rules import Move, View
from rules.base.terms import CARD_TYPES, COLOURS, OPPONENT, SEATS, VILLAGERS_OF, Seat
from rules.core.moves import OPTION_VERBS, PLAIN, SLOTS

ANSWER_VERBS: Final = (
    "use",
    "convert",
    "colour",
    "pay",
    "dismiss",
    "favor",
    "secrets",
    "done",
    *OPTION_VERBS,
)
VILLAGE_BAND: Final = FRect(8, 80, 1264, 322)
LINKS: Final = tuple(Place("button", name) for name in ("hint", "notes", "replay", "log"))
_NARROWEST_CARD: Final = 98
_NARROWEST_TILE: Final = 112


@dataclass(frozen=True)
class Layout:
    near: Seat  # whose board is at the bottom; where both watch, on the left
    actor: Seat  # whose pawns, action spaces and hand are among the boxes
    boxes: Boxes  # later ones lie on top
    trays: dict[Seat, Boxes]  # the pawns, spaces and hand of each seat that has them on show

    @property
    def shared(self) -> bool:
        """Both watch, and their boards lie side by side."""
        return len(self.trays) > 1

    def hand_of(self, seat: Seat) -> FRect | None:
        """None for the seat across the table, whose hand is only a count."""
        return self.trays[seat][HAND] if seat in self.trays else None

    def __getitem__(self, place: Place) -> FRect:
        return self.boxes[place]

    def at(self, point: Point) -> Place | None:
        hits = (place for place, box in reversed(self.boxes.items()) if box.collidepoint(point))
        return next(hits, None)

    def of(self, view: View) -> "Layout":
        """Another view, with the seats in the same places."""
        return lay_out(view, self.near, self.actor, self.shared)

    def all(self, kind: str) -> Boxes:
        return {place: box for place, box in self.boxes.items() if place.kind == kind}


def lay_out(view: View, near: Seat, actor: Seat | None = None, shared: bool = False) -> Layout:
    actor = actor or near
    fixed, trays = _furniture(near, actor, shared)
    boxes = fixed | _investigations(view, near, fixed) | _answers(view)
    return Layout(near, actor, boxes | _cards(view, boxes[HAND]), trays)


@cache
def _furniture(near: Seat, actor: Seat, shared: bool) -> tuple[Boxes, dict[Seat, Boxes]]:
    """All that no move shifts, and the trays. Layouts share these boxes, so never alter one."""
    if shared:
        trays = {seat: board_layout.half_tray(seat) for seat in SEATS}
        above = _log_strip()
        below = board_layout.half_board("witch") | board_layout.half_board("hunter")
    else:
        trays = {actor: board_layout.near_tray(actor)}
        above = board_layout.far_board(OPPONENT[near])
        below = board_layout.near_board(near) | _log_page()
    above[Place("button", "menu")] = FRect(1188, 7, 76, 28)
    above[Place("button", "rules")] = FRect(1188, 39, 76, 28)
    return above | _village() | _prompt() | below | trays[actor], trays


def log_columns(layout: Layout) -> list[FRect]:
    """Where the log's lines run: down each of these in turn."""
    panel = layout[Place("panel", "log")]
    if layout.shared:
        return split(FRect(panel.x + 172, panel.y + 4, panel.w - 180, panel.h - 7), 3, gap=14)
    return [FRect(panel.x + 7, panel.y + 25, panel.w - 13, panel.h - 26)]


def enchantments_heading(layout: Layout) -> FRect:
    panel = layout[Place("panel", "enchantments")]
    return FRect(panel.x + 4, panel.y + 2, panel.w - 8, 19)


def answers(view: View) -> list[Move]:
    """The moves that get a button of their own beside the prompt."""
    moves = view.decision.moves if view.decision else ()
    return [it for it in moves if it.verb in ANSWER_VERBS and not (it.verb == "use" and it.slot)]


def offers_all_upkeep(view: View) -> bool:
    decision = view.decision
    if decision is None:
        return False
    return decision.kind == "upkeep" or (decision.kind == "pay-ally" and decision.left > 1)


def _log_page() -> Boxes:
    hint = FRect(971, 537, 84, 20)  # a long word in Polish
    links = [hint, *split(FRect(hint.right, 537, 207, 20), len(LINKS) - 1, gap=0)]
    return {
        Place("panel", "log"): FRect(968, 534, 297, 179),
        **dict(zip(LINKS, links, strict=True)),
    }


def _log_strip() -> Boxes:
    rows = FRect(14, 8, 156, 36), FRect(14, 44, 156, 26)  # the first two say that they are held
    links = dict(zip(LINKS, (box for row in rows for box in split(row, 2, gap=0)), strict=True))
    return {Place("panel", "log"): FRect(8, 3, 1172, 72), **links}


def _village() -> Boxes:
    boxes = {
        Place("panel", "village"): FRect(142, 80, 1130, 322),
        Place("panel", "enchantments"): FRect(8, 80, 128, 230),
        Place("panel", "suspects"): FRect(8, 313, 128, 44),
        Place("panel", "supply"): FRect(8, 360, 128, 43),
    }
    for slot in SLOTS["enchantment"]:
        boxes[slot_place(slot)] = FRect(14, 101 + slot.place * 69, 116, 66)
    for number, colour in enumerate(COLOURS):
        left = 142 + number * 378.7
        boxes[Place("village", colour)] = FRect(left, 80, 372.6, 322)
        for seat_number, villager in enumerate(VILLAGERS_OF[colour]):
            boxes[Place("villager", villager)] = FRect(left + 7 + seat_number * 122, 116, 115, 232)
    return boxes


def _investigations(view: View, near: Seat, village: Boxes) -> Boxes:
    boxes = {}
    for villager, here in view.villagers.items():
        if here.investigation:
            card = village[Place("villager", villager)]
            own_side = view.setup.cards[here.investigation].visitor == near
            top = card.bottom + 4 if own_side else card.top - 33
            boxes[Place("investigation", villager)] = FRect(card.x, top, card.w, 30)
    return boxes


def _prompt() -> Boxes:
    """Skip and End turn keep their own places, so that a second click on one is not the other."""
    return {
        Place("panel", "prompt"): FRect(8, 407, 1264, 46),
        Place("answer", str(PLAIN["end"])): FRect(1160, 414, 105, 32),
        Place("answer", str(PLAIN["skip"])): FRect(1086, 414, 68, 32),
        Place("button", "redo"): FRect(1018, 414, 58, 32),
        Place("button", "undo"): FRect(956, 414, 58, 32),
    }


def _answers(view: View) -> Boxes:
    boxes, places = {}, [Place("answer", str(move)) for move in answers(view)]
    if offers_all_upkeep(view):
        places.insert(0, Place("button", "all-upkeep"))
    right = 944.0
    for place in reversed(places):
        width = 168 if place.kind == "button" else 84 if len(places) > 2 else 118
        boxes[place] = FRect(right - width, 414, width, 32)
        right -= width + 6
    return boxes


def _cards(view: View, hand: FRect) -> Boxes:
    """Cards to choose from lie beside the hand, over the piles and the log."""
    looking: Boxes = {}
    if offered := list(dict.fromkeys(view.looking)):
        area = hand.move_to(w=max(359, min(len(offered), 5) * 118 - 6))
        area.right = 1262
        looking[Place("panel", "looking")] = area.inflate(14, 10)
        looking |= {Place("look", card): box for card, box in spread(offered, area, 126).items()}
        hand = hand.move_to(w=min(hand.w, area.x - 11 - hand.x))
    held = sorted(set(view.hand), key=lambda it: (CARD_TYPES.index(view.setup.cards[it].type), it))
    return {Place("hand", card): box for card, box in spread(held, hand, 126).items()} | looking


def spread(cards: Sequence[str], area: FRect, widest: float) -> dict[str, FRect]:
    """Side by side while they can be read whole, then in rows of tiles; never overlapping."""
    if not cards:
        return {}
    gap = 6

    def width_in(rows: int) -> float:
        return (area.w + gap) / math.ceil(len(cards) / rows) - gap

    rows = 1 if width_in(1) >= _NARROWEST_CARD else 2 if width_in(2) >= _NARROWEST_TILE else 3
    columns = math.ceil(len(cards) / rows)
    width = min(widest, width_in(rows))
    height = (area.h + gap) / rows - gap
    return {
        card: FRect(
            area.x + number % columns * (width + gap),
            area.y + number // columns * (height + gap),
            width,
            height,
        )
        for number, card in enumerate(cards)
    }
