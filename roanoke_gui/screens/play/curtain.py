"""The curtain. It is given only what an onlooker knows, and so can show no secret."""

from collections.abc import Callable
from typing import Final

from pygame import FRect

from roanoke_gui.platform.music import Mood
from roanoke_gui.screens.play.briefing import briefing_box, draw_briefing
from roanoke_gui.session.names import full_name
from roanoke_gui.session.showing import ShowCurtain
from roanoke_gui.session.tension import tension
from roanoke_gui.ui.actions import Press
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen, Point
from roanoke_gui.ui.drawing.materials import draw_divider
from roanoke_gui.ui.scene import Ui
from roanoke_gui.ui.widgets.controls import Button, ButtonLook, Control
from roanoke_gui.ui.widgets.form import Form
from rules import View
from rules.base.language import _
from rules.base.terms import OPPONENT, Seat
from rules.text.nouns import say, seat_name

DEAF_SECONDS: Final = 0.5
_DEAF_SECONDS_IF_SUDDEN: Final = 1.5  # the mover may still be pressing Enter for the step before


def look_away(names: dict[Seat, str], mover: Seat) -> str:
    waiting = OPPONENT[mover]
    if names[waiting]:
        return _("{name}, look away.").format(name=names[waiting])
    return say(_("{who:bare}, look away."), who=seat_name(waiting))


class CurtainScene(Form):
    def __init__(
        self,
        ui: Ui,
        shown: ShowCurtain,
        names: dict[Seat, str],
        lift: Callable[[], None],
        open_menu: Callable[[], None],
        briefed: bool = False,
    ) -> None:
        super().__init__(ui)
        self.seat, self._names = shown.seat, names
        self._lift, self._open_menu = lift, open_menu
        self._behind, self._briefed = shown.behind, briefed
        self._top = 518 if briefed else 342  # of the words
        self._onlooker = shown.view
        self._shown_at: float | None = None
        self._greyed = shown.behind == "sudden-choice"

    def music(self) -> Mood:
        return Mood("table", tension(self._onlooker))

    def subject(self) -> View:
        return self._onlooker

    def topic(self) -> str:
        return "turn"

    def controls(self) -> list[Control]:
        label = say(_("I am {who}"), who=seat_name(self.seat))
        if self._behind == "open-table":
            label = _("Show the table")
        look: ButtonLook = "disabled" if self._greyed else "primary"
        return [Button(FRect(500, self._top + 134, 280, 52), label, self._lift, look=look)]

    def update(self) -> None:
        if self._greyed and not self._deaf:
            self._greyed = False
            self.ui.redraw()

    def _heading_and_aside(self) -> tuple[str, str]:
        who = seat_name(self.seat)
        if self._behind == "open-table":
            return say(_("It is {who}’s turn."), who=who), _("Both of you may look.")
        words = (
            _("Pass the screen to {who}") if self._behind == "turn" else _("For {who}’s eyes only")
        )
        return say(words, who=who), look_away(self._names, self.seat)

    def draw_behind(self, canvas: Canvas) -> None:
        canvas.backdrop(f"curtain-{self.seat}")
        if self._briefed:
            setup = self._onlooker.setup
            draw_briefing(canvas, setup, briefing_box(canvas, setup).move_to(bottom=self._top - 14))
        heading, aside = self._heading_and_aside()
        line = FRect(280, self._top, 720, 56)
        canvas.text(heading, line, Pen(46, face="Bold"))
        if self._names[self.seat]:
            name = full_name(self._names, self.seat)
            canvas.text(name, line.move(0, 56).move_to(h=32), Pen(25, theme.GOLD))
        else:
            draw_divider(canvas, line.move(0, 70).inflate(-380, 0), theme.GOLD)
        canvas.text(aside, line.move(0, 90).move_to(h=30), Pen(22, theme.OLD_PAPER, "Italic"))
        # Counted from the first picture: presses queue up while a slow one is being drawn.
        if self._shown_at is None:
            self._shown_at = self.ui.now()

    @property
    def _deaf(self) -> bool:
        seconds = _DEAF_SECONDS_IF_SUDDEN if self._behind == "sudden-choice" else DEAF_SECONDS
        return self._shown_at is None or self.ui.now() - self._shown_at < seconds

    def action_down(self, press: Press) -> None:
        if not self._deaf and press.means("confirm", "back"):
            super().action_down(press)

    def pressed(self, point: Point) -> None:
        if not self._deaf:
            super().pressed(point)

    def cancel(self) -> None:
        self._open_menu()
