"""The marks on a villager who could end the game. Each has a shape of its own, and words."""

import math
from collections.abc import Iterator, Sequence
from typing import Final

from pygame import FRect

from roanoke_gui.table.layout import Layout
from roanoke_gui.table.places import Place
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen, Point, square
from roanoke_gui.ui.drawing.regions import Part, part
from roanoke_gui.ui.drawing.theme import Colour
from rules import View
from rules.base.language import _
from rules.core.queries import eliminable, favored_for_ritual

WITCHFIRE: Final = (112, 44, 176)
BLOOD: Final = (176, 24, 20)
_FLAME: Final = (196, 120, 255)
_SIGHT: Final = (255, 70, 40)
_TONGUES: Final = (17, 25, 20, 31, 21, 26, 16)  # their heights


def ribbon_box(card: FRect, number: int) -> FRect:
    """Across the foot of the portrait; a second lies above the first."""
    return FRect(card.x - 2, card.y + 88 - number * 18, card.w + 4, 19)


def flame_parts(layout: Layout, threatened: dict[str, list[str]]) -> Iterator[Part]:
    """They burn behind the card of a villager with the favors for the ritual."""
    for villager, terms in threatened.items():
        if "ritual" in terms:
            yield part(_paint_flames, layout[Place("villager", villager)]).reaching(13, 34)


def threats(view: View) -> dict[str, list[str]]:
    """The glossary's terms for each villager's ribbons, lowest first."""
    found = {villager: ["ritual"] for villager in favored_for_ritual(view)}
    for villager in eliminable(view):
        found.setdefault(villager, []).append("eliminate")
    return found


def draw_threats(canvas: Canvas, card: FRect, terms: Sequence[str]) -> None:
    if "ritual" in terms:
        canvas.rect(card, None, WITCHFIRE, 4.5, 7)
    if "eliminate" in terms:
        _draw_sight(canvas, (card.centerx, card.y + 47))
    for number, term in enumerate(terms):
        if term == "ritual":
            _draw_ribbon(canvas, ribbon_box(card, number), _("Ritual threat"), WITCHFIRE)
        else:
            _draw_ribbon(canvas, ribbon_box(card, number), _("Can be killed"), BLOOD)


def _paint_flames(canvas: Canvas, card: FRect) -> None:
    canvas.halo(card, _FLAME, 12)
    pitch = (card.w + 4) / len(_TONGUES)
    for share, fill in ((1, WITCHFIRE), (0.72, _FLAME), (0.38, theme.PAPER)):
        for number, height in enumerate(_TONGUES):
            x, lean = card.x - 2 + (number + 0.5) * pitch, (-1) ** number
            tongue = _tongue((x, card.y + 5), pitch * 0.72 * share, (height + 2) * share, lean)
            canvas.polygon(tongue, fill, theme.BLACK if share == 1 else fill)


def _tongue(foot: Point, half_width: float, height: float, lean: int) -> list[Point]:
    def edge(up: float, side: int) -> Point:
        sway = lean * half_width * 0.45 * math.sin(up * 4.6) * up
        swell = half_width * math.sin(math.pi * (0.3 + 0.7 * up)) * (1 - up * 0.45)
        return foot[0] + sway + side * swell, foot[1] - 4 - height * up

    levels = [step / 6 for step in range(-1, 7)]
    return [*(edge(up, -1) for up in levels), *(edge(up, +1) for up in reversed(levels[:-1]))]


def _draw_sight(canvas: Canvas, centre: Point) -> None:
    """A gun's sight, round the face."""
    x, y = centre
    for colour, more in ((theme.BLACK, 1.5), (_SIGHT, 0)):
        radius = 35 + more
        canvas.rect(square(centre, 2 * radius), None, colour, 4 + 2 * more, radius)
        for across, down in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            tick = square((x + across * 33, y + down * 33), 4 + 2 * more)
            canvas.rect(tick.inflate(abs(across) * 18, abs(down) * 18), colour, radius=0)


def _draw_ribbon(canvas: Canvas, box: FRect, words: str, fill: Colour) -> None:
    canvas.rect(box, fill, theme.BLACK, 1.3, 2)
    pen = Pen(15, theme.WHITE, "Bold", leading=1.0)
    canvas.text(words, box.inflate(-4, 0), pen)
