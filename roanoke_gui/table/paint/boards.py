"""The two players' boards: the seated player's at the bottom, the other's along the top."""

from typing import Final

from pygame import FRect

from roanoke_gui.session.names import full_name
from roanoke_gui.table.layout import BOARD_ROWS, SPACES, Layout
from roanoke_gui.table.model import TableModel
from roanoke_gui.table.paint.gauges import paint_gauges
from roanoke_gui.table.places import Place, slot_place
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen, square
from roanoke_gui.ui.drawing.cards import draw_badge, draw_card, draw_tile
from roanoke_gui.ui.drawing.lettering import GLYPH
from roanoke_gui.ui.drawing.pieces import draw_dial, draw_pawn
from roanoke_gui.ui.widgets.controls import Look, draw_button
from roanoke_gui.ui.widgets.form import draw_panel
from rules import View
from rules.base.language import _, ngettext, pgettext
from rules.base.terms import INFLUENCE_PER_GAIN, OPPONENT, Seat
from rules.core.moves import PLAIN, SLOTS, Slot, Verb
from rules.core.state import BoardPawn
from rules.text.nouns import SYMBOLS, amount, type_name
from rules.text.previews import label

_HINT: Final = Pen(14, theme.FADED, "Italic")


def spent_pawn_box(layout: Layout, seat: Seat, spent: tuple[BoardPawn, ...]) -> FRect:
    """Where the last of these pawns rests on the seat's board."""
    if seat != layout.actor:
        return _listed_pawn_box(len(spent) - 1)
    verb = spent[-1].space
    # A pawn that activated an enchantment has no space of its own.
    box = layout.boxes.get(Place("space", verb), layout[Place("space", "play")])
    before = sum(earlier.space == verb for earlier in spent[:-1])
    return square((box.right - 11 - before * 15, box.bottom - 1), 22)


def _listed_pawn_box(number: int) -> FRect:
    return square((432, 15 + number * 21), 19)


def location_pawn_box(slot: FRect) -> FRect:
    return square((slot.right - 20, slot.y + 19), 34)


def paint_far_board(canvas: Canvas, model: TableModel) -> None:
    paint_far_seat(canvas, model)
    draw_button(canvas, model.layout[Place("button", "menu")], _("Menu"), "plain")
    draw_button(canvas, model.layout[Place("button", "rules")], _("Rules"), "plain")


def paint_far_seat(canvas: Canvas, model: TableModel) -> None:
    view, layout = model.view, model.layout
    seat = OPPONENT[layout.near]
    board = view.board(seat)
    _paint_board(canvas, model, seat)
    pen = Pen(19, face="Bold", align="left", leading=1.0)
    name = canvas.elide(full_name(model.names, seat), 180, pen)
    canvas.text(name, FRect(84, 5, 180, 23), pen)
    counts = _("{hand} in hand · {deck} in deck").format(hand=board.hand_size, deck=board.deck_size)
    canvas.text(counts, layout[Place("deck", seat)], Pen(15, theme.OLD_PAPER, align="left"))
    pile = layout[Place("discard", seat)]
    canvas.rect(pile, theme.SPACE[seat], theme.BOARD_EDGE[seat], radius=5)
    canvas.text(_discards(len(board.discard)), pile, Pen(15, theme.OLD_PAPER, leading=1.0))
    for number, (space, pawn) in enumerate(board.pawns):
        x, y = (box := _listed_pawn_box(number)).center
        canvas.symbol(f"pawn-{pawn}", (x, y), box.w)
        words = Pen(14, theme.OLD_PAPER, align="left", leading=1.0)
        canvas.text(canvas.elide(label(PLAIN[space]), 60, words), FRect(444, y - 9, 60, 18), words)


def paint_near_seat(canvas: Canvas, model: TableModel) -> None:
    _paint_board(canvas, model, model.layout.near)
    for verb in SPACES[model.layout.actor]:
        _paint_space(canvas, model, verb)


