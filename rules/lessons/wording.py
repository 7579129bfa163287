"""The words of a lesson or a puzzle, as they are shown."""

import re
from typing import Final

from rules.base.language import pgettext
from rules.text.nouns import NO_BREAK, SYMBOLS

_MARKS: Final = {f"{{{name}}} ": f"{symbol}{NO_BREAK}" for name, symbol in SYMBOLS.items()}


def lesson_text(english: str) -> str:
    """Translated, with the symbol in place of a mark such as `{clues}`, tied to its words."""
    text = re.sub(r"(?<=\d) (?=\{)", NO_BREAK, pgettext("lesson", english))
    for mark, symbol in _MARKS.items():
        text = text.replace(mark, symbol)
    return text
