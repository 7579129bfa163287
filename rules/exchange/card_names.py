"""Finding a card by whatever a person might call it."""

import re
import unicodedata
from collections.abc import Mapping
from difflib import get_close_matches

from rules.content.cards import Card
from rules.text.nouns import card_title

# Other names of cards, such as translations, each with its card's id.
OtherNames = Mapping[str, str]


def folded(name: str) -> str:
    """A name without its case, accents and punctuation: "Seer’s Tea" is `seers-tea`."""
    bare = re.sub("['’‘`´ʼ′]", "", name).casefold().replace("ł", "l")
    letters = (it for it in unicodedata.normalize("NFKD", bare) if not unicodedata.combining(it))
    return "-".join(re.findall(r"[^\W_]+", "".join(letters)))


class CardNames:
    def __init__(
        self, cards: Mapping[str, Card], other_names: OtherNames, by_id: bool = True
    ) -> None:
        """Messages name a card `by_id` for the command, and by its name for the window."""
        self._cards, self.by_id = cards, by_id
        self._ids = {
            **{folded(name): card_id for name, card_id in other_names.items() if card_id in cards},
            **{folded(card.name): card_id for card_id, card in cards.items()},
            **{card_id: card_id for card_id in cards},
        }
        self._ids.pop("", None)
        # "Toad+" and "Toad" fold alike, so a name as it is spelt goes first, unless it is an id.
        self._exact = {card.name.casefold(): card_id for card_id, card in cards.items()}
        self._exact |= {card_id: card_id for card_id in cards}

    def find(self, name: str) -> str | None:
        return self._exact.get(name.strip().casefold()) or self._ids.get(folded(name))

    def shown(self, card_id: str) -> str:
        return card_id if self.by_id else card_title(self._cards[card_id])

    def nearest(self, name: str, likeness: float = 0.3) -> str | None:
        """The card whose name is most like this one, if it is at least that alike, from 0 to 1."""
        if not any(letter.isalpha() for letter in name):
            return None
        found = get_close_matches(folded(name)[:60], self._ids, n=1, cutoff=likeness)
        return self._ids[found[0]] if found else None
