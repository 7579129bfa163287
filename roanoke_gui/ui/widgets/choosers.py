"""Controls that pick one value of several: a label on the left, the values on the right."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Final, Generic, TypeVar

from pygame import FRect

from roanoke_gui.ui.actions import Press
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen, Point
from roanoke_gui.ui.drawing.materials import draw_plank, draw_well
from roanoke_gui.ui.widgets.controls import Control, draw_button
from roanoke_gui.ui.widgets.form import split

T = TypeVar("T")

_LABEL_SHARE: Final = 0.4
_LABEL: Final = Pen(18, align="left", leading=1.0)


@dataclass
class _Labelled(Control):
    """Left and Right change the value; Up, Down and Tab go on to the next control."""

    @property
    def field(self) -> FRect:
        left = self.box.x + (self.box.w * _LABEL_SHARE if self.label else 2)
        return FRect(left, self.box.y + 2, self.box.right - left - 2, self.box.h - 4)

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        words = FRect(self.box.x + 4, self.box.y, self.field.x - self.box.x - 12, self.box.h)
        canvas.text(self.label, words, _LABEL)

    def nudge(self, step: int) -> None:
        raise NotImplementedError

    def action_down(self, press: Press) -> bool:
        sideways = press.means("left", "right")
        if sideways:
            self.nudge(press.step)
        return sideways


@dataclass
class Chooser(_Labelled, Generic[T]):
    """A few values side by side. `options` gives each one's words."""

    options: dict[T, str]
    value: T
    change: Callable[[T], object]

    def boxes(self) -> dict[T, FRect]:
        return dict(zip(self.options, split(self.field, len(self.options), gap=6), strict=True))

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        super().draw(canvas, hovered, focused)
        for value, box in self.boxes().items():
            chosen = value == self.value
            draw_button(canvas, box, self.options[value], "chosen" if chosen else "plain", hovered)

    def clicked(self, point: Point) -> None:
        for value, box in self.boxes().items():
            if box.inflate(6, 4).collidepoint(point) and value != self.value:
                self.change(value)
                return

    def passes_on(self, press: Press, has_company: bool) -> bool:
        return press.by_pad and has_company  # confirming steps through the values

    def activate(self) -> None:
        self.nudge(+1)

    def nudge(self, step: int) -> None:
        self.change(_neighbour(list(self.options), self.value, step))


@dataclass
class Stepper(Control, Generic[T]):
    """One value of any number, between two arrows. Its label is not drawn."""

    options: dict[T, str]
    value: T
    change: Callable[[T], object]

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        draw_button(canvas, self.box, "", "plain", hovered)
        y = self.box.centery
        for x, way in ((self.box.x + 13, -1), (self.box.right - 13, 1)):
            arrow = [(x + 4 * way, y), (x - 3 * way, y - 6), (x - 3 * way, y + 6)]
            canvas.polygon(arrow, theme.GOLD, theme.GOLD)
        words, pen = self.box.inflate(-46, -4), Pen(18, face="SemiBold", leading=1.0)
        with canvas.on_paper(False):
            canvas.text(canvas.elide(self.options[self.value], words.w, pen), words, pen)

    def clicked(self, point: Point) -> None:
        self._step(-1 if point[0] < self.box.x + self.box.w / 4 else +1)

    def passes_on(self, press: Press, has_company: bool) -> bool:
        return press.by_pad and has_company  # confirming steps through the values

    def activate(self) -> None:
        self._step(+1)

    def action_down(self, press: Press) -> bool:
        sideways = press.means("left", "right")
        if sideways:
            self._step(press.step)
        return sideways

    def _step(self, step: int) -> None:
        self.change(_neighbour(list(self.options), self.value, step))


def _neighbour(values: list[T], value: T, step: int) -> T:
    return values[(values.index(value) + step) % len(values)]


@dataclass
class Slider(_Labelled):
    """A whole number from 0 to `most`, with `reading` written beside it."""

    value: int
    reading: str
    change: Callable[[int], object]
    most: int = 100
    notch: int = 10

    @property
    def track(self) -> FRect:
        return FRect(self.field.x + 10, self.box.centery - 3, self.field.w - 92, 6)

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        super().draw(canvas, hovered, focused)
        track, field = self.track, self.field
        filled = FRect(track.topleft, (track.w * self.value / self.most, track.h))
        draw_well(canvas, track.inflate(6, 5), theme.DARK_WOOD, theme.BLACK)
        canvas.rect(filled, theme.GOLD, radius=2)
        for notch in range(0, self.most + 1, self.notch):
            x = track.x + track.w * notch / self.most
            canvas.line((x, track.top), (x, track.bottom), theme.BLACK)
        peg = FRect(filled.right - 9, track.centery - 14, 18, 28)
        draw_plank(canvas, peg, "bright-gold" if hovered else "gold")
        words = FRect(field.right - 68, field.y, 64, field.h)
        canvas.text(self.reading, words, Pen(18, align="right", leading=1.0))

    def clicked(self, point: Point) -> None:
        self.dragged(point, point)

    def dragged(self, start: Point, point: Point) -> None:
        track = self.track
        if track.left - 14 <= start[0] <= track.right + 14:
            share = (point[0] - track.x) / track.w
            self._set(round(share * self.most / self.notch) * self.notch)

    def nudge(self, step: int) -> None:
        self._set(self.value + step * self.notch)

    def _set(self, value: int) -> None:
        value = max(0, min(self.most, value))
        if value != self.value:
            self.change(value)
