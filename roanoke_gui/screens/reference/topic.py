"""One page of the reference."""

from collections.abc import Callable
from typing import NamedTuple

from roanoke_gui.screens.reference.figures import Piece
from roanoke_gui.table.tooltips.wording import Wording, worded
from rules.content.setup import Setup


class Topic(NamedTuple):
    symbol: str
    title: str
    figure: tuple[Piece, ...]
    text: tuple[Wording, ...]
    more: Callable[[Setup], list[str]] = lambda _setup: []

    def paragraphs(self, setup: Setup) -> list[str]:
        return [*filter(None, (worded(it, setup) for it in self.text)), *self.more(setup)]
