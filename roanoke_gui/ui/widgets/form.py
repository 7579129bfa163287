"""A scene made of controls, which mouse, keys, pad and finger work alike."""

from typing import Final

from pygame import FRect

from roanoke_gui.ui import device
from roanoke_gui.ui.actions import Press
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Point
from roanoke_gui.ui.drawing.materials import draw_frame, draw_heading, draw_sheet
from roanoke_gui.ui.navigation import in_one_row, neighbour
from roanoke_gui.ui.pad_hints import PadHint
from roanoke_gui.ui.scene import Scene, Ui
from roanoke_gui.ui.widgets.controls import Control
from roanoke_gui.ui.widgets.grid import Grid
from roanoke_gui.ui.widgets.text_field import Caret, TextField
from rules.base.language import _

_SCROLL_STEP: Final = 60


def centred(width: float, height: float) -> FRect:
    return FRect((theme.WIDTH - width) / 2, (theme.HEIGHT - height) / 2, width, height)


def column(first: FRect, count: int, gap: float = 10) -> list[FRect]:
    return [first.move(0, number * (first.h + gap)) for number in range(count)]


def split(box: FRect, count: int, gap: float = 10) -> list[FRect]:
    """Equal boxes side by side."""
    width = (box.w - gap * (count - 1)) / max(1, count)
    return [FRect(box.x + n * (width + gap), box.y, width, box.h) for n in range(count)]


def draw_panel(canvas: Canvas, box: FRect, title: str = "", paper: bool = False) -> None:
    """An inked board in a wooden frame, or else a printed sheet."""
    outer = box.inflate(10, 10)
    (draw_sheet if paper else draw_frame)(canvas, outer)
    if title:
        draw_heading(canvas, title, FRect(box.x + 24, box.y + 14, box.w - 48, 48))


class Form(Scene):
    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self._focus, self.caret = 0, Caret()
        self._pressed: int | None = None
        self._pressed_at: Point = (0, 0)
        self._hovered: int | None = None

    def controls(self) -> list[Control]:
        """In the order that Tab visits them."""
        raise NotImplementedError

    def draw_behind(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def cancel(self) -> None:
        """What Escape does."""
        self.ui.close(self)

    @property
    def focus(self) -> int:
        return self._focus

    @focus.setter
    def focus(self, number: int) -> None:
        if number != self._focus:
            self._focus, self.caret = number, Caret()

    @property
    def focused(self) -> Control | None:
        return self._focused_of(self.controls())

    def _focused_of(self, controls: list[Control]) -> Control | None:
        control = controls[min(self.focus, len(controls) - 1)] if controls else None
        if isinstance(control, TextField):
            control.caret = self.caret
        return control

    @property
    def typing(self) -> bool:
        return isinstance(self.focused, TextField)

    def draw(self, canvas: Canvas) -> None:
        self.draw_behind(canvas)
        on_top, controls = self.ui.scene.front is self, self.controls()
        self._hovered = self._control_at(self.ui.pointer) if on_top else None
        focused = self._focused_of(controls) if on_top else None
        for number, control in enumerate(controls):
            control.draw(canvas, number == self._hovered, control is focused)
        if focused and device.in_use() != "touch":
            canvas.focus_ring(focused.focus_box, radius=5)

    def pad_hints(self) -> list[PadHint]:
        own = control.pad_hints() if (control := self.focused) else []
        return [*own, ("back", _("Back")), ("rules", _("Rules"))]

    def action_down(self, press: Press) -> None:
        control = self.focused
        if control and not self.passes_on(control, press) and control.action_down(press):
            return
        leaves_field = press.means("confirm") and isinstance(control, TextField)
        if press.means("back"):
            self.cancel()
        elif control and (press.step or leaves_field):
            self._move_focus(control, press)
        elif control and press.means("select"):
            control.activate()

    def passes_on(self, control: Control, press: Press) -> bool:
        in_row = sum(in_one_row(control.box, other.box) for other in self.controls())
        return press.way is not None and control.passes_on(press, has_company=in_row > 1)

    def _move_focus(self, control: Control, press: Press) -> None:
        """By position; in Tab's order where nothing lies that way, so that a menu wraps round."""
        boxes = dict(enumerate(it.box for it in self.controls()))
        at, found = min(self.focus, len(boxes) - 1), None
        if way := press.way:
            start = control.box.copy()  # from a list, in line with its cursor
            if way[0]:
                start.y, start.h = control.focus_box.y, control.focus_box.h
            found = neighbour(start, way, boxes)
        self.focus = (at + (press.step or 1)) % len(boxes) if found is None else found

    def text_typed(self, text: str) -> None:
        if isinstance(field := self.focused, TextField):
            field.type(text)

    def pointer_moved(self, point: Point) -> None:
        for number, control in enumerate(self.controls()):
            if control.pointed_at(point) or number == self._pressed:
                self.ui.redraw()
            if number == self._pressed:
                control.dragged(self._pressed_at, point)
        if self._control_at(point) != self._hovered:
            self.ui.redraw()

    def pressed(self, point: Point) -> None:
        self._pressed, self._pressed_at = self._control_at(point), point

    def released(self, point: Point) -> None:
        number, self._pressed = self._pressed, None
        if number is not None and number == self._control_at(point):
            self.focus = number
            if isinstance(control := self.focused, TextField):
                control.put_caret_at(self.ui.canvas, point)
            elif control:
                control.clicked(point)

    def long_pressed(self, point: Point) -> bool:
        """In a list or a gallery it points without choosing; on a button it is a slow tap."""
        number = self._control_at(point)
        looking = number is not None and isinstance(self.controls()[number], Grid)
        if looking:
            self.let_go()
        return looking

    def scroll_step(self, point: Point) -> float | None:
        number = self._control_at(point)
        return _SCROLL_STEP if number is None else self.controls()[number].scroll_step

    def scrolled(self, lines: int) -> None:
        if (number := self._control_at(self.ui.pointer)) is not None:
            self.controls()[number].scrolled(lines)
        elif control := self.focused:
            control.scrolled(lines)

    def let_go(self) -> None:
        self._pressed = None

    def _control_at(self, point: Point) -> int | None:
        boxes = (control.box for control in self.controls())
        return next((number for number, box in enumerate(boxes) if box.collidepoint(point)), None)


class Dialog(Form):
    """A form on a panel, over whatever was there."""

    covers_all = False
    paper = False  # True for a printed sheet, on which light pens write dark

    def __init__(self, ui: Ui, box: FRect) -> None:
        super().__init__(ui)
        self.box = box

    def title(self) -> str:
        raise NotImplementedError

    def draw(self, canvas: Canvas) -> None:
        with canvas.on_paper(self.paper):
            super().draw(canvas)

    def draw_behind(self, canvas: Canvas) -> None:
        canvas.dim()
        draw_panel(canvas, self.box, self.title(), self.paper)

    def footer(self, count: int, width: float = 190) -> list[FRect]:
        """Boxes for a row of buttons along the bottom."""
        row = FRect(0, self.box.bottom - 64, min(self.box.w - 48, count * (width + 12) - 12), 42)
        row.centerx = self.box.centerx
        return split(row, count, gap=12)

    def right_clicked(self) -> None:
        self.cancel()
