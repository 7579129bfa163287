"""The terms of the card under the pointer, for screens that have no room to show them always."""

from pygame import FRect

from roanoke_gui.table.tooltips.definitions import card_notes_height, draw_card_notes
from roanoke_gui.table.tooltips.tooltips import REST_SECONDS
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas
from roanoke_gui.ui.drawing.materials import draw_well
from roanoke_gui.ui.scene import Ui
from rules.content.setup import Setup


class CardTips:
    def __init__(self, ui: Ui, setup: Setup, room: FRect) -> None:
        self._ui, self._setup, self._room = ui, setup, room
        self._card: str | None = None
        self._due: float | None = None
        self._shown = False

    def hush(self) -> None:
        """Until the pointer is on another card."""
        self._due = None

    def update(self, card: str | None) -> None:
        now = self._ui.now()
        if card != self._card:
            wanted = card in self._setup.cards and self._ui.settings.tooltips
            self._card, self._due = card, now + REST_SECONDS if wanted else None
        if (due := self._due is not None and now >= self._due) != self._shown:
            self._shown = due
            self._ui.redraw()

    def draw(self, canvas: Canvas) -> None:
        if self._shown and self._card:
            card, inner = self._setup.cards[self._card], self._room.inflate(-16, -12)
            if height := min(inner.h, card_notes_height(canvas, self._setup, card, inner.w)):
                inner = inner.move_to(h=height).move_to(bottom=inner.bottom)
                draw_well(canvas, inner.inflate(16, 12), line=theme.PAPER)
                draw_card_notes(canvas, self._setup, card, inner)
