"""Everything that is fixed for one game."""

from typing import Self

from pydantic import model_validator

from rules.base.files import unknown
from rules.base.language import _
from rules.base.terms import MOST_COPIES, OPPONENT, SEATS, VILLAGERS, Audience, HouseRule, Seat
from rules.content.cards import Card
from rules.content.model import Id, Model
from rules.content.scenarios import Deck, Handicap, Scenario, Villager


class Setup(Model):
    """A save holds this whole, so that it plays on unchanged after the cards are changed."""

    scenario_id: Id
    scenario: Scenario
    house_rules: tuple[HouseRule, ...]
    villagers: dict[Id, Villager]
    cards: dict[Id, Card]  # the whole library's, so that they tell nothing of a built deck
    decks: dict[Seat, Deck]  # in a view, an opponent's built deck is left out
    built: tuple[Seat, ...] = ()  # who brought a deck in place of the scenario's
    handicap: Handicap | None = None

    def known_to(self, audience: Audience) -> "Setup":
        if not self.built:
            return self
        hidden = set(self.built) - {audience}
        decks = {seat: deck for seat, deck in self.decks.items() if seat not in hidden}
        return self.model_copy(update={"decks": decks})

    def for_rematch(self) -> "Setup":
        """The players swap sides. A deck stays with its side, and a handicap with its player."""
        if not self.handicap:
            return self
        handicap = Handicap(side=OPPONENT[self.handicap.side], level=self.handicap.level)
        return self.model_copy(update={"handicap": handicap})

    def possible_cards(self, seat: Seat) -> tuple[str, ...]:
        """Every copy in this seat's deck or, if its list is hidden, that could be in it."""
        if seat in self.decks:
            return self.decks[seat].spread()
        own = [card_id for card_id, card in self.cards.items() if card.side == seat]
        return tuple(sorted(own * MOST_COPIES))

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
            for card in self.scenario.start.cards_of(seat):
                if fault := fault_in_card(self.cards, card, seat):
                    raise ValueError(f"scenario.start: {fault}")
        return self


def fault_in_card(cards: dict[str, Card], card: str, seat: Seat) -> str | None:
    """Why this seat cannot have this card, if it cannot."""
    if card not in cards:
        return unknown(card, cards)
    if cards[card].side != seat:
        return _("{card} belongs to the other side").format(card=card)
    return None
