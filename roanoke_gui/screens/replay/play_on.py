"""Taking a finished game up again at one of its steps, against the computer."""

from collections.abc import Callable
from functools import partial
from typing import Final

from pygame import FRect

from roanoke_gui.screens.menus.opponents import about_level, level_tiles
from roanoke_gui.session.match import Match
from roanoke_gui.session.names import Level
from roanoke_gui.session.record import Record
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen
from roanoke_gui.ui.scene import Ui
from roanoke_gui.ui.widgets.choosers import Chooser
from roanoke_gui.ui.widgets.controls import Button, Control, Toggle
from roanoke_gui.ui.widgets.form import Dialog, centred
from rules import Game
from rules.base.language import _
from rules.base.terms import OPPONENT, SEATS, Seat
from rules.text.nouns import say, seat_name

_USUAL_LEVEL: Final[Level] = "skilled"


class PlayOnScene(Dialog):
    paper = True

    def __init__(
        self,
        ui: Ui,
        game: Game,
        record: Record,
        seat: Seat,
        play: Callable[[Match], None],
        sets_a_game_aside: bool,
    ) -> None:
        """`game` is at the step, `record` is the finished game's, and `seat` is offered first."""
        super().__init__(ui, centred(740, 510))
        self._game, self._record, self._play = game, record, play
        self._sets_a_game_aside = sets_a_game_aside
        self._turn = game.view("onlooker").turn
        self._seat, self._help = seat, record.help
        self._level = next(iter(record.computer.values()), _USUAL_LEVEL)
        self._focus_on_start()

    def title(self) -> str:
        return _("Play on from turn {turn}").format(turn=self._turn)

    def _row(self, top: float, height: float) -> FRect:
        return FRect(self.box.x + 40, self.box.y + top, self.box.w - 80, height)

    def _focus_on_start(self) -> None:
        self.focus = len(self.controls()) - 1

    def controls(self) -> list[Control]:
        sides = {seat: say("{who}", who=seat_name(seat)) for seat in SEATS}
        helping = _("Help: warnings before a losing move, and hints")
        back, start = self.footer(2)
        return [
            *level_tiles(self._row(76, 140), {self._level}, self._choose_level),
            Chooser(
                self._row(268, 44),
                _("Your side"),
                sides,
                self._seat,
                partial(setattr, self, "_seat"),
            ),
            Toggle(self._row(320, 38), helping, self._help, partial(setattr, self, "_help")),
            Button(back, _("Back"), self.cancel),
            Button(start, _("Start"), self._start, look="primary"),
        ]

    def _choose_level(self, level: Level) -> None:
        self._level = level
        self._focus_on_start()

    def draw_behind(self, canvas: Canvas) -> None:
        super().draw_behind(canvas)
        canvas.text(about_level(self._level), self._row(222, 40), Pen(20, theme.SEPIA, "Italic"))
        words = _(
            "This is practice: you have seen how it ends, so the result is not counted. "
            "The computer knows only what its side knew."
        )
        if self._sets_a_game_aside:
            words = " ".join([words, _("Your unfinished game is kept.")])
        canvas.text(words, self._row(366, 70), Pen(18, theme.SEPIA, "Italic"))

    def _start(self) -> None:
        seat, before = self._seat, self._record
        record = Record(
            names={} if seat in before.computer else {seat: before.names[seat]},
            computer={OPPONENT[seat]: self._level},
            help=self._help,
            played_on=self._turn,
        )
        self._play(Match(self._game.clone(), record=record))
