"""Both watching: the table stays open, and the curtain falls only for a private choice.

Whether it falls must itself tell nothing. So it also falls where the rules pass over a step
because no card in the hand can be paid for, and a private choice is never a step of undo.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

import pygame

from roanoke_gui.screens.notebook.scene import NotebookScene
from roanoke_gui.screens.play.curtain import Behind, look_away
from roanoke_gui.screens.play.peek import PeekScene
from roanoke_gui.screens.play.secrets import HeldSecrets, SecretsScene
from roanoke_gui.session.chair import Chair
from roanoke_gui.session.help import Help
from roanoke_gui.session.match import Match
from roanoke_gui.session.notes import Notes
from roanoke_gui.session.open_view import PRIVATE_CHOICES, card_choice, open_view
from roanoke_gui.session.sitting import Sitting
from roanoke_gui.table.model import is_first_decision
from roanoke_gui.table.open_table import OpenTable
from roanoke_gui.table.scene import TableScene
from roanoke_gui.ui.scene import Scene
from rules import Move, View
from rules.base.language import _
from rules.base.terms import Audience, Seat
from rules.core.moves import PLAIN, SKIP, with_familiar
from rules.core.refusals import why_not
from rules.text.refusals import explain

if TYPE_CHECKING:
    from roanoke_gui.app.shell import App


class SharedChair(Chair):
    """Its views and its moves are the sitting's business. The witch's board is always nearest."""

    def __init__(
        self,
        match: Match,
        changed: Callable[[], None],
        look: Callable[[], View],
        make: Callable[[Sequence[Move]], None],
    ) -> None:
        self._look, self._make = look, make
        super().__init__(match, "witch", changed)

    @property
    def _audience(self) -> Audience:
        return "onlooker"

    @property
    def near(self) -> Seat:
        return "witch"

    def refresh(self) -> None:
        self.seat = self._match.to_move or self.seat
        self.view = self._look()

    def view_after(self, move: Move) -> View | None:
        return None

    def submit(self, moves: Sequence[Move]) -> None:
        self._make(moves)


class PrivateChair(SharedChair):
    @property
    def _audience(self) -> Audience:
        return self.seat

    @property
    def near(self) -> Seat:
        """Only the mover sees this table, and needs his own dial beside his cards."""
        return self.seat

    @property
    def help_seed(self) -> int | None:
        """There is no hint for a choice that the sitting has made up."""
        return super().help_seed if self.view.decision and self.view.decision.pending else None

    def why_no_undo(self) -> str:
        return _("Finish this choice first.")

    def why_no_redo(self) -> str:
        return self.why_no_undo()


class WatchedSitting(Sitting):
    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app, match)
        self._playing_with: Move | None = None  # `play`, or `play familiar`: a card is to be chosen
        self._met_herself = False
        self._seen_by_both: View | None = None  # as a private choice began

    def behind_the_curtain(self) -> Behind:
        if self._is_to_meet_herself():
            return "turn"
        return "choice" if self._is_private() else "open-table"

    def _is_to_meet_herself(self) -> bool:
        view = self.match.view("onlooker")
        return view.to_move == "witch" and is_first_decision(view) and not self._met_herself

    def lift(self) -> None:
        if self._is_to_meet_herself():
            self._met_herself = True
            self.show_secrets()
        elif self._is_private():
            self._seat_mover()
        else:
            self._seat_both()

    def changed(self) -> None:
        if self.match.to_move is None:
            self.show_ending()
            return
        self.match.answer_the_obvious(self.app.settings.accept_influence, leaving=PRIVATE_CHOICES)
        in_private = isinstance(self.chair, PrivateChair)
        if self.chair and self._is_private() == in_private:
            self.chair.refresh()
        elif self._is_private():
            self._seen_by_both = self.chair.view if self.chair else None
            self._ask_privately()
        else:
            self._seat_both()

    def _ask_privately(self) -> None:
        seat = self.match.to_move
        assert seat
        self.chair = None
        behind: Behind = "choice" if self._playing_with else "sudden-choice"
        self.show_curtain(seat, self._seat_mover, behind)

    def show_secrets(self) -> None:
        self.app.show(SecretsScene(self.app, self._movers_view(), self.lift))

    def _peek(self, key: int) -> None:
        """Show what this key stands for, while it or the mouse button is held."""
        app, view, record = self.app, self._movers_view(), self.match.record
        shown: Scene
        if key == pygame.K_n:
            notes = self.match.notes_of(view.seat)
            shown = NotebookScene(app, view, notes, self._write_notes, can_type=False)
        else:
            shown = HeldSecrets(
                app, view, Help(app, view, record.seed) if key == pygame.K_h else None
            )
        assert view.to_move
        app.open(PeekScene(app, look_away(self.match.names, view.to_move), key, shown))

    def _write_notes(self, notes: Notes) -> None:
        self.match.amend(notes=notes)

    def _movers_view(self) -> View:
        assert self.match.to_move
        return self.match.view(self.match.to_move)

    def _is_private(self) -> bool:
        decision = self._movers_view().decision
        asked = decision is not None and decision.kind in PRIVATE_CHOICES
        return asked or bool(self._playing_with) or self.match.unasked_play is not None

    # In the open

    def _seat_both(self) -> None:
        seen_by_both, self._seen_by_both = self._seen_by_both, None
        self.chair = SharedChair(self.match, self.changed, self._open_view, self._make_openly)
        table = OpenTable(self.app, self.chair, self.open_menu, self.drop_curtain, self._peek)
        self.app.show(table)
        if seen_by_both:
            self.app.speaker.play("curtain")  # for whoever is looking away
            table.motion.come_from(seen_by_both)
        elif not self._replayed_in:
            self.replay_last_turn()
        self.changed()

    def _open_view(self) -> View:
        decision = self._movers_view().decision if self.match.to_move else None
        return open_view(self.match.view("onlooker"), decision)

    def _make_openly(self, moves: Sequence[Move]) -> None:
        view = self._movers_view()
        if moves[0].verb == "play":
            self._playing_with = moves[0]
        elif refusal := why_not(view, moves[0]):  # she has tried the ritual on a decoy
            self.app.notify(explain(view, refusal))
        else:
            self.match.choose(moves)
            if moves[0].verb == "exonerate" and self.match.to_move:
                self.app.notify(_("Hold Space to see which suspect you drew."))
        self.changed()

    # Behind the curtain

    def _seat_mover(self) -> None:
        self.chair = PrivateChair(self.match, self.changed, self._own_view, self._make_privately)
        self.app.show(TableScene(self.app, self.chair, self.open_menu, self.drop_curtain))

    def _own_view(self) -> View:
        view = self._movers_view()
        assert view.decision
        if (prices := self.match.unasked_play) is not None:
            return replace(card_choice(view, []), prices=prices)
        if pawn := self._playing_with:
            return card_choice(
                view, [it for it in view.decision.moves if it._replace(card=None) == pawn]
            )
        return view

    def _make_privately(self, moves: Sequence[Move]) -> None:
        pawn, self._playing_with = self._playing_with, None
        if self.match.unasked_play is not None:
            self.match.unasked_play = None
        elif pawn is None:
            self.match.choose(moves, undoable=False)
        elif moves[0] != SKIP:
            first = moves[0] if pawn == PLAIN["play"] else with_familiar(moves[0])
            self.match.choose([first, *moves[1:]])
        self.changed()