def paint_near_board(canvas: Canvas, model: TableModel) -> None:
    view, layout = model.view, model.layout
    seat = layout.actor
    paint_near_seat(canvas, model)
    if seat == "hunter":
        place = Place("space", "exonerate")
        cost = f"−{view.setup.scenario.evidence_to_exonerate} {SYMBOLS['evidence']}"
        look: Look = "primary" if place in model.glowing else "disabled"
        draw_button(canvas, layout[place], f"{label(PLAIN['exonerate'])}  {cost}", look)
    else:
        box = layout[Place("button", "secret")]
        canvas.rect(box, theme.VIOLET, theme.VIOLET_EDGE)
        upper = FRect(box.x, box.y + 2, box.w, 17)
        canvas.text(_("Your secret"), upper, Pen(16, theme.LILAC, "Bold", leading=1.0))
        canvas.text(_("hold to look"), upper.move(0, 15), Pen(14, theme.LILAC, "Italic"))
    paint_piles(canvas, model)
    paint_hand(canvas, model)
    canvas.rect(layout[Place("panel", "log")], theme.NIGHT)


def _paint_board(canvas: Canvas, model: TableModel, seat: Seat) -> None:
    view, layout = model.view, model.layout
    canvas.rect(layout[Place("board", seat)], theme.BOARD[seat], theme.BOARD_EDGE[seat], radius=8)
    draw_dial(canvas, seat, layout[Place("dial", seat)], view.board(seat).influence)
    paint_gauges(canvas, view, seat, layout[Place("progress", seat)])
    for row in BOARD_ROWS[seat]:
        for slot in SLOTS[row]:
            paint_slot(canvas, model, slot, f"{GLYPH[row]} {type_name(row)}")


def paint_slot(canvas: Canvas, model: TableModel, slot: Slot, when_empty: str) -> None:
    view, box = model.view, model.layout[slot_place(slot)]
    row = view.rows[slot.row]
    if slot.place >= len(row):
        canvas.rect(box, theme.HOLLOW, (108, 103, 92, 130), radius=5)
        canvas.text(when_empty, box, _HINT)
        return
    held = row[slot.place]
    draw_tile(canvas, held.card, view.setup.cards[held.card], box, secrets=held.secrets)
    if held.used:
        pawn = location_pawn_box(box)
        draw_pawn(canvas, "hunter", pawn.center, pawn.w)


def _paint_space(canvas: Canvas, model: TableModel, verb: Verb) -> None:
    seat = model.layout.actor
    box = model.layout[Place("space", verb)]
    # TRANSLATORS: it completes the name of the action above it: "Gain", "Draw" or "Play".
    wording = pgettext("under an action", "{amount}")
    words, symbols = {
        "gain": (
            wording.format(amount=amount("influence", INFLUENCE_PER_GAIN)),
            amount("influence", INFLUENCE_PER_GAIN, "symbols").plain,
        ),
        "draw": (wording.format(amount=amount("cards", 1)), GLYPH["card"]),
        "play": (wording.format(amount=amount("cards", 1)), GLYPH["card"]),
        "ready": (pgettext("under an action", "a villager"), GLYPH[f"pawn-{OPPONENT[seat]}"]),
        "lift": (GLYPH["enchantment"], GLYPH["enchantment"]),
        "eliminate": (pgettext("under an action", "a villager"), GLYPH["cross"]),
    }[verb]
    canvas.rect(box, theme.SPACE[seat], theme.BOARD_EDGE[seat], radius=21)
    upper = FRect(box.x + 2, box.y + 8, box.w - 4, 20)
    canvas.text(label(PLAIN[verb]), upper, Pen(17 if box.w > 80 else 15, face="Bold", leading=1.0))
    lower, pen = upper.move(0, 20), Pen(14, theme.OLD_PAPER)
    canvas.text(words if canvas.fits(words, lower, pen) else symbols, lower, pen)


