"""A deck at a glance: its counts by type, its cost curve, and what it still lacks."""

from collections import Counter
from typing import Final

from pygame import FRect

from roanoke_gui.screens.decks.choices import faults_of
from roanoke_gui.screens.reference.browser import COST_BANDS, cost_band
from roanoke_gui.storage import content
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen
from roanoke_gui.ui.drawing.cards import type_label
from roanoke_gui.ui.drawing.lettering import GLYPH
from roanoke_gui.ui.widgets.excerpts import draw_excerpt
from roanoke_gui.ui.widgets.form import column, split
from rules.base.language import _
from rules.base.terms import DECK_SIZE, FEWEST_OF_A_TYPE, TYPES_OF
from rules.content.legality import count_by_type
from rules.content.scenarios import Deck

HEADING: Final = Pen(17, theme.GOLD, "SemiBold", "left", leading=1.0)
_HEADING_HEIGHT: Final = 24
_MOST_OF_A_TYPE: Final = DECK_SIZE - FEWEST_OF_A_TYPE * (len(TYPES_OF["witch"]) - 1)


def size_text(deck: Deck) -> str:
    return _("Cards: {n} of {size}").format(n=deck.size, size=DECK_SIZE)


def draw_types(canvas: Canvas, deck: Deck, box: FRect) -> None:
    """A bar for each type, with a notch at the least that it needs."""
    canvas.text(_("By type"), box.move_to(h=_HEADING_HEIGHT), HEADING)
    counts = count_by_type(deck.cards, deck.side, content.library().cards)
    first = FRect(box.x, box.y + _HEADING_HEIGHT, box.w, (box.h - _HEADING_HEIGHT) / len(counts))
    for row, (kind, count) in zip(column(first, len(counts), 0), counts.items(), strict=True):
        colour = theme.PAPER if count >= FEWEST_OF_A_TYPE else theme.ALARM
        words = row.move_to(h=row.h - 9)
        canvas.text(type_label(kind), words, Pen(16, align="left", leading=1.0))
        canvas.text(str(count), words, Pen(17, colour, "Bold", "right", leading=1.0))
        bar = FRect(row.x, words.bottom, row.w, 5)
        canvas.rect(bar, theme.SLATE, radius=2)
        if count:
            canvas.rect(bar.move_to(w=bar.w * min(1, count / _MOST_OF_A_TYPE)), colour, radius=2)
        notch = bar.x + bar.w * FEWEST_OF_A_TYPE / _MOST_OF_A_TYPE
        canvas.line((notch, bar.y - 3), (notch, bar.bottom + 2), theme.GOLD, 2)


def cost_curve(deck: Deck) -> dict[str, int]:
    cards = content.library().cards
    counts = Counter(cost_band(cards[card]) for card in deck.spread() if card in cards)
    return {band: counts[band] for band in COST_BANDS}


def draw_curve(canvas: Canvas, deck: Deck, box: FRect) -> None:
    canvas.text(_("By cost"), box.move_to(h=_HEADING_HEIGHT), HEADING)
    curve = cost_curve(deck)
    tallest = max(FEWEST_OF_A_TYPE, *curve.values())
    plot = FRect(box.x, box.y + _HEADING_HEIGHT + 19, box.w, box.h - _HEADING_HEIGHT - 40)
    for room, (band, count) in zip(split(plot, len(curve), 6), curve.items(), strict=True):
        bar = room.move_to(h=max(2, room.h * count / tallest)).move_to(bottom=room.bottom)
        canvas.rect(bar, theme.SEAT[deck.side] if count else theme.SLATE, radius=2)
        canvas.text(
            str(count), FRect(bar.x, bar.y - 19, bar.w, 19), Pen(16, face="Bold", leading=1)
        )
        label = FRect(room.x, room.bottom + 2, room.w, 19)
        canvas.text(
            f"{band}\N{NO-BREAK SPACE}{GLYPH['influence']}", label, Pen(15, theme.OLD_PAPER)
        )


def draw_verdict(canvas: Canvas, deck: Deck, box: FRect) -> None:
    faults = faults_of(deck)
    canvas.rect(box, theme.NIGHT, theme.ALARM if faults else theme.SLATE)
    inner = box.inflate(-18, -12)
    if not faults:
        for offset in (-44, 44, 0):
            back = FRect(0, 0, 62, 87).move_to(center=(box.centerx + offset, box.centery - 16))
            canvas.picture(f"backs/{deck.side}", back.move(0, abs(offset) / 8), radius=5)
        words = FRect(inner.x, box.centery + 38, inner.w, 28)
        canvas.text(f"{GLYPH['tick']} {_('Ready to play')}", words, Pen(22, theme.GOLD, "Bold"))
        return
    heading = Pen(17, theme.ALARM, "SemiBold", "left", leading=1.0)
    canvas.text(_("It cannot be played yet"), inner.move_to(h=22), heading)
    below = FRect(inner.x, inner.y + 23, inner.w, inner.h - 23)
    draw_excerpt(canvas, faults, below, Pen(16, align="left", top=True, leading=1.08))
