"""What the coach shows beside the curve, and on the table."""

from collections import Counter
from typing import Final

from pygame import FRect

from roanoke_gui.screens.replay.analysis import LEAST_COST, Analysis, Mistake
from roanoke_gui.screens.replay.cursor import Cursor
from roanoke_gui.screens.replay.curve import GRADE_COLOURS, draw_grade, paint_curve
from roanoke_gui.screens.replay.layout import CHART, MISTAKES, NOTE, SIDE
from roanoke_gui.screens.replay.wording import better_move, grade_count, verdict
from roanoke_gui.session.names import short_name
from roanoke_gui.table.input.gestures import Gestures
from roanoke_gui.table.paint.log_pointer import light_up
from roanoke_gui.table.places import SLOT_AT, Place
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen, Point
from roanoke_gui.ui.drawing.cards import draw_badge
from roanoke_gui.ui.drawing.materials import draw_gauge, draw_slip, draw_well
from roanoke_gui.ui.widgets.form import split
from rules import Move, View
from rules.base.language import _, pgettext
from rules.base.terms import SEATS, Seat
from rules.text.previews import headline

_HEADING: Final = Pen(16, theme.GOLD, "SemiBold", "left", leading=1.0)
_WORDS: Final = Pen(15, theme.PAPER, align="left", leading=1.0)
_QUIET: Final = Pen(15, theme.FADED, "Italic", leading=1.1)
_GOOD: Final = theme.SEAT["witch"]
_NEAR_ONLY: Final = ("space", "hand")


def paint_coach(canvas: Canvas, cursor: Cursor, analysis: Analysis) -> None:
    draw_well(canvas, CHART)
    paint_curve(canvas, cursor.story, analysis)
    if mistake := cursor.mistake:
        _paint_note(canvas, cursor.view_at(mistake), mistake)
    else:
        for seat, box in zip(SEATS, split(NOTE.inflate(-8, -4), len(SEATS), 16), strict=True):
            _paint_summary(canvas, box, seat, cursor, analysis)
    draw_well(canvas, SIDE)
    canvas.text(_("Costliest moves"), FRect(SIDE.x + 8, SIDE.y + 2, SIDE.w - 16, 19), _HEADING)
    for seat, box in MISTAKES.items():
        if not analysis.costliest(seat):
            canvas.symbol(f"pawn-{seat}", (box.centerx, box.y + 26), 26)
            words = _("Thinking…") if analysis.unstudied[seat] else _("No fault found.")
            canvas.text(words, FRect(box.x, box.y + 42, box.w, 56), _QUIET)


def _paint_summary(
    canvas: Canvas, box: FRect, seat: Seat, cursor: Cursor, analysis: Analysis
) -> None:
    canvas.symbol(f"pawn-{seat}", (box.x + 10, box.y + 12), 20)
    name = canvas.elide(short_name(cursor.story.names, seat), box.w - 25, _HEADING)
    canvas.text(name, FRect(box.x + 25, box.y, box.w - 25, 24), _HEADING)
    if cursor.step < len(analysis.curve):
        hers = round(100 * analysis.curve[cursor.step])
        hers = hers if cursor.view.winner else max(1, min(hers, 99))  # nothing is sure till then
        percent = hers if seat == "witch" else 100 - hers
        pen = Pen(30, theme.PAPER, "Bold", "left", leading=1.0, grows=False)
        canvas.text(f"{percent}%", FRect(box.x, box.y + 24, box.w, 34), pen)
        draw_gauge(canvas, FRect(box.x, box.y + 61, box.w, 7), percent / 100, theme.SEAT[seat])
    counts = Counter(it.grade for it in analysis.marked if it.seat == seat)
    for number, grade in enumerate(reversed(LEAST_COST)):
        row = FRect(box.x + 25, box.y + 78 + 23 * number, box.w - 25, 22)
        draw_grade(canvas, grade, (box.x + 10, row.centery))
        canvas.text(grade_count(grade, counts[grade]), row, _WORDS)


def _paint_note(canvas: Canvas, view: View, mistake: Mistake) -> None:
    draw_slip(canvas, NOTE)
    inner = NOTE.inflate(-16, -8)
    draw_grade(canvas, mistake.grade, (inner.x + 10, inner.y + 12))
    pen = Pen(17, theme.INK, "Bold", "left", leading=1.0)
    canvas.text(verdict(mistake), FRect(inner.x + 25, inner.y, inner.w - 25, 24), pen)
    played = _("In the game: {move}").format(move=headline(view, mistake.played))
    pen = Pen(16, theme.RUBRIC, align="left", leading=1.0)
    canvas.text(played, FRect(inner.x, inner.y + 25, inner.w, 42), pen)
    pen = Pen(16, _GOOD, "SemiBold", "left", leading=1.05, top=True)
    canvas.text(
        better_move(view, mistake), FRect(inner.x, inner.y + 70, inner.w, inner.h - 70), pen
    )


def draw_moves(canvas: Canvas, cursor: Cursor, mistake: Mistake, covered: FRect | None) -> None:
    """Ring the move that was played and the better one, where they are made on the table."""
    view, layout = cursor.view_at(mistake), cursor.model.layout

    def place_of(move: Move) -> Place | None:
        assert view.decision
        places = [Gestures(view, move.familiar).home(move), Place("space", move.verb)]
        if view.decision.villager:
            places.append(Place("villager", view.decision.villager))
        # The spaces and the hand on show are those of the near seat.
        theirs = (it for it in places if layout.near == view.seat or it.kind not in _NEAR_ONLY)
        shown = (it for it in theirs if it in layout.boxes)
        return next((it for it in shown if not (covered and covered.colliderect(layout[it]))), None)

    played, better = place_of(mistake.played), place_of(mistake.better.move)
    if played and played != better:
        box = layout[played]
        canvas.rect(box.inflate(7, 7), None, GRADE_COLOURS["blunder"], 3, 10)
        draw_badge(canvas, pgettext("coach", "Played"), theme.RUBRIC, *tag_corner(played, box))
    if better:
        light_up(canvas, layout, better)
        draw_badge(canvas, pgettext("coach", "Better"), _GOOD, *tag_corner(better, layout[better]))


def tag_corner(place: Place, box: FRect) -> Point:
    """Its bottom left. A card wears it on its picture, clear of whatever lies above the card."""
    if place.kind == "villager":
        return box.x + 3, box.y + 22
    if place.kind in ("hand", "investigation") or place in SLOT_AT:
        return box.right - 68, box.y + 20
    return box.x + 4, max(19, box.y + 8)
