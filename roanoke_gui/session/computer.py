"""Sitting with the computer: no curtain, and the person's board stays at the bottom."""

from __future__ import annotations

from concurrent.futures import Future
from typing import TYPE_CHECKING, Final

from roanoke_gui.session.chair import Chair
from roanoke_gui.session.match import Match
from roanoke_gui.session.sitting import Sitting
from roanoke_gui.session.thinking import think
from roanoke_gui.table.scene import TableScene
from rules import Move
from rules.base.terms import SEATS, Seat
from rules.bots import Bot, make_bot

if TYPE_CHECKING:
    from roanoke_gui.app.shell import App

BREATH_SECONDS: Final = 0.8  # to take in a turn before the next, or the ending, covers it


class ComputerSitting(Sitting):
    """A computer's turn is shown only once it is whole, so that its pauses tell nothing."""

    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app, match)
        levels = match.record.computer
        self._bots = {seat: make_bot(level, match.record.seed) for seat, level in levels.items()}
        self._person = next((seat for seat in SEATS if seat not in levels), None)
        self._thought: Future[tuple[Bot, Move]] | None = None
        self._still_since = app.now()

    def begin(self) -> None:
        self.chair = Chair(self.match, self._person or "witch", self.changed, not self._person)
        self.app.show(ComputerTable(self.app, self.chair, self))
        if self.match.to_move == self._person:
            self.replay_last_turn()
        self.changed()

    def drop_curtain(self) -> None:
        if self.match.to_move is None:
            self.show_ending()

    def changed(self) -> None:
        assert self.chair
        if self.match.to_move is None:
            self.show_ending()
            return
        self._show()
        self._think_on()

    @property
    def can_concede(self) -> bool:
        return self._person is not None

    def concede(self) -> None:
        self._thought = None
        super().concede()

    def tick(self, moving: bool) -> None:
        """Called every frame while the table is on top, so a dialog pauses the computer."""
        if moving:
            self._still_since = self.app.now()
        if self._thought:
            self._take_thought(self._thought)
        elif self.app.now() - self._still_since >= BREATH_SECONDS:
            self.drop_curtain()
            self._think_on()

    def _take_thought(self, thought: Future[tuple[Bot, Move]]) -> None:
        seat: Seat | None = self.match.to_move
        if seat is None or not thought.done():
            return
        self._thought = None
        if not thought.cancelled():
            self._bots[seat], move = thought.result()
            self.match.choose([move], undoable=False)
        if self.match.to_move == seat:
            self._think_on()
        else:
            self._show()

    def _think_on(self) -> None:
        seat = self.match.to_move
        if seat and seat in self._bots and not self._thought:
            self._thought = self.app.worker.submit(think, self._bots[seat], self.match.view(seat))

    def _show(self) -> None:
        assert self.chair
        if self._person and self.match.to_move == self._person:
            self.match.answer_the_obvious(self.app.settings.accept_influence)
        self.chair.refresh()
        self._still_since = self.app.now()


class ComputerTable(TableScene):
    def __init__(self, app: App, chair: Chair, sitting: ComputerSitting) -> None:
        super().__init__(app, chair, sitting.open_menu, sitting.drop_curtain)
        self._tick = sitting.tick

    def update(self) -> None:
        self._tick(self.moving)
        super().update()
