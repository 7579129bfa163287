"""A still picture made of parts, of which only those that have changed are painted again."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Concatenate, Final, NamedTuple, ParamSpec

from pygame import FRect, Rect

from roanoke_gui.ui.drawing.canvas import Canvas, Written

_P = ParamSpec("_P")
_PARTS_A_STEP: Final = 6


class Part(NamedTuple):
    """How it looks must follow from `inputs` alone, so `paint` is a plain function."""

    paint: Callable[..., None]
    box: FRect
    inputs: tuple[object, ...]
    reach: tuple[float, float] = (2.5, 4)  # beyond its box, across and down; it is cut off there

    def reaching(self, across: float, down: float) -> "Part":
        return Part(self.paint, self.box, self.inputs, (across, down))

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
        picture = _keep(canvas, state, layers())
    canvas.surface.blit(canvas.aside(len(picture.layers) - 1).surface)
    canvas.written += picture.written


def paint_ahead(canvas: Canvas, layers: Layers) -> Iterator[None]:
    """The lowest layer, from nothing and in small steps, for a `show_layers` that is much alike."""
    (lowest, *above), canvas.kept = layers, None
    for count in range(1, len(lowest) + _PARTS_A_STEP, _PARTS_A_STEP):
        _keep(canvas, object(), [lowest[:count], *([] for _layer in above)])
        yield


def _keep(canvas: Canvas, state: object, layers: Layers) -> _Picture:
    before = canvas.kept.layers if isinstance(canvas.kept, _Picture) else []
    with canvas.painting_aside():
        painted = _repaint(canvas, before, layers)
    written = [text for layer in painted for it in layer for text in it.written]
    picture = canvas.kept = _Picture(state, painted, written)
    return picture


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
