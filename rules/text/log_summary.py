"""The log at a glance: a short title for each action, and the sum of what it changed."""

from collections import Counter
from typing import Final, Literal, NamedTuple

from rules.base.language import N_, _
from rules.base.terms import Seat, Token
from rules.content.setup import Setup
from rules.core.events import Event, EventKind, Turn
from rules.text.log import log_lines
from rules.text.nouns import card_names, say, villager_name

Thing = Token | Literal["influence", "evidence", "cards"]

# TRANSLATORS: short lines of the log, under a heading that says whose turn it is.
_TITLES: Final[dict[EventKind, str]] = {
    "gain-action": N_("Gathers influence"),
    "draw-action": N_("Draws a card"),
    "visit": N_("Visits {villager}"),
    "ready": N_("Readies {villager}"),
    "raid": N_("Raids {villager}"),
    "eliminate": N_("Eliminates {villager}"),
    "ritual": N_("Holds the ritual"),
    "activate": N_("Activates {names}"),
    "lift": N_("Lifts {names}"),
    "exonerate": N_("Exonerates a suspect"),
    "consume": N_("Consumes {names}"),
    "play": N_("Plays {names}"),
    "time-up": N_("Time runs out"),
    "concede": N_("Gives up"),
}
_FREE: Final[tuple[EventKind, ...]] = ("exonerate", "consume")
_PAID: Final[tuple[EventKind, ...]] = ("play", "pay", "lift", "empower")
_TOKEN_SIGN: Final[dict[EventKind, int]] = {"put": +1, "remove": -1, "convert": -1, "move": +1}
_CARD_SIGN: Final[dict[EventKind, int]] = {
    "draw": +1, "keep": +1, "discard": -1, "random-discard": -1, "find": +1, "recover": +1,
    "seize": -1,
}  # fmt: skip
_WEIGHTIEST_FIRST: Final = ("favors", "evidence", "clues", "secrets", "cards", "influence")


class Change(NamedTuple):
    thing: Thing
    seat: Seat  # whose it is; tokens count as the mover's
    moved: bool  # between villagers, so that there are no more of them
    amount: int


def actions(turn: Turn) -> list[Turn]:
    """The turn's events, parted into its upkeep, its actions and each card that was played."""
    parted: list[list[Event]] = []
    for event in turn:
        if event.kind == "pay" and not event.amount:
            continue
        back_in_upkeep = event.kind == "pay" and parted and parted[-1][0].kind in _TITLES
        if event.kind in _TITLES or back_in_upkeep or not parted:
            parted.append([])
        parted[-1].append(event)
    return [tuple(events) for events in parted]


def has_acted(turn: Turn) -> bool:
    """Whether the mover has got beyond the upkeep and the free actions."""
    return any(event.kind in _TITLES and event.kind not in _FREE for event in turn)


def title(setup: Setup, action: Turn) -> str:
    first = action[0]
    if first.kind not in _TITLES:
        lost = tuple(card for event in action if event.kind == "leave" for card in event.cards)
        return say(_("Loses {names}"), names=card_names(setup, lost)) if lost else _("Upkeep")
    known = first.kind == "exonerate" and first.villager
    return say(
        _("Exonerates {villager}") if known else _(_TITLES[first.kind]),
        villager=first.villager and villager_name(setup, first.villager),
        names=card_names(setup, first.cards),
    )


def details(setup: Setup, action: Turn) -> list[str]:
    return [line.text for line in log_lines(setup, action)]


def changes(action: Turn, mover: Seat) -> list[Change]:
    """Tokens put and tokens taken are never netted, since they are seldom in the same place."""
    sums: Counter[tuple[Thing, Seat, bool]] = Counter()
    taken: Counter[tuple[Thing, Seat, bool]] = Counter()
    for before, event in zip((None, *action), action, strict=False):
        kind, seat = event.kind, event.seat
        if event.token and kind in _TOKEN_SIGN:
            tally = sums if _TOKEN_SIGN[kind] > 0 else taken
            tally[event.token, mover, kind == "move"] += _TOKEN_SIGN[kind] * event.amount
        elif kind == "influence" or kind == "evidence":
            sums[kind, seat, False] += event.amount
        elif kind in _PAID:
            sums["influence", seat, False] -= event.amount
        elif kind in _CARD_SIGN and not (kind == "discard" and before and before.kind == "keep"):
            # The cards that were looked at and passed over were never in the hand.
            sums["cards", seat, False] += _CARD_SIGN[kind] * event.amount
    found = (Change(*what, amount) for what, amount in (*taken.items(), *sums.items()) if amount)
    return sorted(found, key=lambda change: _WEIGHTIEST_FIRST.index(change.thing))
