"""The cards that are not in play: decks, discards, hands, and cards to choose from."""

from collections.abc import Iterator

from pygame import FRect

from roanoke_gui.table.board_layout import HAND
from roanoke_gui.table.model import TableModel
from roanoke_gui.table.paint.boards import discards_label, stack_part
from roanoke_gui.table.paint.wood import draw_hollow
from roanoke_gui.table.places import Place
from roanoke_gui.ui.device import button_for
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen
from roanoke_gui.ui.drawing.materials import draw_well
from roanoke_gui.ui.drawing.regions import Part, part
from rules.base.language import _
from rules.base.terms import Seat
from rules.text.nouns import amount, say, seat_name


def pile_parts(model: TableModel) -> Iterator[Part]:
    for seat in model.layout.trays:
        board = model.view.board(seat)
        yield part(_paint_deck, model.layout[Place("deck", seat)], seat, board.deck_size)
        yield part(_paint_discards, model.layout[Place("discard", seat)], len(board.discard))


def _paint_deck(canvas: Canvas, box: FRect, seat: Seat, size: int) -> None:
    if size:
        canvas.rect(box.move(2, 2), theme.OLD_PAPER, theme.INK, radius=5)
        canvas.picture(f"backs/{seat}", box, radius=5)
    else:
        draw_hollow(canvas, box)
    canvas.text(str(size), FRect(box.x, box.bottom - 29, box.w, 22), Pen(19, face="Bold"))


def _paint_discards(canvas: Canvas, box: FRect, count: int) -> None:
    draw_hollow(canvas, box)
    canvas.symbol("card", (box.centerx, box.y + 24), 28, theme.PAPER if count else theme.EDGE)
    words = FRect(box.x + 1, box.y + 42, box.w - 2, 38)
    canvas.text(discards_label(count), words, Pen(14, theme.OLD_PAPER))


def hand_parts(model: TableModel) -> Iterator[Part]:
    view, layout, grip = model.view, model.layout, model.grip
    if layout.shared:
        for seat, tray in layout.trays.items():
            size = view.board(seat).hand_size
            yield part(
                _paint_hidden_hand, tray[HAND], seat, size, seat == layout.actor, model.on_phone
            )
        return
    if not view.board(layout.actor).hand_size:
        yield part(_paint_empty_hand, layout[HAND])
    for place, box in layout.all("hand").items():
        card, held = place.name, place.name == grip.card
        copies = view.hand.count(card) - (held and model.dragging)
        if not copies:
            yield part(draw_hollow, box)
            continue
        if held and not model.dragging:
            box = box.move(0, -8)
            yield part(_paint_lifted, box).reaching(12, 12)
        yield stack_part(view, card, copies, box, model.prices.get(card))


def _paint_empty_hand(canvas: Canvas, box: FRect) -> None:
    canvas.text(_("Your hand is empty."), box, Pen(17, theme.FADED, "Italic"))


def _paint_lifted(canvas: Canvas, box: FRect) -> None:
    canvas.halo(box, theme.GOLD, 11)


def _paint_hidden_hand(
    canvas: Canvas, box: FRect, seat: Seat, size: int, moving: bool, on_phone: bool
) -> None:
    """Where both watch, a hand lies face down."""
    draw_hollow(canvas, box)
    pitch = min(24, 96 / max(1, size - 1))
    for number in range(size):
        back = FRect(box.x + 6 + number * pitch, box.y + 4, 29, box.h - 8)
        canvas.picture(f"backs/{seat}", back, radius=3)
        canvas.rect(back, None, theme.INK, radius=3)
    words = FRect(box.x + 140, box.y + 2, box.w - 146, 23 if moving else box.h - 4)
    heading = say(_("{who}’s hand: {cards}"), who=seat_name(seat), cards=amount("cards", size))
    canvas.text(heading, words, Pen(17, face="Bold", align="left", leading=1.0))
    if moving:
        pen = Pen(15, theme.OLD_PAPER, "Italic", "left", leading=1.0)
        how = _("Hold here, or {key}, to see your secrets.").format(key=button_for("peek"))
        canvas.text(_("Your cards are on your phone.") if on_phone else how, words.move(0, 21), pen)


def looking_parts(model: TableModel) -> Iterator[Part]:
    view, layout = model.view, model.layout
    if view.looking:
        yield part(draw_well, layout[Place("panel", "looking")], theme.BLACK, theme.GOLD)
        for place, box in layout.all("look").items():
            yield stack_part(view, place.name, view.looking.count(place.name), box, None)
