"""The deck builder: the cards on the left, the deck's list on the right."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Final

import pygame
from pygame import FRect

from roanoke_gui.screens.decks import exchange, listing, summary
from roanoke_gui.screens.decks.draft import Draft
from roanoke_gui.screens.decks.rack import faults_of, written
from roanoke_gui.screens.decks.trial import open_trial
from roanoke_gui.screens.reference.browser import CardBrowser
from roanoke_gui.screens.reference.card_tips import CardTips
from roanoke_gui.storage import content
from roanoke_gui.storage.deck_store import StoredDeck
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen, Point
from roanoke_gui.ui.drawing.cards import LARGE_CARD, draw_card, draw_large_card
from roanoke_gui.ui.scene import DRAG_THRESHOLD, Key
from roanoke_gui.ui.widgets.controls import Button, Control
from roanoke_gui.ui.widgets.form import Form, split
from roanoke_gui.ui.widgets.grid import Grid
from roanoke_gui.ui.widgets.question import Question
from roanoke_gui.ui.widgets.text_field import TextField
from rules.base.language import _
from rules.content.model import LONGEST_NAME

if TYPE_CHECKING:
    from roanoke_gui.app.shell import App

_SEARCH: Final = FRect(14, 12, 230, 36)
_HELP: Final = FRect(258, 10, 638, 40)
_NAME: Final = FRect(908, 12, 360, 36)
_BROWSER: Final = FRect(14, 58, 640, 610)
_CLOSEUP: Final = FRect((660, 58), LARGE_CARD)
_TYPES: Final = FRect(664, 390, 228, 148)
_CURVE: Final = FRect(664, 544, 228, 124)
_TIPS: Final = FRect(656, 386, 246, 328)
_LIST_PANEL: Final = FRect(908, 58, 360, 420)
_VERDICT: Final = FRect(908, 484, 360, 184)
_TOOLS: Final = FRect(14, 677, 624, 36)
_EXITS: Final = FRect(908, 677, 360, 36)
_MORE_KEYS: Final = (pygame.K_PLUS, pygame.K_EQUALS, pygame.K_KP_PLUS, pygame.K_INSERT)
_FEWER_KEYS: Final = (pygame.K_MINUS, pygame.K_KP_MINUS, pygame.K_DELETE, pygame.K_BACKSPACE)
_FIELD_COMMANDS: Final = (pygame.K_v, pygame.K_a, pygame.K_BACKSPACE)


class BuilderScene(Form):
    def __init__(self, app: App, draft: Draft, saved: Callable[[StoredDeck], None]) -> None:
        super().__init__(app)
        self.draft, self._saved = draft, saved
        self._cards = content.library().cards
        own = {name: card for name, card in self._cards.items() if card.side == draft.side}
        self.browser = CardBrowser(
            own, _BROWSER, columns=5, decorate=partial(listing.draw_copies, draft)
        )
        self.browser.grid.choose = self._add
        rows = FRect(_LIST_PANEL.x + 8, _LIST_PANEL.y + 34, _LIST_PANEL.w - 10, 378)
        draw_row = partial(listing.draw_row, draft)
        self.list: Grid[str] = Grid(
            rows, _("Deck"), draw_row, rows=17, gap=1, choose=self._remove, follows_pointer=True
        )
        self._tips = CardTips(app, content.library().setup("standard"), _TIPS)
        self._query = ""
        self._active = self.browser.grid  # whose card is shown large, and answers + and −
        self._press: tuple[Grid[str], str, Point] | None = None
        self._dragging = False
        self._list_again()
        self.focus = self.controls().index(self.browser.grid)

    def topic(self) -> str:
        return "decks"

    def controls(self) -> list[Control]:
        draft, app = self.draft, self.app
        copy, paste, test, save, done = *split(_TOOLS, 3, 8), *split(_EXITS, 2, 8)
        unsaved = draft.changed or draft.path is None
        rename = partial(setattr, draft, "name")
        return [
            TextField(_SEARCH, _("Type to search"), self._query, self._search, 60),
            *self.browser.controls(),
            self.list,
            TextField(_NAME, _("The deck’s name"), draft.name, rename, LONGEST_NAME),
            Button(copy, _("Copy as text"), lambda: exchange.copy_as_text(app, draft.deck)),
            Button(paste, _("Paste a list"), self._paste),
            Button(test, _("Test this deck"), lambda: open_trial(app, draft.deck)),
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
            self.app.speaker.play("card-play")
        else:
            self.app.speaker.play("refuse")
            self.app.notify(_("A deck may have at most 2 copies of a card."))

    def _remove(self, card: str) -> None:
        if self.draft.counts[card]:
            self.draft.remove(card)
            self._list_again()
            self.app.speaker.play("card-draw")

    def _paste(self) -> None:
        reading = exchange.read_clipboard(self.app)
        if reading and reading.deck.side != self.draft.side:
            exchange.keep(self.app, reading)
        elif reading:
            self.draft.replace(Counter(reading.deck.cards))
            self._list_again()
            self.app.notify(_("The pasted list has replaced the deck. Ctrl+Z undoes that."))
            exchange.show_faults(self.app, reading)

    def _save(self) -> bool:
        if stored := written(self.app, self.draft.save):
            self._saved(stored)
        return stored is not None

    def cancel(self) -> None:
        leave = partial(self.app.close, self)
        if self.draft.changed:
            unfinished = _("An unfinished deck can be saved too, and finished later.")
            text = unfinished if faults_of(self.draft.deck) else ""
            answers = (_("Don’t save"), leave), (_("Save"), lambda: self._save() and leave())
            self.app.open(Question(self.app, _("Save the deck?"), text, *answers))
        else:
            leave()

    def quitting(self) -> None:
        if self.draft.changed:
            written(self.app, self.draft.rescue)

    # The keyboard

    @property
    def typing(self) -> bool:
        return True

    def key_down(self, key: Key) -> None:
        in_field, card = isinstance(self.focused, TextField), self._active.current
        if key.command and not (in_field and key.code in _FIELD_COMMANDS):
            self._command(key)
        elif not in_field and card and key.code in _MORE_KEYS:
            self._add(card)
        elif not in_field and card and key.code in _FEWER_KEYS:
            self._remove(card)
        elif key.code == pygame.K_ESCAPE and self._query:
            self._search("")
        elif self.focus == 0 and key.code in (pygame.K_RETURN, pygame.K_DOWN):
            self.focus = self.controls().index(self.browser.grid)
        else:
            super().key_down(key)
            if isinstance(grid := self.focused, Grid):
                self._active = grid

    def _command(self, key: Key) -> None:
        draft = self.draft
        commands: dict[int, Callable[[], object]] = {
            pygame.K_s: self._save,
            pygame.K_c: lambda: exchange.copy_as_text(self.app, draft.deck),
            pygame.K_v: self._paste,
            pygame.K_z: draft.redo if key.shift else draft.undo,
            pygame.K_y: draft.redo,
        }
        if key.code in commands:
            commands[key.code]()
            self._list_again()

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
            self.app.redraw()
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
        if not self._press and (found := self._card_at(self.app.pointer)):
            self._remove(found[1])
        self.let_go()

    def let_go(self) -> None:
        super().let_go()
        self._press, self._dragging = None, False

    # Drawing

    def update(self) -> None:
        pointed = self._card_at(self.app.pointer)
        self._tips.update(pointed[1] if pointed else None)
        if self._press or (pointed and pointed[1] != self._active.current):
            self._tips.hush()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.app.scene is self:
            self._tips.draw(canvas)
        if self._press and self._dragging:
            card, box = self._press[1], FRect(0, 0, 118, 172).move_to(center=self.app.pointer)
            target = _BROWSER if self._press[0] is self.list else _LIST_PANEL
            canvas.rect(target.inflate(6, 6), None, theme.GOLD, 2.5, 9)
            draw_card(canvas, card, self._cards[card], box)

    def draw_behind(self, canvas: Canvas) -> None:
        deck = self.draft.deck
        canvas.surface.fill(theme.PANEL)
        self.browser.draw_behind(canvas)
        if (card := self._active.current) and card in self._cards:
            draw_large_card(canvas, card, self._cards[card], _CLOSEUP)
        summary.draw_types(canvas, deck, _TYPES)
        summary.draw_curve(canvas, deck, _CURVE)
        summary.draw_verdict(canvas, deck, _VERDICT)
        canvas.rect(_LIST_PANEL, theme.BOARD[deck.side], theme.BOARD_EDGE[deck.side], radius=8)
        canvas.text(summary.size_text(deck), _LIST_PANEL.move_to(h=34), Pen(20, face="Bold"))
        if not deck.cards:
            empty = _("Click a card, or drag it here.")
            canvas.text(empty, self.list.box.inflate(-30, 0), Pen(19, theme.FADED, "Italic"))
        keys = _("Add: click, drag, Enter or +.   Remove: right-click, drag out, Delete or −.")
        canvas.text(keys, _HELP, Pen(16, theme.FADED, "Italic", "left"))
