"""All that decides how the table looks at rest. An equal one needs no redrawing."""

from dataclasses import dataclass, field
from typing import NamedTuple

from pygame import FRect

from roanoke_gui.session.notes import Notes
from roanoke_gui.table.layout import Layout
from roanoke_gui.table.places import Place
from rules import View
from rules.base.terms import PAWNS, Pawn, Seat
from rules.core.moves import Verb


class Grip(NamedTuple):
    """What the player has taken up: nothing, a pawn, a pawn that waits on a space, a card, or the
    tokens of a villager who is yet to be visited."""

    pawn: Place | None = None
    space: Verb | None = None
    card: str | None = None
    visiting: str | None = None

    def __bool__(self) -> bool:
        return any((self.pawn, self.space, self.card, self.visiting))


@dataclass(frozen=True)
class TableModel:
    view: View
    layout: Layout
    names: dict[Seat, str]
    prices: dict[str, int] = field(default_factory=dict)
    glowing: frozenset[Place] = frozenset()
    enabled: frozenset[str] = frozenset()  # of the buttons that are not always so
    grip: Grip = field(default_factory=Grip)
    dragging: bool = False
    selected_pawn: Place | None = None
    shows_identity: bool = False
    in_puzzle: bool = False  # whose task, not the usual goal, says what to do
    unwatched: bool = False  # no opponent is in the room
    on_phone: bool = False  # the mover's hand is
    notes: Notes = field(default_factory=dict)
    note: FRect | None = None  # where a lesson's note or a tip lies

    @property
    def marked_witch(self) -> str | None:
        return self.view.witch_is if self.shows_identity or self.unwatched else None

    @property
    def pawns_in_hand(self) -> dict[Place, Pawn]:
        return pawns_in_hand(self.view, self.layout.actor)


def pawns_in_hand(view: View, seat: Seat) -> dict[Place, Pawn]:
    """The seat's pawns that are still to be placed this turn."""
    if view.to_move != seat:
        return {}
    shown = min(view.pawns, PAWNS[seat])  # any more wait for a free hollow
    pawns: dict[Place, Pawn] = {Place("pawn", str(n + 1)): seat for n in range(shown)}
    if view.familiar_pawn:
        pawns[Place("pawn", "familiar")] = "familiar"
    return pawns
