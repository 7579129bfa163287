"""Everything that is fixed for one game, and known to both players."""

from typing import Self

from pydantic import model_validator

from rules.content.cards import Card
from rules.content.model import Id, Model
from rules.content.scenarios import Deck, Scenario, Villager
from rules.files import unknown
from rules.terms import SEATS, VILLAGERS, HouseRule, Seat
from rules.text.language import _


class Setup(Model):
    """A save holds this whole, so that it plays on unchanged after the cards are changed."""

    scenario_id: Id
    scenario: Scenario
    house_rules: tuple[HouseRule, ...]
    villagers: dict[Id, Villager]
    cards: dict[Id, Card]
    decks: dict[Seat, Deck]

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if set(self.villagers) != set(VILLAGERS):
            raise ValueError(_("villagers: must be the nine from blue-1 to red-3"))
        for seat in SEATS:
            if seat not in self.decks or self.decks[seat].side != seat:
                raise ValueError(_("decks: needs a deck for each side"))
            for card in self.decks[seat].cards:
                if fault := fault_in_card(self.cards, card, seat):
                    raise ValueError(f"decks: {fault}")
        return self


def fault_in_card(cards: dict[str, Card], card: str, seat: Seat) -> str | None:
    """Why this seat cannot have this card, if it cannot."""
    if card not in cards:
        return unknown(card, cards)
    if cards[card].side != seat:
        return _("{card} belongs to the other side").format(card=card)
    return None
