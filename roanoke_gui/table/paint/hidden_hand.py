"""The mover's hand where both players watch: it lies face down."""

from pygame import FRect

from roanoke_gui.table.model import TableModel
from roanoke_gui.table.places import Place
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen, square
from roanoke_gui.ui.drawing.pieces import draw_dial
from rules.base.language import _
from rules.text.nouns import amount, say, seat_name

_HAND = Place("panel", "hand")


def _name_the_dial(canvas: Canvas, model: TableModel) -> None:
    """Say whose dial it is that lies beside the mover's pawns."""
    layout = model.layout
    dial = layout[Place("dial", layout.near)]
    tag = FRect(dial.x - 16, dial.bottom - 18, dial.w + 32, 20)
    canvas.rect(tag, theme.SEAT[layout.near], theme.INK)
    name = say("{who}", who=seat_name(layout.near))
    canvas.text(name, tag, Pen(15, face="Bold", leading=1.0))


def paint_hidden_hand(canvas: Canvas, model: TableModel) -> None:
    view, seat, box = model.view, model.layout.actor, model.layout[_HAND]
    size = view.board(seat).hand_size
    canvas.rect(box, theme.SPACE[seat], theme.BOARD_EDGE[seat], radius=8)
    left = box.x + 24
    if seat != model.layout.near:  # his own dial is across the table
        influence = view.board(seat).influence
        draw_dial(canvas, seat, square((box.x + 60, box.centery), 96), influence)
        _name_the_dial(canvas, model)
        left = box.x + 122
    pitch = min(62, (box.x + 272 - left) / max(1, size - 1))
    for number in range(size):
        back = FRect(left + number * pitch, box.y + 22, 96, 134)
        canvas.picture(f"backs/{seat}", back, radius=6)
        canvas.rect(back, None, theme.INK, radius=6)
    words = FRect(box.x + 384, box.y + 14, box.w - 398, 32)
    heading = say(_("{who}’s hand: {cards}"), who=seat_name(seat), cards=amount("cards", size))
    canvas.text(heading, words, Pen(22, face="Bold", align="left"))
    lines = [
        _(
            "Hold Space, or the mouse button here, to see your secrets. "
            "Hold Notes or Hint to see those."
        ),
        _("To play a card, put a pawn on Play."),
    ]
    if seat == "hunter":  # her board has no count of its own
        lines.append(
            say(_("The witch holds {cards}."), cards=amount("cards", view.witch.hand_size))
        )
    pen = Pen(17, theme.OLD_PAPER, align="left", top=True, leading=1.2)
    canvas.text("\n".join(lines), FRect(words.x, words.bottom + 4, words.w, 120), pen)
