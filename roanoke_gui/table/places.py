"""Names for the parts of the table. Drawing, pointing, focus and tests all use them."""

from typing import Final, Literal, NamedTuple

from rules.core.moves import SLOTS, Slot

Kind = Literal[
    # Named by a seat
    "board", "dial", "progress", "deck", "discard",
    # Named by a colour, or by a villager
    "village", "villager", "investigation",
    # Named by a card's id: in hand, or being looked at
    "hand", "look",
    "slot",  # brew-2
    "space",  # a verb: gain
    "pawn",  # 1, 2, 3 or familiar
    "answer",  # a move's notation: use, colour red
    "button",  # undo, redo, menu, rules, log, secret, all-upkeep, transport
    "panel",  # village, enchantments, suspects, supply, prompt, hand, log, looking
]  # fmt: skip


class Place(NamedTuple):
    kind: Kind
    name: str

    def __str__(self) -> str:
        return f"{self.kind}:{self.name}"


def slot_place(slot: Slot) -> Place:
    return Place("slot", str(slot))


SLOT_AT: Final = {slot_place(slot): slot for row in SLOTS.values() for slot in row}
