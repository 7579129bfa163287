"""The menu of a game in progress."""

from collections.abc import Callable
from functools import partial

from roanoke_gui.screens.routes import Routes
from roanoke_gui.session.names import full_name
from roanoke_gui.session.seat_handle import SeatHandle
from roanoke_gui.session.session import Session
from roanoke_gui.ui.scene import Ui
from roanoke_gui.ui.widgets.menu import Menu
from roanoke_gui.ui.widgets.question import Answer, Question
from rules.base.language import _


class GameMenu(Menu):
    def __init__(
        self,
        ui: Ui,
        go: Routes,
        session: Session,
        seat: SeatHandle | None,
        seating: Answer | None = None,
    ) -> None:
        """There is no `seat` at the curtain, where it is not known who is asking. `seating`
        takes the place of the switch between the curtain and both watching; its label is
        translated here, so that it follows a change of language."""
        self._go, self._session, self._seat, self._seating = go, session, seat, seating
        super().__init__(ui)

    def entries(self) -> list[Answer]:
        go, session, record = self._go, self._session, self._session.match.record
        entries: list[Answer] = [(_("Back to the game"), self.cancel), (_("Save as…"), go.save_as)]
        if seat := self._seat:
            review = self._closing(lambda: go.review(seat.views_so_far(), seat.names))
            entries.append((_("Review the game so far"), review))
        entries += [(_("Rules"), go.reference), (_("Keys"), go.keys), (_("Settings"), go.settings)]
        helping = _("Turn help off") if record.help else _("Turn help on")
        entries.append((helping, self._closing(session.switch_help)))
        if self._seating:
            entries.append((_(self._seating[0]), self._closing(self._seating[1])))
        elif not record.computer and not record.guided:
            seating = _("Use the full curtain") if record.both_watching else _("Let both watch")
            entries.append((seating, self._closing(session.switch_seating)))
        if session.who_can_concede():
            entries.append((_("Concede"), self._ask_to_concede))
        return [*entries, (_("Leave to the title"), go.title), (_("Quit"), go.quit)]

    def _closing(self, action: Callable[[], object]) -> Callable[[], object]:
        def close_and_act() -> None:
            self.cancel()
            action()

        return close_and_act

    def _ask_to_concede(self) -> None:
        session = self._session
        seats = session.who_can_concede()
        if len(seats) == 1:
            text = _("The game ends, and your opponent wins.")
            answer = _("Concede"), partial(session.concede, seats[0])
            self.ui.open(Question(self.ui, _("Concede the game?"), text, answer))
            return
        text = _("The game ends, and the other player wins.")
        names = session.match.names
        answers = ((full_name(names, seat), partial(session.concede, seat)) for seat in seats)
        self.ui.open(Question(self.ui, _("Who concedes?"), text, *answers, favoured=False))
