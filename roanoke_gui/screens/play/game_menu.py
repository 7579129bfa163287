"""The menu of a game in progress."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from roanoke_gui.ui.widgets.controls import Button, Control
from roanoke_gui.ui.widgets.form import Dialog, centred, column
from roanoke_gui.ui.widgets.question import Answer, Question
from rules.base.language import _

if TYPE_CHECKING:
    from roanoke_gui.app.shell import App


class GameMenu(Dialog):
    def __init__(
        self,
        app: App,
        concede: Callable[[], None] | None,
        switches: Callable[[], Sequence[Answer]] = tuple,
        review: Callable[[], None] | None = None,
    ) -> None:
        """`concede` and `review` are None at the curtain, where it is not known who is asking."""
        super().__init__(app, FRect())
        self._concede, self._switches, self._review = concede, switches, review
        self.box = centred(380, 92 + 50 * len(self.entries()))

    def title(self) -> str:
        return _("Menu")

    def entries(self) -> list[Answer]:
        go = self.app.go
        entries: list[Answer] = [
            (_("Back to the game"), self.cancel),
            (_("Rules"), go.reference),
            (_("Keys"), go.keys),
            (_("Settings"), go.settings),
        ]
        if self._review:
            entries.insert(1, (_("Review the game so far"), partial(self._close_and, self._review)))
        if self.app.keeper.at_work:
            entries.insert(1, (_("Save as…"), go.save_as))
            entries += [(label, partial(self._close_and, flip)) for label, flip in self._switches()]
        if self._concede:
            entries.append((_("Concede"), self._ask_to_concede))
        entries.append((_("Leave to the title"), go.title))
        entries.append((_("Quit"), self._quit))
        return entries

    def controls(self) -> list[Control]:
        entries = self.entries()
        boxes = column(FRect(self.box.x + 40, self.box.y + 70, 300, 41), len(entries), gap=9)
        return [Button(box, *entry) for box, entry in zip(boxes, entries, strict=True)]

    def _close_and(self, action: Callable[[], object]) -> None:
        self.cancel()
        action()

    def _ask_to_concede(self) -> None:
        assert self._concede
        text = _("The game ends, and your opponent wins.")
        self.app.open(
            Question(self.app, _("Concede the game?"), text, (_("Concede"), self._concede))
        )

    def _quit(self) -> None:
        if self.app.keeper.unsaved_game():
            text = _("This game could not be saved, and will be lost.")
            self.app.open(Question(self.app, _("Quit the game?"), text, (_("Quit"), self.app.quit)))
        else:
            self.app.quit()
