"""Which lessons and puzzles the player has finished, and which tips have been shown."""

from typing import Annotated, Any, Final

from pydantic import Field

from roanoke_gui.platform.store import Store, Stored
from roanoke_gui.storage.paths import CAMPAIGNS, POST, SAVES
from rules.base.language import _
from rules.content.model import Id, Whole

PROGRESS_FILE: Final = "progress.json"


class SavedProgress(Stored):
    finished: tuple[Id, ...] = ()
    left_at: dict[Id, Annotated[Whole, Field(ge=0)]] = Field(default_factory=dict)  # the step
    tips_seen: tuple[Id, ...] = ()


class Progress:
    def __init__(self, store: Store) -> None:
        self._store = store
        damaged = _("Your progress in the tutorial could not be read, so it starts afresh.")
        self.saved = store.read(PROGRESS_FILE, SavedProgress, damaged)

    @property
    def is_newcomer(self) -> bool:
        """No lesson has been begun here, and no game."""
        begun = self.saved.finished or self.saved.left_at or self.saved.tips_seen
        return not begun and not any(
            (self._store.folder / it).is_dir() for it in (SAVES, CAMPAIGNS, POST)
        )

    def reach(self, lesson: str, step: int) -> None:
        self._change(left_at=self.saved.left_at | {lesson: step})

    def finish(self, lesson: str) -> None:
        left_at = {other: step for other, step in self.saved.left_at.items() if other != lesson}
        self._change(finished=tuple(sorted({*self.saved.finished, lesson})), left_at=left_at)

    def see_tip(self, tip: str) -> None:
        self._change(tips_seen=tuple(sorted({*self.saved.tips_seen, tip})))

    def forget_tips(self) -> None:
        self._change(tips_seen=())

    def _change(self, **changes: Any) -> None:
        changed = self.saved.but(**changes)
        if changed != self.saved:
            self.saved = changed
            self._store.write(PROGRESS_FILE, changed)
