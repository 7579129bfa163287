"""What is left in a player's own deck, in no order: their list, less what they have seen."""

from collections import Counter
from typing import Final

from pygame import FRect

from roanoke_gui.table.model import TableModel
from roanoke_gui.table.places import Place
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen
from roanoke_gui.ui.drawing.cards import type_label
from roanoke_gui.ui.drawing.materials import draw_sheet
from roanoke_gui.ui.widgets.form import split
from rules.base.language import _
from rules.base.terms import CARD_TYPES, SIDE_OF
from rules.bots.determinize import unseen_cards
from rules.text.nouns import amount, card_title, say

_SHEET: Final = FRect(200, 80, 880, 322)
_PITCH: Final = 19
_MOST_ROWS: Final = 11


def left_in_deck(model: TableModel, place: Place) -> Counter[str]:
    """Empty for any place but the viewer's own deck, and at a table that both watch."""
    view, seat = model.view, model.layout.near
    if place != Place("deck", seat) or view.seat != seat or model.layout.shared or view.looking:
        return Counter()
    cards = unseen_cards(view, seat)
    # A position that was set up by hand need not hold the cards of the deck's list.
    return Counter(cards if len(cards) == view.board(seat).deck_size else ())


def draw_deck_list(canvas: Canvas, model: TableModel, place: Place) -> None:
    view, left = model.view, left_in_deck(model, place)
    if not left:
        return
    longest = max(Counter(view.setup.cards[card].type for card in left).values())
    box = _SHEET.move_to(h=98 + min(longest, _MOST_ROWS + 1) * _PITCH, bottom=_SHEET.bottom)
    draw_sheet(canvas, box)
    inner = box.inflate(-48, -36)
    heading = say(_("Left in your deck, in no order: {cards}"), cards=amount("cards", left.total()))
    canvas.text(heading, inner.move_to(h=28), Pen(22, theme.INK, "Bold", leading=1.0))
    cards = view.setup.cards
    kinds = [kind for kind in CARD_TYPES if SIDE_OF[kind] == view.seat]
    for kind, column in zip(kinds, split(inner.move(0, 34), len(kinds), gap=12), strict=True):
        held = sorted((card_title(cards[it]), left[it]) for it in left if cards[it].type == kind)
        row, pen = column.move_to(h=_PITCH), Pen(16, theme.INK, align="left", leading=1.0)
        title = f"{type_label(kind)}: {sum(copies for _name, copies in held)}"
        canvas.text(title, row, Pen(17, theme.RUBRIC, "Bold", "left", leading=1.0))
        lines = [f"{copies} × {name}" for name, copies in held]
        if len(lines) > _MOST_ROWS + 1:
            more = sum(copies for _name, copies in held[_MOST_ROWS:])
            lines[_MOST_ROWS:] = [f"{more} × …"]
        for number, line in enumerate(lines, start=1):
            canvas.text(canvas.elide(line, row.w, pen), row.move(0, 4 + number * _PITCH), pen)
