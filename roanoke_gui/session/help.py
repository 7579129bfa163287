"""Warnings and hints. They are worked out from the seat's own view, in the worker."""

from concurrent.futures import Future

from roanoke_gui.platform.worker import Worker
from rules import Move, View
from rules.base.language import _, ngettext
from rules.bots.hints import Hint, hint
from rules.bots.threats import Danger, danger_after_this_turn, stands_out
from rules.bots.wording import explain_hint
from rules.core.moves import PLAIN
from rules.text.nouns import say, villager_name
from rules.text.previews import headline


class Help:
    """For one decision."""

    def __init__(self, worker: Worker, view: View, seed: int) -> None:
        self._worker, self._view, self._seed = worker, view, seed
        self._hint: Future[Hint | None] | None = None
        self._hint_shown = False
        self._danger: Future[Danger] | None = None
        if view.decision and PLAIN["end"] in view.decision.moves:
            # Asked for early, so that it is ready by the time it is wanted.
            self._danger = worker.submit(danger_after_this_turn, view)

    def warning(self) -> str:
        """Why ending the turn now may lose the game, if it may."""
        if self._danger is None:
            return ""
        view = self._view
        ready = self._danger.done() and not self._danger.cancelled()
        danger = self._danger.result() if ready else danger_after_this_turn(view)
        if danger.clearing:
            return _("Next turn the hunter could clear his last suspect, and win.")
        if danger.elimination and stands_out(view):
            return _(
                "No decoy is as rich as your villager, so the hunter may well guess who you are. "
                "Next turn he could have the clues to eliminate you."
            )
        if danger.elimination:
            return _(
                "Next turn the hunter could have the clues to eliminate you, if he guesses right."
            )
        if not (villagers := danger.rituals):
            return ""
        names = ", ".join(str(villager_name(view.setup, villager)) for villager in villagers)
        words = ngettext(
            "This villager could hold the ritual next turn: {names}.",
            "These villagers could hold the ritual next turn: {names}.",
            len(villagers),
        )
        return say(words, names=names)

    def ask_for_hint(self) -> None:
        if self._view.decision and not self._hint:
            self._hint = self._worker.submit(hint, self._view, self._seed)

    def update(self) -> bool:
        """True once, when the hint has come."""
        arrived = self._hint is not None and self._hint.done() and not self._hint_shown
        self._hint_shown |= arrived
        return arrived

    def _found(self) -> Hint | None:
        ready = self._hint and self._hint_shown and not self._hint.cancelled()
        return self._hint.result() if self._hint and ready else None

    @property
    def hinted_move(self) -> Move | None:
        return found.move if (found := self._found()) else None

    def hint_line(self) -> str:
        """Empty unless a hint has been asked for."""
        if found := self._found():
            return _("Hint: {move} {reason}").format(
                move=headline(self._view, found.move),
                reason=explain_hint(self._view.setup, found),
            )
        return _("Thinking…") if self._hint and not self._hint_shown else ""
