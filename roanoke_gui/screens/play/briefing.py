"""What a new game changes, on one sheet. It is made only from what both players may know."""

from collections.abc import Callable
from dataclasses import replace
from typing import Final

from pygame import FRect

from roanoke_gui.ui.drawing import art, theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen
from roanoke_gui.ui.drawing.materials import draw_print
from roanoke_gui.ui.scene import Ui
from roanoke_gui.ui.widgets.controls import Button, Control
from roanoke_gui.ui.widgets.excerpts import and_more
from roanoke_gui.ui.widgets.form import Dialog, centred, draw_panel
from rules.base.language import _
from rules.content.setup import Setup
from rules.text.variations import differences, scenario_name, scenario_summary

_WIDTH: Final = 1060
_HEIGHTS: Final = (340, 484)  # the least and the most
_LIST_WIDTH: Final = 630
_ABOVE_LIST: Final = 108
_BELOW_LIST: Final = 24
_LIST_HEIGHT: Final = _HEIGHTS[1] - _ABOVE_LIST - _BELOW_LIST
_FOOTER: Final = 56
_POINT: Final = Pen(23, theme.INK, align="left", top=True, leading=1.05, grows=False)


def scenario_picture(scenario_id: str) -> str:
    own = f"scenarios/{scenario_id}"
    return own if art.exists(own) else "scenarios/default"


def needs_briefing(setup: Setup) -> bool:
    """That a player has picked a deck is a difference, but no news."""
    return len(differences(setup)) > len(setup.built)


def briefing_box(canvas: Canvas, setup: Setup) -> FRect:
    _pen, points = _fitted(canvas, differences(setup, brief=True), _LIST_WIDTH, _LIST_HEIGHT)
    height = _ABOVE_LIST + sum(height for _text, height in points) + _BELOW_LIST
    return centred(_WIDTH, max(_HEIGHTS[0], height))


def draw_briefing(canvas: Canvas, setup: Setup, box: FRect) -> None:
    draw_panel(canvas, box, scenario_name(setup.scenario), paper=True)
    picture = FRect(box.x + 34, box.y + 80, 320, 147)
    draw_print(canvas, scenario_picture(setup.scenario_id), picture)
    summary = FRect(picture.x, picture.bottom + 10, picture.w, 84)
    canvas.text(scenario_summary(setup.scenario), summary, Pen(19, theme.SEPIA, "Italic", top=True))
    left, top = box.right - 30 - _LIST_WIDTH, box.y + _ABOVE_LIST
    heading = FRect(left - 20, top - 34, _LIST_WIDTH, 30)
    canvas.text(_("What is different in this game"), heading, Pen(22, theme.RUBRIC, "Bold", "left"))
    draw_points(canvas, differences(setup, brief=True), FRect(left, top, _LIST_WIDTH, _LIST_HEIGHT))


def draw_points(canvas: Canvas, sentences: list[str], box: FRect) -> None:
    """Each has a star, left of the box."""
    (pen, points), top = _fitted(canvas, sentences, box.w, box.h), box.y
    for text, height in points:
        canvas.symbol("star", (box.x - 13, top + pen.size / 2), 12, theme.RUBRIC)
        canvas.text(text, FRect(box.x, top, box.w, height), pen)
        top += height


def _fitted(
    canvas: Canvas, sentences: list[str], width: float, room: float
) -> tuple[Pen, list[tuple[str, float]]]:
    """The largest pen at which all points fit, and their heights; else as many as do."""
    largest = canvas.text_size(Pen(_POINT.size))
    for size in range(round(largest), theme.SMALLEST_TEXT - 1, -1):
        pen = replace(_POINT, size=size)
        texts = [canvas.break_long_words(it, width, pen) for it in sentences]
        points = [(it, canvas.text_height(it, width, pen) + size / 4) for it in texts]
        if sum(height for _text, height in points) <= room:
            return pen, points
    last_line = 1.5 * pen.size
    while sum(height for _text, height in points) > room - last_line:
        points.pop()
    return pen, [*points, (and_more(len(texts) - len(points)), last_line)]


class BriefingScene(Dialog):
    """Before a game that opens with no curtain to hang the sheet on."""

    covers_all = paper = True

    def __init__(self, ui: Ui, setup: Setup, begin: Callable[[], None]) -> None:
        super().__init__(ui, briefing_box(ui.canvas, setup).inflate(0, _FOOTER))
        self._setup, self._begin = setup, begin

    def subject(self) -> Setup:
        return self._setup

    def topic(self) -> str:
        return "this-game"

    def controls(self) -> list[Control]:
        return [Button(self.footer(1, width=260)[0], _("Begin"), self._begin, look="primary")]

    def draw_behind(self, canvas: Canvas) -> None:
        canvas.backdrop("title")
        canvas.dim()
        draw_briefing(canvas, self._setup, self.box)
