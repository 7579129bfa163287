"""The log, in plain sentences. It reads only events that have passed the gate."""

from collections.abc import Iterable
from typing import NamedTuple

from rules.base.language import N_, _, ngettext
from rules.content.setup import Setup
from rules.core.events import Event, EventKind
from rules.text.nouns import amount, card_names, say, seat_name, villager_name


class LogLine(NamedTuple):
    text: str
    event: Event
    leads: bool  # it begins an action; the lines after it say what came of that


_SENTENCES: dict[EventKind, str] = {
    "gain-action": N_("{who} gathers influence."),
    "draw-action": N_("{who} goes to the deck."),
    "visit": N_("{who} visits {villager}."),
    "ready": N_("{who} readies {villager}."),
    "raid": N_("{who} raids {villager}."),
    "eliminate": N_("{who} eliminates {villager}."),
    "ritual": N_("{villager} holds the ritual."),
    "activate": N_("{who} activates {names}."),
    "lift": N_("{who} lifts {names} for {influence}."),
    "exonerate": N_("{who} exonerates a suspect."),
    "consume": N_("{who} consumes {names}."),
    "play": N_("{who} plays {names} for {influence}."),
    "attach": N_("{names} lies beside {villager}."),
    "use": N_("{names} takes effect."),
    "empower": N_("{who} empowers {names}."),
    "pay": N_("{who} pays {names} {influence}."),
    "leave": N_("{names} is discarded from play."),
    "draw": N_("{who} draws {cards}."),
    "look": N_("{who} looks at {cards}."),
    "keep": N_("{who} keeps {cards}."),
    "discard": N_("{who} discards {names}."),
    "random-discard": N_("{who} loses {names} at random."),
    "shuffle": N_("{who} shuffles the discards into a new deck."),
    "put": N_("{who} puts {tokens} on {villager}."),
    "remove": N_("{villager} loses {tokens}."),
    "move": N_("{who} moves {tokens} from {origin} to {villager}."),
    "convert": N_("{who} converts {tokens} on {villager}."),
    "influence": N_("{who} gains {influence}."),
    "evidence": N_("{who} gains {evidence}."),
    "evict": N_("{who} removes the pawn from {villager}."),
    "bar-ritual": N_("There can be no ritual this turn."),
    "death": N_("{villager} was innocent. Every clue is discarded."),
    "time-up": N_("Time has run out."),
    "concede": N_("{who} gives up."),
    "search": N_("{who} searches the deck, and shuffles it."),
    "find": N_("{who} takes {cards} from the deck."),
    "recover": N_("{who} takes back {names} from the discards."),
    "seize": N_("{who} is made to discard {names}."),
    "peek": N_("{who} looks at the opposing hand."),
    "foresee": N_("{who} looks at {cards}, and may put one on top."),
    "lasting": N_("This holds until {who}’s next turn."),
}
_WITH_FACES: dict[EventKind, str] = {
    "draw": N_("{who} draws {names}."),
    "look": N_("{who} looks at {names}."),
    "keep": N_("{who} keeps {names}."),
    "find": N_("{who} takes {names} from the deck."),
    "peek": N_("{who} sees the opposing hand: {names}."),
    "foresee": N_("{who} looks at {names}."),
    "put": N_("{who} puts {tokens} on {names}."),
    "remove": N_("{names} loses {tokens}."),
}
_UNDER_A_SECRET: dict[EventKind, str] = {
    "peek": N_("{who} may have seen the opposing hand."),
    "foresee": N_("{who} may have chosen the next card to draw."),
}
_LOSSES: dict[EventKind, str] = {
    "influence": N_("{who} loses {influence}."),
    "evidence": N_("{who} loses {evidence}."),
}
_UNSAID: tuple[EventKind, ...] = ("skill", "pick-up")  # what follows them says it all
_ADDING_UP: tuple[EventKind, ...] = ("put", "remove", "move")
_LEADING: tuple[EventKind, ...] = (
    "gain-action", "draw-action", "visit", "ready", "raid", "eliminate", "ritual", "activate",
    "lift", "exonerate", "consume", "play", "pay", "concede", "time-up",
)  # fmt: skip
# An action on the board and its one result make a single line.
_RESULT_OF: dict[EventKind, EventKind] = {"gain-action": "influence", "draw-action": "draw"}


def log_lines(setup: Setup, events: Iterable[Event]) -> list[LogLine]:
    lines: list[LogLine] = []
    for event in events:
        if event.kind in _UNSAID or (event.kind == "pay" and not event.amount):
            continue
        leads = event.kind in _LEADING or not lines
        if lines and _RESULT_OF.get(lines[-1].event.kind) == event.kind:
            leads = lines.pop().leads
        elif lines and _repeats(lines[-1].event, event):
            _text, last, leads = lines.pop()
            event = event._replace(amount=last.amount + event.amount)
        lines.append(LogLine(_sentence(setup, event), event, leads))
    return lines


def _repeats(last: Event, event: Event) -> bool:
    return event.kind in _ADDING_UP and last._replace(amount=event.amount) == event


def _template(event: Event) -> str:
    if event.kind == "exonerate" and event.villager:
        return _("{who} exonerates {villager}.")
    if event.kind == "visit" and event.familiar:
        return _("{who} visits {villager} with the familiar pawn.")
    if event.kind == "leave" and event.amount:
        return _("{names} is not paid, and leaves.")
    if event.kind == "play" and not event.amount:
        return _("{who} plays {names}.")
    if event.cards and event.kind in _WITH_FACES:
        return _(_WITH_FACES[event.kind])
    if event.kind in _UNDER_A_SECRET and not event.amount:
        return _(_UNDER_A_SECRET[event.kind])
    if event.kind == "extra-pawn":
        return ngettext("{who} gains an extra pawn.", "{who} gains {n} extra pawns.", event.amount)
    return _((_LOSSES if event.amount < 0 else _SENTENCES)[event.kind])


def _sentence(setup: Setup, event: Event) -> str:
    number = abs(event.amount)
    return say(
        _template(event),
        n=number,
        who=seat_name(event.seat),
        villager=event.villager and villager_name(setup, event.villager),
        origin=event.origin and villager_name(setup, event.origin),
        names=card_names(setup, event.cards),
        tokens=event.token and amount(event.token, number),
        cards=amount("cards", number),
        influence=amount("influence", number),
        evidence=amount("evidence", number),
    )
