"""Setting up a game: its scenario and its players."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from roanoke_gui.drawing import theme
from roanoke_gui.drawing.canvas import Canvas, Pen
from roanoke_gui.drawing.lettering import GLYPH
from roanoke_gui.play.match import Match
from roanoke_gui.widgets.controls import Button, Control, TextField
from roanoke_gui.widgets.form import Dialog, centred, split
from rules.content.library import stock_library
from rules.game import new_game
from rules.terms import SEATS, Seat
from rules.text.language import _, pgettext
from rules.text.nouns import say, seat_name

if TYPE_CHECKING:
    from roanoke_gui.app import App


class NewGameScene(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app, centred(1000, 420))
        self._library = stock_library()
        self._scenario = "welcome"
        self._names: dict[Seat, str] = dict.fromkeys(SEATS, "")
        self._seats = split(FRect(self.box.x + 30, self.box.y + 250, self.box.w - 60, 42), 2, 30)
        self.focus = len(self.controls()) - 1

    def title(self) -> str:
        return _("New game")

    def controls(self) -> list[Control]:
        scenarios = self._library.scenarios
        row = FRect(self.box.x + 30, self.box.y + 78, self.box.w - 60, 112)
        controls: list[Control] = [
            Button(
                box,
                pgettext("scenario", scenario.name),
                partial(setattr, self, "_scenario", scenario_id),
                look="chosen" if scenario_id == self._scenario else "plain",
                note=pgettext("scenario", scenario.summary),
            )
            for box, (scenario_id, scenario) in zip(
                split(row, len(scenarios)), scenarios.items(), strict=True
            )
        ]
        for seat, box in zip(SEATS, self._seats, strict=True):
            rename = partial(self._names.__setitem__, seat)
            controls.append(TextField(box, _("Name (optional)"), self._names[seat], rename))
        back, start = self.footer(2)
        controls.append(Button(back, _("Back"), self.cancel))
        controls.append(Button(start, _("Start"), self._start, look="primary"))
        return controls

    def draw_behind(self, canvas: Canvas) -> None:
        super().draw_behind(canvas)
        for seat, box in zip(SEATS, self._seats, strict=True):
            heading = f"{GLYPH[f'pawn-{seat}']} {say('{who}', who=seat_name(seat))}"
            pen = Pen(22, theme.PAPER, "Bold", "left")
            canvas.text(heading, FRect(box.x, box.y - 38, box.w, 32), pen)

    def _start(self) -> None:
        names = {seat: name.strip() for seat, name in self._names.items()}
        self.app.go.play(Match(new_game(self._library.setup(self._scenario)), names))
