"""What has happened, and the one gate that cuts it down to what a seat may know."""

from collections.abc import Iterable
from typing import Final, Literal, NamedTuple

from rules.moves import Slot
from rules.terms import Audience, Seat, Token

EventKind = Literal[
    # Actions
    "gain-action", "draw-action", "visit", "ready", "raid", "eliminate", "ritual", "activate",
    "lift", "exonerate", "consume",
    # Cards. `use` is a card in play taking effect; `leave` is one discarded from play.
    "play", "attach", "use", "empower", "pay", "leave", "draw", "look", "keep", "discard",
    "random-discard", "shuffle",
    # Tokens. A token is moved by a `pick-up` and then a `move`.
    "put", "remove", "pick-up", "move", "convert", "influence", "evidence",
    # The rest
    "skill", "evict", "bar-ritual", "death", "concede",
]  # fmt: skip


class Event(NamedTuple):
    kind: EventKind
    seat: Seat  # who did it, or whose cards or influence changed
    villager: str | None = None
    token: Token | None = None
    amount: int = 0  # of tokens or cards; a price paid; a signed change of influence or evidence
    cards: tuple[str, ...] = ()
    slot: Slot | None = None
    origin: str | None = None  # the villager that a moved token left
    familiar: bool = False  # done with the familiar pawn


Turn = tuple[Event, ...]

# The faces in these are known to their own seat alone.
PRIVATE: Final[frozenset[EventKind]] = frozenset({"draw", "look", "keep", "exonerate"})

# These bring something hidden to light, so that a move which caused one cannot be taken back.
REVEALING: Final[frozenset[EventKind]] = frozenset(
    {"draw", "look", "exonerate", "eliminate", "random-discard"}
)


def as_known_to(audience: Audience, events: Iterable[Event]) -> Turn:
    return tuple(
        [
            Event(event.kind, event.seat, amount=event.amount)
            if event.kind in PRIVATE and event.seat != audience
            else event
            for event in events
        ]
    )
