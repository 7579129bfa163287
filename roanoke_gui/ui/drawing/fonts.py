"""Which font draws each letter: the game's own, its fallback, or one of the system's."""

import io
import re
import unicodedata
import warnings
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.resources import files
from typing import Final, Literal, NamedTuple

import pygame

Face = Literal["Regular", "Italic", "SemiBold", "Bold"]

MAIN: Final = "Crimson Text"
FALLBACK: Final = "EB Garamond"  # has Cyrillic and Greek

# Between them, most scripts that Windows, macOS and Linux come with.
SYSTEM_FAMILIES: Final = (
    "Segoe UI", "Microsoft YaHei", "Yu Gothic", "Malgun Gothic", "Leelawadee UI", "Segoe UI Symbol",
    "Hiragino Sans GB", "Apple SD Gothic Neo", "Arial Unicode MS",
    "DejaVu Sans", "Noto Sans CJK SC", "Noto Sans Thai", "Droid Sans Fallback",
)  # fmt: skip

_PLAIN_LATIN: Final = re.compile("[\0-ſ–—‘’“”„…]*")
_RIGHT_TO_LEFT: Final = {"R": "Hebr", "AL": "Arab"}  # the script of each bidirectional class
_NO_LETTER: Final = "\u0378"  # unassigned, so every font draws its box for it
_PROBE_SIZE: Final = 250  # so large that no letter has the very measures of that box

undrawable: Final[set[str]] = set()  # the letters met so far that no font has


class Typeface(NamedTuple):
    family: str = MAIN
    right_to_left_script: str | None = None


def runs(text: str) -> Iterator[tuple[str, Typeface]]:
    """The text in pieces that one font can draw."""
    if _PLAIN_LATIN.fullmatch(text):
        yield text, Typeface()
        return
    start, current = 0, Typeface()
    for at, letter in enumerate(text):
        # Accents and spaces go with the letter before, which keeps right-to-left words in order.
        follows = unicodedata.category(letter)[0] in "MZC"
        if not follows and (typeface := _typeface_of(letter)) != current:
            end = len(text[:at].rstrip(" ")) if current.right_to_left_script else at
            if end > start:
                yield text[start:end], current
            start, current = end, typeface
    yield text[start:], current


@lru_cache(maxsize=128)
def font(typeface: Typeface, face: Face, size: int) -> pygame.Font:
    if typeface.family in (MAIN, FALLBACK):
        made = pygame.Font(io.BytesIO(_bundled_file(typeface.family, face)), size)
    else:
        made = pygame.Font(_system_file(typeface.family), size)
    # Only the main font comes in several weights.
    made.bold = typeface.family != MAIN and face == "Bold"
    if typeface.right_to_left_script:
        made.set_script(typeface.right_to_left_script)
        made.set_direction(pygame.DIRECTION_RTL)
    return made


@lru_cache(maxsize=4096)
def _typeface_of(letter: str) -> Typeface:
    # The main font has a few Greek letters, as signs, which would stand out in a word.
    bundled = (FALLBACK,) if "Ͱ" <= letter <= "Ͽ" else (MAIN, FALLBACK)
    for family in (*bundled, *SYSTEM_FAMILIES):
        if family in bundled or _system_file(family):
            found, box = font(Typeface(family), "Regular", _PROBE_SIZE).metrics(letter + _NO_LETTER)
            if found and found != box:
                return Typeface(family, _RIGHT_TO_LEFT.get(unicodedata.bidirectional(letter)))
    undrawable.add(letter)
    return Typeface()


@cache
def _bundled_file(family: str, face: Face) -> bytes:
    if family == MAIN:
        return (files("fontpkg_crimson_text") / "files" / f"CrimsonText-{face}.ttf").read_bytes()
    name = "EBGaramond-Italic[wght].ttf" if face == "Italic" else "EBGaramond[wght].ttf"
    return (files("fontpkg_eb_garamond") / "files" / name).read_bytes()


@cache
def _system_file(family: str) -> str | None:
    with warnings.catch_warnings(action="ignore"):  # of a system that cannot list its fonts
        return pygame.font.match_font(family)
