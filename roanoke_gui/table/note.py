"""A slip of paper that lies on the table, with a few words and buttons. Play goes on around it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Final, NamedTuple

from pygame import FRect

from roanoke_gui.table.input.advice import Line
from roanoke_gui.table.layout import Layout
from roanoke_gui.table.model import TableModel
from roanoke_gui.table.places import Place
from roanoke_gui.ui.actions import Action, Press
from roanoke_gui.ui.device import button_for
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen, Point
from roanoke_gui.ui.widgets.controls import Button
from roanoke_gui.ui.widgets.form import column, split

_NARROWEST: Final = 270
_WIDEST: Final = 464
_BUTTON: Final[tuple[float, float]] = (170, 32)
_TALLEST_STRIP: Final = 72
# The whole village's width, or two colours' where an investigation lies in the third.
_UNDER_THE_VILLAGERS: Final = (
    FRect(142, 351, 1130, 54),
    FRect(520, 351, 752, 54),
    FRect(142, 351, 752, 54),
)
_OVER_THE_VILLAGE: Final = FRect(500, 3, 682, _TALLEST_STRIP)
_FAINT_INK: Final = (96, 78, 60)


class NoteButton(NamedTuple):
    label: str
    action: Action
    run: Callable[[], object]
    primary: bool = False

    def keyed(self) -> "NoteButton":
        """With its key, or the pad's button, after the label."""
        return self._replace(label=f"{self.label} ({button_for(self.action)})")


@dataclass(frozen=True)
class Note:
    box: FRect
    heading: str
    text: str  # without any, the buttons fill the note
    corner: str = ""  # opposite the heading
    aside: str = ""  # smaller, under the text
    actions: tuple[NoteButton, ...] = ()

    @property
    def _is_strip(self) -> bool:
        """Too low for a heading: the words are on the left, and the buttons on the right."""
        return self.box.h <= _TALLEST_STRIP

    def buttons(self) -> list[Button]:
        count, (width, height) = len(self.actions), _BUTTON
        if not self.text:
            boxes = split(self.box.inflate(-12, -10), count, gap=6)
        elif self._is_strip:
            room = self.box.inflate(-14, -8)
            height = min(height, (room.h + 2) // max(count, 1) - 2)
            top = room.centery - (count * (height + 2) - 2) / 2
            boxes = column(FRect(room.right - width, top, width, height), count, gap=2)
        else:
            row = FRect(0, 0, min(self.box.w - 24, count * (width + 8) - 8), height)
            row.bottomright = self.box.right - 12, self.box.bottom - 9
            boxes = split(row, count, gap=8)
        return [
            Button(box, it.label, it.run, look="primary" if it.primary else "plain")
            for box, it in zip(boxes, self.actions, strict=True)
        ]

    def draw(self, canvas: Canvas, pointer: Point) -> None:
        canvas.rect(self.box.move(0, 3), theme.SHADOW, radius=9)
        canvas.rect(self.box, theme.PAPER, theme.GOLD, 3, 9)
        if self._is_strip:
            words = self.box.inflate(-28, -8)
            words.w -= _BUTTON[0] * bool(self.actions)
            canvas.text(self.text, words, Pen(19, theme.INK, align="left", leading=1.0))
        else:
            self._write_page(canvas)
        for button in self.buttons():
            button.draw(canvas, button.box.collidepoint(pointer), focused=False)

    def _write_page(self, canvas: Canvas) -> None:
        box, inner = self.box, self.box.inflate(-28, 0)
        top = FRect(inner.x, box.y + 6, inner.w, 22)
        heading = FRect(top.topleft, (top.w - 56 * bool(self.corner), top.h))
        canvas.text(self.heading, heading, Pen(16, theme.UPKEEP_RED, "Bold", "left", leading=1.0))
        canvas.text(self.corner, top, Pen(15, _FAINT_INK, align="right", leading=1.0))
        canvas.line(top.bottomleft, top.bottomright, theme.FADED)
        bottom = box.bottom - (_BUTTON[1] + 12 if self.actions else 8)
        if self.aside:
            bottom -= 34
            pen = Pen(15, _FAINT_INK, "Italic", "left", leading=1.0)
            canvas.text(self.aside, FRect(inner.x, bottom, inner.w, 34), pen)
        words = FRect(inner.x, top.bottom + 3, inner.w, bottom - top.bottom - 3)
        canvas.text(self.text, words, Pen(23, theme.INK, align="left", leading=1.08))


def room_for_note(layout: Layout) -> FRect:
    """Beside the hand if that leaves room, else over the log: never where a move is made."""
    if layout.shared:
        return room_for_tip(layout)
    over_the_log = layout[Place("panel", "log")].union(layout[Place("discard", layout.actor)])
    return _beside_the_hand(layout) or over_the_log


def room_for_tip(layout: Layout) -> FRect:
    """Beside the hand, or else a strip that hides no card: a tip comes as they are to be read."""
    if not layout.shared and (room := _beside_the_hand(layout)):
        return room
    investigations = list(layout.all("investigation").values())
    free = (strip for strip in _UNDER_THE_VILLAGERS if strip.collidelist(investigations) < 0)
    return next(free, _OVER_THE_VILLAGE)


def _beside_the_hand(layout: Layout) -> FRect | None:
    """Where the cards leave too little, it reaches over the player's own piles."""
    hand = layout[Place("panel", "hand")]
    taken = max((box.right + 8 for box in layout.all("hand").values()), default=hand.x)
    right = hand.right
    if right - taken < _NARROWEST and not layout.all("look"):
        right = layout[Place("discard", layout.actor)].right
    width = min(right - taken, _WIDEST)
    return FRect(right - width, hand.y, width, hand.h) if width >= _NARROWEST else None


def room_over_buttons(layout: Layout) -> FRect:
    """From Undo to End turn, which are of no use in the opponent's turn."""
    return layout[Place("button", "undo")].union(layout[Place("answer", "end")]).inflate(12, 10)


class Layer:
    """What a lesson or the tips lay over the table. This one adds nothing."""

    _pressed: FRect | None = None
    _hovered: FRect | None = None

    def note(self) -> Note | None:
        return None

    def update(self) -> None:
        """Called every frame."""

    def adjust(self, model: TableModel) -> TableModel:
        return model

    def line(self) -> Line | None:
        """What the prompt bar says in place of its own words."""
        return None

    def give_hint(self) -> bool:
        """False if it leaves that to the table."""
        return False

    def draw(self, canvas: Canvas, model: TableModel, mouse: Point) -> None:
        if note := self.note():
            note.draw(canvas, mouse)

    def covers(self, point: Point) -> bool:
        note = self.note()
        return note is not None and note.box.collidepoint(point)

    def button_at(self, point: Point) -> Button | None:
        note = self.note()
        buttons = note.buttons() if note else []
        return next((button for button in buttons if button.box.collidepoint(point)), None)

    def pointer_moved(self, point: Point) -> bool:
        """True if the note now looks different."""
        button, before = self.button_at(point), self._hovered
        self._hovered = button.box if button else None
        return self._hovered != before

    def pressed(self, point: Point) -> None:
        button = self.button_at(point)
        self._pressed = button.box if button else None

    def released(self, point: Point) -> None:
        button, pressed, self._pressed = self.button_at(point), self._pressed, None
        if button and button.box == pressed:
            button.activate()

    def action_down(self, press: Press) -> bool:
        """True if it was meant for one of the note's buttons."""
        note = self.note()
        return note is not None and press.run({it.action: it.run for it in note.actions})
