"""Setting up a game: its scenario and its players."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Final, Literal, get_args

from pygame import FRect

from roanoke_gui import content
from roanoke_gui.drawing import theme
from roanoke_gui.drawing.canvas import Canvas, Pen
from roanoke_gui.drawing.lettering import GLYPH
from roanoke_gui.play.match import Match
from roanoke_gui.play.names import Level, computer_name
from roanoke_gui.play.record import Record
from roanoke_gui.widgets.choosers import Chooser
from roanoke_gui.widgets.controls import Button, Control, TextField, Toggle
from roanoke_gui.widgets.form import Dialog, centred, split
from rules.game import new_game
from rules.terms import SEATS, Seat
from rules.text.language import N_, _, pgettext
from rules.text.nouns import say, seat_name

if TYPE_CHECKING:
    from roanoke_gui.app import App

Player = Level | Literal["person"]
_ABOUT: Final[dict[Level, str]] = {
    "random": N_("The computer makes any legal move."),
    "novice": N_("The computer plays simply, and makes mistakes."),
    "skilled": N_("The computer plans its turn, bluffs, and reads the table."),
    "expert": N_("The computer thinks longer, and misses little."),
}


class NewGameScene(Dialog):
    def __init__(self, app: App, scenario: str, computer: dict[Seat, Level]) -> None:
        super().__init__(app, centred(1100, 560))
        self._library = content.library()
        self._scenario = scenario
        self._players: dict[Seat, Player] = {seat: computer.get(seat, "person") for seat in SEATS}
        self._names: dict[Seat, str] = dict.fromkeys(SEATS, "")
        self._both_watching, self._help = False, True
        self._seats = split(FRect(self.box.x + 30, self.box.y + 240, self.box.w - 60, 38), 2, 30)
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
            controls += self._seat_controls(seat, box)
        left, right = (box.move(0, 130) for box in self._seats)
        helping = _("Help: warnings before a losing move, and hints")
        controls.append(Toggle(left, helping, self._help, partial(setattr, self, "_help")))
        if not self._computer:
            watch = partial(setattr, self, "_both_watching")
            controls.append(
                Toggle(
                    right,
                    _("Both watch the table; the curtain falls only for cards"),
                    self._both_watching,
                    watch,
                )
            )
        back, start = self.footer(2)
        controls.append(Button(back, _("Back"), self.cancel))
        controls.append(Button(start, _("Start"), self._start, look="primary"))
        return controls

    def _seat_controls(self, seat: Seat, box: FRect) -> list[Control]:
        players: dict[Player, str] = {"person": _("Person")}
        players |= {level: computer_name(level) for level in get_args(Level)}
        choose = partial(self._players.__setitem__, seat)
        controls: list[Control] = [Chooser(box, "", players, self._players[seat], choose)]
        if self._players[seat] == "person":
            rename = partial(self._names.__setitem__, seat)
            field = TextField(box.move(0, 50), _("Name (optional)"), self._names[seat], rename)
            controls.append(field)
        return controls

    @property
    def _computer(self) -> dict[Seat, Level]:
        return {seat: player for seat, player in self._players.items() if player != "person"}

    def draw_behind(self, canvas: Canvas) -> None:
        super().draw_behind(canvas)
        for seat, box in zip(SEATS, self._seats, strict=True):
            heading = f"{GLYPH[f'pawn-{seat}']} {say('{who}', who=seat_name(seat))}"
            pen = Pen(22, theme.PAPER, "Bold", "left")
            canvas.text(heading, FRect(box.x, box.y - 38, box.w, 32), pen)
            if level := self._computer.get(seat):
                about = Pen(17, theme.OLD_PAPER, "Italic", "left")
                canvas.text(_(_ABOUT[level]), box.move(0, 50), about)

    def _start(self) -> None:
        record = Record(
            names={seat: name.strip() for seat, name in self._names.items()},
            computer=self._computer,
            both_watching=self._both_watching and not self._computer,
            help=self._help,
        )
        self.app.go.play(Match(new_game(self._library.setup(self._scenario)), record=record))
