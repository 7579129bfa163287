"""The curtain. It is given only what an onlooker knows, and so can show no secret."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Final

import pygame
from pygame import FRect

from roanoke_gui.drawing import theme
from roanoke_gui.drawing.canvas import Canvas, Pen, Point
from roanoke_gui.play.names import full_name
from roanoke_gui.scene import Key
from roanoke_gui.widgets.controls import Button, Control
from roanoke_gui.widgets.form import Form
from rules import View
from rules.terms import OPPONENT, Seat
from rules.text.language import _
from rules.text.nouns import say, seat_name

if TYPE_CHECKING:
    from roanoke_gui.app import App

DEAF_SECONDS: Final = 0.5


def look_away(names: dict[Seat, str], mover: Seat) -> str:
    waiting = OPPONENT[mover]
    if names[waiting]:
        return _("{name}, look away.").format(name=names[waiting])
    return say(_("{who:bare}, look away."), who=seat_name(waiting))


class CurtainScene(Form):
    def __init__(
        self,
        app: App,
        seat: Seat,
        names: dict[Seat, str],
        lift: Callable[[], None],
        open_menu: Callable[[], None],
        private: bool = False,
        onlooker: View | None = None,
    ) -> None:
        super().__init__(app)
        self.seat, self._names = seat, names
        self._lift, self._open_menu = lift, open_menu
        self._private = private  # both were watching, so there is no screen to pass
        self._onlooker = onlooker
        self._shown_at: float | None = None

    def subject(self) -> View | None:
        return self._onlooker

    def topic(self) -> str:
        return "turn"

    def controls(self) -> list[Control]:
        label = say(_("I am {who}"), who=seat_name(self.seat))
        return [Button(FRect(500, 476, 280, 52), label, self._lift, look="primary")]

    def draw_behind(self, canvas: Canvas) -> None:
        canvas.backdrop(f"curtain-{self.seat}")
        words = _("For {who}’s eyes only") if self._private else _("Pass the screen to {who}")
        heading = say(words, who=seat_name(self.seat))
        canvas.text(heading, FRect(280, 342, 720, 56), Pen(46, face="Bold"))
        if self._names[self.seat]:
            canvas.text(
                full_name(self._names, self.seat), FRect(280, 398, 720, 32), Pen(25, theme.GOLD)
            )
        aside = look_away(self._names, self.seat)
        top = 432 if self._names[self.seat] else 412
        canvas.text(aside, FRect(280, top, 720, 30), Pen(22, theme.OLD_PAPER, "Italic"))
        # Counted from the first picture: presses queue up while a slow one is being drawn.
        if self._shown_at is None:
            self._shown_at = self.app.now()

    @property
    def _deaf(self) -> bool:
        return self._shown_at is None or self.app.now() - self._shown_at < DEAF_SECONDS

    def key_down(self, key: Key) -> None:
        if not self._deaf and key.code in (pygame.K_RETURN, pygame.K_ESCAPE):
            super().key_down(key)

    def pressed(self, point: Point) -> None:
        if not self._deaf:
            super().pressed(point)

    def cancel(self) -> None:
        self._open_menu()
