"""The translations that come with the game."""

from functools import cache
from gettext import GNUTranslations, NullTranslations

from roanoke_gui.folders import ASSETS


@cache
def catalogue(code: str) -> NullTranslations:
    """English, the language of the source, needs none."""
    path = ASSETS / "translations" / f"{code}.mo"
    if not path.is_file():
        return NullTranslations()
    with path.open("rb") as file:
        return GNUTranslations(file)
