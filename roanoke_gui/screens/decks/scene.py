"""The list of decks, and all that can be done to a whole one."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Final

from pygame import FRect

from roanoke_gui.platform.worker import Worker
from roanoke_gui.screens.decks import exchange, summary
from roanoke_gui.screens.decks.builder import BuilderScene
from roanoke_gui.screens.decks.choices import (
    DeckKey,
    draw_deck_row,
    faults_of,
    read_choices,
    written,
)
from roanoke_gui.screens.decks.draft import Draft
from roanoke_gui.screens.decks.packs import PacksScene, broken_packs_text
from roanoke_gui.screens.decks.rename import RenameScene
from roanoke_gui.screens.decks.trial import open_trial
from roanoke_gui.screens.routes import Routes
from roanoke_gui.storage import deck_store
from roanoke_gui.storage.deck_store import StoredDeck
from roanoke_gui.ui.actions import Press
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen
from roanoke_gui.ui.drawing.materials import draw_heading, draw_sheet
from roanoke_gui.ui.scene import Ui
from roanoke_gui.ui.widgets.controls import Button, Control
from roanoke_gui.ui.widgets.excerpts import draw_excerpt
from roanoke_gui.ui.widgets.form import Form, split
from roanoke_gui.ui.widgets.grid import Grid
from roanoke_gui.ui.widgets.question import Answer, Question
from rules.base.language import _
from rules.base.terms import Seat
from rules.content.scenarios import Deck
from rules.exchange.deck_files import deck_name
from rules.exchange.packs import LoadedPack

_STATUS: Final = FRect(250, 10, 1000, 62)
_LIST: Final = FRect(30, 80, 560, 558)
_DETAIL: Final = FRect(600, 80, 650, 558)
_FOOTER: Final = FRect(30, 658, 1220, 42)


class DecksScene(Form):
    pastes = True

    def __init__(self, ui: Ui, go: Routes, worker: Worker, closed: Callable[[], None]) -> None:
        super().__init__(ui)
        self._go, self._worker, self._closed = go, worker, closed
        self.list: Grid[DeckKey] = Grid(_LIST, _("Decks"), self._draw_row, rows=8, gap=6)
        self._read_again()

    def topic(self) -> str:
        return "decks"

    def _read_again(self) -> None:
        self._choices = read_choices()
        self.list.revise(list(self._choices.decks))

    def deck_added(self, stored: StoredDeck) -> None:
        self._read_again()
        if stored.path in self._choices.decks:
            self.list.move_to(stored.path)
            self.focus = 0

    def open_packs(self, shown: LoadedPack | None = None) -> None:
        self.ui.open(packs := PacksScene(self.ui, self._read_again))
        if shown:
            packs.list.move_to(shown)

    def controls(self) -> list[Control]:
        ui = self.ui
        general: list[Answer] = [
            (_("New witch’s deck"), partial(self._new, "witch")),
            (_("New hunter’s deck"), partial(self._new, "hunter")),
            (_("Paste a list"), partial(exchange.paste_as_new_deck, ui, self._go)),
            (_("Packs"), self.open_packs),
            (_("Done"), self.cancel),
        ]
        boxes = split(_FOOTER, len(general))
        return [
            self.list,
            *self._deck_buttons(),
            *(Button(box, *entry) for box, entry in zip(boxes, general, strict=True)),
        ]

    def _deck_buttons(self) -> list[Button]:
        if (key := self.list.current) is None:
            return []
        ui, deck = self.ui, self._choices.decks[key]
        in_place = isinstance(key, Path) and deck_store.may_write_over(key)
        entries: list[Answer] = [
            (_("Edit") if in_place else _("Edit a copy"), self._edit),
            (_("Test this deck"), partial(open_trial, ui, self._worker, deck)),
            (_("Copy as text"), partial(exchange.copy_as_text, ui, deck)),
            (_("Make a copy"), partial(self._write, partial(deck_store.copy, deck))),
        ]
        if isinstance(key, Path):
            stored = StoredDeck(key, deck)
            entries.append((_("Rename"), partial(self._ask_for_name, stored)))
            entries.append((_("Delete"), partial(self._ask_to_delete, stored)))
        row = FRect(_DETAIL.x + 26, _DETAIL.bottom - 114, _DETAIL.w - 52, 40)
        boxes = split(row, 3) + split(row.move(0, 50), 3)
        return [
            Button(box, *entry, look="primary" if box is boxes[0] else "plain")
            for box, entry in zip(boxes, entries, strict=False)
        ]

    def _new(self, side: Seat) -> None:
        name = _("My witch’s deck") if side == "witch" else _("My hunter’s deck")
        self._build(Deck(name=name, side=side), None)

    def _edit(self) -> None:
        if isinstance(key := self.list.current, Path):
            self._build(self._choices.decks[key], key)
        elif key:
            deck = self._choices.decks[key]
            name = deck_name(_("Copy of {name}").format(name=deck.name))
            self._build(Deck(name=name, side=deck.side, cards=deck.cards), None)

    def _build(self, deck: Deck, path: Path | None) -> None:
        draft = Draft(deck, path)
        self.ui.open(BuilderScene(self.ui, self._go, self._worker, draft, self.deck_added))

    def _write(self, write: Callable[[], StoredDeck]) -> None:
        if stored := written(self.ui, write):
            self.deck_added(stored)

    def _ask_for_name(self, stored: StoredDeck) -> None:
        def rename(name: str) -> None:
            self._write(partial(deck_store.rename, stored, name))

        self.ui.open(RenameScene(self.ui, stored.deck.name, rename))

    def _ask_to_delete(self, stored: StoredDeck) -> None:
        text = _("“{name}” will be gone for good.").format(name=stored.deck.name)
        delete = _("Delete"), partial(self._delete, stored)
        self.ui.open(Question(self.ui, _("Delete the deck?"), text, delete))

    def _delete(self, stored: StoredDeck) -> None:
        try:
            deck_store.delete(stored)
        except OSError as error:
            self.ui.notify(_("The deck cannot be deleted: {cause}.").format(cause=error.strerror))
        self._read_again()
        self.focus = 0

    def cancel(self) -> None:
        super().cancel()
        self._closed()

    def action_down(self, press: Press) -> None:
        current = self.list.current
        if press.means("paste"):
            exchange.paste_as_new_deck(self.ui, self._go)
        elif press.means("copy") and current:
            exchange.copy_as_text(self.ui, self._choices.decks[current])
        elif press.means("delete") and isinstance(current, Path):
            self._ask_to_delete(StoredDeck(current, self._choices.decks[current]))
        elif press.means("confirm") and self.focus == 0:
            self._edit()
        else:
            super().action_down(press)

    def draw_behind(self, canvas: Canvas) -> None:
        canvas.tabletop()
        draw_heading(canvas, _("Decks"), FRect(24, 16, 224, 50))
        if key := self.list.current:
            with canvas.on_paper():
                self._draw_detail(canvas, self._choices.decks[key])
        if troubles := [*filter(None, [broken_packs_text()]), *self._choices.problems]:
            draw_excerpt(canvas, troubles, _STATUS, Pen(17, theme.ALARM))
        else:
            hint = _("To add a deck or a pack, drop its file on this window.")
            canvas.text(hint, _STATUS, Pen(18, theme.OLD_PAPER, "Italic"))

    def _draw_detail(self, canvas: Canvas, deck: Deck) -> None:
        draw_sheet(canvas, _DETAIL.inflate(8, 8))
        inner = _DETAIL.inflate(-52, -32)
        pen = Pen(28, face="Bold")
        canvas.text(canvas.elide(deck.name, inner.w, pen), inner.move_to(h=38), pen)
        about = FRect(inner.x, inner.y + 38, inner.w, 48)
        words = deck.summary or summary.size_text(deck)
        draw_excerpt(canvas, [words], about, Pen(18, theme.OLD_PAPER, "Italic"))
        types, curve = split(FRect(inner.x, about.bottom + 4, inner.w, 160), 2, 40)
        summary.draw_types(canvas, deck, types)
        summary.draw_curve(canvas, deck, curve)
        summary.draw_verdict(canvas, deck, FRect(inner.x, types.bottom + 14, inner.w, 150))

    def _draw_row(self, canvas: Canvas, key: DeckKey, box: FRect, hovered: bool) -> None:
        deck = self._choices.decks[key]
        faulty = bool(faults_of(deck))
        own = _("Yours, unfinished") if faulty else _("Yours")
        note = own if isinstance(key, Path) else _("Ready-made")
        draw_deck_row(canvas, deck, note, box, lit=key == self.list.current, faulty=faulty)
