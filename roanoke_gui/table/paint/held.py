"""The pawn or card that the player has taken up."""

from typing import Final

from pygame import FRect

from roanoke_gui.table.model import TableModel
from roanoke_gui.table.places import Place
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Point, square
from roanoke_gui.ui.drawing.cards import HELD_CARD, draw_card
from roanoke_gui.ui.drawing.pieces import PAWN_SIDE, draw_pawn

HELD_PAWN_SIDE: Final = PAWN_SIDE + 8


def held_box(model: TableModel, pointer: Point) -> FRect | None:
    """None unless it has left its place: to follow the pointer, or to wait on a space."""
    grip = model.grip
    x, y = max(0, min(pointer[0], theme.WIDTH)), max(0, min(pointer[1], theme.HEIGHT))
    if model.dragging and grip.pawn:
        return square((x, y), HELD_PAWN_SIDE)
    if model.dragging and grip.card:
        return FRect((0, 0), HELD_CARD).move_to(center=(x, y - 50))
    if grip.space:
        space = model.layout[Place("space", grip.space)]
        return square((space.centerx, space.bottom - 10), PAWN_SIDE)
    return None


def draw_dragged(canvas: Canvas, model: TableModel, pointer: Point) -> None:
    grip, box = model.grip, held_box(model, pointer)
    if box and model.dragging and grip.pawn:
        draw_pawn(canvas, model.pawns_in_hand[grip.pawn], box.center, box.w, lifted=6)
    elif box and model.dragging and grip.card:
        card = model.view.setup.cards[grip.card]
        draw_card(canvas, grip.card, card, box, model.prices[grip.card])
