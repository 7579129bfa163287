"""Villagers, decks and scenarios as data."""

from typing import Annotated, Final, NamedTuple

from pydantic import Field

from rules.base.terms import (
    CLUES_TO_RAID,
    EVIDENCE_SUPPLY,
    FEWEST_CLUES_TO_RAID,
    HAND_LIMIT,
    STARTING_HAND,
    STARTING_INFLUENCE,
    Colour,
    Seat,
)
from rules.content.effects import Effects
from rules.content.model import Count, Flavour, Id, Model, Name, Price, Side, Summary, Whole
from rules.content.twists import Twists, VillagerId


class Villager(Model):
    name: Name
    tokens: Count  # placed by a visit
    target: Colour
    skill: Effects = Field(min_length=1)
    picture: Id | None = None  # in a setup it is always given: by default, the villager's own id
    flavour: Flavour = ""


class Deck(Model):
    name: Name
    side: Side
    summary: Summary = ""
    cards: dict[Id, Count] = Field(default_factory=dict, max_length=200)

    @property
    def size(self) -> int:
        return sum(self.cards.values())

    def spread(self) -> tuple[str, ...]:
        """Every copy of every card, sorted by id."""
        return tuple(card for card in sorted(self.cards) for _ in range(self.cards[card]))


class ScenarioDecks(Model):
    witch: Id
    hunter: Id


class VillagerStart(Model):
    clues: Price = 0
    secrets: Price = 0
    favors: Price = 0
    investigation: Id | None = None


class PlayerStart(Model):
    influence: Price = STARTING_INFLUENCE
    hand: Annotated[Whole, Field(ge=0, le=HAND_LIMIT)] = STARTING_HAND
    in_play: tuple[Id, ...] = Field(default=(), max_length=9)


class Start(Model):
    """The table before the first move. It has no way to say who the witch is."""

    turn: Annotated[Whole, Field(ge=1, le=4)] = 1
    evidence: Annotated[Whole, Field(ge=0, le=EVIDENCE_SUPPLY)] = 0
    villagers: dict[VillagerId, VillagerStart] = Field(default_factory=dict)
    witch: PlayerStart = Field(default_factory=PlayerStart)
    hunter: PlayerStart = Field(default_factory=PlayerStart)

    def player(self, seat: Seat) -> PlayerStart:
        return self.witch if seat == "witch" else self.hunter

    def cards_of(self, seat: Seat) -> tuple[str, ...]:
        """The cards that are dealt out of this seat's deck onto the table."""
        entries = self.villagers.values() if seat == "hunter" else ()
        attached = (entry.investigation for entry in entries if entry.investigation)
        return (*self.player(seat).in_play, *attached)


class ScenarioRules(Model):
    evidence_to_exonerate: Annotated[Whole, Field(ge=1, le=9)] = 3
    favors_for_ritual: Annotated[Whole, Field(ge=1, le=9)] = 3
    eliminate_needs_clues_everywhere: bool = True
    clues_to_raid: Annotated[Whole, Field(ge=FEWEST_CLUES_TO_RAID, le=9)] = CLUES_TO_RAID
    villagers: dict[VillagerId, Id] = Field(default_factory=dict)  # who stands in for the usual one
    start: Start = Field(default_factory=Start)
    twists: Twists | None = None


class Scenario(ScenarioRules):
    name: Name
    summary: Summary = ""
    decks: ScenarioDecks


class HeadStart(NamedTuple):
    influence: int
    cards: int
    tokens: int  # the player's own, on each villager


HEAD_STARTS: Final = {1: HeadStart(4, 2, 0), 2: HeadStart(4, 2, 1), 3: HeadStart(8, 4, 2)}


class Handicap(Model):
    """A head start for the newer player."""

    side: Side
    level: Annotated[Whole, Field(ge=min(HEAD_STARTS), le=max(HEAD_STARTS))]

    @property
    def head_start(self) -> HeadStart:
        return HEAD_STARTS[self.level]
