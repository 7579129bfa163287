"""The mover's secrets, for when both players watch the table."""

from collections.abc import Callable
from typing import Final

from pygame import FRect

from roanoke_gui.platform.music import Mood
from roanoke_gui.session.help import Help
from roanoke_gui.session.tension import tension
from roanoke_gui.table.layout import spread
from roanoke_gui.table.paint.boards import paint_stack
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen
from roanoke_gui.ui.drawing.pieces import draw_portrait
from roanoke_gui.ui.scene import Scene, Ui
from roanoke_gui.ui.widgets.controls import Button, Control
from roanoke_gui.ui.widgets.form import Form, draw_panel
from rules import View
from rules.base.language import _
from rules.text.nouns import say, villager_name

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

    def __init__(self, ui: Ui, view: View, done: Callable[[], None]) -> None:
        super().__init__(ui)
        self._view, self._done = view, done

    def music(self) -> Mood:
        return Mood("table", tension(self._view))

    def subject(self) -> View:
        return self._view

    def controls(self) -> list[Control]:
        label = _("Open the table to both")
        return [Button(FRect(470, 648, 340, 48), label, self._done, look="primary")]

    def draw_behind(self, canvas: Canvas) -> None:
        canvas.backdrop(f"curtain-{self._view.seat}")
        draw_secrets(canvas, self._view)

    def cancel(self) -> None:
        self._done()


class HeldSecrets(Scene):
    """Shown over the open table, with a hint if one was asked for."""

    def __init__(self, ui: Ui, view: View, helper: Help | None) -> None:
        super().__init__(ui)
        self._view, self._help = view, helper
        if helper:
            helper.ask_for_hint()

    def update(self) -> None:
        if self._help and self._help.update():
            self.ui.redraw()

    def draw(self, canvas: Canvas) -> None:
        canvas.dim()
        draw_secrets(canvas, self._view)
        if self._help:
            box = FRect(_PANEL.x, _PANEL.bottom + 10, _PANEL.w, 66)
            draw_panel(canvas, box)
            canvas.text(self._help.hint_line(), box.inflate(-40, -14), Pen(21, theme.GOLD))
