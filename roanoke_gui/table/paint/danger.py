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
from rules.base.language import N_, _
from rules.base.terms import PAWN_OWNER, seat_of_turn
from rules.core.queries import eliminable, favored_for_ritual

WITCHFIRE: Final = (112, 44, 176)
BLOOD: Final = (176, 24, 20)
_FLAME: Final = (196, 120, 255)
_SIGHT: Final = (255, 70, 40)
_TONGUES: Final = (17, 25, 20, 31, 21, 26, 16)  # their heights
_FROST: Final = (226, 236, 244, 170)
_RIBBONS: Final[dict[str, tuple[str, Colour]]] = {
    "ritual": (N_("Ritual threat"), WITCHFIRE),
    "eliminate": (N_("Can be killed"), BLOOD),
    "blocked": (N_("Needs readying"), theme.SLATE),
    "visited": (N_("Not this turn"), theme.SLATE),
    "liar": (N_("Liar"), theme.DARK_WOOD),
    "closing": (N_("Cut off next"), theme.SLATE),
    "closed": (N_("Cut off"), theme.NIGHT),
}


def ribbon_box(card: FRect, number: int) -> FRect:
    """Across the foot of the portrait; a second lies above the first."""
    return FRect(card.x - 2, card.y + 88 - number * 18, card.w + 4, 19)


def flame_parts(layout: Layout, threatened: dict[str, list[str]]) -> Iterator[Part]:
    """They burn behind the card of a villager with the favors for the ritual."""
    for villager, terms in threatened.items():
        if "ritual" in terms:
            yield part(_paint_flames, layout[Place("villager", villager)]).reaching(13, 34)


def threats(view: View) -> dict[str, list[str]]:
    """The glossary's terms for each villager's ribbons, lowest first. None on one seen cleared."""
    found = {villager: ["ritual"] for villager in favored_for_ritual(view)}
    for villager in eliminable(view):
        found.setdefault(villager, []).append(_sight_on(view, villager))
    return {villager: terms for villager, terms in found.items() if villager not in view.cleared}


def _sight_on(view: View, villager: str) -> str:
    """Her pawn stays through his turn; his own is back in his hand by his next."""
    pawn = view.villagers[villager].pawn
    if pawn and PAWN_OWNER[pawn] == "witch":
        return "blocked"
    return "visited" if pawn and seat_of_turn(view.turn) == "hunter" else "eliminate"


def ribbons(view: View) -> dict[str, list[str]]:
    """The threats, and above them what the scenario's twists say of each villager."""
    found = threats(view)
    if twists := view.setup.scenario.twists:
        now = twists.closed_in(view.turn)
        soon = [it for it in twists.closed_in(view.turn + 2) if it not in now]
        for term, villagers in (("liar", twists.liars), ("closing", soon), ("closed", now)):
            for villager in villagers:
                found.setdefault(villager, []).append(term)
    return found


def draw_frames(canvas: Canvas, card: FRect, terms: Sequence[str]) -> None:
    if "closed" in terms:
        canvas.rect(FRect(card.x + 4, card.y + 4, card.w - 8, 103), _FROST, radius=4)
        canvas.symbol("lock", (card.centerx, card.y + 47), 40)
    if "ritual" in terms:
        canvas.rect(card, None, WITCHFIRE, 4.5, 7)
    if "eliminate" in terms:
        _draw_sight(canvas, (card.centerx, card.y + 47), _SIGHT)
    elif "blocked" in terms or "visited" in terms:
        _draw_sight(canvas, (card.centerx, card.y + 47), theme.FADED)


def draw_ribbons(canvas: Canvas, card: FRect, terms: Sequence[str]) -> None:
    for number, term in enumerate(terms):
        words, fill = _RIBBONS[term]
        _draw_ribbon(canvas, ribbon_box(card, number), _(words), fill)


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


def _draw_sight(canvas: Canvas, centre: Point, ink: Colour) -> None:
    """A gun's sight, round the face."""
    x, y = centre
    for colour, more in ((theme.BLACK, 1.5), (ink, 0)):
        radius = 35 + more
        canvas.rect(square(centre, 2 * radius), None, colour, 4 + 2 * more, radius)
        for across, down in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            tick = square((x + across * 33, y + down * 33), 4 + 2 * more)
            canvas.rect(tick.inflate(abs(across) * 18, abs(down) * 18), colour, radius=0)


def _draw_ribbon(canvas: Canvas, box: FRect, words: str, fill: Colour) -> None:
    canvas.rect(box, fill, theme.BLACK, 1.3, 2)
    pen = Pen(15, theme.WHITE, "Bold", leading=1.0)
    canvas.text(words, box.inflate(-4, 0), pen)
