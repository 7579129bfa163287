"""The translations that come with the game, and which of them to use."""

import os
import re
import sys
from functools import cache
from gettext import GNUTranslations, NullTranslations
from typing import Final

from roanoke_gui.platform.folders import ASSETS
from rules.base.language import install, pgettext

SOURCE: Final = "en"
SYSTEM: Final = "system"  # the setting that follows the system
FOLDER: Final = ASSETS / "translations"

_VARIABLES: Final = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")  # in gettext's order


def codes() -> list[str]:
    return [SOURCE, *sorted(path.stem for path in FOLDER.glob("*.mo"))]


@cache
def catalogue(code: str) -> NullTranslations:
    """English, the language of the source, needs none."""
    if code == SOURCE:
        return NullTranslations()
    with (FOLDER / f"{code}.mo").open("rb") as file:
        return GNUTranslations(file)


def own_name(code: str) -> str:
    # TRANSLATORS: not the word "English", but the name of your language, in your language.
    return catalogue(code).pgettext("this language", "English")


def setting_names() -> dict[str, str]:
    return {SYSTEM: pgettext("language", "System"), **{code: own_name(code) for code in codes()}}


def nearest(locale: str) -> str | None:
    """The code that serves a locale such as `pl_PL.UTF-8` or `pt-BR`, if any does."""
    whole = re.split("[.@]", locale.strip())[0].replace("-", "_").lower()
    known = {code.lower(): code for code in codes()}
    return known.get(whole) or known.get(whole.partition("_")[0])


def use(setting: str) -> None:
    """A language that this version lacks is taken for the system's."""
    code = nearest(setting) or next(filter(None, map(nearest, _system_locales())), SOURCE)
    install(catalogue(code))


def _system_locales() -> list[str]:
    """The most wanted first."""
    if wanted := next(filter(None, map(os.environ.get, _VARIABLES)), None):
        return wanted.split(":")
    if sys.platform not in ("win32", "darwin"):
        return []
    # These two keep the preference outside the environment, and SDL knows where.
    import pygame.system

    return [f"{it['language']}_{it['country'] or ''}" for it in pygame.system.get_pref_locales()]
