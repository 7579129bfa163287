"""The mover's secrets, for when both players watch the table."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Final

import pygame
from pygame import FRect

from roanoke_gui.drawing import theme
from roanoke_gui.drawing.canvas import Canvas, Pen, Point
from roanoke_gui.drawing.pieces import draw_portrait
from roanoke_gui.scene import Scene
from roanoke_gui.scenes.curtain import look_away
from roanoke_gui.table.layout import spread
from roanoke_gui.table.paint_boards import paint_stack
from roanoke_gui.widgets.controls import Button, Control
from roanoke_gui.widgets.form import Form, centred, draw_panel
from rules import View
from rules.terms import Seat
from rules.text.language import _
from rules.text.nouns import say, villager_name

if TYPE_CHECKING:
    from roanoke_gui.app import App

CUE_SECONDS: Final = 1.0
_PANEL: Final = FRect(60, 40, 1160, 590)


def draw_secrets(canvas: Canvas, view: View) -> None:
    draw_panel(canvas, _PANEL)
    inner = _PANEL.inflate(-60, -40)
    if view.witch_is:
        known: tuple[str, ...] = (view.witch_is,)
        heading = say(_("You are {villager}"), villager=villager_name(view.setup, view.witch_is))
    else:
        known = view.cleared
        heading = (
            _("You have cleared these villagers") if known else _("You have cleared nobody yet")
        )
    canvas.text(heading, FRect(inner.x, inner.y, inner.w, 44), Pen(32, theme.GOLD, "Bold"))
    side = 190 if view.witch_is else 142
    left = inner.centerx - (len(known) * (side + 12) - 12) / 2
    for number, villager in enumerate(known):
        box = FRect(left + number * (side + 12), inner.y + 56, side, side * 1.04)
        draw_portrait(canvas, view.setup, villager, box, view.villagers[villager].dead)
        if not view.witch_is:
            name = say("{name:bare}", name=villager_name(view.setup, villager))
            canvas.text(name, FRect(box.x, box.bottom + 2, box.w, 40), Pen(19, top=True))
    cards = list(dict.fromkeys(view.hand))
    area = FRect(0, inner.bottom - 262, min(inner.w, len(cards) * 186), 256)
    area.centerx = inner.centerx
    for card, box in spread(cards, area, 180).items():
        paint_stack(canvas, view, card, view.hand.count(card), box, view.prices[card])
    if not cards:
        canvas.text(_("Your hand is empty."), area.inflate(600, 0), Pen(20, theme.FADED, "Italic"))


class SecretsScene(Form):
    """Shown behind the curtain, until the player is done."""

    def __init__(self, app: App, view: View, done: Callable[[], None]) -> None:
        super().__init__(app)
        self._view, self._done = view, done

    def controls(self) -> list[Control]:
        label = _("Open the table to both")
        return [Button(FRect(470, 648, 340, 48), label, self._done, look="primary")]

    def draw_behind(self, canvas: Canvas) -> None:
        canvas.backdrop(f"curtain-{self._view.seat}")
        draw_secrets(canvas, self._view)

    def cancel(self) -> None:
        self._done()


class PeekScene(Scene):
    """Shown only while a key or button is held, and only after a cue to look away."""

    covers_all = False

    def __init__(self, app: App, view: View, names: dict[Seat, str]) -> None:
        super().__init__(app)
        self._view, self._names = view, names
        self._cued_at: float | None = None
        self._showing = False

    def update(self) -> None:
        waited = self._cued_at is not None and self.app.now() - self._cued_at >= CUE_SECONDS
        if waited and not self._showing:
            self._showing = True
            self.app.redraw()

    def draw(self, canvas: Canvas) -> None:
        canvas.dim()
        if self._showing:
            draw_secrets(canvas, self._view)
            return
        assert self._view.to_move
        box = centred(760, 170)
        draw_panel(canvas, box)
        cue = look_away(self._names, self._view.to_move)
        canvas.text(cue, FRect(box.x + 30, box.y + 28, box.w - 60, 64), Pen(44, theme.GOLD, "Bold"))
        canvas.text(
            _("Keep holding."), FRect(box.x, box.y + 100, box.w, 36), Pen(22, face="Italic")
        )
        if self._cued_at is None:
            self._cued_at = self.app.now()

    def key_up(self, code: int) -> None:
        if code == pygame.K_SPACE:
            self.let_go()

    def released(self, point: Point) -> None:
        self.let_go()

    def let_go(self) -> None:
        self.app.close(self)
