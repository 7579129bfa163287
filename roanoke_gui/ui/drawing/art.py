"""Pictures at the size that they are shown at.

By default each is rendered when it is asked for. Inside `in_the_background()` no frame waits:
a picture that is not ready is ordered, and a rough copy stands in until `collect` says it is.
"""

import math
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Final

import pygame
from pygame import Surface

from roanoke_gui.platform.folders import ASSETS
from roanoke_gui.ui.drawing import sources
from roanoke_gui.ui.drawing.cache import SurfaceCache
from roanoke_gui.ui.drawing.render_queue import Order, RenderQueue, Size, made
from roanoke_gui.ui.drawing.shapes import round_corners
from roanoke_gui.ui.drawing.sources import Source
from roanoke_gui.ui.drawing.theme import INK, OLD_PAPER, Colour

# The widest that each subject is usually shown, in units. One rendering serves all smaller sizes.
_USUAL_WIDTH: Final = {"places": 376, "villagers": 160, "backs": 64, "cards": 222}
_WIDTH_STEP: Final = 48
_CLOSEUP_WIDTH: Final = 180

_renderings = SurfaceCache(megabytes=28)  # all that is planned ahead takes 25
_curtains = SurfaceCache(megabytes=13)  # apart, since both are needed all game long
_scenes = SurfaceCache(megabytes=9)
_fitted = SurfaceCache(megabytes=8)
_closeups = SurfaceCache(megabytes=3)  # apart, or browsing would push the table's pictures out
_symbols = SurfaceCache(megabytes=2)
_latest: dict[Source, Order] = {}
_undecodable: set[Source] = set()
_awaited: set[Order] = set()
_stand_ins = 0
_render_queue: RenderQueue | None = None


@contextmanager
def in_the_background(render_queue: RenderQueue) -> Iterator[None]:
    global _render_queue
    _render_queue = render_queue
    try:
        yield
    finally:
        _render_queue = None
        _awaited.clear()
        render_queue.close()


def plan_ahead(names: Iterable[str], scale: float, scene_size: Size) -> None:
    """Have these rendered before they are needed, in place of any earlier plan."""
    if _render_queue:
        orders = (
            Order(source, scene_size) if source.subject == "scenes" else _order(source, 0, scale)
            for source in filter(None, map(_source, names))
        )
        _render_queue.plan([order for order in orders if order not in _shelf(order)])
        for order in _awaited:
            _render_queue.hurry(order)


def change_size(scene_size: Size) -> None:
    """The window has another size: what was ordered for the old one is of no use."""
    SurfaceCache.growth = max(1, scene_size[0] * scene_size[1] / (1920 * 1080))
    _awaited.clear()


def collect() -> bool:
    """Take in what has been rendered. True if a rough copy of any of it is on show."""
    done = _render_queue.collect() if _render_queue else {}
    for order, image in done.items():
        _keep(order, image)
    improves = not _awaited.isdisjoint(done)
    _awaited.difference_update(done)
    return improves


def busy() -> bool:
    return bool(_render_queue and _render_queue.busy)


def exists(name: str) -> bool:
    return _source(name) is not None


def symbol(name: str, side: int, colour: Colour = INK) -> Surface:
    """A token or pawn as it is drawn, or a one-colour glyph in the colour given."""
    return icon(f"symbols/{name}", side, colour)


def icon(name: str, side: int, colour: Colour = INK) -> Surface:
    """These take a millisecond, and are never left to the background."""

    def make() -> Surface:
        source = sources.asset(name)
        assert source, name
        tinted = source.data.replace(b"currentColor", f"rgb{colour[:3]}".encode())
        image = made(Order(source._replace(data=tinted), (side, side)))
        assert image, name
        return image

    return _symbols.get((name, side, colour), make)


def picture(name: str, size: Size, radius: int = 0, scale: float = 1) -> Surface | None:
    """Cropped about its middle to fill the size. None if it is missing or undecodable."""
    if not (source := _source(name)):
        return None
    close = source.subject in ("cards", "villagers", "backs") and size[0] > _CLOSEUP_WIDTH * scale
    cache = _closeups if close else _fitted
    if fitted := cache.find(key := (source, size, radius, scale)):
        return fitted
    order = _order(source, max(size[0], size[1] * source.aspect), scale)
    if whole := _rendering(order):
        cache.drop(("rough", key))
        return cache.put(key, _fit(whole, size, radius))
    if source in _undecodable:
        return None
    return cache.get(("rough", key), lambda: _fit(_rough(source), size, radius))


def scene(name: str, size: Size) -> Surface:
    """A whole scene, at a size of its own shape."""
    order = _scene_order(name, size)
    return _rendering(order) or _scenes.get(("rough", order), lambda: _enlarged_preview(order))


def expect_scene(name: str, size: Size) -> None:
    """Have it rendered now, since it is soon to be shown."""
    if _render_queue and (order := _scene_order(name, size)) not in _shelf(order):
        _render_queue.hurry(order)


def stand_ins() -> int:
    """A count that rises whenever a rough copy is given out."""
    return _stand_ins


def _scene_order(name: str, size: Size) -> Order:
    source = sources.asset(f"scenes/{name}")
    assert source, name
    return Order(source, size)


def _source(name: str) -> Source | None:
    source = sources.find(name)
    return None if source in _undecodable else source


def _order(source: Source, least_width: float, scale: float) -> Order:
    width = max(least_width, _USUAL_WIDTH.get(source.subject, 0) * scale)
    width = math.ceil(width / _WIDTH_STEP) * _WIDTH_STEP
    return Order(source, (width, math.ceil(width / source.aspect)))


def _shelf(order: Order) -> SurfaceCache:
    if order.source.subject != "scenes":
        return _renderings
    return _curtains if order.source.name.startswith("scenes/curtain") else _scenes


def _rendering(order: Order) -> Surface | None:
    global _stand_ins
    if order not in _shelf(order):
        if _render_queue:
            _stand_ins += 1
            _awaited.add(order)
            _render_queue.hurry(order)
        else:
            _keep(order, made(order))
    return _shelf(order).find(order)


def _keep(order: Order, image: Surface | None) -> None:
    _scenes.drop(("rough", order))
    if image:
        _shelf(order).put(order, image)
        _latest[order.source] = order
    else:
        _undecodable.add(order.source)


def _rough(source: Source) -> Surface:
    """A rendering at another size, or else bare paper."""
    if (order := _latest.get(source)) and (other := _shelf(order).find(order)):
        return other
    paper = Surface((2, 2), 0, 32)
    paper.fill(OLD_PAPER)
    return paper


def _enlarged_preview(order: Order) -> Surface:
    """A scene takes half a second to render, so each comes with a small copy."""
    preview = pygame.image.load(ASSETS / "previews" / f"{order.source.name.partition('/')[2]}.jpg")
    return pygame.transform.smoothscale(preview.convert(Surface((1, 1), 0, 32)), order.size)


def _fit(whole: Surface, size: Size, radius: int) -> Surface:
    middle = pygame.Rect((0, 0), size).fit(whole.get_rect())
    middle.size = max(1, middle.w), max(1, middle.h)
    scaled = pygame.transform.smoothscale(whole.subsurface(middle.clamp(whole.get_rect())), size)
    fitted = Surface(size, pygame.SRCALPHA, 32)
    fitted.blit(scaled)
    if radius:
        round_corners(fitted, radius)
    return fitted
