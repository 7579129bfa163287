"""Terms with their meanings, set one under another or side by side."""

from dataclasses import replace
from typing import Final

from pygame import FRect

from roanoke_gui.table.tooltips.glossary import TERMS, card_terms
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen
from rules.content.cards import Card
from rules.content.setup import Setup

_HEADING: Final = Pen(16, theme.INK, "Bold", "left", leading=1.0)
_MEANING: Final = Pen(15, theme.INK, align="left", top=True, leading=1.05)
_HEADING_HEIGHT: Final = 19
GAP: Final = 5


def note_height(canvas: Canvas, setup: Setup, term: str, width: float, tight: bool) -> float:
    """A tight note has room only for the smallest legible text."""
    shrink = theme.SMALLEST_TEXT / canvas.text_size(_MEANING) if tight else 1
    pen = replace(_MEANING, size=_MEANING.size * shrink)
    return _HEADING_HEIGHT + canvas.text_height(TERMS[term].text(setup), width, pen)


def draw_note(canvas: Canvas, setup: Setup, term: str, box: FRect, on_paper: bool = True) -> None:
    heading = _HEADING if on_paper else replace(_HEADING, colour=theme.GOLD)
    meaning = _MEANING if on_paper else replace(_MEANING, colour=theme.PAPER)
    top = box.move_to(h=_HEADING_HEIGHT)
    canvas.text(TERMS[term].heading(), top.move(0, -1), heading)  # clear of a capital's accent
    canvas.text(TERMS[term].text(setup), FRect(top.bottomleft, (box.w, box.h - top.h)), meaning)


def card_notes_height(canvas: Canvas, setup: Setup, card: Card, width: float) -> float:
    return sum(note_height(canvas, setup, it, width, False) + GAP for it in card_terms(card))


def draw_card_notes(canvas: Canvas, setup: Setup, card: Card, box: FRect) -> None:
    """On a dark ground, as many of the card's terms as there is room for."""
    top, tight = box.y, card_notes_height(canvas, setup, card, box.w) > box.h
    for term in card_terms(card):
        room = FRect(box.x, top, box.w, note_height(canvas, setup, term, box.w, tight))
        if room.bottom <= box.bottom:
            draw_note(canvas, setup, term, room, on_paper=False)
            top = room.bottom + GAP
