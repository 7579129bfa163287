"""The replayed table at rest."""

from typing import Final

from pygame import FRect

from roanoke_gui.screens.replay.chart import paint_chart
from roanoke_gui.screens.replay.coach import paint_coach
from roanoke_gui.screens.replay.cursor import Cursor
from roanoke_gui.screens.replay.layout import (
    CAPTION,
    HAND_ROWS,
    ROW_LABEL,
    SECRET,
    SIDE,
    SUSPECTS,
    tiles,
)
from roanoke_gui.screens.replay.story import Secrets
from roanoke_gui.table.model import TableModel
from roanoke_gui.table.paint import piles, trays
from roanoke_gui.table.paint.log_panel import LogPanel
from roanoke_gui.table.paint.table import open_parts
from roanoke_gui.table.places import Place
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen
from roanoke_gui.ui.drawing.cards import draw_badge, draw_tile
from roanoke_gui.ui.drawing.materials import draw_slip, draw_well
from roanoke_gui.ui.drawing.pieces import draw_portrait
from roanoke_gui.ui.drawing.regions import draw_parts
from roanoke_gui.ui.widgets.form import split
from rules import View
from rules.base.language import _
from rules.base.terms import SEATS, SUSPECTS_TO_WIN, Seat
from rules.text.nouns import amount, say, seat_name, villager_name

_CAPTION: Final = Pen(18, theme.PAPER, "SemiBold", "left", leading=1.0)
_HEADING: Final = Pen(16, theme.GOLD, "SemiBold", "left", leading=1.0)
_LABEL: Final = Pen(16, theme.OLD_PAPER, "SemiBold", "left", leading=1.0)
_NOTE: Final = Pen(17, theme.FADED, "Italic", leading=1.3)


def paint_still(canvas: Canvas, model: TableModel, cursor: Cursor, log: LogPanel) -> None:
    """`model` is the cursor's, or one on the way to it."""
    draw_parts(canvas, (*open_parts(model), *trays.pawn_parts(model)))
    if cursor.panel == "coach":
        assert cursor.analysis
        paint_coach(canvas, cursor, cursor.analysis)
        return
    if cursor.panel == "suspicion":
        starred = [point.turn for point in cursor.points]
        paint_chart(canvas, cursor.chart, cursor.view, starred, tabbed=cursor.finished)
    else:
        _paint_cards(canvas, model, cursor.secrets)
    if cursor.panel == "suspicion" and cursor.finished:
        draw_well(canvas, SIDE)
        _paint_points_panel(canvas, cursor)
    else:
        draw_slip(canvas, SIDE)
        log.draw(canvas, cursor.view)
    if not cursor.finished:
        seen = {
            "witch": _("As the witch saw it"),
            "hunter": _("As the hunter saw it"),
            "onlooker": _("As both players saw it"),
        }
        heading = FRect(SIDE.x + 6, SECRET.y, SECRET.x - SIDE.x - 10, SECRET.h)
        canvas.text(seen[cursor.view.seat], heading, _HEADING)


def draw_caption(canvas: Canvas, wordings: list[str]) -> None:
    """The first of them that fits."""
    two_lines = CAPTION.inflate(0, -6)
    fitting = (it for it in wordings if canvas.fits(it, two_lines, _CAPTION))
    canvas.text(next(fitting, canvas.elide(wordings[-1], CAPTION.w, _CAPTION)), two_lines, _CAPTION)


def _paint_points_panel(canvas: Canvas, cursor: Cursor) -> None:
    canvas.text(_("Turning points"), FRect(SIDE.x + 8, SIDE.y + 2, SIDE.w - 16, 19), _HEADING)
    if cursor.search:
        canvas.text(_("Looking for turning points…"), SIDE.inflate(-20, 0), _NOTE)
    elif not cursor.points:
        canvas.text(_("No single turn stands out in this game."), SIDE.inflate(-20, 0), _NOTE)


def _paint_cards(canvas: Canvas, model: TableModel, secrets: Secrets | None) -> None:
    view = model.view
    draw_parts(canvas, piles.pile_parts(model))
    if secrets:
        for seat, hand in secrets.hands.items():
            # Hers is the view's, which follows the cards as they fly.
            _paint_revealed_hand(canvas, view, seat, view.hand if seat == view.seat else hand)
        _paint_suspects(canvas, view, secrets.suspects)
    elif view.seat == "onlooker":
        lines = [_hand_size(view, seat) for seat in SEATS]
        canvas.text("\n".join(lines), model.layout[Place("panel", "hand")], _NOTE)
    else:
        draw_parts(canvas, piles.hand_parts(model))


def _hand_size(view: View, seat: Seat) -> str:
    cards = amount("cards", view.board(seat).hand_size)
    return say(_("{who}’s hand: {cards}"), who=seat_name(seat), cards=cards)


def _paint_row(canvas: Canvas, row: FRect, label: str) -> None:
    draw_well(canvas, row)
    canvas.text(label, FRect(row.x + 7, row.y, ROW_LABEL - 10, row.h), _LABEL)


def _paint_revealed_hand(canvas: Canvas, view: View, seat: Seat, hand: tuple[str, ...]) -> None:
    _paint_row(
        canvas, HAND_ROWS[seat], _("Witch’s hand") if seat == "witch" else _("Hunter’s hand")
    )
    if not hand:
        canvas.text(_("No cards."), HAND_ROWS[seat], _NOTE)
    for card, box in tiles(hand, seat).items():
        draw_tile(canvas, card, view.setup.cards[card], box, view.setup.cards[card].cost)
        if (copies := hand.count(card)) > 1:
            draw_badge(canvas, f"×{copies}", theme.NIGHT, box.x + 3, box.y + 22)


def _paint_suspects(canvas: Canvas, view: View, face_down: tuple[str, ...]) -> None:
    """In the order that they are drawn, with a tick on those that have been."""
    _paint_row(canvas, SUSPECTS, _("Suspect deck"))
    row = FRect(SUSPECTS.x + ROW_LABEL, SUSPECTS.y, SUSPECTS.w - ROW_LABEL, SUSPECTS.h)
    suspects = dict.fromkeys((*view.cleared, *face_down))
    for villager, box in zip(suspects, split(row, SUSPECTS_TO_WIN, gap=3), strict=False):
        drawn = villager in view.cleared
        draw_slip(canvas, box, theme.PAPER if drawn else theme.WOOD)
        portrait = FRect(box.centerx - 18, box.y + 2, 36, 35)
        draw_portrait(canvas, view.setup, villager, portrait, view.villagers[villager].dead)
        pen = Pen(14, theme.INK if drawn else theme.PAPER, leading=1.0)
        name = say("{name:bare}", name=villager_name(view.setup, villager))
        canvas.text(canvas.elide(name, box.w, pen), FRect(box.x, box.bottom - 17, box.w, 16), pen)
        if drawn:
            canvas.symbol("tick", (box.x + 11, box.y + 12), 14)
