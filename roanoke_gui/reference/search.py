"""Finding things by a few typed words, whatever their case, accents or endings."""

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Final, Generic, TypeVar

from rules.content.card_names import folded

T = TypeVar("T")

_LONGEST_ENDING: Final = 3
_SHORTEST_STEM: Final = 4


class Index(Generic[T]):
    def __init__(self, entries: Iterable[T], words: Callable[[T], tuple[str, str]]) -> None:
        """`words` gives an entry's name and its text. It is not called until the first search."""
        self._entries, self._words = list(entries), words

    @cached_property
    def _names_and_texts(self) -> tuple[dict[T, str], dict[T, str]]:
        worded = {entry: self._words(entry) for entry in self._entries}
        return (
            {entry: folded(name) for entry, (name, _text) in worded.items()},
            {entry: folded(" ".join(words)) for entry, words in worded.items()},
        )

    def find(self, query: str) -> list[T]:
        """Those with every word in them, matching names first. Failing that, endings are cut."""
        if not query.strip():
            return list(self._entries)
        names, texts = self._names_and_texts
        for cut in range(_LONGEST_ENDING + 1):
            stems = [it[: max(_SHORTEST_STEM, len(it) - cut)] for it in folded(query).split("-")]
            found = [it for it, text in texts.items() if all(stem in text for stem in stems)]
            if found:
                return sorted(found, key=lambda it: -sum(stem in names[it] for stem in stems))
        return []
