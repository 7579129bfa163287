"""Browsing the discard piles, which are open to both players."""

from collections import Counter
from functools import partial

from roanoke_gui.screens.reference.stacks import StacksScene
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen
from roanoke_gui.ui.scene import Ui
from roanoke_gui.ui.widgets.controls import Button, Control
from rules import View
from rules.base.language import _
from rules.base.terms import OPPONENT, Seat
from rules.text.nouns import amount, say, seat_name


class DiscardsScene(StacksScene):
    def __init__(self, ui: Ui, view: View, seat: Seat) -> None:
        super().__init__(ui, view.setup)
        self._view, self._seat = view, seat

    def title(self) -> str:
        cards = amount("cards", len(self._view.board(self._seat).discard))
        return say(_("{who}’s discards: {cards}"), who=seat_name(self._seat), cards=cards)

    def counts(self) -> dict[str, int]:
        return Counter(reversed(self._view.board(self._seat).discard))

    def controls(self) -> list[Control]:
        other, done = self.footer(2, width=260)
        label = say(_("See {who}’s discards"), who=seat_name(OPPONENT[self._seat]))
        return [
            *self.stacks(),
            Button(other, label, partial(setattr, self, "_seat", OPPONENT[self._seat])),
            Button(done, _("Done"), self.cancel, look="primary"),
        ]

    def draw_behind(self, canvas: Canvas) -> None:
        super().draw_behind(canvas)
        if not self.counts():
            canvas.text(_("Nothing has been discarded."), self.box, Pen(20, theme.FADED, "Italic"))
