"""Decks that come and go: keeping a new one, and the clipboard both ways."""

from collections.abc import Sequence
from typing import Protocol, runtime_checkable

from pygame import FRect

from roanoke_gui.screens.decks.choices import written
from roanoke_gui.screens.routes import Routes
from roanoke_gui.storage import content, deck_store
from roanoke_gui.storage.deck_store import StoredDeck
from roanoke_gui.ui.drawing.canvas import Canvas, Pen
from roanoke_gui.ui.scene import Ui
from roanoke_gui.ui.widgets import clipboard
from roanoke_gui.ui.widgets.controls import Button, Control
from roanoke_gui.ui.widgets.excerpts import draw_excerpt
from roanoke_gui.ui.widgets.form import Dialog, centred
from rules import View
from rules.base.files import BadInput
from rules.base.language import _
from rules.content.scenarios import Deck
from rules.exchange.deck_files import DeckReading, deck_as_text


@runtime_checkable
class ShowsDecks(Protocol):
    def deck_added(self, stored: StoredDeck) -> None: ...


class FaultsScene(Dialog):
    paper = True

    def __init__(self, ui: Ui, title: str, faults: Sequence[str]) -> None:
        super().__init__(ui, centred(860, min(620, 190 + 34 * len(faults))))
        self._title, self._faults = title, faults

    def title(self) -> str:
        return self._title

    def controls(self) -> list[Control]:
        return [Button(self.footer(1)[0], _("OK"), self.cancel, look="primary")]

    def draw_behind(self, canvas: Canvas) -> None:
        super().draw_behind(canvas)
        box = FRect(self.box.x + 32, self.box.y + 68, self.box.w - 64, self.box.h - 144)
        draw_excerpt(canvas, self._faults, box, Pen(19, align="left", leading=1.25))


def copy_as_text(ui: Ui, deck: Deck) -> None:
    if clipboard.copy(deck_as_text(deck)):
        ui.notify(_("The list is on the clipboard."))
    else:
        ui.notify(_("The clipboard cannot be used."))


def read_clipboard(ui: Ui) -> DeckReading | None:
    """None if it holds no deck, which the player is told."""
    if not (text := clipboard.pasted()).strip():
        ui.notify(_("The clipboard is empty. Copy a list of cards first."))
        return None
    try:
        return content.parse_deck(text)
    except BadInput as problem:
        ui.open(FaultsScene(ui, _("That is not a deck"), str(problem).splitlines()))
        return None


def paste_as_new_deck(ui: Ui, go: Routes) -> None:
    if reading := read_clipboard(ui):
        keep(ui, go, reading)


def keep(ui: Ui, go: Routes, reading: DeckReading) -> None:
    """Add it to the player's decks, unless it is among them already."""
    twins = (stored for stored in deck_store.read_all().decks if stored.deck == reading.deck)
    twin = next(twins, None)
    stored = twin or written(ui, lambda: deck_store.save(reading.deck))
    if stored is None:
        return
    ui.notify(kept_notice(stored.deck, is_new=twin is None))
    if in_a_game(ui):
        return
    if not any(isinstance(scene, ShowsDecks) for scene in ui.scenes):
        go.decks()
    for scene in ui.scenes:
        if isinstance(scene, ShowsDecks):
            scene.deck_added(stored)
    show_faults(ui, reading)


def kept_notice(deck: Deck, is_new: bool) -> str:
    added, had = _("“{name}” has been added to your decks."), _("“{name}” is among your decks.")
    return (added if is_new else had).format(name=deck.name)


def show_faults(ui: Ui, reading: DeckReading) -> None:
    if reading.faults:
        ui.open(FaultsScene(ui, _("The deck needs mending"), reading.faults))


def in_a_game(ui: Ui) -> bool:
    return any(isinstance(scene.subject(), View) for scene in ui.scenes)
