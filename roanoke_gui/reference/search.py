"""Finding things by a few typed words, whatever their case, accents or endings."""

from collections.abc import Mapping
from typing import Final, Generic, TypeVar

from rules.content.card_names import folded

T = TypeVar("T")

_LONGEST_ENDING: Final = 3
_SHORTEST_STEM: Final = 4


class Index(Generic[T]):
    def __init__(self, entries: Mapping[T, tuple[str, str]]) -> None:
        """Each entry has a name, and a text."""
        self._names = {entry: folded(name) for entry, (name, _text) in entries.items()}
        self._texts = {entry: folded(" ".join(words)) for entry, words in entries.items()}

    def find(self, query: str) -> list[T]:
        """Those with every word in them, matching names first. Failing that, endings are cut."""
        for cut in range(_LONGEST_ENDING + 1):
            stems = [it[: max(_SHORTEST_STEM, len(it) - cut)] for it in folded(query).split("-")]
            found = [it for it, text in self._texts.items() if all(stem in text for stem in stems)]
            if found:
                return sorted(found, key=lambda it: -sum(stem in self._names[it] for stem in stems))
        return []
