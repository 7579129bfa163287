"""The table at rest."""

from pygame import FRect

from roanoke_gui.table.model import TableModel
from roanoke_gui.table.paint import boards, prompt, village
from roanoke_gui.table.places import Place
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas


def paint_table(canvas: Canvas, model: TableModel) -> None:
    canvas.tabletop()
    boards.paint_far_board(canvas, model)
    village.paint_village(canvas, model)
    prompt.paint_prompt_bar(canvas, model)
    boards.paint_near_board(canvas, model)
    covered = model.layout.boxes.get(Place("panel", "looking"), FRect())
    boards.paint_looking(canvas, model)
    decision = model.view.decision
    # Most of the table is open to a pawn, so it is only outlined until one is picked up.
    bright = bool(model.grip) or (decision is not None and decision.kind != "action")
    for place, box in model.layout.boxes.items():
        hidden = place.kind != "look" and box.colliderect(covered)
        if place in model.glowing and place.kind != "answer" and not hidden:
            draw_glow(canvas, place, box, bright)
    boards.paint_own_pawns(canvas, model)


def corner_radius(place: Place, box: FRect) -> float:
    round_ended = place.kind in ("pawn", "dial") or (place.kind == "space" and box.h > 40)
    return min(box.h / 2, 21) if round_ended else 7


def draw_glow(canvas: Canvas, place: Place, box: FRect, bright: bool) -> None:
    radius = corner_radius(place, box)
    if bright:
        canvas.halo(box.inflate(3, 3), theme.GOLD, 8, radius + 1)
    gap = 0 if place.kind == "space" else 2.5  # the hunter's spaces lie too close for one
    outline = box.inflate(2 * gap, 2 * gap)
    canvas.rect(outline, None, theme.GOLD, 2.5 if bright else 1.5, radius + gap)
