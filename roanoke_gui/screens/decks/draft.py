"""A deck while it is being built."""

from collections import Counter
from pathlib import Path

from roanoke_gui.storage import deck_store
from roanoke_gui.storage.deck_store import StoredDeck
from rules.base.terms import MOST_COPIES
from rules.content.scenarios import Deck
from rules.exchange.deck_files import deck_name


class Draft:
    def __init__(self, deck: Deck, path: Path | None) -> None:
        """`path` is None for a deck that has never been saved."""
        self.name, self.side, self.path = deck.name, deck.side, path
        self.counts = Counter(deck.cards)
        self._saved = deck
        self._undo: list[Counter[str]] = []
        self._redo: list[Counter[str]] = []

    @property
    def deck(self) -> Deck:
        changes = {"name": deck_name(self.name), "cards": dict(self.counts)}
        return self._saved.model_copy(update=changes)

    @property
    def changed(self) -> bool:
        return self.deck != self._saved

    def add(self, card: str) -> bool:
        """False if the deck has all the copies that it may."""
        if self.counts[card] >= MOST_COPIES:
            return False
        self.replace(self.counts + Counter([card]))
        return True

    def remove(self, card: str) -> None:
        self.replace(self.counts - Counter([card]))

    def respell(self, unknown: str, card: str) -> None:
        copies = self.counts[unknown]
        self.replace(self.counts - Counter({unknown: copies}) + Counter({card: copies}))

    def replace(self, counts: Counter[str]) -> None:
        if counts != self.counts:
            self._undo.append(self.counts)
            self._redo.clear()
            self.counts = counts

    def undo(self) -> None:
        if self._undo:
            self._redo.append(self.counts)
            self.counts = self._undo.pop()

    def redo(self) -> None:
        if self._redo:
            self._undo.append(self.counts)
            self.counts = self._redo.pop()

    def save(self) -> StoredDeck:
        """Raises `OSError` if it cannot."""
        stored = deck_store.save(self.deck, self.path)
        self.path, self._saved = stored
        return stored

    def rescue(self) -> StoredDeck:
        """Keep the changes without writing over a saved deck, when there is no time to ask."""
        return deck_store.copy(self.deck) if self.path else self.save()
