"""Moves and their notation."""

from functools import cache
from typing import Final, Literal, NamedTuple, get_args

from rules.terms import COLOURS, ROWS, SLOTS_IN_ROW, VILLAGERS, Colour, Row

Verb = Literal[
    "gain", "draw", "play", "ready", "visit", "activate", "lift", "exonerate", "raid", "eliminate",
    "ritual", "consume", "end", "use", "empower", "skip", "convert", "put", "take", "target",
    "colour", "keep", "discard", "replace", "attach", "pay", "dismiss", "favor", "secrets",
]  # fmt: skip
VERBS: Final[tuple[Verb, ...]] = get_args(Verb)
CARD_VERBS: Final = ("play", "keep", "discard")


class Slot(NamedTuple):
    """A place in a row of cards, counted from 0 at the left."""

    row: Row
    place: int

    def __str__(self) -> str:
        return f"{self.row}-{self.place + 1}"


class Move(NamedTuple):
    """A verb and at most one thing that it acts on. `str(move)` is its notation."""

    verb: Verb
    villager: str | None = None
    card: str | None = None
    slot: Slot | None = None
    colour: Colour | None = None
    familiar: bool = False

    def __str__(self) -> str:
        subject = self.villager or self.card or self.slot or self.colour
        words = f"{self.verb} {subject}" if subject else self.verb
        return f"{words} familiar" if self.familiar else words


SLOTS: Final = {row: tuple(Slot(row, place) for place in range(SLOTS_IN_ROW)) for row in ROWS}

# Moves are made once and looked up, since listing them is most of the engine's work.
PLAIN: Final = {verb: Move(verb) for verb in VERBS}
ON_VILLAGER: Final = {verb: {name: Move(verb, name) for name in VILLAGERS} for verb in VERBS}
ON_SLOT: Final = {
    verb: {row: tuple(Move(verb, slot=slot) for slot in SLOTS[row]) for row in ROWS}
    for verb in VERBS
}
ON_COLOUR: Final = {colour: Move("colour", colour=colour) for colour in COLOURS}
SKIP: Final = PLAIN["skip"]

_SLOT_NAMED: Final = {str(slot): slot for row in SLOTS.values() for slot in row}


@cache
def on_card(verb: Verb, card: str) -> Move:
    return Move(verb, card=card)


@cache
def with_familiar(move: Move) -> Move:
    return move._replace(familiar=True)


def parse(notation: str) -> Move | None:
    """The move that these words spell, legal or not; None if they spell none."""
    verb, *rest = notation.split(" ")
    if verb not in PLAIN:
        return None
    familiar = rest[-1:] == ["familiar"]
    move = PLAIN[verb]._replace(familiar=familiar)
    match rest[:-1] if familiar else rest:
        case []:
            return move
        case [card] if card and verb in CARD_VERBS:
            return move._replace(card=card)
        case [villager] if villager in VILLAGERS:
            return move._replace(villager=villager)
        case [slot] if slot in _SLOT_NAMED:
            return move._replace(slot=_SLOT_NAMED[slot])
        case [colour] if colour in ON_COLOUR:
            return move._replace(colour=colour)
    return None
