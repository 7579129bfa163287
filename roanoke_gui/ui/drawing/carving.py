"""Hand-cut planks, sheets, frames and ribbons, as SVG elements of any size, in units.

Each wobble comes from a seed, so a shape of one size is the same in every frame and every run.
"""

from collections.abc import Iterator
from itertools import pairwise, product
from math import hypot
from random import Random
from typing import Final

from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.theme import Colour

_Point = tuple[float, float]

FRAME: Final = 13  # the width of a panel's wooden frame
CORNER: Final = 32  # no ornament of a frame or a sheet reaches further in
_STROKE_OF_THE_KNIFE: Final = 22


def _shape(path: str, fill: Colour | None, line: Colour | None = None, width: float = 1) -> str:
    paints = [f"rgb{colour[:3]}" if colour else "none" for colour in (fill, line)]
    opacity = fill[3] / 255 if fill and len(fill) > 3 else 1
    return (
        f'<path d="{path}" fill="{paints[0]}" fill-opacity="{opacity:.2f}" stroke="{paints[1]}"'
        f' stroke-width="{width}" fill-rule="evenodd" stroke-linejoin="round"/>'
    )


def _through(points: list[_Point]) -> str:
    return "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in points) + "z"


def _cut(corners: list[_Point], wobble: float, step: float = _STROKE_OF_THE_KNIFE) -> str:
    """A closed outline whose long sides stray a little."""
    chance, points = Random(str(corners)), []
    for (x, y), (to_x, to_y) in pairwise([*corners, corners[0]]):
        points.append((x, y))
        strokes = int(hypot(to_x - x, to_y - y) / step)
        for number in range(1, strokes):
            share = (number + chance.uniform(-0.3, 0.3)) / strokes
            off_x, off_y = chance.uniform(-wobble, wobble), chance.uniform(-wobble, wobble)
            points.append((x + (to_x - x) * share + off_x, y + (to_y - y) * share + off_y))
    return _through(points)


def _edge(w: float, h: float, inset: float, chamfer: float, wobble: float = 0.55) -> str:
    left, top, right, bottom = inset, inset, w - inset, h - inset
    long, short = chamfer * 1.2, chamfer * 0.8
    corners = [
        (left + long, top), (right - short, top), (right, top + long), (right, bottom - short),
        (right - long, bottom), (left + short, bottom), (left, bottom - long), (left, top + short),
    ]  # fmt: skip
    return _cut(corners, wobble)


def _gouge(start: _Point, end: _Point, width: float) -> str:
    """The mark of a gouge: pointed at both ends."""
    (x, y), (to_x, to_y) = start, end
    reach = width / max(0.01, hypot(to_x - x, to_y - y))
    mid_x, mid_y, out_x, out_y = (x + to_x) / 2, (y + to_y) / 2, y - to_y, to_x - x
    one, other = (f"{mid_x + out_x * it:.2f} {mid_y + out_y * it:.2f}" for it in (reach, -reach))
    return f"M{x:.2f} {y:.2f}Q{one} {to_x:.2f} {to_y:.2f}Q{other} {x:.2f} {y:.2f}z"


def _lozenge(x: float, y: float, reach: float) -> str:
    return _through([(x - reach, y), (x, y - reach), (x + reach, y), (x, y + reach)])


def _grain(w: float, h: float) -> str:
    chance, marks = Random(f"{w:.0f} {h:.0f}"), []
    for y in range(7, int(h) - 5, 4):
        x = chance.uniform(5, 40)
        while (end := min(w - 6, x + chance.uniform(30, 130))) > x + 12:
            marks.append(_gouge((x, y), (end, y + chance.uniform(-1, 1)), chance.uniform(0.6, 1.5)))
            x = end + chance.uniform(5, 50)
    return "".join(marks)


def _hatched_ends(w: float, h: float) -> str:
    """Strokes that run in from both ends, as shading does in a print."""
    chance, marks, longest = Random(round(w)), [], min(26, w / 9)
    for y, (x, way) in product(range(8, int(h) - 6, 4), ((2, 1), (w - 2, -1))):
        reach = longest * chance.uniform(0.45, 1)
        marks.append(_through([(x, y - 0.9), (x + way * reach, y), (x, y + 0.9)]))
    return "".join(marks)


def plank(w: float, h: float, fill: Colour, shade: Colour, light: Colour) -> Iterator[str]:
    yield _shape(_edge(w, h, 0.3, 4), theme.BLACK)
    yield _shape(_edge(w, h, 1.9, 3.4), shade)
    yield _shape(_edge(w, h - 2.6, 1.9, 3.4), fill)
    yield _shape(_grain(w, h), (*shade[:3], 120))
    yield _shape(_hatched_ends(w, h), shade)
    yield _shape(_gouge((5, 3.8), (w - 5, 3.6), 1.7), light)


def slip(w: float, h: float, fill: Colour, rule: Colour | None) -> Iterator[str]:
    """A piece of paper, cut out with a knife, and perhaps ruled around."""
    yield _shape(_edge(w, h, 1, 2.5), fill, theme.INK, 1.6)
    if rule:
        yield _shape(_edge(w, h, 3.4, 2, 0.35), None, rule, 1.7)


