"""A pile of cards laid out in stacks, with a close-up of the one that is pointed at."""

from dataclasses import dataclass
from typing import Final

from pygame import FRect

from roanoke_gui.table.tooltips.definitions import draw_card_notes
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas
from roanoke_gui.ui.drawing.cards import LARGE_CARD, draw_badge, draw_large_card, draw_tile
from roanoke_gui.ui.scene import Ui
from roanoke_gui.ui.widgets.controls import Control
from roanoke_gui.ui.widgets.form import Dialog, centred
from rules.content.cards import Card
from rules.content.setup import Setup

BOX: Final = centred(1180, 640)
_COLUMNS: Final = 7


@dataclass
class Stack(Control):
    card: Card
    copies: int

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        draw_tile(canvas, self.label, self.card, self.box, self.card.cost)
        if self.copies > 1:
            draw_badge(canvas, f"×{self.copies}", theme.NIGHT, self.box.x + 3, self.box.y + 22)


class StacksScene(Dialog):
    """The stacks come first among its controls."""

    def __init__(self, ui: Ui, setup: Setup) -> None:
        super().__init__(ui, BOX.copy())
        self.setup = setup

    def counts(self) -> dict[str, int]:
        raise NotImplementedError

    def stacks(self) -> list[Stack]:
        counts = self.counts()
        rows = -(-len(counts) // _COLUMNS)
        pitch = min(98, 490 / max(1, rows))
        return [
            Stack(
                FRect(
                    self.box.x + 28 + number % _COLUMNS * 124,
                    self.box.y + 74 + number // _COLUMNS * pitch,
                    116,
                    pitch - 8,
                ),
                card,
                self.setup.cards[card],
                copies,
            )
            for number, (card, copies) in enumerate(counts.items())
        ]

    def draw_behind(self, canvas: Canvas) -> None:
        super().draw_behind(canvas)
        if not (stacks := self.stacks()):
            return
        hovered = (stack for stack in stacks if stack.box.collidepoint(self.ui.pointer))
        shown = next(hovered, stacks[min(self.focus, len(stacks) - 1)])
        box = FRect((self.box.right - LARGE_CARD[0] - 32, self.box.y + 74), LARGE_CARD)
        draw_large_card(canvas, shown.label, shown.card, box)
        notes = FRect(box.x - 4, box.bottom + 10, box.w + 20, self.box.bottom - box.bottom - 24)
        draw_card_notes(canvas, self.setup, shown.card, notes)
