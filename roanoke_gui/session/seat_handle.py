"""All that a table may do with a session: see what it is shown, and act for the seat at it."""

from collections.abc import Sequence

from roanoke_gui.session.automatic import skill_begins_with_a_card
from roanoke_gui.session.help import Help
from roanoke_gui.session.notes import Notes
from roanoke_gui.session.players import Player
from roanoke_gui.session.session import Session
from roanoke_gui.session.showing import ShowTable
from rules import Move, View
from rules.base.language import _
from rules.base.terms import Seat


class SeatHandle:
    def __init__(self, session: Session, shown: ShowTable) -> None:
        self._session, self._match = session, session.match
        self.shown = shown  # it stays as it was once the table is put away

    @property
    def view(self) -> View:
        return self.shown.view

    @property
    def names(self) -> dict[Seat, str]:
        return self._match.names

    @property
    def _player(self) -> Player:
        return self._session.players[self.shown.actor]

    def update(self, moving: bool) -> None:
        self._session.update(moving)

    # Looking

    def view_before_last_turn(self) -> View:
        return self._match.view_before_last_turn(self.shown.audience)

    def views_so_far(self) -> list[View]:
        """No further than the table has shown: the computer may be in the middle of its turn."""
        shown = self.view.turn, len(self.view.this_turn)
        views = self._match.views_so_far(self.shown.audience)
        return [view for view in views if (view.turn, len(view.this_turn)) <= shown]

    def view_via_skill(self) -> View | None:
        offered = self.shown.kind == "own" and skill_begins_with_a_card(self.view)
        return self._match.view_via_skill() if offered else None

    @property
    def notes(self) -> Notes:
        return self._match.notes_of(self.shown.audience)

    def write_notes(self, notes: Notes) -> None:
        self._match.amend(notes=notes)

    def help(self) -> Help | None:
        """For the decision at hand. There is none for a choice that the rules did not ask."""
        record, decision = self._match.record, self.view.decision
        made_up = self.shown.kind == "choice" and not (decision and decision.pending)
        if record.help and self._player.is_here and not made_up:
            return Help(self._session.worker, self.view, record.seed)
        return None

    def why_no_hint(self) -> str:
        if self._match.record.help:
            return _("There is no hint for this choice.")
        return _("Help is turned off for this game. The menu can turn it on.")

    # Acting

    def objection(self, moves: Sequence[Move]) -> str:
        return self._player.objection(moves)

    def is_asked_for(self, moves: Sequence[Move]) -> bool:
        return self._player.is_asked_for(moves)

    def submit(self, moves: Sequence[Move]) -> None:
        self._session.submit(self.shown.actor, moves)

    def do_all_upkeep(self) -> None:
        self._player.do_all_upkeep()
        self._session.advance()

    def why_no_undo(self) -> str:
        """Empty if there is something to undo."""
        if self.shown.can_take_back:
            return ""
        return self._why_not_now() or self._player.why_no_undo()

    def why_no_redo(self) -> str:
        return self._why_not_now() or (
            "" if self._match.can_redo else _("There is nothing to redo.")
        )

    def _why_not_now(self) -> str:
        choosing = self.shown.kind == "choice" or self.shown.waits_for_phone
        return _("Finish this choice first.") if choosing else ""

    def undo(self) -> None:
        self._session.undo(self.shown.actor)

    def redo(self) -> None:
        self._match.redo()
        self._session.advance()
