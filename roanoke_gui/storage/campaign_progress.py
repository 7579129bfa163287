"""How far the player has come in one campaign. Each has a file of its own, and a backup."""

import os
from pathlib import Path
from typing import Any

from pydantic import Field

from roanoke_gui.platform.store import Store, Stored
from roanoke_gui.storage.paths import backup_of, progress_of
from rules.base.language import _
from rules.campaigns.chapters import Difficulty
from rules.campaigns.rewards import Swap
from rules.content.model import Id


class SavedCampaign(Stored):
    won: tuple[Id, ...] = ()  # chapters, as are the feats' and the swaps' keys
    feats: tuple[Id, ...] = ()
    swaps: dict[Id, Swap] = Field(default_factory=dict)  # oldest first
    difficulty: Difficulty = "normal"
    finished: bool = False  # for the title menu, which does not know the chapters


class CampaignProgress:
    def __init__(self, store: Store, campaign_id: str) -> None:
        self._store, self._file = store, progress_of(campaign_id)
        backup = backup_of(self._file)
        damaged = _("Your progress in a campaign could not be read, so its backup is used.")
        self.saved = self._read(self._file, damaged)
        if not self.saved.model_fields_set and os.path.lexists(store.folder / backup):
            self.saved = self._read(backup, _("The backup could not be read either."))
            if self.saved.model_fields_set:
                self._write()

    def win(self, chapter: str, with_feat: bool) -> None:
        feats = {*self.saved.feats, chapter} if with_feat else self.saved.feats
        self._change(won=tuple(sorted({*self.saved.won, chapter})), feats=tuple(sorted(feats)))

    def finish(self) -> None:
        self._change(finished=True)

    def swap(self, chapter: str, swap: Swap) -> None:
        self._change(swaps=self.saved.swaps | {chapter: swap})

    def set_difficulty(self, difficulty: Difficulty) -> None:
        self._change(difficulty=difficulty)

    def _read(self, file: Path, if_damaged: str) -> SavedCampaign:
        return self._store.read(str(file), SavedCampaign, if_damaged)

    def _change(self, **changes: Any) -> None:
        changed = self.saved.but(**changes)
        if changed != self.saved:
            self.saved = changed
            self._write()

    def _write(self) -> None:
        for file in (self._file, backup_of(self._file)):
            self._store.write(str(file), self.saved)
