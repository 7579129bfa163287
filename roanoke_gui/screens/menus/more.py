"""All that is one step away from the title menu."""

import math
from collections.abc import Callable
from functools import partial
from typing import Final, NamedTuple

from pygame import FRect

from roanoke_gui.screens.routes import Routes
from roanoke_gui.ui.drawing.canvas import Canvas
from roanoke_gui.ui.scene import Ui
from roanoke_gui.ui.widgets.controls import Button, Control
from roanoke_gui.ui.widgets.form import Dialog, centred, column, split
from roanoke_gui.ui.widgets.tiles import Tile
from rules.base.language import _

_ROWS: Final = 2
_TILE: Final = (224, 186)
_GAP: Final = 14


class _Way(NamedTuple):
    label: str
    picture: str
    follow: Callable[[], object]


class MoreScene(Dialog):
    """It widens with its tiles; the window has room for ten."""

    paper = True

    def __init__(self, ui: Ui, go: Routes) -> None:
        super().__init__(ui, FRect())
        self._go = go
        self._across = math.ceil(len(self._ways()) / _ROWS)
        self.box = centred(50 + self._across * (_TILE[0] + _GAP), 146 + _ROWS * (_TILE[1] + _GAP))

    def title(self) -> str:
        return _("More")

    def _ways(self) -> list[_Way]:
        go = self._go
        return [
            _Way(_("Campaigns"), "scenarios/fever-year", go.campaigns),
            _Way(_("Daily puzzle"), "cards/crossroads", go.daily_puzzles),
            _Way(_("Puzzles"), "cards/tangled-paths", partial(go.lesson_list, "puzzles")),
            _Way(_("Decks"), "cards/sleight-of-hand", go.decks),
            _Way(_("Rules"), "scenarios/default", go.reference),
            _Way(_("Games by post"), "seatings/by-post", go.games_by_post),
            _Way(_("Saved games"), "cards/record-room", go.saved_games),
            _Way(_("Finished games"), "cards/town-crier", go.finished_games),
            _Way(_("Record book"), "cards/parish-scribe", go.record_book),
        ]

    def controls(self) -> list[Control]:
        ways, tiles = self._ways(), list[Control]()
        for number, row in enumerate(column(self.box.move(0, 76).move_to(h=_TILE[1]), _ROWS, _GAP)):
            some = ways[number * self._across :][: self._across]
            row.w = len(some) * (_TILE[0] + _GAP) - _GAP
            row.centerx = self.box.centerx
            tiles += (
                Tile(box, way.label, way.follow, picture=way.picture)
                for box, way in zip(split(row, len(some), _GAP), some, strict=True)
            )
        return [*tiles, Button(self.footer(1)[0], _("Back"), self.cancel)]

    def draw(self, canvas: Canvas) -> None:
        """It waits unseen under whatever it has opened."""
        if self.ui.scene is self:
            super().draw(canvas)
