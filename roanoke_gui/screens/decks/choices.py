"""The decks that there are to pick from: the player's own, and the ready-made ones."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from pygame import FRect

from roanoke_gui.screens.decks.misspelt import fault_of_unknown
from roanoke_gui.storage import content, deck_store
from roanoke_gui.storage.deck_store import StoredDeck
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen
from roanoke_gui.ui.drawing.materials import draw_print, draw_slip
from roanoke_gui.ui.scene import Ui
from rules.base.language import _, pgettext
from rules.base.terms import SEATS
from rules.content.legality import deck_faults
from rules.content.scenarios import Deck

DeckKey = str | Path  # a ready-made deck's id, or the file of the player's own


class DeckChoices(NamedTuple):
    decks: dict[DeckKey, Deck]  # ready-made ones are in the player's language
    problems: list[str]  # of the files that hold no deck


def read_choices() -> DeckChoices:
    own, library = deck_store.read_all(), content.library()
    decks: dict[DeckKey, Deck] = {stored.path: stored.deck for stored in own.decks}
    for side in SEATS:
        decks |= {key: translated(deck) for key, deck in library.ready_made(side).items()}
    return DeckChoices(decks, own.problems)


def translated(deck: Deck) -> Deck:
    summary = deck.summary and pgettext("deck", deck.summary)
    return deck.model_copy(update={"name": pgettext("deck", deck.name), "summary": summary})


def faults_of(deck: Deck, in_builder: bool = False) -> list[str]:
    """What still keeps it from being played."""
    cards = content.library().cards
    return [
        fault_of_unknown(card, deck.side, in_builder) if card and card not in cards else text
        for text, card in deck_faults(deck.cards, deck.side, cards)
    ]


def showpieces(deck: Deck) -> list[str]:
    """Its cards, led by those that set it apart from the ready-made decks, and the dearest."""
    library = content.library()
    cards, usual = library.cards, library.ready_made(deck.side).values()
    return sorted(
        (card for card in deck.cards if card in cards),
        key=lambda card: (sum(card in it.cards for it in usual), -cards[card].cost, card),
    )


def cover_of(deck: Deck) -> str:
    return next((f"cards/{card}" for card in showpieces(deck)), f"backs/{deck.side}")


def written(ui: Ui, write: Callable[[], StoredDeck]) -> StoredDeck | None:
    """None if the disk refuses, which the player is told."""
    try:
        return write()
    except OSError as error:
        words = _("The deck cannot be saved in {folder}: {cause}.")
        ui.notify(words.format(folder=deck_store.decks_folder(), cause=error.strerror or error))
        return None


def draw_deck_row(
    canvas: Canvas,
    deck: Deck,
    note: str,
    box: FRect,
    *,
    lit: bool,
    faulty: bool,
    secret: bool = False,
) -> None:
    """A `secret` deck shows its back, and none of its cards."""
    draw_slip(
        canvas, box, theme.BRIGHT_GOLD if lit else theme.VELLUM, theme.RUBRIC if lit else None
    )
    cover = FRect(box.x + 8, box.y + 8, (box.h - 16) * 1.6, box.h - 16)
    draw_print(canvas, f"backs/{deck.side}" if secret else cover_of(deck), cover)
    canvas.symbol(f"pawn-{deck.side}", (box.right - 28, box.centery), 34)
    name = FRect(cover.right + 12, box.y + 6, box.right - cover.right - 64, 25)
    pen = Pen(20, theme.SEPIA if faulty else theme.INK, "Bold", "left", leading=1.0)
    canvas.text(canvas.elide(deck.name, name.w, pen), name, pen)
    pen = Pen(16, theme.RUBRIC if faulty else theme.SEPIA, align="left", leading=1.0)
    below = FRect(name.bottomleft, (name.w, box.bottom - name.bottom - 5))
    canvas.text(
        note if canvas.fits(note, below, pen) else canvas.elide(note, name.w, pen), below, pen
    )
