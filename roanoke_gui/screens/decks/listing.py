"""How the builder marks the cards that are in the deck: in the browser, and in its list."""

from pygame import FRect

from roanoke_gui.screens.decks.draft import Draft
from roanoke_gui.screens.decks.misspelt import as_words, meant_by
from roanoke_gui.screens.reference.browser import in_order, name_of
from roanoke_gui.storage import content
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen
from roanoke_gui.ui.drawing.cards import draw_badge
from roanoke_gui.ui.drawing.materials import draw_slip
from rules.base.terms import MOST_COPIES


def listed(draft: Draft) -> list[str]:
    """Unknown cards come first, since they must go."""
    cards = content.library().cards
    known = {card: cards[card] for card in draft.counts if card in cards}
    return [*sorted(draft.counts.keys() - known.keys()), *in_order(known)]


def draw_copies(draft: Draft, canvas: Canvas, card: str, box: FRect) -> None:
    if copies := draft.counts[card]:
        canvas.rect(box.inflate(4, 4), None, theme.GOLD, 2, 8)
        fill, ink = (theme.GOLD, theme.INK) if copies >= MOST_COPIES else (theme.NIGHT, theme.PAPER)
        draw_badge(canvas, f"×{copies}", fill, box.x + 3, box.y + 22, ink)


def draw_row(draft: Draft, canvas: Canvas, card_id: str, box: FRect, hovered: bool) -> None:
    card, copies = content.library().cards.get(card_id), draft.counts[card_id]
    sound = card and card.side == draft.side and copies <= MOST_COPIES
    if hovered:
        draw_slip(canvas, box, theme.BRIGHT_GOLD)
    else:
        canvas.line(box.bottomleft, box.bottomright, theme.FADED)
    pen = Pen(16, theme.INK if sound else theme.RUBRIC, align="left", leading=1.0)
    canvas.text(f"{copies}×", FRect(box.x + 6, box.y, 30, box.h), pen)
    name = FRect(box.x + 58, box.y, box.w - 90, box.h)
    if meant := meant_by(card_id, draft.side):
        name.left = box.x + 36
        name.w = _draw_offer(canvas, name_of(content.library().cards[meant]), box) - name.x - 4
    canvas.text(canvas.elide(name_of(card) if card else as_words(card_id), name.w, pen), name, pen)
    if card:
        canvas.symbol(card.type, (box.x + 44, box.centery), 15, theme.SEPIA)
        cost = FRect(box.right - 28, box.y, 22, box.h)
        canvas.text(str(card.cost), cost, Pen(16, theme.RUBRIC, "Bold", "right", leading=1.0))


def _draw_offer(canvas: Canvas, name: str, row: FRect) -> float:
    """Returns its left edge."""
    pen = Pen(15, theme.INK, "Bold", leading=1.0, grows=False)
    words = f"{canvas.elide(name, row.w * 0.45, pen)}?"
    box = row.inflate(0, -2).move_to(w=canvas.text_width(words, pen) + 14, right=row.right - 2)
    canvas.rect(box, theme.GOLD, theme.INK, radius=5)
    canvas.text(words, box, pen)
    return box.x
