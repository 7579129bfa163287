"""What has happened, and the one gate that cuts it down to what a seat may know."""

from collections.abc import Sequence
from functools import cache, reduce
from typing import Final, Literal, NamedTuple, cast

from rules.base.terms import SEATS, TOKENS, VILLAGERS, Audience, Seat, Token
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
# One that lists several cards is made afresh, since there is no end to those.
event: Final = cast(type[Event], cache(Event))


def _of_one_token(kind: EventKind) -> dict[Token, dict[Seat, dict[str, Event]]]:
    return {
        token: {seat: {at: event(kind, seat, at, token, 1) for at in VILLAGERS} for seat in SEATS}
        for token in TOKENS
    }


# The commonest of all are quicker still to find by their token, seat and villager.
PUT_ONE: Final = _of_one_token("put")
REMOVE_ONE: Final = _of_one_token("remove")

# The faces in these are known to their own seat alone.
PRIVATE: Final[frozenset[EventKind]] = frozenset(
    {"draw", "look", "keep", "exonerate", "find", "peek", "foresee"}
)

# These bring something hidden to light, so that a move which caused one cannot be taken back.
REVEALING: Final[frozenset[EventKind]] = frozenset(
    {"draw", "look", "exonerate", "eliminate", "random-discard", "search", "peek", "foresee"}
)


def as_known_to(audience: Audience, events: Sequence[Event]) -> Turn:
    return tuple([
        event(it.kind, it.seat, None, None, it.amount)
        if it.kind in PRIVATE and it.seat != audience else it
        for it in events
    ])  # fmt: skip


class Log:
    """Finished turns, shared by clones. A turn is cut down only when a view first asks for it."""

    __slots__ = ("_before", "_known", "_last")

    def __init__(self, before: "Log | None" = None, last: Sequence[Event] = ()) -> None:
        self._before = before
        self._last = last
        self._known: dict[Audience, tuple[Turn, ...]] = {}

    def __reduce__(self) -> tuple[object, ...]:
        """Turn by turn, since a long chain of objects is too deep to be copied or pickled."""
        turns, log = [], self
        while log._before:
            turns.append(log._last)
            log = log._before
        return (reduce, (Log, turns[::-1], Log())) if turns else (Log, ())

    def known_to(self, audience: Audience) -> tuple[Turn, ...]:
        if (known := self._known.get(audience)) is None:
            newer, log = [], self
            while log._before and audience not in log._known:
                newer.append(as_known_to(audience, log._last))
                log = log._before
            known = self._known[audience] = log._known.get(audience, ()) + tuple(newer[::-1])
        return known
