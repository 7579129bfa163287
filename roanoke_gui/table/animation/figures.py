"""Drawing what moves: only that, over a table that is already painted."""

from typing import Final, cast

from pygame import FRect

from roanoke_gui.table.animation.beats import Beat, Figure, Flight
from roanoke_gui.table.layout import VILLAGE_BAND, Layout
from roanoke_gui.table.paint.boards import paint_stack
from roanoke_gui.table.places import Place
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen
from roanoke_gui.ui.drawing.cards import draw_in_play, draw_large_card
from roanoke_gui.ui.drawing.pieces import draw_dial, draw_pawn
from rules import View
from rules.base.terms import Pawn

_SHADE: Final = 0.55
_MARGIN: Final = 4  # for shadows
SMALL_FIGURE_ZOOM: Final = 2.5  # tokens and pawns grow in the air, and must stay sharp


def draw_beat(canvas: Canvas, beat: Beat, layout: Layout, now: float) -> None:
    for dial in beat.dials:
        draw_dial(canvas, dial.seat, layout[Place("dial", dial.seat)], dial.value_at(now))
    if beat.exhibit and (pose := beat.exhibit.pose_at(now)):
        canvas.darken(VILLAGE_BAND, _SHADE * pose.opacity)
    # What is held up lies over everything else.
    for flight in sorted(beat.flights, key=lambda it: it.figure.kind in ("back", "large-card")):
        _draw_flight(canvas, beat.during, flight, now)


def draw_exhibit(canvas: Canvas, view: View, exhibit: Flight) -> None:
    """Held still, for reduced motion."""
    canvas.darken(VILLAGE_BAND, _SHADE)
    _draw_figure(canvas, view, exhibit.figure, exhibit.poses[0].box)


def draw_marks(canvas: Canvas, beat: Beat) -> None:
    for box in beat.marks:
        canvas.halo(box.inflate(3, 3), theme.PAPER, 9)
        canvas.rect(box.inflate(5, 5), None, theme.PAPER, 2, 9)


def _draw_flight(canvas: Canvas, view: View, flight: Flight, now: float) -> None:
    pose, figure = flight.pose_at(now), flight.figure
    if pose is None or pose.opacity <= 0:
        return
    (width, height), box = figure.size, pose.box
    if abs(box.w - width) + abs(box.h - height) < 0.01 and pose.opacity == 1:
        _draw_figure(canvas, view, figure, FRect(box.topleft, figure.size))
        return
    if figure.kind in ("token", "pawn"):
        width, height = width * SMALL_FIGURE_ZOOM, height * SMALL_FIGURE_ZOOM
    cutout = canvas.cutout(width + 2 * _MARGIN, height + 2 * _MARGIN)
    _draw_figure(cutout, view, figure, FRect(_MARGIN, _MARGIN, width, height))
    margins = 2 * _MARGIN * box.w / width, 2 * _MARGIN * box.h / height
    canvas.stretch(cutout, box.inflate(margins), pose.opacity)


def _draw_figure(canvas: Canvas, view: View, figure: Figure, box: FRect) -> None:
    name, setup = figure.name, view.setup
    match figure.kind:
        case "token":
            canvas.symbol(name, box.center, box.w)
        case "pawn":
            draw_pawn(canvas, cast(Pawn, name), box.center, box.w)
        case "card":
            paint_stack(canvas, view, name, figure.copies, box, figure.number)
        case "large-card":
            draw_large_card(canvas, name, setup.cards[name], box)
        case "tile":
            draw_in_play(canvas, name, setup.cards[name], box, figure.number or 0)
        case "back":
            canvas.rect(box.move(0, 3), theme.SHADOW, radius=8)
            canvas.picture(f"backs/{name}", box, radius=8)
        case "label":
            canvas.rect(box, theme.PAPER, theme.INK, 1.5, box.h / 2)
            canvas.text(name, box.inflate(-8, -2), Pen(23, theme.INK, "Bold", leading=1.0))
        case "flash":
            canvas.rect(box, (*theme.BRIGHT_GOLD, 70), theme.BRIGHT_GOLD, 5, box.w / 2)
