"""The replay's own controls."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pygame import FRect

from roanoke_gui.screens.replay.analysis import Mistake
from roanoke_gui.screens.replay.curve import draw_grade
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen, Point
from roanoke_gui.ui.drawing.materials import draw_gauge, draw_plank
from roanoke_gui.ui.widgets.controls import Button, Control, draw_button, draw_button_face


@dataclass
class ArrowButton(Button):
    """Its label names it; it is drawn as one chevron for a step, and two for a turn."""

    way: int
    heads: int

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        draw_button(canvas, self.box, "", self.look, hovered)
        ink, y = theme.EDGE if self.look == "disabled" else theme.GOLD, self.box.centery
        for head in range(self.heads):
            x = self.box.centerx + (head - (self.heads - 1) / 2) * 9
            outline = ((5, 0), (-1, -7), (-5, -7), (1, 0), (-5, 7), (-1, 7))
            canvas.polygon([(x + dx * self.way, y + dy) for dx, dy in outline], ink, ink)


@dataclass
class PlayButton(Button):
    playing: bool

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        ink, (x, y) = draw_button_face(canvas, self.box, self.look, hovered), self.box.center
        if self.playing:
            for left in (x - 7, x + 2):
                canvas.rect(FRect(left, y - 8, 5, 16), ink, radius=0)
        else:
            canvas.polygon([(x + 8, y), (x - 6, y - 8), (x - 6, y + 8)], ink, ink)


@dataclass
class SmallButton(Button):
    """For a label of two lines, or a low box."""

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        ink = draw_button_face(canvas, self.box, self.look, hovered)
        canvas.text(self.label, self.box.inflate(-8, -3), Pen(16, ink, "SemiBold", leading=0.95))


@dataclass
class MistakeButton(Button):
    mistake: Mistake

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        box, ink = self.box, draw_button_face(canvas, self.box, self.look, hovered)
        canvas.symbol(f"pawn-{self.mistake.seat}", (box.x + 18, box.centery), 22)
        draw_grade(canvas, self.mistake.grade, (box.right - 18, box.centery))
        words = FRect(box.x + 32, box.y + 2, box.w - 62, box.h - 4)
        canvas.text(self.label, words, Pen(15, ink, "SemiBold", leading=0.95, grows=False))


@dataclass
class Seeker(Control):
    """An area that is clicked or dragged across. It reports how far along the pointer is."""

    seek: Callable[[float], None]
    panel: FRect  # that it is a part of

    @property
    def focus_box(self) -> FRect:
        return self.panel.inflate(-2, -2)

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        """What lies under it is part of the still picture."""

    def clicked(self, point: Point) -> None:
        self.dragged(point, point)

    def dragged(self, start: Point, point: Point) -> None:
        self.seek(point[0])


@dataclass
class CurveSeeker(Seeker):
    """A click on a mark means that very move."""

    marks: dict[Mistake, FRect]
    visit: Callable[[Mistake], None]

    def clicked(self, point: Point) -> None:
        hit = (it for it, box in self.marks.items() if box.inflate(4, 4).collidepoint(point))
        if mistake := next(hit, None):
            self.visit(mistake)
        else:
            super().clicked(point)


@dataclass
class Scrubber(Control):
    step: int
    last: int
    starred: Sequence[int]
    seek: Callable[[int], None]

    @property
    def track(self) -> FRect:
        return FRect(self.box.x + 10, self.box.centery + 3, self.box.w - 20, 6)

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        track = self.track
        pitch = track.w / max(1, self.last)
        draw_gauge(canvas, track, self.step / max(1, self.last))
        for step in self.starred:
            canvas.symbol("star", (track.x + pitch * step, track.y - 13), 14, theme.GOLD)
        peg = FRect(0, 0, 14, 22).move_to(center=(track.x + pitch * self.step, track.centery))
        draw_plank(canvas, peg, "bright-gold" if hovered else "gold")

    def clicked(self, point: Point) -> None:
        self.dragged(point, point)

    def dragged(self, start: Point, point: Point) -> None:
        track = self.track
        step = round((point[0] - track.x) / track.w * self.last)
        if start == point and point[1] < track.y - 5:  # a click on a star means that very step
            near = (it for it in self.starred if abs(it - step) * track.w <= 8 * self.last)
            step = next(near, step)
        self.seek(step)


@dataclass
class PointButton(Button):
    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        box, chosen = self.box, self.look == "chosen"
        draw_button(canvas, box, "", self.look, hovered)
        canvas.symbol("star", (box.x + 15, box.centery), 17, theme.INK if chosen else theme.GOLD)
        pen = Pen(15, theme.INK if chosen else theme.PAPER, align="left", leading=1.0)
        canvas.text(self.label, FRect(box.x + 29, box.y + 1, box.w - 33, box.h - 2), pen)
