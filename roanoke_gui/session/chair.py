"""All that the table may do with a match: see one seat's view, and act for that seat."""

from collections.abc import Callable, Sequence

from roanoke_gui.session.match import Match
from roanoke_gui.session.notes import Notes
from rules import Move, View
from rules.base.language import _
from rules.base.terms import Audience, Seat


class Chair:
    def __init__(
        self, match: Match, seat: Seat, changed: Callable[[], None], only_watching: bool = False
    ) -> None:
        self._match, self._changed = match, changed
        self._only_watching = only_watching
        self.seat = seat  # whose pawns and hand are at the bottom
        self.view: View
        self.refresh()

    @property
    def _audience(self) -> Audience:
        """Whose knowledge may be shown. Every look at the match goes by it."""
        return "onlooker" if self._only_watching else self.seat

    @property
    def near(self) -> Seat:
        """Whose board is at the bottom."""
        return self.seat

    @property
    def unwatched(self) -> bool:
        """Whether there is no person to keep a secret from."""
        return bool(self._match.record.computer)

    @property
    def names(self) -> dict[Seat, str]:
        return self._match.names

    @property
    def help_seed(self) -> int | None:
        """None if help is turned off for this game."""
        record = self._match.record
        return record.seed if record.help and not self._only_watching else None

    def why_no_hint(self) -> str:
        if self._match.record.help:
            return _("There is no hint for this choice.")
        return _("Help is turned off for this game. The menu can turn it on.")

    @property
    def notes(self) -> Notes:
        return self._match.notes_of(self._audience)

    def write_notes(self, notes: Notes) -> None:
        self._match.amend(notes=notes)

    def refresh(self) -> None:
        self.view = self._match.view(self._audience)

    def view_before_last_turn(self) -> View:
        return self._match.view_before_last_turn(self._audience)

    def views_so_far(self) -> list[View]:
        """No further than the table has shown: the computer may be in the middle of its turn."""
        shown = self.view.turn, len(self.view.this_turn)
        views = self._match.views_so_far(self._audience)
        return [view for view in views if (view.turn, len(view.this_turn)) <= shown]

    def view_after(self, move: Move) -> View | None:
        return self._match.view_after(move)

    def objection(self, moves: Sequence[Move]) -> str:
        """Why these legal moves may not be made. Only a lesson ever has a reason."""
        return ""

    def submit(self, moves: Sequence[Move]) -> None:
        self._match.choose(moves)
        self._changed()

    def do_all_upkeep(self) -> None:
        self._match.do_all_upkeep()
        self._changed()

    def why_no_undo(self) -> str:
        """Empty if there is something to undo."""
        if self.view.decision is None:
            return _("It is not your turn.")
        match self._match.undo_bar():
            case "secret-seen":
                return _("That cannot be undone: something hidden has been seen.")
            case "start-of-turn":
                return _("There is nothing to undo in this turn.")
        return ""

    def why_no_redo(self) -> str:
        return "" if self._match.can_redo else _("There is nothing to redo.")

    def undo(self) -> None:
        self._match.undo()
        self._changed()

    def redo(self) -> None:
        self._match.redo()
        self._changed()
