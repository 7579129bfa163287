"""Who is at the screen, and so which scene is shown: the curtain, the table or the ending."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from roanoke_gui.screens.play.curtain import Behind, CurtainScene
from roanoke_gui.screens.play.ending import EndingScene
from roanoke_gui.screens.play.game_menu import GameMenu
from roanoke_gui.session.chair import Chair
from roanoke_gui.session.match import Match
from roanoke_gui.table.scene import TableScene
from roanoke_gui.ui.widgets.question import Answer
from rules.base.language import _
from rules.base.terms import Seat

if TYPE_CHECKING:
    from roanoke_gui.app.shell import App


class Sitting:
    """Two people who take turns at one screen."""

    def __init__(self, app: App, match: Match) -> None:
        self.app, self.match = app, match
        self.chair: Chair | None = None  # empty while the curtain is down
        self._replayed_in = 0  # the turn in which the one before it was last replayed

    def begin(self) -> None:
        self.drop_curtain()

    def drop_curtain(self) -> None:
        self.chair = None
        if seat := self.match.to_move:
            self.show_curtain(seat, self.lift, self.behind_the_curtain())
        else:
            self.show_ending()

    def behind_the_curtain(self) -> Behind:
        return "turn"

    def show_curtain(self, seat: Seat, lift: Callable[[], None], behind: Behind) -> None:
        names, onlooker = self.match.names, self.match.view("onlooker")
        self.app.speaker.play("curtain")
        self.app.show(CurtainScene(self.app, seat, names, lift, self.open_menu, behind, onlooker))

    def lift(self) -> None:
        assert self.match.to_move
        self.sit(self.match.to_move)
        self.replay_last_turn()
        self.changed()

    def replay_last_turn(self) -> None:
        """Once, and not in mid-turn, where it would look as if moves had been lost."""
        table = self.app.scene
        if self.chair and isinstance(table, TableScene):
            if self.chair.view.turn != self._replayed_in and not self.chair.view.this_turn:
                table.replay()
            self._replayed_in = self.chair.view.turn

    def sit(self, seat: Seat) -> None:
        self.chair = Chair(self.match, seat, self.changed)
        self.app.show(self.table(self.chair))

    def table(self, chair: Chair) -> TableScene:
        return TableScene(self.app, chair, self.open_menu, self.drop_curtain)

    def changed(self) -> None:
        """Called after anything that the seated player does to the match."""
        if self.chair and self.chair.seat == self.match.to_move:
            self.match.answer_the_obvious(self.app.settings.accept_influence)
        if self.chair and self.chair.seat == self.match.to_move:
            self.chair.refresh()
        else:
            self.drop_curtain()

    def open_menu(self) -> None:
        if self.match.to_move is None:
            self.show_ending()
        else:
            concede = self.concede if self.can_concede else None
            review = self.review if self.chair else None
            self.app.open(GameMenu(self.app, concede, self._switches, review))

    def _switches(self) -> list[Answer]:
        record = self.match.record
        switches: list[Answer] = [
            (_("Turn help off") if record.help else _("Turn help on"), self._switch_help)
        ]
        if not record.computer:
            label = _("Use the full curtain") if record.both_watching else _("Let both watch")
            switches.append((label, self._switch_seating))
        return switches

    def _switch_help(self) -> None:
        self.match.amend(help=not self.match.record.help)
        if self.chair and self.chair.view.decision:
            self.chair.refresh()

    def _switch_seating(self) -> None:
        self.match.amend(both_watching=not self.match.record.both_watching)
        self.match.unasked_play = None
        self.app.go.play(self.match)

    @property
    def can_concede(self) -> bool:
        return self.chair is not None

    def concede(self) -> None:
        assert self.chair
        self.match.concede(self.chair.seat)
        self.changed()

    def show_ending(self) -> None:
        view = self.match.view("onlooker")
        self.app.speaker.play("win-witch" if view.winner == "witch" else "win-hunter")
        self.app.show(EndingScene(self.app, view, self.match.names, self.rematch, self.retell))

    def retell(self) -> None:
        self.app.go.retold(self.match)

    def review(self) -> None:
        assert self.chair
        self.app.go.review(self.chair.views_so_far(), self.match.names)

    def rematch(self, swap_sides: bool) -> None:
        self.app.go.play(self.match.rematch(swap_sides))
