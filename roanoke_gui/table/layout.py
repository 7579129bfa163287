"""Where everything is: a pure function from a view to named boxes, in the canvas's units."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from pygame import FRect

from roanoke_gui.table.places import Place, slot_place
from roanoke_gui.ui.drawing.canvas import Point, square
from roanoke_gui.ui.drawing.pieces import PAWN_SIDE
from roanoke_gui.ui.widgets.form import split
from rules import Move, View
from rules.base.terms import CARD_TYPES, COLOURS, OPPONENT, PAWNS, VILLAGERS_OF, Row, Seat
from rules.core.moves import PLAIN, SLOTS, Verb

SPACES: Final[dict[Seat, tuple[Verb, ...]]] = {
    "witch": ("gain", "draw", "play", "ready"),
    "hunter": ("gain", "draw", "play", "ready", "lift", "eliminate"),
}
BOARD_ROWS: Final[dict[Seat, tuple[Row, Row]]] = {
    "witch": ("brew", "familiar"),
    "hunter": ("location", "ally"),
}
ANSWER_VERBS: Final = ("use", "convert", "colour", "pay", "dismiss", "favor", "secrets")
VILLAGE_BAND: Final = FRect(8, 80, 1264, 322)
LOG_LINES: Final = FRect(974, 558, 286, 152)
LINKS: Final = tuple(Place("button", name) for name in ("hint", "notes", "replay", "log"))
_MOST_WHOLE_CARDS: Final = 7

Boxes = dict[Place, FRect]


@dataclass(frozen=True)
class Layout:
    near: Seat  # whose board is at the bottom
    actor: Seat  # whose pawns, action spaces and hand are; another only with both watching
    boxes: Boxes  # later ones lie on top

    def __getitem__(self, place: Place) -> FRect:
        return self.boxes[place]

    def at(self, point: Point) -> Place | None:
        hits = (place for place, box in reversed(self.boxes.items()) if box.collidepoint(point))
        return next(hits, None)

    def of(self, view: View) -> "Layout":
        """Another view, with the seats in the same places."""
        return lay_out(view, self.near, self.actor)

    def all(self, kind: str) -> Boxes:
        return {place: box for place, box in self.boxes.items() if place.kind == kind}


def lay_out(view: View, near: Seat, actor: Seat | None = None) -> Layout:
    actor = actor or near
    boxes = _far_board(OPPONENT[near]) | _village(view, near) | _prompt(view) | _near_board(near)
    return Layout(near, actor, boxes | _tray(view, actor) | _looking(view))


def enchantments_heading(layout: Layout) -> FRect:
    panel = layout[Place("panel", "enchantments")]
    return FRect(panel.x + 4, panel.y + 2, panel.w - 8, 21)


def answers(view: View) -> list[Move]:
    """The moves that get a button of their own beside the prompt."""
    moves = view.decision.moves if view.decision else ()
    return [it for it in moves if it.verb in ANSWER_VERBS and not (it.verb == "use" and it.slot)]


def offers_all_upkeep(view: View) -> bool:
    decision = view.decision
    if decision is None:
        return False
    return decision.kind == "upkeep" or (decision.kind == "pay-ally" and decision.left > 1)


def _far_board(seat: Seat) -> Boxes:
    return {
        Place("board", seat): FRect(8, -8, 1264, 82),
        Place("dial", seat): square((46, 40), 58),
        Place("deck", seat): FRect(84, 28, 180, 19),
        Place("discard", seat): FRect(84, 48, 120, 21),
        Place("progress", seat): FRect(272, 6, 150, 62),
        **_rows(seat, left=506, top=7),
        Place("button", "menu"): FRect(1188, 7, 76, 28),
        Place("button", "rules"): FRect(1188, 39, 76, 28),
    }


def _rows(seat: Seat, left: float, top: float) -> Boxes:
    return {
        slot_place(slot): FRect(left + number * 340 + slot.place * 111, top, 106, 60)
        for number, row in enumerate(BOARD_ROWS[seat])
        for slot in SLOTS[row]
    }


def _village(view: View, near: Seat) -> Boxes:
    boxes = {
        Place("panel", "village"): FRect(142, 80, 1130, 322),
        Place("panel", "enchantments"): FRect(8, 80, 128, 254),
        Place("panel", "supply"): FRect(8, 339, 128, 63),
    }
    for slot in SLOTS["enchantment"]:
        boxes[slot_place(slot)] = FRect(15, 104 + slot.place * 76, 114, 71)
    for number, colour in enumerate(COLOURS):
        left = 142 + number * 378.7
        boxes[Place("village", colour)] = FRect(left, 80, 372.6, 322)
        for seat_number, villager in enumerate(VILLAGERS_OF[colour]):
            card = FRect(left + 7 + seat_number * 122, 116, 115, 232)
            boxes[Place("villager", villager)] = card
            if investigation := view.villagers[villager].investigation:
                own_side = view.setup.cards[investigation].visitor == near
                top = card.bottom + 4 if own_side else card.top - 33
                boxes[Place("investigation", villager)] = FRect(card.x, top, card.w, 30)
    return boxes


def _prompt(view: View) -> Boxes:
    """Skip and End turn keep their own places, so that a second click on one is not the other."""
    boxes = {
        Place("panel", "prompt"): FRect(8, 407, 1264, 46),
        Place("answer", str(PLAIN["end"])): FRect(1160, 414, 105, 32),
        Place("answer", str(PLAIN["skip"])): FRect(1086, 414, 68, 32),
        Place("button", "redo"): FRect(1018, 414, 58, 32),
        Place("button", "undo"): FRect(956, 414, 58, 32),
    }
    places = [Place("answer", str(move)) for move in answers(view)]
    if offers_all_upkeep(view):
        places.insert(0, Place("button", "all-upkeep"))
    right = 944.0
    for place in reversed(places):
        width = 168 if place.kind == "button" else 84 if len(places) > 2 else 118
        boxes[place] = FRect(right - width, 414, width, 32)
        right -= width + 6
    return boxes


def _near_board(seat: Seat) -> Boxes:
    return {
        Place("board", seat): FRect(8, 458, 1264, 270),
        Place("dial", seat): square((84, 517), 96),
        Place("progress", seat): FRect(18, 614, 134, 61),
        Place("deck", seat): FRect(900, 536, 60, 84),
        Place("discard", seat): FRect(897, 627, 66, 85),
        Place("panel", "log"): FRect(968, 534, 297, 178),
        **dict(zip(LINKS, split(FRect(970, 536, 293, 21), len(LINKS), gap=0), strict=True)),
        **_rows(seat, left=597, top=466),
    }


def _tray(view: View, seat: Seat) -> Boxes:
    """What a player acts with: pawns, action spaces and hand."""
    hand = FRect(162, 534, 730, 178)
    boxes = {Place("panel", "hand"): hand}
    free_action = Place("space", "exonerate") if seat == "hunter" else Place("button", "secret")
    boxes[free_action] = FRect(18, 676, 134, 36) if seat == "witch" else FRect(18, 684, 134, 30)
    pawns = [str(number + 1) for number in range(PAWNS[seat])] + ["familiar"] * (seat == "witch")
    for number, pawn in enumerate(pawns):
        boxes[Place("pawn", pawn)] = square((38 + number * 46, 593), PAWN_SIDE)
    spaces = split(FRect(162, 468, 426, 56), len(SPACES[seat]), gap=9 if seat == "witch" else 6)
    boxes |= {Place("space", verb): box for verb, box in zip(SPACES[seat], spaces, strict=True)}
    cards = sorted(set(view.hand), key=lambda it: (CARD_TYPES.index(view.setup.cards[it].type), it))
    return boxes | {Place("hand", card): box for card, box in spread(cards, hand, 126).items()}


def _looking(view: View) -> Boxes:
    cards = list(dict.fromkeys(view.looking))
    if not cards:
        return {}
    area = FRect(0, 128, min(len(cards), 5) * 166 - 6, 226)
    area.centerx = 706
    return {
        Place("panel", "looking"): area.inflate(28, 28),
        **{Place("look", card): box for card, box in spread(cards, area, 160).items()},
    }


def spread(cards: Sequence[str], area: FRect, widest: float) -> dict[str, FRect]:
    """Side by side while they can be read whole, then in rows of tiles; never overlapping."""
    if not cards:
        return {}
    rows = 1 if len(cards) <= _MOST_WHOLE_CARDS else 2 if len(cards) <= 12 else 3
    columns, gap = math.ceil(len(cards) / rows), 6
    width = min(widest, (area.w + gap) / columns - gap)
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
