"""The player's deck in a campaign, and the way to take it into the deck builder."""

from pygame import FRect

from roanoke_gui.platform.store import cause_of
from roanoke_gui.screens.campaign.journey import Journey, told
from roanoke_gui.screens.decks.exchange import kept_notice
from roanoke_gui.screens.reference.browser import in_order
from roanoke_gui.screens.reference.stacks import StacksScene
from roanoke_gui.screens.routes import Routes
from roanoke_gui.storage import deck_store
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen
from roanoke_gui.ui.scene import Ui
from roanoke_gui.ui.widgets.controls import Button, Control
from rules.base.language import _
from rules.text.nouns import amount


class DeckScene(StacksScene):
    def __init__(self, ui: Ui, go: Routes, journey: Journey) -> None:
        super().__init__(ui, journey.setup(journey.next_chapter()))
        self._go, self._journey = go, journey
        self._deck = journey.deck().model_copy(update={"name": told(journey.campaign.name)})

    def title(self) -> str:
        return _("Your deck: {cards}").format(cards=amount("cards", self._deck.size))

    def counts(self) -> dict[str, int]:
        cards = {card: self.setup.cards[card] for card in self._deck.cards}
        return {card: self._deck.cards[card] for card in in_order(cards)}

    def controls(self) -> list[Control]:
        back, keep = self.footer(2, width=280)
        return [
            *self.stacks(),
            Button(back, _("Back"), self.cancel),
            Button(keep, _("Copy to the deck builder"), self._keep),
        ]

    def _keep(self) -> None:
        kept = (it.deck for it in deck_store.read_all().decks)
        is_new = not any((it.name, it.cards) == (self._deck.name, self._deck.cards) for it in kept)
        try:
            if is_new:
                deck_store.save(self._deck)
        except OSError as error:
            self.ui.notify(_("The deck cannot be saved: {cause}.").format(cause=cause_of(error)))
        else:
            self.cancel()
            self._go.decks()
            self.ui.notify(kept_notice(self._deck, is_new))

    def draw_behind(self, canvas: Canvas) -> None:
        super().draw_behind(canvas)
        for stack in self.stacks():
            if stack.label in self._journey.campaign.rewards:
                canvas.halo(stack.box, theme.GOLD, 6)
        note = FRect(self.box.x + 28, self.box.bottom - 64, 260, 42)
        canvas.text(_("Rewards glow."), note, Pen(18, theme.GOLD, "Italic", "left"))
