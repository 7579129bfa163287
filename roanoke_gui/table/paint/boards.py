"""The players' boards: each has a dial, gauges and two rows of cards in play."""

from collections.abc import Iterator
from typing import Final

from pygame import FRect

from roanoke_gui.session.names import full_name
from roanoke_gui.table.board_layout import BOARD_ROWS
from roanoke_gui.table.layout import Layout
from roanoke_gui.table.model import TableModel
from roanoke_gui.table.paint.gauges import gauges_part
from roanoke_gui.table.paint.wood import draw_board, draw_hollow
from roanoke_gui.table.places import Place, slot_place
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen, square
from roanoke_gui.ui.drawing.cards import draw_badge, draw_card, draw_in_play
from roanoke_gui.ui.drawing.lettering import GLYPH
from roanoke_gui.ui.drawing.materials import draw_slip
from roanoke_gui.ui.drawing.pieces import draw_dial, draw_pawn
from roanoke_gui.ui.drawing.regions import Part, part
from rules import View
from rules.base.language import _, ngettext
from rules.base.terms import SEATS, Seat
from rules.content.cards import Card
from rules.core.in_force import InPlay
from rules.core.moves import PLAIN, SLOTS, Slot
from rules.core.state import BoardPawn
from rules.text.nouns import type_name
from rules.text.previews import label

_HINT: Final = Pen(14, theme.FADED, "Italic")
_LISTED_PAWNS: Final = 3  # on the far board; an extra one lies beside these, with no word


def spent_pawn_box(layout: Layout, seat: Seat, spent: tuple[BoardPawn, ...]) -> FRect:
    """Where the last of these pawns rests on the seat's board."""
    if seat not in layout.trays:
        extra, line = divmod(len(spent) - 1, _LISTED_PAWNS)
        return square((432 - 9 * extra, 15 + line * 21), 19)
    verb, tray = spent[-1].space, layout.trays[seat]
    # A pawn that activated an enchantment has no space of its own.
    box = tray.get(Place("space", verb), tray[Place("space", "play")])
    before = sum(earlier.space == verb for earlier in spent[:-1])
    return square((box.right - 11 - before * 15, box.bottom - 1), 22)


def location_pawn_box(slot: FRect) -> FRect:
    return square((slot.right - 19, slot.y + 17), 32)


def discards_label(count: int) -> str:
    return ngettext("{n} discard", "{n} discards", count).format(n=count)


def board_parts(model: TableModel) -> Iterator[Part]:
    view, layout = model.view, model.layout
    for seat in SEATS:
        yield part(draw_board, layout[Place("board", seat)], seat)
        dial = layout[Place("dial", seat)]
        yield part(_paint_dial, dial, seat, view.board(seat).influence).reaching(2, 7)
        yield gauges_part(view, seat, layout[Place("progress", seat)])
        for row in BOARD_ROWS[seat]:
            for slot in SLOTS[row]:
                yield slot_part(model, slot, f"{GLYPH[row]} {type_name(row)}")
        if layout.shared:
            deck = layout[Place("deck", seat)]
            plate = FRect(deck.x - 1, deck.y - 51, 133, 45)
            yield part(_paint_name_plate, plate, full_name(model.names, seat), view.to_move == seat)
        elif seat not in layout.trays:
            yield from _far_seat(model, seat)


def _paint_dial(canvas: Canvas, box: FRect, seat: Seat, influence: int) -> None:
    draw_dial(canvas, seat, box, influence)


def _paint_name_plate(canvas: Canvas, box: FRect, name: str, to_move: bool) -> None:
    if to_move:
        draw_slip(canvas, box, theme.GOLD)
    pen = Pen(18, theme.INK if to_move else theme.PAPER, "Bold", leading=1.0)
    words = box.inflate(-10, -4)
    canvas.text(
        name if canvas.fits(name, words, pen) else canvas.elide(name, words.w, pen), words, pen
    )


def _far_seat(model: TableModel, seat: Seat) -> Iterator[Part]:
    board, layout = model.view.board(seat), model.layout
    yield part(_paint_far_name, FRect(84, 5, 180, 23), full_name(model.names, seat))
    yield part(_paint_counts, layout[Place("deck", seat)], board.hand_size, board.deck_size)
    yield part(_paint_far_discards, layout[Place("discard", seat)], len(board.discard))
    for number, pawn in enumerate(board.pawns):
        box = spent_pawn_box(layout, seat, board.pawns[: number + 1])
        yield part(_paint_listed_pawn, box.move_to(w=81), pawn, number < _LISTED_PAWNS)


def _paint_far_name(canvas: Canvas, box: FRect, name: str) -> None:
    pen = Pen(19, face="Bold", align="left", leading=1.0)
    canvas.text(canvas.elide(name, box.w, pen), box, pen)


def _paint_counts(canvas: Canvas, box: FRect, hand: int, deck: int) -> None:
    counts = _("{hand} in hand · {deck} in deck").format(hand=hand, deck=deck)
    canvas.text(counts, box, Pen(15, theme.OLD_PAPER, align="left"))


def _paint_far_discards(canvas: Canvas, box: FRect, count: int) -> None:
    draw_hollow(canvas, box)
    canvas.text(discards_label(count), box, Pen(15, theme.OLD_PAPER, leading=1.0))


def _paint_listed_pawn(canvas: Canvas, box: FRect, spent: BoardPawn, named: bool) -> None:
    canvas.symbol(f"pawn-{spent[1]}", (box.x + box.h / 2, box.centery), box.h)
    words, pen = (
        FRect(box.right - 60, box.y, 60, 18),
        Pen(14, theme.OLD_PAPER, align="left", leading=1.0),
    )
    if named:
        canvas.text(canvas.elide(label(PLAIN[spent.space]), words.w, pen), words, pen)


def slot_part(model: TableModel, slot: Slot, when_empty: str) -> Part:
    box, row = model.layout[slot_place(slot)], model.view.rows[slot.row]
    if slot.place >= len(row):
        return part(_paint_empty_slot, box, when_empty).reaching(1, 1.5)
    held = row[slot.place]
    return part(_paint_in_play, box, held, model.view.setup.cards[held.card]).reaching(1, 2)


def _paint_empty_slot(canvas: Canvas, box: FRect, hint: str) -> None:
    draw_hollow(canvas, box)
    canvas.text(hint, box, _HINT)


def _paint_in_play(canvas: Canvas, box: FRect, held: InPlay, card: Card) -> None:
    draw_in_play(canvas, held.card, card, box, held.secrets)
    if held.used:
        pawn = location_pawn_box(box)
        draw_pawn(canvas, "hunter", pawn.center, pawn.w)


def paint_stack(
    canvas: Canvas, view: View, card: str, copies: int, box: FRect, price: int | None
) -> None:
    stack_part(view, card, copies, box, price).draw(canvas)


def stack_part(view: View, card: str, copies: int, box: FRect, price: int | None) -> Part:
    """The copies of a card in a hand."""
    return part(_paint_copies, box, card, view.setup.cards[card], copies, price)


def _paint_copies(
    canvas: Canvas, box: FRect, card_id: str, card: Card, copies: int, price: int | None
) -> None:
    if copies > 1:
        canvas.rect(box.move(2, -3), theme.OLD_PAPER, theme.INK, radius=7)
    draw_card(canvas, card_id, card, box, price)
    if copies > 1:
        draw_badge(canvas, f"×{copies}", theme.NIGHT, box.x + 3, box.y + 22)
