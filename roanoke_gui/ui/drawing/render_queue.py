"""Pictures made outside the frame: a thread takes orders and hands them to a worker."""

import io
import os
import threading
from collections.abc import Callable, Iterable
from concurrent.futures import CancelledError
from typing import NamedTuple

import pygame

from roanoke_gui.platform.worker import Worker
from roanoke_gui.ui.drawing import renderer
from roanoke_gui.ui.drawing.sources import Source

Size = tuple[int, int]


class Order(NamedTuple):
    source: Source
    size: Size


def made(
    order: Order, png_of: Callable[[bytes, Size], bytes] = renderer.png_of
) -> pygame.Surface | None:
    """The picture, with no alpha unless it needs one. None if it is undecodable."""
    source, size = order
    png = png_of(source.data, size) if source.format == "svg" else source.data
    try:
        decoded = pygame.image.load(io.BytesIO(png), "picture.png")
    except pygame.error:
        return None
    opaque = source.subject == "scenes" or _is_opaque(decoded)
    image = pygame.Surface(decoded.size, *((0, 24) if opaque else (pygame.SRCALPHA, 32)))
    image.blit(decoded)
    return image if image.size == size else pygame.transform.smoothscale(image, size)


def _is_opaque(image: pygame.Surface) -> bool:
    return pygame.mask.from_surface(image, 200).count() == image.width * image.height


class RenderQueue:
    def __init__(self) -> None:
        self.worker = Worker()  # its own, so that no picture waits for the computer's turn
        self._changed = threading.Condition()
        self._waiting: list[Order] = []
        self._urgent = 0  # how many of the first that wait are needed now
        self._in_hand: Order | None = None
        self._done: dict[Order, pygame.Surface | None] = {}
        self._closed = False
        self._thread = threading.Thread(target=self._work, name="rendering", daemon=True)
        self._thread.start()

    @property
    def busy(self) -> bool:
        with self._changed:
            return bool(self._waiting or self._in_hand or self._done)

    def plan(self, orders: Iterable[Order]) -> None:
        """Make these when nothing is urgent, and forget all that was waiting."""
        with self._changed:
            self._waiting = [order for order in orders if not self._has(order)]
            self._urgent = 0
            self._changed.notify()

    def hurry(self, order: Order) -> None:
        with self._changed:
            if not self._has(order) and order not in self._waiting[: self._urgent]:
                self._waiting = [other for other in self._waiting if other != order]
                self._waiting.insert(self._urgent, order)
                self._urgent += 1
                self._changed.notify()

    def collect(self) -> dict[Order, pygame.Surface | None]:
        with self._changed:
            done, self._done = self._done, {}
        return done

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify()
            self.worker.stop()
        self._thread.join()

    def _has(self, order: Order) -> bool:
        return order == self._in_hand or order in self._done

    def _work(self) -> None:
        while order := self._next():
            image = made(order, self._png_of)
            with self._changed:
                self._done[order], self._in_hand = image, None

    def _next(self) -> Order | None:
        with self._changed:
            self._changed.wait_for(lambda: self._waiting or self._closed)
            self._in_hand = None if self._closed else self._waiting.pop(0)
            self._urgent = max(0, self._urgent - 1)
            return self._in_hand

    def _png_of(self, svg: bytes, size: Size) -> bytes:
        """A picture that kills the worker is undecodable."""
        with self._changed:
            if self._closed:
                return b""
            png = self.worker.submit(renderer.png_in_time, svg, size, os.getpid())
        try:
            return png.result()
        except (CancelledError, ChildProcessError):
            return b""
