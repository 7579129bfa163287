"""What the mover is being asked."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from rules.base.terms import Colour, Token
from rules.core.moves import Move, Slot

if TYPE_CHECKING:
    from rules.core.steps.base import Step

DecisionKind = Literal[
    "hand-limit", "upkeep", "pay-ally", "action", "investigation", "convert", "skill",
    "skill-again", "familiar", "discard-cost", "play", "replace", "attach", "keep", "colour",
    "put", "reclaim", "remove", "spend", "pick-up", "set-down", "target-remove", "target-spend",
    "target-evict", "target-destroy", "raid-clues", "raid-choice",
]  # fmt: skip


@dataclass(frozen=True, slots=True)
class Decision:
    kind: DecisionKind
    card: str | None = None  # the card that it comes from, or that is being placed
    villager: str | None = None  # the one visited or raided, or that a moved token left
    token: Token | None = None
    left: int = 0  # how many more times it will be asked, this one included
    colour: Colour | None = None  # that the tokens are confined to
    slot: Slot | None = None
    surcharge: int = 0  # on each card played
    costs: dict[Move, int] = field(default_factory=dict)  # in influence, of the moves that have one
    moves: tuple[Move, ...] = ()
    # All that is still to happen this turn, last first. Steps hold no secrets, and with them a
    # computer player can deal a possible game in mid-action.
    pending: tuple[Step, ...] = ()
