"""Puts on the screen whatever the session shows: the curtain, the table or the ending."""

from collections.abc import Callable
from functools import partial

from roanoke_gui.screens.notebook.scene import NotebookScene
from roanoke_gui.screens.play.curtain import CurtainScene, look_away
from roanoke_gui.screens.play.ending import EndingScene
from roanoke_gui.screens.play.ending_words import ending_scene
from roanoke_gui.screens.play.game_menu import GameMenu
from roanoke_gui.screens.play.peek import PeekScene
from roanoke_gui.screens.play.secrets import HeldSecrets, SecretsScene
from roanoke_gui.screens.reference.discards import DiscardsScene
from roanoke_gui.screens.reference.full_log import FullLogScene
from roanoke_gui.screens.reference.goals_scene import GoalsScene
from roanoke_gui.screens.reference.topics import topic_at_hand
from roanoke_gui.screens.routes import Routes
from roanoke_gui.session.help import Help
from roanoke_gui.session.seat_handle import SeatHandle
from roanoke_gui.session.session import Session
from roanoke_gui.session.showing import ShowCurtain, ShowEnding, ShowSecrets, ShowTable
from roanoke_gui.table.display import TableDisplay
from roanoke_gui.table.links import Links
from roanoke_gui.table.note import Layer
from roanoke_gui.table.paint.ahead import paint_behind_curtain
from roanoke_gui.table.scene import TableScene
from roanoke_gui.ui.actions import Action
from roanoke_gui.ui.drawing import art
from roanoke_gui.ui.scene import Scene, Ui


class Presenter:
    """The same for every way to play. A lesson brings its own curtain, menu and last page."""

    def __init__(
        self, ui: Ui, go: Routes, session: Session, layer: Callable[[TableDisplay], Layer]
    ) -> None:
        self.ui, self.go, self.session, self._layer = ui, go, session, layer
        self._seat: SeatHandle | None = None  # of the table on the screen
        self._table: TableScene | None = None
        self._briefing_due = False

    def begin(self, briefed: bool = False) -> None:
        """If `briefed`, the first curtain says what this game changes."""
        self._briefing_due = briefed
        self.session.on_change, self.session.on_notice = self.present, self._notify
        self.session.begin()

    def _notify(self, text: str) -> None:
        """A notice about a move waits for its picture."""
        if self._table:
            self._table.animator.afterwards(partial(self.ui.notify, text))
        else:
            self.ui.notify(text)

    def present(self) -> None:
        shown, seat, self._seat = self.session.showing, self._seat, None
        table, self._table = self._table, None
        if shown.view.ending:  # the last move is yet to be played out
            art.expect_scene(ending_scene(shown.view.ending), self.ui.canvas.scene_size)
        match shown:
            case ShowTable() if seat and seat.shown.is_same_table(shown):
                seat.shown, self._seat, self._table = shown, seat, table
                self.ui.redraw()
            case ShowTable():
                self._set_table(shown)
            case ShowCurtain():
                self.ui.speaker.play("curtain")
                self.ui.show(self.curtain(shown))
                self._paint_ahead(shown)
            case ShowSecrets(view):
                self.ui.show(SecretsScene(self.ui, view, self.session.lift_curtain))
            case ShowEnding():
                self.ui.show(page := self.ending(shown))
                if isinstance(page, EndingScene):
                    self.go.look_up_records(self.session.match, page.add_to_remark)

    def _paint_ahead(self, shown: ShowCurtain) -> None:
        if shown.behind == "turn":
            match, view = self.session.match, shown.view
            if view.past_turns and not view.this_turn:  # it will open with a replay
                view = match.view_before_last_turn("onlooker")
            paint_behind_curtain(self.ui, view, shown.seat, match.names)

    def curtain(self, shown: ShowCurtain) -> Scene:
        session, briefed, self._briefing_due = self.session, self._briefing_due, False
        return CurtainScene(
            self.ui, shown, session.match.names, session.lift_curtain, self.menu, briefed
        )

    def ending(self, shown: ShowEnding) -> Scene:
        self.ui.speaker.play("win-witch" if shown.view.winner == "witch" else "win-hunter")
        here = [seat for seat, player in self.session.players.items() if player.is_here]
        reader = here[0] if len(here) == 1 else None
        return EndingScene(self.ui, self.go, shown.view, self.session.match, reader)

    def menu(self) -> None:
        if not self.session.skip_to_ending():
            self.ui.open(GameMenu(self.ui, self.go, self.session, self._seat))

    def notebook(self, seat: SeatHandle) -> None:
        self.ui.open(NotebookScene(self.ui, seat.view, seat.notes, seat.write_notes))

    def _set_table(self, shown: ShowTable) -> None:
        ui = self.ui
        self._seat = seat = SeatHandle(self.session, shown)
        links = Links(
            menu=self.menu,
            curtain=self.session.drop_curtain,
            rules=self.go.reference,
            topic=topic_at_hand,
            goals=lambda: ui.open(GoalsScene(ui, seat.view)),
            log=lambda: ui.open(FullLogScene(ui, seat.view)),
            discards=lambda owner: ui.open(DiscardsScene(ui, seat.view, owner)),
            notebook=partial(self.notebook, seat),
            peek=partial(self._peek, seat),
        )
        self._table = table = TableScene(ui, seat, links, self._layer)
        ui.show(table)
        if shown.since:
            ui.speaker.play("curtain")  # for whoever is looking away
            table.animator.come_from(shown.since)
        elif shown.replays and not shown.view.this_turn:
            table.replay()  # not in mid-turn, where it would look as if moves had been lost

    def _peek(self, seat: SeatHandle, held: Action) -> None:
        """With both watching: show the mover's secrets, notebook or hint while it is held."""
        ui, match = self.ui, self.session.match
        view = match.movers_view()
        shown: Scene
        if held == "notebook":
            notes = match.notes_of(view.seat)
            shown = NotebookScene(ui, view, notes, seat.write_notes, can_type=False)
        else:
            helper = Help(self.session.worker, view, match.record.seed) if held == "hint" else None
            shown = HeldSecrets(ui, view, helper)
        ui.open(PeekScene(ui, look_away(match.names, seat.shown.actor), held, shown))
