"""Each side's chance to win, as one line: the witch's share lies below it, the hunter's above."""

from itertools import pairwise
from typing import Final

from pygame import FRect

from roanoke_gui.screens.replay.analysis import Analysis, Grade, Mistake
from roanoke_gui.screens.replay.chart import draw_playhead, numbered_turns
from roanoke_gui.screens.replay.layout import CURVE
from roanoke_gui.screens.replay.story import Story
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen, Point, square
from rules.base.language import _

GRADE_COLOURS: Final[dict[Grade, theme.Colour]] = {
    "blunder": theme.ALARM,
    "mistake": theme.GOLD,
    "inaccuracy": theme.PAPER,
}
_SIGNS: Final[dict[Grade, str]] = {"blunder": "??", "mistake": "?", "inaccuracy": "?!"}  # of chess
_HIS: Final = theme.BOARD_EDGE["hunter"]
_HERS: Final = (84, 146, 102)  # much the lighter, so that colour is not needed
_RADIUS: Final = 10
_SMALL: Final = Pen(14, theme.OLD_PAPER, leading=1.0)


def x_of(story: Story, step: float) -> float:
    return CURVE.x + CURVE.w * step / max(1, story.last)


def step_at(story: Story, x: float) -> int:
    return round((x - CURVE.x) / CURVE.w * story.last)


def mark_boxes(story: Story, analysis: Analysis) -> dict[Mistake, FRect]:
    """Each lies on its own side of the line, so that it is plain whose it is."""
    boxes = {}
    for mistake in analysis.marked:
        x, y = _point(story, mistake.step, analysis.curve[mistake.step])
        y += _RADIUS + 2 if mistake.seat == "witch" else -_RADIUS - 2
        boxes[mistake] = square((x, y), 2 * _RADIUS).clamp(CURVE)
    return boxes


def paint_curve(canvas: Canvas, story: Story, analysis: Analysis) -> None:
    canvas.rect(CURVE, theme.PANEL, radius=0)
    line = [_point(story, step, chance) for step, chance in enumerate(analysis.curve)]
    if len(line) > 1:
        for y, colour in ((CURVE.top, _HIS), (CURVE.bottom, _HERS)):
            canvas.polygon([(CURVE.x, y), *line, (line[-1][0], y)], colour, theme.NIGHT)
    canvas.line(CURVE.midleft, CURVE.midright, theme.FADED)
    for start, end in pairwise(line):
        canvas.line(start, end, theme.PAPER, 2)
    canvas.symbol("pawn-hunter", (CURVE.x + 13, CURVE.top + 13), 20)
    canvas.symbol("pawn-witch", (CURVE.x + 13, CURVE.bottom - 13), 20)
    first, last = story.turns[0], story.turns[-1]
    for turn in numbered_turns(first, last - first + 1):
        x = x_of(story, (story.start_of(turn) + story.start_of(turn + 1)) / 2)
        box = FRect(x - 14, CURVE.bottom + 1, 28, 16)
        canvas.text(str(turn), box, _SMALL)
    heading = FRect(CURVE.x, CURVE.y - 20, CURVE.w / 2, 17)
    pen = Pen(15, theme.GOLD, "SemiBold", "left", leading=1.0)
    canvas.text(_("Chance to win, turn by turn"), heading, pen)
    if analysis.progress < 1:
        words = _("Studying the game: {share}").format(share=f"{analysis.progress:.0%}")
        pen = Pen(14, theme.FADED, "Italic", "right", leading=1.0)
        canvas.text(words, heading.move(heading.w, 0), pen)


def draw_marks(canvas: Canvas, story: Story, analysis: Analysis, step: int) -> None:
    """The playhead, and the marks over it."""
    draw_playhead(canvas, x_of(story, step))
    for mistake, box in mark_boxes(story, analysis).items():
        draw_grade(canvas, mistake.grade, box.center)


def draw_grade(canvas: Canvas, grade: Grade, centre: Point) -> None:
    canvas.disc(centre, _RADIUS, GRADE_COLOURS[grade], theme.INK)
    pen = Pen(15, theme.INK, "Bold", leading=1.0, grows=False)
    canvas.text(_SIGNS[grade], square(centre, 2 * _RADIUS), pen)


def _point(story: Story, step: int, chance: float) -> Point:
    return x_of(story, step), CURVE.bottom - 1 - (CURVE.h - 2) * chance
