"""A deck at a glance: its counts by type, its cost curve, and what it still lacks."""

from collections import Counter
from typing import Final

from pygame import FRect

from roanoke_gui.screens.decks.choices import faults_of, showpieces
from roanoke_gui.screens.reference.browser import COST_BANDS, cost_band
from roanoke_gui.storage import content
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen
from roanoke_gui.ui.drawing.cards import type_label
from roanoke_gui.ui.drawing.lettering import GLYPH
from roanoke_gui.ui.drawing.materials import draw_gauge, draw_hatched, draw_print, draw_slip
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
        words = row.move_to(h=row.h - 10)
        canvas.text(type_label(kind), words, Pen(16, align="left", leading=1.0))
        canvas.text(str(count), words, Pen(17, colour, "Bold", "right", leading=1.0))
        bar = FRect(row.x, words.bottom + 2, row.w, 5)
        fill = theme.GOLD if count >= FEWEST_OF_A_TYPE else theme.ALARM
        draw_gauge(canvas, bar, min(1, count / _MOST_OF_A_TYPE), fill)
        notch = bar.x + bar.w * FEWEST_OF_A_TYPE / _MOST_OF_A_TYPE
        canvas.line((notch, bar.y - 2), (notch, bar.bottom + 2), theme.RUBRIC, 2)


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
        draw_hatched(canvas, bar, theme.SEAT[deck.side])
        canvas.rect(bar, None, theme.INK, 1.5, radius=0)
        canvas.text(
            str(count), FRect(bar.x, bar.y - 19, bar.w, 19), Pen(16, face="Bold", leading=1)
        )
        label = FRect(room.x, room.bottom + 2, room.w, 19)
        canvas.text(
            f"{band}\N{NO-BREAK SPACE}{GLYPH['influence']}", label, Pen(15, theme.OLD_PAPER)
        )


def draw_verdict(canvas: Canvas, deck: Deck, box: FRect, in_builder: bool = False) -> None:
    faults = faults_of(deck, in_builder)
    draw_slip(canvas, box, theme.VELLUM, theme.RUBRIC if faults else None)
    inner = box.inflate(-22, -14)
    if not faults:
        words = FRect(inner.x, inner.bottom - 30, inner.w, 30)
        _draw_showpieces(canvas, deck, FRect(inner.x, inner.y + 5, inner.w, inner.h - 40))
        with canvas.on_paper():
            canvas.text(f"{GLYPH['tick']} {_('Ready to play')}", words, Pen(22, face="Bold"))
        return
    heading = Pen(17, theme.RUBRIC, "SemiBold", "left", leading=1.0)
    canvas.text(_("It cannot be played yet"), inner.move_to(h=22), heading)
    below = FRect(inner.x, inner.y + 23, inner.w, inner.h - 23)
    draw_excerpt(canvas, faults, below, Pen(16, theme.INK, align="left", top=True, leading=1.08))


def _draw_showpieces(canvas: Canvas, deck: Deck, row: FRect) -> None:
    boxes = split(row, round(row.w / row.h / 1.3), 8)
    for card, box in zip(showpieces(deck), boxes, strict=False):
        draw_print(canvas, f"cards/{card}", box)
