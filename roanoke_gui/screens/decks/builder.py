"""The deck builder: the cards on the left, the deck's list on the right."""

import math
from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import Final

from pygame import FRect

from roanoke_gui.platform.worker import Worker
from roanoke_gui.screens.decks import exchange, listing, summary
from roanoke_gui.screens.decks.choices import faults_of, written
from roanoke_gui.screens.decks.draft import Draft
from roanoke_gui.screens.decks.misspelt import meant_by
from roanoke_gui.screens.decks.trial import open_trial
from roanoke_gui.screens.reference.browser import CardBrowser
from roanoke_gui.screens.reference.card_tips import CardTips
from roanoke_gui.screens.routes import Routes
from roanoke_gui.storage import content
from roanoke_gui.storage.deck_store import StoredDeck
from roanoke_gui.ui import device
from roanoke_gui.ui.actions import Action, Press
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen, Point
from roanoke_gui.ui.drawing.cards import LARGE_CARD, draw_card, draw_large_card
from roanoke_gui.ui.drawing.materials import draw_slip
from roanoke_gui.ui.keyboard import key_names
from roanoke_gui.ui.pad_hints import PadHint
from roanoke_gui.ui.scene import DRAG_THRESHOLD, Ui
from roanoke_gui.ui.widgets.controls import Button, Control
from roanoke_gui.ui.widgets.form import Form, split
from roanoke_gui.ui.widgets.grid import Grid
from roanoke_gui.ui.widgets.question import Question
from roanoke_gui.ui.widgets.text_field import TextField
from rules.base.language import _
from rules.content.model import LONGEST_NAME

_SEARCH: Final = FRect(14, 12, 230, 36)
_HELP: Final = FRect(258, 10, 638, 40)
_NAME: Final = FRect(908, 12, 360, 36)
_BROWSER: Final = FRect(14, 58, 640, 610)
_CLOSEUP: Final = FRect((660, 58), LARGE_CARD)
_TYPES: Final = FRect(668, 393, 220, 146)
_CURVE: Final = FRect(668, 542, 220, 121)
_TIPS: Final = FRect(656, 386, 246, 328)
_LIST_PANEL: Final = FRect(908, 58, 360, 420)
_VERDICT: Final = FRect(908, 484, 360, 184)
_TOOLS: Final = FRect(14, 677, 624, 36)
_EXITS: Final = FRect(908, 677, 360, 36)


