"""A still picture made of parts, of which only those that have changed are painted again."""

from collections.abc import Callable, Iterable, Sequence
from typing import Concatenate, NamedTuple, ParamSpec

from pygame import FRect, Rect

from roanoke_gui.ui.drawing.canvas import Canvas, Written

_P = ParamSpec("_P")


class Part(NamedTuple):
    """How it looks must follow from `inputs` alone, so `paint` is a plain function."""

    paint: Callable[..., None]
    box: FRect
    inputs: tuple[object, ...]
    reach: tuple[float, float] = (2.5, 4)  # beyond its box, across and down; it is cut off there

    def reaching(self, across: float, down: float) -> "Part":
        return self._replace(reach=(across, down))

    def draw(self, canvas: Canvas) -> None:
        self.paint(canvas, self.box, *self.inputs)


Layers = Sequence[Sequence[Part]]


def part(
    paint: Callable[Concatenate[Canvas, FRect, _P], None],
    box: FRect,
    *inputs: _P.args,
    **_none: _P.kwargs,
) -> Part:
    assert not _none, "give the inputs by position"
    return Part(paint, box, inputs)


def draw_parts(canvas: Canvas, parts: Iterable[Part]) -> None:
    for each in parts:
        each.draw(canvas)


class _Painted(NamedTuple):
    part: Part
    area: Rect
    written: list[Written]


class _Picture(NamedTuple):
    state: object
    layers: list[list[_Painted]]
    written: list[Written]


def show_layers(canvas: Canvas, state: object, layers: Callable[[], Layers]) -> None:
    """Cover the window. `layers` is called only when `state` has changed.

    Each layer has a surface of its own, so that a glow may come and go over a card without the
    card being painted again. The lowest must cover the window.
    """
    picture = canvas.kept
    if not isinstance(picture, _Picture) or picture.state != state:
        canvas.kept = None  # in case painting fails half way
        before = picture.layers if isinstance(picture, _Picture) else []
        painted = _repaint(canvas, before, layers())
        written = [text for layer in painted for it in layer for text in it.written]
        picture = canvas.kept = _Picture(state, painted, written)
    canvas.surface.blit(canvas.aside(len(picture.layers) - 1).surface)
    canvas.written += picture.written


def _repaint(canvas: Canvas, before: list[list[_Painted]], layers: Layers) -> list[list[_Painted]]:
    if len(before) == len(layers):
        stale = []
    else:
        stale, before = [canvas.surface.get_rect()], [[] for _layer in layers]
    painted = []
    for depth, (old, parts) in enumerate(zip(before, layers, strict=True)):
        sheet = canvas.aside(depth)
        layer, changed = _compared(sheet, old, parts)
        stale = _merged([*stale, *changed])
        for region in stale:
            if depth:
                sheet.surface.blit(canvas.aside(depth - 1).surface, region, region)
            _paint_region(sheet, region, layer)
        painted.append(layer)
    return painted


def _compared(
    sheet: Canvas, old: list[_Painted], parts: Sequence[Part]
) -> tuple[list[_Painted], list[Rect]]:
    """The new layer, and the areas of the parts that have come, gone or changed."""
    known = {(it.part.paint, *it.part.box): it for it in old}
    layer, changed = [], []
    for each in parts:
        twin = known.get((each.paint, *each.box))
        if not (twin and twin.part == each):
            area = sheet.pixels(each.box.inflate(2 * each.reach[0], 2 * each.reach[1]))
            twin = _Painted(each, area.clip(sheet.surface.get_rect()), [])
            changed.append(twin.area)
        layer.append(twin)
    staying = set(map(id, layer))
    return layer, changed + [it.area for it in old if id(it) not in staying]


def _merged(areas: Iterable[Rect]) -> list[Rect]:
    """Areas that overlap become one, so that a part in both is painted once."""
    merged: list[Rect] = []
    for area in filter(None, areas):
        while (touched := area.collidelist(merged)) >= 0:
            area = area.union(merged.pop(touched))
        merged.append(area)
    return merged


def _paint_region(sheet: Canvas, region: Rect, layer: list[_Painted]) -> None:
    try:
        for it in layer:
            if it.area.colliderect(region):
                sheet.surface.set_clip(it.area.clip(region))
                sheet.begin_frame()
                it.part.draw(sheet)
                it.written[:] = sheet.written
    finally:
        sheet.surface.set_clip(None)
