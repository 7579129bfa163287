"""The mover's secrets, for when both players watch the table."""

from collections.abc import Callable
from typing import Final

from pygame import FRect

from roanoke_gui.platform.music import Mood
from roanoke_gui.session.help import Help
from roanoke_gui.session.tension import tension
from roanoke_gui.table.board_layout import NEAR_BAND
from roanoke_gui.table.layout import lay_out, spread
from roanoke_gui.table.paint.boards import paint_stack
from roanoke_gui.table.paint.village import draw_mark
from roanoke_gui.table.places import Place
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen
from roanoke_gui.ui.drawing.materials import draw_frame, draw_well
from roanoke_gui.ui.drawing.pieces import draw_portrait
from roanoke_gui.ui.scene import Scene, Ui
from roanoke_gui.ui.widgets.controls import Button, Control
from roanoke_gui.ui.widgets.form import Form, draw_panel
from rules import View
from rules.base.language import _
from rules.text.nouns import say, villager_name

_PANEL: Final = FRect(60, 40, 1160, 590)
HELD_PANEL: Final = NEAR_BAND.move_to(h=260)  # over the boards, so the village stays in sight


def _known(view: View) -> tuple[str, tuple[str, ...]]:
    """A heading, and the villagers that it speaks of."""
    if view.witch_is:
        name = villager_name(view.setup, view.witch_is)
        return say(_("You are {villager}"), villager=name), (view.witch_is,)
    if view.cleared:
        return _("You have cleared these villagers"), view.cleared
    return _("You have cleared nobody yet"), ()


def _draw_hand(canvas: Canvas, view: View, room: FRect, widest: float) -> None:
    cards = list(dict.fromkeys(view.hand))
    area = room.move_to(w=min(room.w, len(cards) * (widest + 6)), centerx=room.centerx)
    for card, box in spread(cards, area, widest).items():
        paint_stack(canvas, view, card, view.hand.count(card), box, view.prices[card])
    if not cards:
        canvas.text(_("Your hand is empty."), room, Pen(20, theme.FADED, "Italic"))


def _draw_secrets(canvas: Canvas, view: View) -> None:
    draw_panel(canvas, _PANEL)
    inner, (heading, known) = _PANEL.inflate(-60, -40), _known(view)
    canvas.text(heading, FRect(inner.x, inner.y, inner.w, 44), Pen(32, theme.GOLD, "Bold"))
    side = 190 if view.witch_is else 142
    left = inner.centerx - (len(known) * (side + 12) - 12) / 2
    for number, villager in enumerate(known):
        box = FRect(left + number * (side + 12), inner.y + 56, side, side * 1.04)
        draw_portrait(canvas, view.setup, villager, box, view.villagers[villager].dead)
        if not view.witch_is:
            name = say("{name:bare}", name=villager_name(view.setup, villager))
            canvas.text(name, FRect(box.x, box.bottom + 2, box.w, 40), Pen(19, top=True))
    _draw_hand(canvas, view, FRect(inner.x, inner.bottom - 262, inner.w, 256), 180)


def _draw_held_secrets(canvas: Canvas, view: View) -> None:
    draw_frame(canvas, HELD_PANEL)
    inner, (heading, known) = HELD_PANEL.inflate(-44, -40), _known(view)
    canvas.text(heading, FRect(inner.x, inner.y, 250, 56), Pen(23, theme.GOLD, "Bold", leading=1.0))
    side, village = 160 if view.witch_is else 58, lay_out(view, "witch")
    for number, villager in enumerate(known):
        left = inner.x + (45 if view.witch_is else number % 4 * 64)
        box = FRect(left, inner.y + 60 + number // 4 * 64, side, side)
        draw_portrait(canvas, view.setup, villager, box, view.villagers[villager].dead)
        card = village[Place("villager", villager)]
        draw_mark(canvas, card, "witch" if view.witch_is else "tick")
    _draw_hand(canvas, view, FRect(inner.x + 266, inner.y + 2, inner.w - 266, inner.h - 4), 150)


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
        _draw_secrets(canvas, self._view)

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
        _draw_held_secrets(canvas, self._view)
        if self._help:
            bar = lay_out(self._view, "witch")[Place("panel", "prompt")]
            draw_well(canvas, bar, line=theme.GOLD)
            canvas.text(
                self._help.hint_line(), bar.inflate(-30, -4), Pen(20, theme.GOLD, leading=1.0)
            )