class BuilderScene(Form):
    pastes = True

    def __init__(
        self, ui: Ui, go: Routes, worker: Worker, draft: Draft, saved: Callable[[StoredDeck], None]
    ) -> None:
        super().__init__(ui)
        self._go, self._worker, self.draft, self._saved = go, worker, draft, saved
        self._cards = content.library().cards
        own = {name: card for name, card in self._cards.items() if card.side == draft.side}
        self.browser = CardBrowser(
            own, _BROWSER, columns=5, decorate=partial(listing.draw_copies, draft)
        )
        self.browser.grid.choose = self._add
        rows = FRect(_LIST_PANEL.x + 8, _LIST_PANEL.y + 34, _LIST_PANEL.w - 16, 378)
        draw_row = partial(listing.draw_row, draft)
        self.list: Grid[str] = Grid(
            rows, _("Deck"), draw_row, rows=17, gap=1, choose=self._choose, follows_pointer=True
        )
        self._tips = CardTips(ui, content.library().setup("standard"), _TIPS)
        self._query = ""
        self._active = self.browser.grid  # whose card is shown large, and answers + and −
        self._press: tuple[Grid[str], str, Point] | None = None
        self._dragging = False
        self._list_again()
        self.focus = self.controls().index(self.browser.grid)

    def topic(self) -> str:
        return "decks"

    def controls(self) -> list[Control]:
        draft, ui = self.draft, self.ui
        copy, paste, test, save, done = *split(_TOOLS, 3, 8), *split(_EXITS, 2, 8)
        unsaved = draft.changed or draft.path is None
        rename = partial(setattr, draft, "name")
        return [
            TextField(_SEARCH, _("Type to search"), self._query, self._search, 60),
            *self.browser.controls(),
            self.list,
            TextField(_NAME, _("The deck’s name"), draft.name, rename, LONGEST_NAME),
            Button(copy, _("Copy as text"), lambda: exchange.copy_as_text(ui, draft.deck)),
            Button(paste, _("Paste a list"), self._paste),
            Button(test, _("Test this deck"), lambda: open_trial(ui, self._worker, draft.deck)),
            Button(save, _("Save"), self._save, look="primary")
            if unsaved
            else Button(save, _("Saved"), self._save, look="disabled"),
            Button(done, _("Done"), self.cancel),
        ]

    # Changing the deck

    def _search(self, query: str) -> None:
        self._query, self._active = query.lstrip(), self.browser.grid
        self.browser.search(query)

    def _list_again(self) -> None:
        self.list.revise(listing.listed(self.draft))
        self._tips.hush()

    def _add(self, card: str) -> None:
        if card not in self.browser.cards:
            return
        if self.draft.add(card):
            self._list_again()
            self.list.move_to(card)
            self.ui.speaker.play("card-play")
        else:
            self.ui.speaker.play("refuse")
            self.ui.notify(_("A deck may have at most 2 copies of a card."))

    def _remove(self, card: str) -> None:
        if self.draft.counts[card]:
            self.draft.remove(card)
            self._list_again()
            self.ui.speaker.play("card-draw")

    def _choose(self, card: str) -> None:
        """A row of the list: it loses a copy, or if misspelt becomes the card that it offers."""
        if meant := meant_by(card, self.draft.side):
            self.draft.respell(card, meant)
            self._list_again()
            self.ui.speaker.play("card-play")
        else:
            self._remove(card)

    def _paste(self) -> None:
        reading = exchange.read_clipboard(self.ui)
        if reading and reading.deck.side != self.draft.side:
            exchange.keep(self.ui, self._go, reading)
        elif reading:
            self.draft.replace(Counter(reading.deck.cards))
            self._list_again()
            words = _("The pasted list has replaced the deck. {keys} undoes that.")
            self.ui.notify(words.format(keys=key_names("undo")))
            exchange.show_faults(self.ui, reading)

    def _save(self) -> bool:
        if stored := written(self.ui, self.draft.save):
            self._saved(stored)
        return stored is not None

    def cancel(self) -> None:
        leave = partial(self.ui.close, self)
        if self.draft.changed:
            unfinished = _("An unfinished deck can be saved too, and finished later.")
            text = unfinished if faults_of(self.draft.deck) else ""
            answers = (_("Don’t save"), leave), (_("Save"), lambda: self._save() and leave())
            self.ui.open(Question(self.ui, _("Save the deck?"), text, *answers))
        else:
            leave()

    def quitting(self) -> None:
        if self.draft.changed:
            written(self.ui, self.draft.rescue)

    # The keyboard

    @property
    def typing(self) -> bool:
        return True

    def action_down(self, press: Press) -> None:
        in_field, card = isinstance(self.focused, TextField), self._active.current
        if not (in_field and press.means("paste")) and press.run(self._commands()):
            self._list_again()
        elif not in_field and card and press.means("add"):
            self._add(card)
        elif not in_field and card and press.means("remove"):
            self._remove(card)
        elif press.means("back") and self._query:
            self._search("")
        elif self.focus == 0 and press.means("confirm", "down"):
            self.focus = self.controls().index(self.browser.grid)
        else:
            super().action_down(press)
            if isinstance(grid := self.focused, Grid):
                self._active = grid

    def pad_hints(self) -> list[PadHint]:
        own: list[PadHint] = [("remove", _("Remove")), ("undo", _("Undo")), ("save", _("Save"))]
        return [*super().pad_hints(), *own[isinstance(self.focused, TextField) :]]

    def _commands(self) -> dict[Action, Callable[[], object]]:
        draft = self.draft
        return {
            "save": self._save,
            "copy": lambda: exchange.copy_as_text(self.ui, draft.deck),
            "paste": self._paste,
            "undo": draft.undo,
            "redo": draft.redo,
        }

    def text_typed(self, text: str) -> None:
        if text[:1].isalnum() and not isinstance(self.focused, TextField):
            self.focus, self._query = 0, ""
        super().text_typed(text)

    # The mouse

    def _card_at(self, point: Point) -> tuple[Grid[str], str] | None:
        found = ((grid, grid.item_at(point)) for grid in (self.browser.grid, self.list))
        return next(((grid, card) for grid, card in found if card), None)

    def pointer_moved(self, point: Point) -> None:
        if self._press and math.dist(self._press[2], point) > DRAG_THRESHOLD:
            self._dragging = self._press[1] in self._cards
        if self._dragging:
            self.ui.redraw()
            return
        super().pointer_moved(point)
        if found := self._card_at(point):
            self._active = found[0]

    def pressed(self, point: Point) -> None:
        super().pressed(point)
        found = self._card_at(point)
        self._press = (*found, point) if found else None

    def released(self, point: Point) -> None:
        """A drag that ends on its own card is a click with an unsteady hand."""
        press = self._press
        if press and self._dragging and self._card_at(point) != press[:2]:
            over_deck = point[0] >= _LIST_PANEL.x
            if press[0] is self.list and not over_deck:
                self._remove(press[1])
            elif press[0] is not self.list and over_deck:
                self._add(press[1])
        else:
            super().released(point)
        self.let_go()
        self.pointer_moved(point)

    def right_clicked(self) -> None:
        if not self._press and (found := self._card_at(self.ui.pointer)):
            self._remove(found[1])
        self.let_go()

    def let_go(self) -> None:
        super().let_go()
        self._press, self._dragging = None, False

    # Drawing

    def update(self) -> None:
        pointed = self._card_at(self.ui.pointer)
        self._tips.update(pointed[1] if pointed else None)
        if self._press or (pointed and pointed[1] != self._active.current):
            self._tips.hush()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.ui.scene is self:
            self._tips.draw(canvas)
        if self._press and self._dragging:
            card, box = self._press[1], FRect(0, 0, 118, 172).move_to(center=self.ui.pointer)
            target = _BROWSER if self._press[0] is self.list else _LIST_PANEL
            canvas.rect(target.inflate(6, 6), None, theme.GOLD, 2.5, 9)
            draw_card(canvas, card, self._cards[card], box)

    def draw_behind(self, canvas: Canvas) -> None:
        deck = self.draft.deck
        canvas.tabletop()
        self.browser.draw_behind(canvas)
        card = self._active.current
        if card and (card := meant_by(card, deck.side) or card) in self._cards:
            draw_large_card(canvas, card, self._cards[card], _CLOSEUP)
        draw_slip(canvas, _TYPES.union(_CURVE).inflate(16, 10))
        with canvas.on_paper():
            summary.draw_types(canvas, deck, _TYPES)
            summary.draw_curve(canvas, deck, _CURVE)
        summary.draw_verdict(canvas, deck, _VERDICT, in_builder=True)
        draw_slip(canvas, _LIST_PANEL, theme.PAPER, theme.SEAT[deck.side])
        canvas.text(summary.size_text(deck), _LIST_PANEL.move_to(h=34), Pen(20, theme.INK, "Bold"))
        if not deck.cards:
            empty = _("Click a card, or drag it here.")
            canvas.text(empty, self.list.box.inflate(-30, 0), Pen(19, theme.SEPIA, "Italic"))
        keys = _("Add: click, drag, Enter or +.   Remove: right-click, drag out, Delete or −.")
        if device.in_use() != "pad":
            canvas.text(keys, _HELP, Pen(16, theme.OLD_PAPER, "Italic", "left"))
