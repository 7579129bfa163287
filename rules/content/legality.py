"""What a built deck must be (6.6)."""

from collections import Counter
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from typing import Final, NamedTuple

from rules.base.files import unknown
from rules.base.grammar import amount, printed_name, say, seat_name, type_name
from rules.base.language import _, ngettext
from rules.base.terms import DECK_SIZE, FEWEST_OF_A_TYPE, MOST_COPIES, TYPES_OF, CardType, Seat
from rules.content.cards import Card
from rules.content.scenarios import Start

_LIKENESS_OF_A_SLIP: Final = 0.8


class DeckFault(NamedTuple):
    text: str
    card: str | None = None  # that it is about


def count_by_type(
    counts: Mapping[str, int], side: Seat, cards: Mapping[str, Card]
) -> dict[CardType, int]:
    known = [(cards[card].type, count) for card, count in counts.items() if card in cards]
    return {kind: sum(count for its, count in known if its == kind) for kind in TYPES_OF[side]}


def deck_faults(
    counts: Mapping[str, int], side: Seat, cards: Mapping[str, Card]
) -> Iterator[DeckFault]:
    """Every way in which these cards are not yet a legal deck for this side."""
    for card, count in sorted(counts.items()):
        if card not in cards:
            yield DeckFault(_missing(card, cards), card)
        elif cards[card].side != side:
            words = _("{card} is not one of {who}’s cards.")
            yield DeckFault(say(words, card=_name(cards[card]), who=seat_name(side)), card)
        elif count > MOST_COPIES:
            words = ngettext(
                "The deck has {n} copy of {card}; at most {most} are allowed.",
                "The deck has {n} copies of {card}; at most {most} are allowed.",
                count,
            )
            yield DeckFault(say(words, n=count, card=_name(cards[card]), most=MOST_COPIES), card)
    if (total := sum(counts.values())) != DECK_SIZE:
        words = _("The deck has {cards}; it needs exactly {size}.")
        yield DeckFault(say(words, cards=amount("cards", total), size=DECK_SIZE))
    for kind, count in count_by_type(counts, side, cards).items():
        if count < FEWEST_OF_A_TYPE:
            words = _("The deck has {cards} of the type {type}; it needs at least {fewest}.")
            held = amount("cards", count)
            yield DeckFault(say(words, cards=held, type=type_name(kind), fewest=FEWEST_OF_A_TYPE))


def start_faults(
    counts: Mapping[str, int], side: Seat, cards: Mapping[str, Card], start: Start
) -> Iterator[DeckFault]:
    """The cards that a scenario deals onto the table, and that this deck lacks."""
    for card, needed in Counter(start.cards_of(side)).items():
        if counts.get(card, 0) < needed:
            words = _("This scenario starts with {card} in play, so the deck needs {n}.")
            yield DeckFault(say(words, card=_name(cards[card]), n=needed), card)


def _missing(card: str, cards: Mapping[str, Card]) -> str:
    if get_close_matches(card, cards, n=1, cutoff=_LIKENESS_OF_A_SLIP):
        return unknown(card, cards)
    return _("“{word}” is an unknown card; its pack may be missing or broken.").format(word=card)


def _name(card: Card) -> str:
    return printed_name(card.name).plain
