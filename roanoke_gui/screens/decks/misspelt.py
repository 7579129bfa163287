"""A deck's unknown cards: how they are shown, and which card may have been meant."""

from functools import lru_cache
from typing import Final

from roanoke_gui.storage import content
from rules.base.language import _
from rules.base.terms import Seat
from rules.exchange.card_names import CardNames
from rules.text.nouns import card_title

_LIKENESS: Final = 0.7


def as_words(unknown: str) -> str:
    """A deck keeps what was typed in the form of an id."""
    return unknown.replace("-", " ")


def meant_by(card: str, side: Seat) -> str | None:
    """None for a known card, and for one that is like none of the side's."""
    cards = content.library().cards
    if card in cards:
        return None
    return _nearest(card, tuple(it for it in cards if cards[it].side == side))


@lru_cache(maxsize=512)  # it is slow, and asked for at every frame
def _nearest(unknown: str, among: tuple[str, ...]) -> str | None:
    cards = {card: content.library().cards[card] for card in among}
    return CardNames(cards, content.translated_names()).nearest(unknown, _LIKENESS)


def fault_of_unknown(card: str, side: Seat, can_click: bool) -> str:
    meant = meant_by(card, side)
    if meant is None:
        words = _("“{word}” is an unknown card; its pack may be missing or broken.")
        return words.format(word=as_words(card))
    title = card_title(content.library().cards[meant])
    if can_click:
        words = _("“{word}” is unknown. If it is {card}, click it in the list.")
        return words.format(word=as_words(card), card=title)
    words = _("“{word}” is an unknown card; the nearest is {other}")
    return words.format(word=as_words(card), other=title)
