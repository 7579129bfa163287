"""The controls of a form. They keep no state: a form makes them anew from its own."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from typing import Literal

from pygame import FRect

from roanoke_gui.ui.actions import Press
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen, Point
from roanoke_gui.ui.drawing.materials import draw_plank, draw_slip, draw_well
from roanoke_gui.ui.drawing.theme import Colour
from roanoke_gui.ui.pad_hints import PadHint
from rules.base.language import _

ButtonLook = Literal["plain", "primary", "chosen", "disabled"]


def draw_button(
    canvas: Canvas, box: FRect, label: str, look: ButtonLook, hovered: bool = False, note: str = ""
) -> None:
    ink, inner = draw_button_face(canvas, box, look, hovered), box.inflate(-10, -4)
    with canvas.on_paper(False):
        if note:
            canvas.text(label, FRect(inner.x, inner.y + 1, inner.w, 24), Pen(19, ink, "Bold"))
            canvas.text(note, FRect(inner.x, inner.y + 24, inner.w, inner.h - 25), Pen(15, ink))
        else:
            size = min(24, max(16, box.h * 0.48))
            canvas.text(label, inner, Pen(size, ink, "SemiBold", leading=1))


def draw_button_face(canvas: Canvas, box: FRect, look: ButtonLook, hovered: bool = False) -> Colour:
    """Returns the colour to write on it in."""
    if look == "plain":
        draw_plank(canvas, box, "lit" if hovered else "plain")
        return theme.PAPER
    if look == "disabled":
        if canvas.ink(theme.PAPER) == theme.INK:  # on paper, a dark hollow would be the loudest
            draw_well(canvas, box, theme.OLD_PAPER, theme.FADED)
            return theme.SEPIA
        draw_well(canvas, box, theme.PANEL, theme.DARK_WOOD)
        return theme.FADED
    if look == "primary":
        draw_plank(canvas, box, "bright-gold" if hovered else "gold")
    else:
        draw_slip(canvas, box, theme.BRIGHT_GOLD, theme.RUBRIC)
    return theme.INK


@dataclass
class Control:
    box: FRect
    label: str

    @property
    def focus_box(self) -> FRect:
        return self.box

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        raise NotImplementedError

    def activate(self) -> None:
        """It was clicked, or Enter was pressed on it."""

    def clicked(self, point: Point) -> None:
        self.activate()

    def pointed_at(self, point: Point) -> bool:
        """The pointer has moved, anywhere. True if that changes how a part of the control looks."""
        return False

    def scrolled(self, lines: int) -> None:
        """The wheel has turned over it; positive is upwards."""

    def dragged(self, start: Point, point: Point) -> None:
        """The pointer has moved, with the button held since `start`."""

    @property
    def scroll_step(self) -> float | None:
        """How far one notch of the wheel moves what it shows, if it scrolls."""
        return None

    def pad_hints(self) -> list[PadHint]:
        """What the pad's buttons do to it."""
        return [("confirm", _("Choose"))]

    def passes_on(self, press: Press, has_company: bool) -> bool:
        """Whether a direction that it could use should rather take the focus on.

        `has_company` is true if other controls stand in its row.
        """
        return False

    def action_down(self, press: Press) -> bool:
        """Offered to the control in focus. True if it was used."""
        return False


@dataclass
class Button(Control):
    action: Callable[[], object]
    _: KW_ONLY
    look: ButtonLook = "plain"
    note: str = ""  # a second, smaller line

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        draw_button(canvas, self.box, self.label, self.look, hovered, self.note)

    def activate(self) -> None:
        if self.look != "disabled":
            self.action()


@dataclass
class Toggle(Control):
    on: bool
    change: Callable[[bool], object]

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        tick = FRect(self.box.x + 4, self.box.centery - 12, 24, 24)
        draw_slip(canvas, tick, theme.BRIGHT_GOLD if hovered else theme.OLD_PAPER)
        if self.on:
            canvas.symbol("tick", tick.center, 20, theme.RUBRIC)
        words = FRect(tick.right + 12, self.box.y, self.box.right - tick.right - 14, self.box.h)
        canvas.text(self.label, words, Pen(18, align="left", leading=1.0))

    def activate(self) -> None:
        self.change(not self.on)
