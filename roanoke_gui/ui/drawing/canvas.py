"""Drawing in units, at the window's real resolution."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Final, Literal, NamedTuple

import pygame
from pygame import FRect, Rect, Surface

from roanoke_gui.ui.drawing import art, grain, lettering, shapes, theme
from roanoke_gui.ui.drawing.lettering import Face
from roanoke_gui.ui.drawing.theme import Colour

Point = tuple[float, float]

_LAST_RESORT_TEXT: Final = 8
_MOST_SCENE_ZOOM: Final = 4 / 3  # fills 4:3 and 21:9; any more would crop away the subject


@dataclass(frozen=True)
class Pen:
    """How text is set. It shrinks from `size` to fit its box, down to the smallest legible size."""

    size: float = 16
    colour: Colour = theme.PAPER
    face: Face = "Regular"
    align: Literal["left", "centre", "right"] = "centre"
    top: bool = False  # start at the top of the box, not in its middle
    leading: float = 1.1
    grows: bool = True  # with the large-text setting


class Written(NamedTuple):
    """Text in the current frame, for tests of what is shown and whether it fits."""

    text: str
    box: FRect
    pen: Pen
    fits: bool
    lines: tuple[tuple[Surface, tuple[int, int]], ...]  # each picture, and its corner in pixels


def square(centre: Point, side: float) -> FRect:
    return FRect(centre[0] - side / 2, centre[1] - side / 2, side, side)


class Canvas:
    """A 1280×720 field of units, scaled to fit a surface and centred on it."""

    def __init__(self, surface: Surface, large_text: bool = False, footer: float = 0) -> None:
        """`footer` is the room, in units, that is kept free under the field."""
        self.surface = surface
        self.size = surface.size
        self.large_text, self.footer = large_text, footer
        height = theme.HEIGHT + footer
        self.scale = max(0.1, min(surface.width / theme.WIDTH, surface.height / height))
        self._left = (surface.width - theme.WIDTH * self.scale) / 2
        spare = surface.height - theme.HEIGHT * self.scale
        self._top = min(spare / 2, spare - footer * self.scale)
        self.written: list[Written] = []
        self._on_paper = False
        self._asides: list[Canvas] = []
        self.kept: object = None  # what the pictures aside show, in their painter's own terms
        self.keeps_rough = False  # whether they may hold a stand-in for a picture that is awaited

    @property
    def scene_size(self) -> tuple[int, int]:
        filling = max(self.size[0] / theme.WIDTH, self.size[1] / theme.HEIGHT)
        scale = filling if filling < self.scale * _MOST_SCENE_ZOOM * 1.02 else self.scale
        return math.ceil(theme.WIDTH * scale), math.ceil(theme.HEIGHT * scale)

    def begin_frame(self) -> None:
        self.written = []

    def still(self, state: object, paint: Callable[["Canvas"], None]) -> None:
        """Show what `paint` covers the window with. It is called only when `state` has changed."""
        still = self.aside(0)
        if self.kept != (state,):
            with self.painting_aside():
                still.begin_frame()
                paint(still)
            self.kept = (state,)
        self.surface.blit(still.surface)
        self.written += still.written

    @contextmanager
    def painting_aside(self) -> Iterator[None]:
        self.kept, before = None, art.stand_ins()  # nothing is kept if painting fails half way
        yield
        self.keeps_rough |= art.stand_ins() != before

    def aside(self, number: int) -> "Canvas":
        """One like this, out of sight, for a picture that is kept from frame to frame."""
        while len(self._asides) <= number:
            surface = Surface(self.size, 0, self.surface)
            surface.fill(theme.BLACK)  # claims the memory, which is slow
            self._asides.append(Canvas(surface, self.large_text, self.footer))
        return self._asides[number]

    def afresh(self, large_text: bool) -> "Canvas":
        """Another canvas on this surface, which takes over the memory of the pictures aside."""
        canvas = Canvas(self.surface, large_text, self.footer)
        canvas._asides = [Canvas(it.surface, large_text, self.footer) for it in self._asides]
        self._asides, self.kept = [], None
        return canvas

    def cutout(self, width: float, height: float) -> "Canvas":
        """A small clear canvas at this one's scale, to draw on and then `stretch`."""
        size = self.length(width), self.length(height)
        cutout = Canvas(Surface(size, pygame.SRCALPHA, 32), self.large_text)
        cutout.scale, cutout._left, cutout._top = self.scale, 0, 0
        return cutout

    def stretch(self, cutout: "Canvas", box: FRect, opacity: float = 1) -> None:
        area = self.pixels(box)
        image = pygame.transform.smoothscale(cutout.surface, area.size)
        image.set_alpha(round(255 * opacity))
        self.surface.blit(image, area)

    def point_at(self, x: float, y: float) -> Point:
        return (x - self._left) / self.scale, (y - self._top) / self.scale

    def pixel(self, point: Point) -> tuple[int, int]:
        return round(self._left + point[0] * self.scale), round(self._top + point[1] * self.scale)

    def pixels(self, box: FRect) -> Rect:
        (x, y, width, height), scale = box, self.scale  # spelt out, since every shape comes by here
        left, top = round(self._left + x * scale), round(self._top + y * scale)
        return Rect(left, top, max(1, round(width * scale)), max(1, round(height * scale)))

    def length(self, units: float) -> int:
        return pixels if (pixels := round(units * self.scale)) > 1 else 1  # quicker than max

    @contextmanager
    def clipped(self, box: FRect) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(before.clip(self.pixels(box)))
        try:
            yield
        finally:
            self.surface.set_clip(before)

    @contextmanager
    def on_paper(self, paper: bool = True) -> Iterator[None]:
        """Meanwhile, light pens write in their dark counterparts."""
        before, self._on_paper = self._on_paper, paper
        try:
            yield
        finally:
            self._on_paper = before

    def ink(self, colour: Colour) -> Colour:
        """What a pen of this colour writes in just now."""
        return theme.ON_PAPER.get(colour, colour) if self._on_paper else colour

    # Shapes

    def rect(
        self,
        box: FRect,
        fill: Colour | None,
        border: Colour | None = None,
        thickness: float = 1,
        radius: float = 6,
    ) -> None:
        area = self.pixels(box)
        corner, edge = round(radius * self.scale), thickness * self.scale
        shapes.draw_rounded_rect(self.surface, area, corner, fill, border, edge)

    def disc(
        self, centre: Point, radius: float, fill: Colour | None, border: Colour | None = None
    ) -> None:
        self.rect(square(centre, 2 * radius), fill, border, 1.3, radius)

    def line(self, start: Point, end: Point, colour: Colour, thickness: float = 1) -> None:
        pygame.draw.aaline(
            self.surface, colour, self.pixel(start), self.pixel(end), self.length(thickness)
        )

    def polygon(self, points: list[Point], fill: Colour, border: Colour) -> None:
        corners = [self.pixel(point) for point in points]
        pygame.draw.polygon(self.surface, fill, corners)
        pygame.draw.aalines(self.surface, border, True, corners)

    def halo(self, box: FRect, colour: Colour, reach: float = 9, radius: float = 7) -> None:
        area, spread = self.pixels(box), self.length(reach)
        shapes.draw_halo(self.surface, area, self.length(radius), colour, spread)

    def focus_ring(self, box: FRect, radius: float = 7) -> None:
        edge, ring = (theme.WHITE, theme.LIFT_BLUE) if self._on_paper else (theme.INK, theme.WHITE)
        self.rect(box.inflate(10, 10), None, edge, 5, radius + 5)
        self.rect(box.inflate(8, 8), None, ring, 3, radius + 4)

    def dim(self) -> None:
        """Darken all that is drawn so far, for a dialog to stand on."""
        self.surface.fill((104, 92, 88), special_flags=pygame.BLEND_RGB_MULT)

    def darken(self, box: FRect, share: float) -> None:
        grey = (round(255 * (1 - share)),) * 3
        self.surface.fill(grey, self.pixels(box), special_flags=pygame.BLEND_RGB_MULT)

    # Pictures

    def picture(self, name: str, box: FRect, radius: float = 0) -> bool:
        """False, with nothing drawn, if the picture is missing or cannot be decoded."""
        area = self.pixels(box)
        if image := art.picture(name, area.size, round(radius * self.scale), self.scale):
            self.surface.blit(image, area)
        return image is not None

    def tabletop(self) -> None:
        grain.lay_planks(self.surface, self.scale)

    def backdrop(self, name: str) -> None:
        """A scene that fills the window; in a very tall or wide one, a print on the table."""
        scene, window = art.scene(name, self.scene_size), self.surface.get_rect()
        area = scene.get_rect(center=window.center)
        if area.contains(window):
            # The subject stands high in every scene, and on the right in all but a curtain.
            across = 0.5 if name.startswith("curtain") else 0.85
            area.topleft = round((window.w - area.w) * across), round((window.h - area.h) * 0.28)
        else:
            self.tabletop()
            for colour, width in ((theme.INK, 9), (theme.OLD_PAPER, 6)):
                self.surface.fill(colour, area.inflate((2 * self.length(width),) * 2).clip(window))
        self.surface.blit(scene, area)

    def symbol(self, name: str, centre: Point, side: float, colour: Colour = theme.INK) -> None:
        area = self.pixels(square(centre, side))
        self.surface.blit(art.symbol(name, area.w, colour), area)

    # Text

    def text_size(self, pen: Pen) -> float:
        """The size that the pen starts from, with the large-text setting."""
        return pen.size * theme.LARGE_TEXT if self.large_text and pen.grows else pen.size

    def text_width(self, line: str, pen: Pen) -> float:
        return lettering.width_of(line, pen.face, self.length(self.text_size(pen))) / self.scale

    def wrap(self, text: str, width: float, pen: Pen) -> tuple[str, ...]:
        size = self.length(self.text_size(pen))
        return lettering.wrapped(text, pen.face, size, self.length(width))

    def break_long_words(self, text: str, width: float, pen: Pen) -> str:
        size = self.length(self.text_size(pen))
        return lettering.with_long_words_broken(text, pen.face, size, self.length(width))

    def text_height(self, text: str, width: float, pen: Pen) -> float:
        """The height of a box in which the text need not shrink."""
        line = self.length(self.text_size(pen)) * pen.leading / self.scale
        return math.ceil(len(self.wrap(text, width, pen)) * line) + 1

    def fits(self, text: str, box: FRect, pen: Pen) -> bool:
        return self._set(text, box, pen)[0] >= self._smallest

    def fits_unshrunk(self, text: str, box: FRect, pen: Pen) -> bool:
        return self._set(text, box, pen)[0] == self.length(self.text_size(pen))

    def elide(self, line: str, width: float, pen: Pen) -> str:
        """Cut a player's text short, so that it fits on one line at the smallest size."""
        return lettering.elided(line, pen.face, self._smallest, self.length(width))

    def text(self, text: str, box: FRect, pen: Pen) -> None:
        if not text:
            return
        if self._on_paper:
            pen = replace(pen, colour=self.ink(pen.colour))
        size, lines = self._set(text, box, pen)
        area, pitch = self.pixels(box), size * pen.leading
        top = area.top if pen.top else area.centery - len(lines) * pitch / 2
        # The middle of a capital letter lies about 0.3 of the size above the baseline.
        top += pitch / 2 + size * 0.3 - lettering.baseline(pen.face, size)
        placed = []
        for number, line in enumerate(lines):
            slack = area.w - lettering.width_of(line, pen.face, size)
            left = area.left + {"left": 0, "centre": slack // 2, "right": slack}[pen.align]
            image = lettering.rendered(line, pen.face, size, pen.colour)
            placed.append((image, (left, round(top + number * pitch))))
        self.surface.blits(placed)
        self.written.append(Written(text, box, pen, size >= self._smallest, tuple(placed)))

    @property
    def _smallest(self) -> int:
        return max(1, int(theme.SMALLEST_TEXT * self.scale))

    def _set(self, text: str, box: FRect, pen: Pen) -> tuple[int, tuple[str, ...]]:
        """The largest size that fits, and the lines. Too small is better than cut off."""
        sizes = self.length(self.text_size(pen)), self.length(_LAST_RESORT_TEXT)
        room = self.length(box.w), self.length(box.h)
        return lettering.fitted(text, pen.face, sizes, pen.leading, room)
