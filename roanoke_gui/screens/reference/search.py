"""Finding things by a few typed words, whatever their case, accents or endings."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from typing import Final, Generic, TypeVar

from rules.exchange.card_names import folded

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
            {entry: f"-{folded(name)}" for entry, (name, _text) in worded.items()},
            {entry: f"-{folded(' '.join(words))}" for entry, words in worded.items()},
        )

    def find(self, query: str) -> list[T]:
        """Those that have every word, matching names first."""
        if not query.strip():
            return list(self._entries)
        names, texts = self._names_and_texts
        for parts in _ever_looser(folded(query).split("-")):
            if found := [it for it, text in texts.items() if all(part in text for part in parts)]:
                return sorted(found, key=lambda it: -sum(part in names[it] for part in parts))
        return []


def _ever_looser(words: list[str]) -> Iterator[list[str]]:
    """As the starts of words; then anywhere in them; then with their endings cut."""
    yield [f"-{_less_last_vowel(word)}" for word in words]
    yield words
    for cut in range(1, _LONGEST_ENDING + 1):
        yield [f"-{word[: max(_SHORTEST_STEM, len(word) - cut)]}" for word in words]


def _less_last_vowel(word: str) -> str:
    """So that "obława" finds "obławę" too, and "charge" finds "charging"."""
    return word[:-1] if len(word) > _SHORTEST_STEM and word[-1] in "aeiouy" else word
