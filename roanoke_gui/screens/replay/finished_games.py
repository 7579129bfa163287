"""The list of finished games."""

from roanoke_gui.screens.menus.saved_games import SavedGamesScene
from roanoke_gui.storage.listing import Entry
from rules.base.language import _


class FinishedGamesScene(SavedGamesScene):
    def title(self) -> str:
        return _("Finished games")

    def entries(self) -> list[Entry]:
        return self.app.keeper.finished_games()

    def when_empty(self) -> str:
        return _("No game has been finished yet. Each one is kept here, to be retold.")
