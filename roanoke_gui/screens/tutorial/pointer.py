"""What a step points at, and the arrows and the spotlight that do the pointing."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Final, cast

import pygame
from pygame import FRect, Surface, Vector2

from roanoke_gui.session.lesson import LessonRun
from roanoke_gui.table.input.controller import Controller
from roanoke_gui.table.layout import Layout, enchantments_heading
from roanoke_gui.table.paint.table import corner_radius
from roanoke_gui.table.places import Kind, Place
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, square
from rules.core.moves import parse

_ARROW_LENGTH: Final = 32
_GAP: Final = 5
_ON_PICTURE: Final = 10  # from the top of a card in hand to the middle of its arrow
_VEIL: Final = (8, 8, 12, 120)
_SCREEN: Final = FRect(0, 0, theme.WIDTH, theme.HEIGHT)
# An arrow with its tip at the origin, pointing along x, in units of its length.
_ARROW: Final = (
    (0, 0), (-0.55, 0.5), (-0.55, 0.2), (-1, 0.2), (-1, -0.2), (-0.55, -0.2), (-0.55, -0.5),
)  # fmt: skip
_DOWN: Final = Vector2(0, 1)
_HEADINGS: Final = (_DOWN, Vector2(0, -1), Vector2(-1, 0), Vector2(1, 0))


def place_named(name: str) -> Place:
    kind, which = name.split(":")
    return Place(cast(Kind, kind), which)


def pointed_at(run: LessonRun, controller: Controller) -> list[Place]:
    """The places that the step names, and those of the move that it waits for."""
    if run.phase == "notebook":
        return [Place("button", "notes")]
    if run.phase not in ("reading", "doing"):
        return []
    named = [place_named(it) for it in run.step.point]
    return list(dict.fromkeys(named + _places_of_next_move(run, controller)))


def _places_of_next_move(run: LessonRun, controller: Controller) -> list[Place]:
    gestures, wanted = controller.gestures, run.wanted()
    if not wanted:
        return []
    following = parse(run.awaited[1]) if len(run.awaited) > 1 else None
    if following and following.verb == "play" and gestures.via_skill:
        return [gestures.home(following)]  # dragging the card uses the skill too
    homes = [gestures.home(move) for move in wanted]
    if following and following.colour:
        return [*homes, Place("village", following.colour)]  # where the card is to be dropped
    return [*homes, gestures.home(following)] if following and following.verb == "attach" else homes


def arrow_for(target: FRect, *keep_clear: Sequence[FRect]) -> tuple[FRect, Vector2]:
    """Its box, just outside the target, and its heading: from the first side that is free.

    If none is, the earlier lists of boxes to keep clear matter more.
    """

    def box_for(heading: Vector2) -> FRect:
        reach = abs(heading.dot(target.size)) / 2 + _GAP + _ARROW_LENGTH / 2
        x, y = Vector2(target.center) - heading * reach
        return square((x, y), _ARROW_LENGTH)

    arrows = [(box_for(heading), heading) for heading in _HEADINGS]
    on_screen = [arrow for arrow in arrows if _SCREEN.contains(arrow[0])]
    return min(on_screen, key=lambda arrow: [len(arrow[0].collidelistall(it)) for it in keep_clear])


def arrows_for(layout: Layout, places: Sequence[Place], note: FRect) -> list[tuple[FRect, Vector2]]:
    targets = [layout[place] for place in places]
    prompt = layout[Place("panel", "prompt")]
    words = FRect(prompt.topleft, (prompt.w / 2, prompt.h))
    pawns = layout.all("pawn").values()
    labelled = [*layout.all("button").values(), *layout.all("answer").values()]
    never = [*targets, note, *labelled, enchantments_heading(layout)]
    cards = [*layout.all("hand").values(), *layout.all("villager").values()]
    rather_not = [words, *layout.all("progress").values(), *layout.all("space").values(), *pawns]
    arrows: list[tuple[FRect, Vector2]] = []
    for place, target in zip(places, targets, strict=True):
        if place.kind == "hand":  # hemmed in by cards and spaces, so it lies on its own picture
            arrows.append((square((target.centerx, target.y + _ON_PICTURE), _ARROW_LENGTH), _DOWN))
        else:
            taken = [*never, *(box for box, _way in arrows)]
            arrows.append(arrow_for(target, taken, cards, rather_not))
    return arrows


def draw_pointer(canvas: Canvas, layout: Layout, places: Sequence[Place], note: FRect) -> None:
    """A gold frame and an arrow for each place."""
    for place in places:
        radius = corner_radius(place, layout[place])
        canvas.halo(layout[place].inflate(6, 6), theme.BRIGHT_GOLD, 10, radius + 3)
        canvas.rect(layout[place].inflate(8, 8), None, theme.BRIGHT_GOLD, 3, radius + 4)
    for box, heading in arrows_for(layout, places, note):
        _draw_arrow(canvas, box, heading)


def _draw_arrow(canvas: Canvas, box: FRect, heading: Vector2) -> None:
    tip = Vector2(box.center) + heading * _ARROW_LENGTH / 2
    across = heading.rotate(90)
    corners = [tip + (heading * along + across * aside) * _ARROW_LENGTH for along, aside in _ARROW]
    canvas.polygon([(x + 1.5, y + 2) for x, y in corners], theme.INK, theme.INK)
    canvas.polygon([(x, y) for x, y in corners], theme.BRIGHT_GOLD, theme.INK)


def draw_spotlight(canvas: Canvas, lit: Iterable[FRect]) -> None:
    """Darken the rest of the table."""
    holes = tuple(tuple(canvas.pixels(box.inflate(10, 10))) for box in lit)
    canvas.surface.blit(_veil(canvas.size, holes, canvas.length(11)))


@lru_cache(maxsize=1)
def _veil(size: tuple[int, int], holes: tuple[tuple[int, ...], ...], radius: int) -> Surface:
    veil = Surface(size, pygame.SRCALPHA, 32)
    veil.fill(_VEIL)
    for hole in holes:
        pygame.draw.rect(veil, (0, 0, 0, 0), hole, border_radius=radius)
    return veil
