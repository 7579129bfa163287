"""What has happened, and the one gate that cuts it down to what a seat may know."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final, Literal, NamedTuple, cast

from rules.base.terms import OPPONENT, Audience, Seat, Token
from rules.core.moves import Slot

EventKind = Literal[
    # Actions
    "gain-action", "draw-action", "visit", "ready", "raid", "eliminate", "ritual", "activate",
    "lift", "exonerate", "consume",
    # Cards. `use` is a card in play taking effect; `leave` is one discarded from play.
    "play", "attach", "use", "empower", "pay", "leave", "draw", "look", "keep", "discard",
    "random-discard", "shuffle", "search", "find", "recover", "seize",
    # Under a secret condition these have an amount of 0, whether or not anything was seen.
    "peek", "foresee",
    # Tokens. A token is moved by a `pick-up` and then a `move`.
    "put", "remove", "pick-up", "move", "convert", "influence", "evidence",
    # The rest
    "skill", "evict", "bar-ritual", "death", "concede", "extra-pawn", "lasting", "time-up",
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

# The same few events recur, and finding one is several times as quick as making it.
event: Final = cast(type[Event], lru_cache(maxsize=8192)(Event))

# The faces in these are known to their own seat alone.
PRIVATE: Final[frozenset[EventKind]] = frozenset(
    {"draw", "look", "keep", "exonerate", "find", "peek", "foresee"}
)

# These bring something hidden to light, so that a move which caused one cannot be taken back.
REVEALING: Final[frozenset[EventKind]] = frozenset(
    {"draw", "look", "exonerate", "eliminate", "random-discard", "search", "peek", "foresee"}
)

_ONLOOKER: Final[Audience] = "onlooker"


def as_known_to_each(events: Sequence[Event]) -> dict[Audience, Turn]:
    whole = tuple(events)
    known: dict[Audience, Turn] = {"witch": whole, "hunter": whole, "onlooker": whole}
    for at, it in enumerate(whole):
        if it.kind in PRIVATE:
            faceless = (event(it.kind, it.seat, None, None, it.amount),)
            for outsider in (OPPONENT[it.seat], _ONLOOKER):
                known[outsider] = known[outsider][:at] + faceless + known[outsider][at + 1 :]
    return known


def as_known_to(audience: Audience, events: Sequence[Event]) -> Turn:
    return as_known_to_each(events)[audience]
