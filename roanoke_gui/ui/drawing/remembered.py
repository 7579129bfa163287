"""Words that take long to put together, kept for as long as the language stays."""

from collections.abc import Callable, Hashable
from functools import lru_cache, wraps
from typing import Final, ParamSpec, TypeVar

from rules.base.language import catalogue_in_use

_P = ParamSpec("_P")
_T = TypeVar("_T")
_MOST: Final = 256


def remembered(words: Callable[_P, _T]) -> Callable[_P, _T]:
    @lru_cache(maxsize=_MOST)
    def in_language(_catalogue: Hashable, /, *args: _P.args, **kwargs: _P.kwargs) -> _T:
        return words(*args, **kwargs)

    @wraps(words)
    def recall(*args: _P.args, **kwargs: _P.kwargs) -> _T:
        return in_language(catalogue_in_use(), *args, **kwargs)  # type: ignore[arg-type]

    return recall
