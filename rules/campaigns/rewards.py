"""The player's deck. Each reward takes the place of a card of its type, so it stays legal."""

from collections.abc import Iterable

from rules.content.campaigns import OFFERED, Campaign
from rules.content.library import Library
from rules.content.model import Id, Model
from rules.content.reading import dealt_out
from rules.content.scenarios import Deck


class Swap(Model):
    """Every copy of one card makes way for as many of another."""

    taken: Id
    given_up: Id


def deck_after(library: Library, campaign: Campaign, swaps: Iterable[Swap]) -> Deck:
    """A swap that no longer fits, because the pack has changed since, is passed over."""
    deck = library.decks[campaign.deck].model_copy(update={"name": campaign.name, "summary": ""})
    for swap in swaps:
        fits = swap.taken in campaign.rewards and swap.taken not in deck.cards
        if fits and swap.given_up in replaceable(library, campaign, deck, swap.taken):
            cards = dict(deck.cards)
            cards[swap.taken] = cards.pop(swap.given_up)
            deck = deck.model_copy(update={"cards": cards})
    return deck


def replaceable(library: Library, campaign: Campaign, deck: Deck, card: str) -> list[str]:
    """Those of its type, less any that a chapter deals onto the table."""
    kind, needed = library.cards[card].type, dealt_out(campaign)
    return [it for it in deck.cards if library.cards[it].type == kind and it not in needed]


def offers(library: Library, campaign: Campaign, chapter_id: str, deck: Deck) -> list[str]:
    """The next rewards that the deck lacks, each chapter starting further down the list."""
    start = OFFERED * list(campaign.chapters).index(chapter_id) % max(1, len(campaign.rewards))
    in_order = campaign.rewards[start:] + campaign.rewards[:start]
    new = (card for card in in_order if card not in deck.cards)
    return [card for card in new if replaceable(library, campaign, deck, card)][:OFFERED]
