"""How the game was won, and who the witch was."""

from typing import Final

from pygame import FRect

from roanoke_gui.platform.music import Mood
from roanoke_gui.screens.routes import Routes
from roanoke_gui.session.match import Match
from roanoke_gui.session.names import full_name
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen
from roanoke_gui.ui.drawing.pieces import draw_portrait
from roanoke_gui.ui.scene import Ui
from roanoke_gui.ui.widgets.controls import Button, Control
from roanoke_gui.ui.widgets.form import Form, column, draw_panel
from roanoke_gui.ui.widgets.question import Answer
from rules import View
from rules.base.language import N_, _
from rules.base.terms import OPPONENT, Ending
from rules.text.nouns import NO_BREAK, say, seat_name, villager_name

_HOW: Final[dict[Ending, str]] = {
    "ritual": N_("The witch gathered the favors and held the ritual, on turn {turn}."),
    "three-innocents": N_("The hunter put a third innocent to death, on turn {turn}."),
    "witch-killed": N_("The hunter found and eliminated the witch, on turn {turn}."),
    "all-cleared": N_("The hunter cleared the last of the eight innocents, on turn {turn}."),
    "conceded": N_("{loser} gave up, on turn {turn}."),
}
_PANEL: Final = FRect(60, 44, 480, 632)


class EndingScene(Form):
    def __init__(self, ui: Ui, go: Routes, view: View, match: Match) -> None:
        super().__init__(ui)
        self._go, self.view, self._match, self._names = go, view, match, match.names

    def music(self) -> Mood:
        return Mood("witch-wins" if self.view.winner == "witch" else "hunter-wins")

    def subject(self) -> View:
        return self.view

    def entries(self) -> list[Answer]:
        return [
            (
                _("The game retold"),
                lambda: self._go.replay(self._match),
            ),  # first: a stray Enter sweeps nothing away
            (_("Rematch, with sides swapped"), lambda: self._go.play(self._match.rematch(True))),
            (_("Rematch, on the same sides"), lambda: self._go.play(self._match.rematch(False))),
            (_("Title menu"), self._go.title),
        ]

    def controls(self) -> list[Control]:
        entries = self.entries()
        first = FRect(_PANEL.x + 60, _PANEL.bottom - 18 - 48 * len(entries), _PANEL.w - 120, 40)
        boxes = column(first, len(entries), gap=8)
        return [
            Button(box, label, action, look="primary" if box is boxes[0] else "plain")
            for box, (label, action) in zip(boxes, entries, strict=True)
        ]

    def draw_behind(self, canvas: Canvas) -> None:
        view, inner = self.view, _PANEL.inflate(-56, 0)
        assert view.winner and view.ending and view.witch_is
        canvas.backdrop(f"ending-{view.ending}")
        draw_panel(canvas, _PANEL)
        heading = say(_("{who} wins"), who=seat_name(view.winner))
        canvas.text(heading, FRect(inner.x, 62, inner.w, 52), Pen(44, theme.GOLD, "Bold"))
        if self._names[view.winner]:
            pen = Pen(21, face="SemiBold")
            name = canvas.elide(full_name(self._names, view.winner), inner.w, pen)
            canvas.text(name, FRect(inner.x, 112, inner.w, 26), pen)
        how = say(_(_HOW[view.ending]), turn=view.turn, loser=seat_name(OPPONENT[view.winner]))
        how = NO_BREAK.join(how.rsplit(" ", 1))  # or the turn's number may stand alone on a line
        canvas.text(how, FRect(inner.x, 138, inner.w, 58), Pen(20))
        portrait = FRect(inner.centerx - 98, 204, 196, 204)
        canvas.rect(portrait.inflate(10, 10), theme.PAPER, theme.INK, radius=8)
        draw_portrait(canvas, view.setup, view.witch_is, portrait)
        who = say(_("The witch was {villager}."), villager=villager_name(view.setup, view.witch_is))
        canvas.text(who, FRect(inner.x, 420, inner.w, 34), Pen(25, face="Bold"))

    def cancel(self) -> None:
        self._go.title()
