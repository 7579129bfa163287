"""The table at rest, as the parts that it is painted in."""

from collections.abc import Iterable, Iterator

from pygame import FRect

from roanoke_gui.table.model import TableModel
from roanoke_gui.table.paint import boards, extras, piles, prompt, sideboard, trays, village
from roanoke_gui.table.places import Place
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas
from roanoke_gui.ui.drawing.regions import Layers, Part, part
from rules.base.language import _


def table_layers(model: TableModel, log: Iterable[Part]) -> Layers:
    layout = model.layout
    pieces = [
        *open_parts(model),
        prompt.button_part(layout[Place("button", "menu")], _("Menu"), "plain"),
        prompt.button_part(layout[Place("button", "rules")], _("Rules"), "plain"),
        *prompt.button_parts(model),
        *trays.free_action_parts(model),
        *piles.hand_parts(model),
        *(piles.looking_parts(model) if model.view.looking else (*piles.pile_parts(model), *log)),
    ]
    return pieces, [*_glow_parts(model), *trays.pawn_parts(model), *extras.spare_pawn_parts(model)]


def open_parts(model: TableModel) -> Iterator[Part]:
    """What a table in play and a replayed one have in common."""
    yield part(_paint_tabletop, FRect(0, 0, theme.WIDTH, theme.HEIGHT)).reaching(9999, 9999)
    yield from boards.board_parts(model)
    yield from trays.space_parts(model)
    yield from sideboard.sideboard_parts(model)
    yield from village.village_parts(model)
    yield from extras.lasting_parts(model)
    yield from prompt.turn_bar_parts(model)


def _paint_tabletop(canvas: Canvas, _field: FRect) -> None:
    canvas.tabletop()


def _glow_parts(model: TableModel) -> Iterator[Part]:
    decision = model.view.decision
    covered = model.layout.boxes.get(Place("panel", "looking"), FRect())
    # Most of the table is open to a pawn, so it is only outlined until one is picked up.
    bright = bool(model.grip) or (decision is not None and decision.kind != "action")
    for place, box in model.layout.boxes.items():
        hidden = place.kind != "look" and box.colliderect(covered)
        if place in model.glowing and place.kind != "answer" and not hidden:
            reach = 11 if bright else 3.5
            yield part(draw_glow, box, place, bright).reaching(reach, reach)


def corner_radius(place: Place, box: FRect) -> float:
    round_ended = place.kind in ("pawn", "dial") or (place.kind == "space" and box.h > 40)
    return min(box.h / 2, 21) if round_ended else 7


def draw_glow(canvas: Canvas, box: FRect, place: Place, bright: bool) -> None:
    radius = corner_radius(place, box)
    if bright:
        canvas.halo(box.inflate(3, 3), theme.GOLD, 8, radius + 1)
    gap = 0 if place.kind == "space" else 2.5  # the hunter's spaces lie too close for one
    outline = box.inflate(2 * gap, 2 * gap)
    canvas.rect(outline, None, theme.GOLD, 2.5 if bright else 1.5, radius + gap)
