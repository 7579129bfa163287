"""Browsing the discard piles, which are open to both players."""

from collections import Counter
from dataclasses import dataclass
from functools import partial
from typing import Final

from pygame import FRect

from roanoke_gui.table.tooltips.definitions import draw_card_notes
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen
from roanoke_gui.ui.drawing.cards import LARGE_CARD, draw_badge, draw_large_card, draw_tile
from roanoke_gui.ui.scene import Ui
from roanoke_gui.ui.widgets.controls import Button, Control
from roanoke_gui.ui.widgets.form import Dialog, centred
from rules import View
from rules.base.language import _
from rules.base.terms import OPPONENT, Seat
from rules.content.cards import Card
from rules.text.nouns import amount, say, seat_name

_COLUMNS: Final = 7


@dataclass
class _Stack(Control):
    card: Card
    copies: int

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        draw_tile(canvas, self.label, self.card, self.box, self.card.cost)
        if self.copies > 1:
            draw_badge(canvas, f"×{self.copies}", theme.NIGHT, self.box.x + 3, self.box.y + 22)


class DiscardsScene(Dialog):
    def __init__(self, ui: Ui, view: View, seat: Seat) -> None:
        super().__init__(ui, centred(1180, 640))
        self._view, self._seat = view, seat

    def title(self) -> str:
        cards = amount("cards", len(self._view.board(self._seat).discard))
        return say(_("{who}’s discards: {cards}"), who=seat_name(self._seat), cards=cards)

    def _stacks(self) -> list[_Stack]:
        newest_first = Counter(reversed(self._view.board(self._seat).discard))
        rows = -(-len(newest_first) // _COLUMNS)
        pitch = min(98, 490 / max(1, rows))
        return [
            _Stack(
                FRect(
                    self.box.x + 28 + number % _COLUMNS * 124,
                    self.box.y + 74 + number // _COLUMNS * pitch,
                    116,
                    pitch - 8,
                ),
                card,
                self._view.setup.cards[card],
                copies,
            )
            for number, (card, copies) in enumerate(newest_first.items())
        ]

    def controls(self) -> list[Control]:
        other, done = self.footer(2, width=260)
        label = say(_("See {who}’s discards"), who=seat_name(OPPONENT[self._seat]))
        return [
            *self._stacks(),
            Button(other, label, partial(setattr, self, "_seat", OPPONENT[self._seat])),
            Button(done, _("Done"), self.cancel, look="primary"),
        ]

    def draw_behind(self, canvas: Canvas) -> None:
        super().draw_behind(canvas)
        stacks = self._stacks()
        if not stacks:
            canvas.text(_("Nothing has been discarded."), self.box, Pen(20, theme.FADED, "Italic"))
            return
        hovered = (stack for stack in stacks if stack.box.collidepoint(self.ui.pointer))
        shown = next(hovered, stacks[min(self.focus, len(stacks) - 1)])
        box = FRect((self.box.right - LARGE_CARD[0] - 32, self.box.y + 74), LARGE_CARD)
        draw_large_card(canvas, shown.label, shown.card, box)
        notes = FRect(box.x - 4, box.bottom + 10, box.w + 20, self.box.bottom - box.bottom - 24)
        draw_card_notes(canvas, self._view.setup, shown.card, notes)
