"""The strip under every screen that says what the pad's buttons do there."""

from collections.abc import Sequence
from typing import Final

from pygame import FRect

from roanoke_gui.ui.actions import Action
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen
from roanoke_gui.ui.pad import BUTTON_OF

PadHint = tuple[Action, str]

HEIGHT: Final = 30  # a window of 1280×800 has that much to spare
_WORDS: Final = Pen(17, align="left", leading=1.0, grows=False)
_JOIN: Final = Pen(17, leading=1.0, grows=False)
_NAME: Final = Pen(14, theme.INK, "Bold", leading=1.0, grows=False)
_FACES: Final = {"A": (150, 200, 110), "B": (240, 140, 120), "X": (140, 185, 235), "Y": theme.GOLD}
_ARROWS: Final = {"↑": (0, -1), "↓": (0, 1), "←": (-1, 0), "→": (1, 0)}
_SIDE: Final = 22
_PLUS: Final = 11
_GAP: Final = 20


def draw_hints(canvas: Canvas, hints: Sequence[PadHint]) -> None:
    """Those that do not fit are left off the end."""
    top = canvas.pixel((0, theme.HEIGHT))[1]
    canvas.surface.fill(theme.BLACK, (0, top, canvas.size[0], canvas.size[1] - top))
    x, y = 14.0, theme.HEIGHT + HEIGHT / 2
    for action, words in hints:
        button, width = BUTTON_OF[action], canvas.text_width(words, _WORDS) + 4
        if x + button_width(canvas, button) + width > theme.WIDTH - 8:
            return
        x = draw_button_names(canvas, button, x, y) + 3
        canvas.text(words, FRect(x, y - 12, width, 24), _WORDS)
        x += width + _GAP


def button_width(canvas: Canvas, chord: str) -> float:
    return sum(_width(canvas, name) + 3 for name in chord.split("+")) + _PLUS * chord.count("+")


def draw_button_names(canvas: Canvas, chord: str, left: float, middle: float) -> float:
    """Returns where it ends."""
    for number, name in enumerate(chord.split("+")):
        if number:
            canvas.text("+", FRect(left - 3, middle - 12, _PLUS + 3, 24), _JOIN)
            left += _PLUS
        box = FRect(left, middle - _SIDE / 2, _width(canvas, name), _SIDE)
        radius = _SIDE / 2 if name in _FACES else 5
        canvas.rect(box, _FACES.get(name, theme.OLD_PAPER), theme.INK, 1, radius)
        left, letters = box.right + 3, name.rstrip("".join(_ARROWS))
        if way := _ARROWS.get(name[-1]):
            (dx, dy), x = way, box.right - _SIDE / 2
            corners = ((6 * dx, 6 * dy), (5 * dy - 4 * dx, 5 * dx - 4 * dy))
            points = [*corners, (-5 * dy - 4 * dx, -5 * dx - 4 * dy)]
            canvas.polygon([(x + a, middle + b) for a, b in points], theme.INK, theme.INK)
            box.w -= _SIDE - 8
        if letters:
            canvas.text(letters, box, _NAME)
    return left


def _width(canvas: Canvas, name: str) -> float:
    if len(name) == 1:
        return _SIDE
    return canvas.text_width(name.rstrip("".join(_ARROWS)), _NAME) + 12 + 14 * (name[-1] in _ARROWS)
