"""Measuring, wrapping and rendering text, in pixels, with the game's symbols inline."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import Final

import pygame

from roanoke_gui.ui.drawing import art, fonts
from roanoke_gui.ui.drawing.cache import SurfaceCache
from roanoke_gui.ui.drawing.fonts import Face as Face
from roanoke_gui.ui.drawing.theme import Colour
from rules.base.language import pgettext
from rules.text.nouns import SYMBOLS

_GLYPHS: Final = (
    "upkeep", "event", "location", "ally", "investigation", "charm", "brew", "familiar",
    "enchantment", "blue", "green", "red", "hunter", "witch", "card", "tick", "cross", "lock",
    "star", "pawn-hunter", "pawn-witch", "pawn-familiar", "move", "play",
)  # fmt: skip
# The character that stands for each picture of assets/symbols in a line of text.
GLYPH: Final = {
    **{name.removesuffix("s"): character for name, character in SYMBOLS.items()},
    **{name: chr(0xE010 + number) for number, name in enumerate(_GLYPHS)},
}
_SYMBOL_OF: Final = {character: name for name, character in GLYPH.items()}
_RUNS: Final = re.compile(f"([{''.join(_SYMBOL_OF)}])")

_lines = SurfaceCache(megabytes=5)


def printable(text: str) -> str:
    """A player's text, less the control and private characters that would be drawn as more."""
    spaced = (" " if letter.isspace() else letter for letter in unicodedata.normalize("NFC", text))
    return "".join(letter for letter in spaced if not unicodedata.category(letter).startswith("C"))


def _runs(line: str, face: Face, size: int) -> Iterator[tuple[str, pygame.Font | None]]:
    """Each piece of the line, with its font, or None for a symbol."""
    for part in filter(None, _RUNS.split(line)):
        if part in _SYMBOL_OF:
            yield part, None
        else:
            for run, typeface in fonts.runs(part):
                yield run, fonts.font(typeface, face, size)


@lru_cache(maxsize=16384)
def width_of(line: str, face: Face, size: int) -> int:
    return sum(font.size(run)[0] if font else size for run, font in _runs(line, face, size))


def wrapped(text: str, face: Face, size: int, width: int) -> tuple[str, ...]:
    """Lines broken at spaces. A word that is wider than `width` gets a line of its own."""
    return _wrapped(text, face, size, width, _leaning_words())


def fitted(
    text: str, face: Face, sizes: tuple[int, int], leading: float, room: tuple[int, int]
) -> tuple[int, tuple[str, ...]]:
    """The first size that fits the room, from the one down to the other, and the lines."""
    return _fitted(text, face, sizes, leading, room, _leaning_words())


def _leaning_words() -> str:
    # TRANSLATORS: the words that may not end a line, in lower case, with spaces between them.
    return pgettext("typography", "§")


@lru_cache(maxsize=4096)
def _fitted(
    text: str,
    face: Face,
    sizes: tuple[int, int],
    leading: float,
    room: tuple[int, int],
    leaning: str,
) -> tuple[int, tuple[str, ...]]:
    (size, least), (width, height) = sizes, room
    while True:
        lines = _wrapped(text, face, size, width, leaning)
        widest = max(width_of(line, face, size) for line in lines)
        if size <= least or (widest <= width and len(lines) * size * leading <= height + 1):
            return size, lines
        size -= 1


def _unbroken_parts(paragraph: str, leaning: list[str]) -> list[str]:
    parts: list[str] = []
    leans = False
    for word in paragraph.split(" "):
        parts.append(f"{parts.pop()} {word}" if leans else word)
        leans = word.lower() in leaning
    return parts


@lru_cache(maxsize=4096)
def _wrapped(text: str, face: Face, size: int, width: int, leaning: str) -> tuple[str, ...]:
    lines = []
    for paragraph in text.split("\n"):
        line, *words = _unbroken_parts(paragraph, leaning.split())
        guess, doubt = width_of(line, face, size), 0
        for word in words:
            # Measuring is slow, so a whole line is measured only when its words' sum comes close.
            guess += width_of(f" {word}", face, size)
            doubt += 1 + size // 12
            if abs(guess - width) <= doubt:
                guess, doubt = width_of(f"{line} {word}", face, size), 0
            if guess <= width:
                line = f"{line} {word}"
            else:
                lines.append(line)
                line, guess, doubt = word, width_of(word, face, size), 0
        lines.append(line)
    return tuple(lines)


def with_long_words_broken(text: str, face: Face, size: int, width: int) -> str:
    """For text that may hold a path or a player's words, which need have no spaces."""

    def broken(word: re.Match[str]) -> str:
        if width_of(word[0], face, size) <= width:
            return word[0]
        parts = [""]
        for letter in word[0]:
            if width_of(parts[-1] + letter, face, size) > width:
                parts.append("")
            parts[-1] += letter
        return "\n".join(parts)

    return re.sub(r"\S+", broken, text)


def elided(line: str, face: Face, size: int, width: int) -> str:
    if width_of(line, face, size) <= width:
        return line
    line = line[:width]  # no letter is narrower than a pixel
    while line and width_of(f"{line}…", face, size) > width:
        line = line[:-1]
    return f"{line}…"


@lru_cache(maxsize=256)
def baseline(face: Face, size: int) -> int:
    return fonts.font(fonts.Typeface(), face, size).get_ascent()


def rendered(line: str, face: Face, size: int, colour: Colour) -> pygame.Surface:
    def make() -> pygame.Surface:
        main = fonts.font(fonts.Typeface(), face, size)
        extent = width_of(line, face, size) + size // 4, main.get_height()
        surface = pygame.Surface(extent, pygame.SRCALPHA, 32)
        x = 0
        for run, font in _runs(line, face, size):
            width = width_of(run, face, size)
            if font is None:
                top = main.get_ascent() - round(size * 0.8)
                surface.blit(art.symbol(_SYMBOL_OF[run], size, colour), (x, top))
            elif width:
                top = main.get_ascent() - font.get_ascent()
                surface.blit(font.render(run, True, colour), (x, top))
            x += width
        return surface

    return _lines.get((line, face, size, colour), make)
