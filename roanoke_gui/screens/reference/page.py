"""Drawing one topic: its title, its illustration and its paragraphs."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Final

from pygame import FRect

from roanoke_gui.screens.reference.figures import FIGURE_HEIGHT, draw_figure
from roanoke_gui.screens.reference.search import Index
from roanoke_gui.screens.reference.topics import TOPICS
from roanoke_gui.table.tooltips.goals import GOALS_SIZE, draw_goals
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen
from roanoke_gui.ui.drawing.lettering import GLYPH
from roanoke_gui.ui.drawing.materials import draw_sheet
from rules import View
from rules.base.language import _
from rules.content.setup import Setup
from rules.text.nouns import amount, say

_SIZES: Final = (20, 19, 18, 17, 16, 15, 14, 12.5, 11.2)  # the last are legible with large text
_COMFORTABLE: Final = 16
_HIGHLIGHT: Final = (*theme.GOLD, 110)


def draw_page(
    canvas: Canvas, setup: Setup, view: View | None, name: str, box: FRect, query: str
) -> None:
    """Paragraphs that match the query are marked."""
    topic, inner = TOPICS[name], box.inflate(-48, -20)
    draw_sheet(canvas, box.inflate(12, 16))
    title = f"{GLYPH[topic.symbol]} {_(topic.title)}"
    canvas.text(title, inner.move_to(h=42), Pen(30, theme.INK, "Bold", "left"))
    paragraphs = topic.paragraphs(setup)
    if name == "raid" and view and view.clues_to_raid != setup.scenario.clues_to_raid:
        now = _("With the cards now in play, a raid takes {clues}.")
        paragraphs.append(say(now, clues=amount("clues", view.clues_to_raid, "both")))
    height = GOALS_SIZE[1] if name == "goals" else FIGURE_HEIGHT
    figure = FRect(inner.x, inner.y + 48, inner.w, height)
    room = FRect(inner.x, figure.bottom + 14, inner.w, inner.bottom - figure.bottom - 14)
    if name == "goals":
        draw_goals(canvas, setup, view, figure)
    elif canvas.text_size(_pen(canvas, paragraphs, room)) >= _COMFORTABLE:
        draw_figure(canvas, setup, topic.figure, figure)
    else:
        room = room.union(figure)
    marked = Index(paragraphs, lambda it: ("", it)).find(query) if query.strip() else []
    pen, top = _pen(canvas, paragraphs, room), room.y
    with canvas.clipped(box):
        for paragraph in paragraphs:
            words = FRect(room.x, top, room.w, canvas.text_height(paragraph, room.w, pen))
            if paragraph in marked:
                canvas.rect(words.inflate(14, 4), _HIGHLIGHT, radius=4)
            canvas.text(paragraph, words, pen)
            top = words.bottom + _gap(pen)


def _gap(pen: Pen) -> float:
    return (pen.size - 10) * 1.1


def _pen(canvas: Canvas, paragraphs: Sequence[str], room: FRect) -> Pen:
    """The largest with which they all fit."""
    pen = Pen(colour=theme.INK, align="left", top=True, leading=1.15)
    for size in _SIZES:
        pen = replace(pen, size=size)
        heights = (canvas.text_height(it, room.w, pen) + _gap(pen) for it in paragraphs)
        if sum(heights) - _gap(pen) <= room.h:
            break
    return pen
