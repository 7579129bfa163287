"""Villagers, decks and scenarios as data."""

from typing import Annotated

from pydantic import Field

from rules.content.effects import Effects
from rules.content.model import Count, Id, Model, Name, Whole
from rules.terms import Colour, Seat


class Villager(Model):
    name: Name
    tokens: Count  # placed by a visit
    target: Colour
    skill: Effects = Field(min_length=1)


class Deck(Model):
    name: Name
    side: Seat
    cards: dict[Id, Count] = Field(max_length=200)

    def spread(self) -> tuple[str, ...]:
        """Every copy of every card, sorted by id."""
        return tuple(card for card in sorted(self.cards) for _ in range(self.cards[card]))


class ScenarioDecks(Model):
    witch: Id
    hunter: Id


class Scenario(Model):
    name: Name
    summary: str = Field(default="", max_length=200)
    decks: ScenarioDecks
    evidence_to_exonerate: Annotated[Whole, Field(ge=1, le=9)] = 3
    favors_for_ritual: Annotated[Whole, Field(ge=1, le=9)] = 3
    eliminate_needs_clues_everywhere: bool = True
