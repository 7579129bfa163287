"""What a guide or a tip says, as plain data."""

import re
from typing import Final, NamedTuple

from rules import Move, View
from rules.base.language import _
from rules.text.nouns import NO_BREAK, SYMBOLS, card_name, say, villager_name

_MARKS: Final = {f"{{{name}}} ": f"{symbol}{NO_BREAK}" for name, symbol in SYMBOLS.items()}


class Remark(NamedTuple):
    heading: str
    words: str
    moves: tuple[Move, ...] = ()  # to point at


def worded(english: str, view: View, card: str | None = None) -> str:
    """Translated. `{clues}` and its like are symbols; `{cleared}` is the latest one cleared."""
    text = re.sub(r"(?<=\d) (?=\{)", NO_BREAK, _(english))  # a number stays with its symbol
    for mark, symbol in _MARKS.items():
        text = text.replace(mark, symbol)
    cleared = villager_name(view.setup, view.cleared[-1]) if view.cleared else ""
    return say(text, cleared=cleared, card=card and card_name(view.setup, card))
