"""What is wrong with the text in a frame, judged by its pixels."""

import re
from functools import lru_cache, partial
from itertools import combinations
from typing import NamedTuple
from unittest.mock import patch

import pygame

from roanoke_gui.ui.drawing import lettering

LEAST_CONTRAST = 4.5
_SAMPLES = 24  # pixels looked at in a line
_INKED = re.compile(rb"[\xb0-\xff]")  # an alpha that is well inside a stroke


class Line(NamedTuple):
    written: object
    image: pygame.Surface
    dyed: pygame.Surface
    corner: tuple[int, int]

    @property
    def ink(self):
        return _ink(self.image).move(self.corner)


@lru_cache(maxsize=512)
def _ink(image):
    return image.get_bounding_rect(min_alpha=96)


@lru_cache(maxsize=512)
def _strokes(image):
    alphas = pygame.image.tobytes(image, "RGBA")[3::4]
    return [divmod(found.start(), image.width)[::-1] for found in _INKED.finditer(alphas)]


@lru_cache(maxsize=4096)
def _luminance(colour):
    parts = [part / 255 for part in colour]
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one, other):
    """The ratio of WCAG 2."""
    darker, lighter = sorted((_luminance(tuple(one[:3])), _luminance(tuple(other[:3]))))
    return (lighter + 0.05) / (darker + 0.05)


class Frame:
    """A frame is drawn twice: without its text, to see what each line lies on, and with each line
    in a dye of its own, to see which of them something else has covered."""

    def __init__(self, draw):
        """`draw` paints afresh, and returns the canvas."""
        with patch.object(lettering, "rendered", lambda *_line: pygame.Surface((0, 0))):
            self._bare = draw().surface.copy()
        self._undyed = {}
        with patch.object(lettering, "rendered", partial(self._dyed, lettering.rendered)):
            canvas = draw()
        self._whole, self._written = canvas.surface, canvas.written
        self._lines = [
            Line(text, self._undyed[dyed], dyed, corner)
            for text in canvas.written
            for dyed, corner in text.lines
        ]

    @classmethod
    def of(cls, app):
        def draw():
            app.ui.repaint()
            app.frame([])
            return app.ui.canvas

        return cls(draw)

    def _dyed(self, rendered, *line):
        image = rendered(*line)
        dyed, number = image.copy(), len(self._undyed)
        dyed.fill((0, 0, 0), special_flags=pygame.BLEND_RGB_MULT)
        dye = 255 - number // 100 % 10 * 8, number % 10 * 8, 255 - number // 10 % 10 * 8
        dyed.fill(dye, special_flags=pygame.BLEND_RGB_ADD)
        self._undyed[dyed] = image
        return dyed

    def faults(self):
        return sorted({*self._misfits(), *self._overlaps(), *self._faint()})

    def _misfits(self):
        for text in self._written:
            if not text.fits:
                yield f"overflows its box, or is too small: {text.text!r}"
        for line in self._lines:
            if line.ink and not self._whole.get_rect().contains(line.ink):
                yield f"leaves the window: {line.written.text!r}"

    def _overlaps(self):
        inked = [(line, line.ink) for line in self._lines]
        for (under, box), (over, other) in combinations(inked, 2):
            if under.written is not over.written and box.colliderect(other):
                masks = [pygame.mask.from_surface(line.image) for line in (under, over)]
                offset = pygame.Vector2(over.corner) - under.corner
                if masks[0].overlap(masks[1], offset) and self._on_show(under, box.clip(other)):
                    yield f"{over.written.text!r} overlaps {under.written.text!r}"

    def _faint(self):
        for line in self._lines:
            colour = line.written.pen.colour
            grounds = [ground for ink, ground in self._on_show(line) if ink[:3] == colour[:3]]
            ratios = sorted(contrast(colour, ground) for ground in grounds)
            # A twentieth may fall on a speck of the picture behind.
            if ratios and (ratio := ratios[len(ratios) // 20]) < LEAST_CONTRAST:
                yield f"has a contrast of {ratio:.1f}: {line.written.text!r}"

    def _on_show(self, line, within=None):
        """Samples of its ink and the ground under it; none if it is mostly covered or dimmed."""
        area = self._whole.get_rect().clip(within or line.ink).move(-pygame.Vector2(line.corner))
        strokes = [point for point in _strokes(line.image) if area.collidepoint(point)]
        strokes = strokes[:: len(strokes) // _SAMPLES + 1]
        seen = []
        for x, y in strokes:
            ink, at = line.image.get_at((x, y)), (line.corner[0] + x, line.corner[1] + y)
            ground, shown = self._bare.get_at(at), self._whole.get_at(at)
            expected = ground.lerp(line.dyed.get_at((x, y)), ink.a / 255)
            if all(abs(expected[part] - shown[part]) <= 3 for part in range(3)):
                seen.append((ink, ground))
        return seen if len(seen) > len(strokes) / 2 else []