def well(w: float, h: float, fill: Colour, line: Colour) -> Iterator[str]:
    yield _shape(_edge(w, h, 1, 3.5), fill, line, 1.3)


def _corners(w: float, h: float, elements: str) -> Iterator[str]:
    """What is drawn for the top left corner, mirrored into all four."""
    for (x, across), (y, down) in product(((0, 1), (w, -1)), ((0, 1), (h, -1))):
        yield f'<g transform="matrix({across} 0 0 {down} {x:.2f} {y:.2f})">{elements}</g>'


def _laurel(length: float) -> str:
    """A row of leaves, chipped into one side of a frame."""
    count, middle = int((length - 52) / 11), FRAME / 2
    starts = [(length - count * 11) / 2 + 11 * number for number in range(count)]
    return "".join(
        _gouge((x, middle + side * 0.4), (x + 9, middle + side * 3.6), 1.9)
        for x, side in product(starts, (-1, 1))
    )


def frame(w: float, h: float, fill: Colour) -> Iterator[str]:
    """Carved wood around a ground of this colour, with a rosette at each corner."""
    yield _shape(_edge(w, h, 1.2, 3), theme.WOOD, theme.BLACK, 2.2)
    yield _shape(_edge(w, h, FRAME - 1, 1), fill, theme.BLACK, 2.2)
    top, side = (_shape(_laurel(length), theme.PALE_WOOD) for length in (w, h))
    for leaves, matrix in (
        (top, "1 0 0 1 0 0"),
        (top, f"-1 0 0 -1 {w:.2f} {h:.2f}"),
        (side, f"0 -1 1 0 0 {h:.2f}"),
        (side, f"0 1 -1 0 {w:.2f} 0"),
    ):
        yield f'<g transform="matrix({matrix})">{leaves}</g>'
    petals = "".join(
        _gouge((10.5, 10.5), (10.5 + x, 10.5 + y), 4) for x, y in product((-7, 7), repeat=2)
    )
    block = _shape("M1 2L2 1H20L20.6 20.4L1 20z", theme.RUBRIC, theme.BLACK, 2)
    rosette = _shape(petals, theme.GOLD) + _shape(_lozenge(10.5, 10.5, 2.4), theme.BLACK)
    yield from _corners(w, h, block + rosette)


def sheet(w: float, h: float) -> Iterator[str]:
    """A printed page: a deckled edge, a thick and a thin rule, and a sprig at each corner."""
    outline = [(2.0, 2.0), (w - 2, 2.0), (w - 2, h - 2), (2.0, h - 2)]
    yield _shape(_cut(outline, 1.3, step=9), theme.OLD_PAPER, theme.INK, 1.3)
    yield _shape(_edge(w, h, 8, 0), theme.PAPER, theme.INK, 2.4)
    yield _shape(_edge(w, h, 12, 0, 0.3), None, theme.INK, 0.7)
    leaves = "".join(_gouge((12, 12), tip, 4.2) for tip in ((31, 16), (24, 24), (16, 31)))
    berry = _shape(_lozenge(10, 10, 6.5), theme.RUBRIC, theme.INK, 1.2)
    yield from _corners(w, h, _shape(leaves, theme.INK) + berry)


def ribbon(w: float, h: float, fill: Colour) -> Iterator[str]:
    """A banner with forked tails folded behind it."""
    tail, drop = h * 0.75, h * 0.17
    fork = [(1.5, drop), (tail + 12, drop), (tail + 12, h - 1.5), (1.5, h - 1.5)]
    creases = "".join(_gouge((tail * 0.5, y), (tail + 4, y), 1.2) for y in range(14, int(h) - 4, 5))
    end = (
        _shape(_through([*fork, (tail * 0.45, (h + drop) / 2)]), fill, theme.BLACK, 2)
        + _shape(creases, theme.BLACK)
        + _shape(_through([(tail, h - drop), (tail + 12, h - drop), fork[2]]), theme.BLACK)
    )
    yield end + f'<g transform="matrix(-1 0 0 1 {w:.2f} 0)">{end}</g>'
    band = [(tail, 1.5), (w - tail, 1.5), (w - tail, h - drop), (tail, h - drop)]
    yield _shape(_cut(band, 0.7), fill, theme.BLACK, 2.2)
    rules = (_gouge((tail + 4, y), (w - tail - 4, y), 1.1) for y in (5, h - drop - 3.6))
    yield _shape("".join(rules), theme.GOLD)


def divider(w: float, h: float, colour: Colour) -> Iterator[str]:
    x, y = w / 2, h / 2
    arms = _gouge((0, y), (x - 12, y), 1.7) + _gouge((x + 12, y), (w, y), 1.7)
    beads = _lozenge(x, y, y) + _lozenge(x - 9, y, 2) + _lozenge(x + 9, y, 2)
    yield _shape(arms + beads, colour)
