"""What the mover is being asked, and the reasons for refusing an answer."""

from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from rules.base.terms import Colour, Token
from rules.content.effects import Effects
from rules.core.moves import Move, Slot

DecisionKind = Literal[
    "hand-limit", "upkeep", "pay-ally", "action", "investigation", "convert", "skill",
    "skill-again", "familiar", "discard-cost", "play", "replace", "attach", "keep", "colour",
    "put", "reclaim", "remove", "spend", "pick-up", "set-down", "target-remove", "target-spend",
    "target-evict", "target-destroy", "raid-clues", "raid-choice", "option", "target-villager",
    "search", "recover", "peek", "foresee",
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
    surcharge: int = 0  # on each card played now, or by the skill on offer
    costs: dict[Move, int] = field(default_factory=dict)  # in influence, of the moves that have one
    moves: tuple[Move, ...] = ()
    # The steps still to happen this turn, last first. They hold no secrets, and with them
    # `blind_state` can rebuild the table in mid-action.
    pending: tuple[Any, ...] = ()
    options: tuple[Effects, ...] = ()  # what `first`, `second` and `third` would do


RefusalCode = Literal[
    "no-such-move", "game-over", "not-your-turn", "answer-first", "not-now", "cannot-skip",
    "hunter-only", "witch-only", "pawns-left", "no-pawn", "no-familiar-pawn", "opening-visits",
    "opening-colour", "dead", "occupied", "no-opposing-pawn", "too-few-tokens", "nothing-to-raid",
    "colour-lacks-clues", "bare-villager", "not-the-witch", "ritual-barred", "too-little-evidence",
    "not-in-hand", "too-dear", "empty-slot", "location-used", "not-activated", "not-charged",
    "brew-busy", "brew-full", "wrong-colour", "same-villager", "has-investigation", "supply-empty",
    "cannot-empower", "empty-hand", "no-enchantment", "nobody-to-ready",
    "cannot-ready", "not-looked-at",
    "not-due", "not-bare", "colour-served", "wrong-villager", "no-investigation", "brews-only",
    "barred", "closed",
]  # fmt: skip


class Refusal(NamedTuple):
    """Why a move is not among a decision's."""

    code: RefusalCode
    villager: str | None = None
    card: str | None = None
    token: Token | None = None
    colour: Colour | None = None
    needed: int = 0
    held: int = 0
