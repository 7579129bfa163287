"""Letters to pick with a pad or a finger, for the text field that a form has in focus."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Final

from pygame import FRect

from roanoke_gui.ui.actions import Action, Press
from roanoke_gui.ui.drawing.canvas import Canvas, Point
from roanoke_gui.ui.pad_hints import PadHint
from roanoke_gui.ui.scene import Ui
from roanoke_gui.ui.widgets.controls import Button, ButtonLook, Control
from roanoke_gui.ui.widgets.form import Dialog, Form, column, split
from roanoke_gui.ui.widgets.text_field import TextField
from rules.base.language import _

ROWS: Final = ("1234567890-", "qwertyuiop?", "asdfghjkl'!", "zxcvbnm,.:/", "ąćęłńóśźż()")
_BOX: Final = FRect(270, 316, 740, 392)


class OnScreenKeyboard(Dialog):
    def __init__(self, ui: Ui, form: Form, field: TextField) -> None:
        super().__init__(ui, _BOX)
        self._form = form
        self._capitals = not field.text or field.caret.selects_all
        self.focus = len(ROWS[0])

    def title(self) -> str:
        return ""

    @property
    def typing(self) -> bool:
        return True

    def controls(self) -> list[Control]:
        first = FRect(_BOX.x + 20, _BOX.y + 72, _BOX.w - 40, 45)
        *rows, last = column(first, len(ROWS) + 1, gap=6)
        keys: list[Control] = [
            Button(box, letter, partial(self.text_typed, letter))
            for row, letters in zip(rows, ROWS, strict=True)
            for box, letter in zip(split(row, len(letters), 6), self._cased(letters), strict=True)
        ]
        capitals, space, erase, done = split(last, 4, gap=6)
        look: ButtonLook = "chosen" if self._capitals else "plain"
        return [
            *keys,
            Button(capitals, _("Capitals"), self._switch_case, look=look),
            Button(space, _("Space"), partial(self.text_typed, " ")),
            Button(erase, _("Erase"), partial(self._edit, "erase")),
            Button(done, _("Done"), self.cancel, look="primary"),
        ]

    def draw_behind(self, canvas: Canvas) -> None:
        super().draw_behind(canvas)
        if isinstance(field := self._form.focused, TextField):  # its own place may be covered
            box = FRect(_BOX.x + 20, _BOX.y + 20, _BOX.w - 40, 42)
            replace(field, box=box).draw(canvas, hovered=False, focused=True)

    def pad_hints(self) -> list[PadHint]:
        return [
            ("confirm", _("Type")),
            ("erase", _("Erase")),
            ("space-bar", _("Space")),
            ("capitals", _("Capitals")),
            ("previous", _("Cursor left")),
            ("next", _("Cursor right")),
            ("back", _("Done")),
        ]

    def action_down(self, press: Press) -> None:
        handlers: dict[Action, Callable[[], object]] = {"erase": partial(self._edit, "erase")}
        if press.by_pad:
            handlers |= {
                "space-bar": partial(self.text_typed, " "),
                "capitals": self._switch_case,
                "previous": partial(self._edit, "left"),
                "next": partial(self._edit, "right"),
                "menu": self.cancel,
            }
        elif press.means("space-bar"):
            return  # it arrives as text
        if not press.run(handlers):
            super().action_down(press)

    def text_typed(self, text: str) -> None:
        self._capitals = False
        self._form.text_typed(text)

    def pressed(self, point: Point) -> None:
        if _BOX.collidepoint(point):
            super().pressed(point)
        else:
            self.cancel()

    def _cased(self, letters: str) -> str:
        return letters.upper() if self._capitals else letters

    def _switch_case(self) -> None:
        self._capitals = not self._capitals

    def _edit(self, action: Action) -> None:
        if field := self._form.focused:
            field.action_down(Press(frozenset({action})))