def paint_own_pawns(canvas: Canvas, model: TableModel) -> None:
    layout, grip, in_hand = model.layout, model.grip, model.pawns_in_hand
    for place, box in layout.all("pawn").items():
        canvas.disc(box.center, box.w / 2 - 2, theme.HOLLOW, theme.EDGE)
        if place not in in_hand or (place == grip.pawn and model.dragging):
            continue
        if place == grip.pawn and grip.space:
            space = layout[Place("space", grip.space)]
            draw_pawn(canvas, in_hand[place], (space.centerx, space.bottom - 10), lifted=2)
            continue
        if place == model.selected_pawn:
            canvas.halo(box.inflate(-2, -2), theme.GOLD, 11 if grip.pawn else 6, box.w / 2)
        draw_pawn(canvas, in_hand[place], box.move(0, -5 if place == grip.pawn else 0).center)
    spent = model.view.board(layout.actor).pawns
    for number, (_space, pawn) in enumerate(spent):
        box = spent_pawn_box(layout, layout.actor, spent[: number + 1])
        draw_pawn(canvas, pawn, box.center, box.w)


def _discards(count: int) -> str:
    return ngettext("{n} discard", "{n} discards", count).format(n=count)


def paint_piles(canvas: Canvas, model: TableModel) -> None:
    seat = model.layout.near
    board = model.view.board(seat)
    deck, pile = model.layout[Place("deck", seat)], model.layout[Place("discard", seat)]
    if board.deck_size:
        canvas.rect(deck.move(2, 2), theme.OLD_PAPER, theme.INK, radius=5)
        canvas.picture(f"backs/{seat}", deck, radius=5)
    else:
        canvas.rect(deck, theme.HOLLOW, theme.EDGE, radius=5)
    canvas.text(
        str(board.deck_size), FRect(deck.x, deck.bottom - 29, deck.w, 22), Pen(19, face="Bold")
    )
    canvas.rect(pile, theme.SPACE[seat] if board.discard else theme.HOLLOW, theme.EDGE, radius=5)
    canvas.symbol("card", (pile.centerx, pile.y + 24), 28, theme.FADED)
    words = FRect(pile.x + 1, pile.y + 42, pile.w - 2, 38)
    canvas.text(_discards(len(board.discard)), words, Pen(14, theme.OLD_PAPER))


def paint_hand(canvas: Canvas, model: TableModel) -> None:
    view, layout = model.view, model.layout
    if not view.board(layout.actor).hand_size:
        canvas.text(
            _("Your hand is empty."), layout[Place("panel", "hand")], Pen(17, theme.FADED, "Italic")
        )
    for place, box in layout.all("hand").items():
        card, copies = place.name, view.hand.count(place.name)
        if card == model.grip.card and model.dragging:
            copies -= 1
        if not copies:
            canvas.rect(box, theme.HOLLOW, theme.EDGE)
            continue
        if card == model.grip.card and not model.dragging:
            box = box.move(0, -8)
            canvas.halo(box, theme.GOLD, 11)
        paint_stack(canvas, view, card, copies, box, model.prices.get(card))


def paint_looking(canvas: Canvas, model: TableModel) -> None:
    view, layout = model.view, model.layout
    if view.looking:
        draw_panel(canvas, layout[Place("panel", "looking")])
        for place, box in layout.all("look").items():
            paint_stack(canvas, view, place.name, view.looking.count(place.name), box, None)


def paint_stack(
    canvas: Canvas, view: View, card: str, copies: int, box: FRect, price: int | None
) -> None:
    if copies > 1:
        canvas.rect(box.move(2, -3), theme.OLD_PAPER, theme.INK, radius=7)
    draw_card(canvas, card, view.setup.cards[card], box, price)
    if copies > 1:
        draw_badge(canvas, f"×{copies}", theme.NIGHT, box.x + 3, box.y + 22)
