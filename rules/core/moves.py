"""Moves and their notation."""

from functools import cache
from typing import Final, Literal, NamedTuple, cast, get_args

from rules.base.terms import COLOURS, ROWS, SLOTS_IN_ROW, VILLAGERS, Colour, Row

Verb = Literal[
    "gain", "draw", "play", "ready", "visit", "activate", "lift", "exonerate", "raid", "eliminate",
    "ritual", "consume", "end", "use", "empower", "skip", "convert", "put", "take", "target",
    "colour", "keep", "discard", "replace", "attach", "pay", "dismiss", "favor", "secrets",
    "first", "second", "third", "seize", "done",
]  # fmt: skip
VERBS: Final[tuple[Verb, ...]] = get_args(Verb)
CARD_VERBS: Final = ("play", "keep", "discard", "seize")
OPTION_VERBS: Final[tuple[Verb, ...]] = ("first", "second", "third")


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
        words = f"{self.verb} {subject}" if subject else f"{self.verb}"
        return f"{words} familiar" if self.familiar else words


Moves = tuple[Move, ...]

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

# What each verb can act on, besides those that name a card or a colour.
_BARE_VERBS: Final[tuple[Verb, ...]] = (
    "gain", "draw", "exonerate", "end", "use", "skip", "convert", "favor", "secrets", "done",
    *OPTION_VERBS,
)  # fmt: skip
_VILLAGER_VERBS: Final[tuple[Verb, ...]] = (
    "ready", "visit", "raid", "eliminate", "ritual", "put", "take", "target", "attach",
)  # fmt: skip
_ROWS_FOR: Final[dict[Verb, tuple[Row, ...]]] = {
    "activate": ROWS,
    "lift": ("enchantment",),
    "consume": ("brew",),
    "use": ROWS,
    "empower": ("familiar",),
    "put": ("brew",),
    "take": ("brew",),
    "target": ROWS,
    "replace": ROWS,
    "pay": ROWS,
    "dismiss": ("ally",),
}
_FAMILIAR_VERBS: Final = ("gain", "draw", "play", "ready", "visit", "activate", "ritual")
_CARDLESS: Final = {
    str(move): move
    for move in (
        *(PLAIN[verb] for verb in _BARE_VERBS),
        *(move for verb in _VILLAGER_VERBS for move in ON_VILLAGER[verb].values()),
        *(move for verb, rows in _ROWS_FOR.items() for row in rows for move in ON_SLOT[verb][row]),
        *ON_COLOUR.values(),
    )
}


@cache
def on_card(verb: Verb, card: str) -> Move:
    return Move(verb, card=card)


def on_cards(verb: Verb, cards: tuple[str, ...]) -> Moves:
    """One for each card, however many copies there are."""
    return tuple([on_card(verb, card) for card in dict.fromkeys(cards)])


@cache
def with_familiar(move: Move) -> Move:
    return move._replace(familiar=True)


def parse(notation: str) -> Move | None:
    """The move that these words spell, legal or not; None if they spell none."""
    verb, *words = notation.split(" ")
    if verb in CARD_VERBS and words and words[0]:
        move: Move | None = Move(cast(Verb, verb), card=words.pop(0))
    else:
        subject = f" {words.pop(0)}" if words and words[0] != "familiar" else ""
        move = _CARDLESS.get(verb + subject)
    if move and words == ["familiar"] and verb in _FAMILIAR_VERBS:
        return move._replace(familiar=True)
    return None if words else move
