"""After a win: one of three cards goes into the deck, in place of one of its type."""

from dataclasses import KW_ONLY, dataclass
from functools import partial
from typing import Final

from pygame import FRect

from roanoke_gui.screens.campaign.journey import Journey
from roanoke_gui.screens.routes import Routes
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen
from roanoke_gui.ui.drawing.cards import draw_badge, draw_card, draw_large_card
from roanoke_gui.ui.scene import Ui
from roanoke_gui.ui.widgets.controls import Button, ButtonLook, Control
from roanoke_gui.ui.widgets.form import Dialog, centred, split
from rules.base.language import _
from rules.campaigns.rewards import Swap, replaceable
from rules.content.cards import Card
from rules.text.nouns import card_title

_LARGE: Final = (262, 292)
_SMALL: Final = (156, 192)
_ACROSS: Final = 7
_GAP: Final = 10


@dataclass
class _CardButton(Button):
    _: KW_ONLY
    card_id: str
    card: Card
    seal: str  # the symbol that marks it as chosen
    copies: int  # in the deck

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        if hovered or self.look == "chosen":
            canvas.halo(self.box, theme.GOLD)
        draw = draw_large_card if self.box.h > _SMALL[1] else draw_card
        draw(canvas, self.card_id, self.card, self.box)
        if self.copies:
            draw_badge(canvas, f"×{self.copies}", theme.NIGHT, self.box.x + 3, self.box.y + 48)
        if self.look == "chosen":
            centre = self.box.x + 18, self.box.y + 18
            canvas.disc(centre, 20, theme.RUBRIC, theme.PAPER)
            canvas.symbol(self.seal, centre, 24, theme.PAPER)


class RewardScene(Dialog):
    def __init__(self, ui: Ui, go: Routes, journey: Journey, chapter: str) -> None:
        super().__init__(ui, centred(1220, 690))
        self._go, self._journey, self._chapter = go, journey, chapter
        self.offers = journey.offers(chapter)
        self.taken: str | None = None
        self.given_up: str | None = None
        self._first = 0  # of the cards that could make way, if they need more than one page

    def title(self) -> str:
        return _("Pick a card for your deck")

    def _rivals(self) -> list[str]:
        journey, taken = self._journey, self.taken
        return (
            replaceable(journey.library, journey.campaign, journey.deck(), taken) if taken else []
        )

    def controls(self) -> list[Control]:
        if not self.taken:
            offers = self._row(self.offers, 70, _LARGE, None, "tick")
            return [*offers, Button(self.footer(1, width=240)[0], _("Decide later"), self.cancel)]
        rivals = self._rivals()
        controls: list[Control] = [
            *self._row(self.offers, 70, _LARGE, self.taken, "tick"),
            *self._row(rivals[self._first :][:_ACROSS], 420, _SMALL, self.given_up, "cross"),
        ]
        later, take = self.footer(2, width=240)
        if len(rivals) > _ACROSS:
            first = self._first + _ACROSS if self._first + _ACROSS < len(rivals) else 0
            turn = partial(setattr, self, "_first", first)
            controls.append(Button(take.move_to(right=self.box.right - 30), _("Other cards"), turn))
        look: ButtonLook = "primary" if self.given_up else "disabled"
        return [
            *controls,
            Button(later, _("Decide later"), self.cancel),
            Button(take, _("Swap them"), self._swap, look=look),
        ]

    def _row(
        self, cards: list[str], top: float, size: tuple[int, int], chosen: str | None, seal: str
    ) -> list[_CardButton]:
        row = FRect(0, self.box.y + top, len(cards) * (size[0] + _GAP) - _GAP, size[1])
        row.centerx, known = self.box.centerx, self._journey.library.cards
        deck = self._journey.deck()
        return [
            _CardButton(
                box,
                card_title(known[card]),
                partial(self._choose, card),
                look="chosen" if card == chosen else "plain",
                card_id=card,
                card=known[card],
                seal=seal,
                copies=deck.cards.get(card, 0),
            )
            for box, card in zip(split(row, len(cards), _GAP), cards, strict=True)
        ]

    def _choose(self, card: str) -> None:
        if card in self.offers:
            self.taken, self.given_up, self._first = card, None, 0
        else:
            self.given_up, self.focus = card, len(self.controls()) - 1

    def _swap(self) -> None:
        assert self.taken and self.given_up
        self._journey.progress.swap(self._chapter, Swap(taken=self.taken, given_up=self.given_up))
        self._go.campaign(self._journey.id)

    def draw_behind(self, canvas: Canvas) -> None:
        super().draw_behind(canvas)
        line = FRect(self.box.x + 40, self.box.y + 368, self.box.w - 80, 48)
        if self.taken and self.given_up:
            known = self._journey.library.cards
            words = _("Out of your deck: {n} × {old}. Into it: {n} × {new}.").format(
                n=self._journey.deck().cards[self.given_up],
                old=card_title(known[self.given_up]),
                new=card_title(known[self.taken]),
            )
        elif self.taken:
            words = _(
                "Now pick the card that makes way for it. Every copy is swapped for one of the "
                "same type, so the deck keeps its size and its balance."
            )
        else:
            words = _("Your reward: pick one of these cards, to swap for one in your deck.")
            line = line.move(0, 90)
        canvas.text(words, line, Pen(21, theme.GOLD, "Italic", leading=1.0))
