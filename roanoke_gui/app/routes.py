"""The ways between scenes, kept in one place so that no scene imports another.

Each imports its scene when it is taken, so that the title menu waits for none of them.
"""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from roanoke_gui.app.shell import App
    from roanoke_gui.session.match import Match
    from roanoke_gui.session.names import Level
    from rules import View
    from rules.base.terms import Seat
    from rules.lessons.shelves import Shelf


class Routes:
    def __init__(self, app: App) -> None:
        self._app = app

    def title(self) -> None:
        from roanoke_gui.screens.menus.title import TitleScene

        self._app.keeper.at_work = False
        self._app.show(TitleScene(self._app))

    def new_game(
        self, scenario: str = "welcome", computer: dict[Seat, Level] | None = None
    ) -> None:
        from roanoke_gui.screens.menus.new_game import NewGameScene

        self._app.open(NewGameScene(self._app, scenario, computer or {}))

    def decks(self, closed: Callable[[], None] = lambda: None) -> None:
        from roanoke_gui.screens.decks.scene import DecksScene

        self._app.open(DecksScene(self._app, closed))

    def import_deck(self, path: Path) -> None:
        from roanoke_gui.screens.decks.exchange import import_file

        import_file(self._app, path)

    def settings(self) -> None:
        from roanoke_gui.screens.menus.settings import SettingsScene

        self._app.open(SettingsScene(self._app))

    def reference(self, topic: str | None = None) -> None:
        """Open the rules, by default at the topic of what is on the screen; or put them away."""
        from roanoke_gui.screens.reference.scene import ReferenceScene

        app, scenes = self._app, self._app.scenes[::-1]
        if isinstance(app.scene, ReferenceScene):
            app.close(app.scene)
            return
        subject = next(filter(None, (scene.subject() for scene in scenes)), None)
        at_hand = next(filter(None, (scene.topic() for scene in scenes)), "goals")
        app.open(ReferenceScene(app, subject, topic or at_hand))

    def keys(self) -> None:
        from roanoke_gui.screens.menus.keys import KeysScene

        self._app.open(KeysScene(self._app))

    def saved_games(self) -> None:
        from roanoke_gui.screens.menus.saved_games import SavedGamesScene

        self._app.open(SavedGamesScene(self._app))

    def finished_games(self) -> None:
        from roanoke_gui.screens.replay.finished_games import FinishedGamesScene

        self._app.open(FinishedGamesScene(self._app))

    def retold(self, match: Match) -> None:
        """A finished game, from its start."""
        from roanoke_gui.screens.replay.scene import RetoldScene
        from roanoke_gui.screens.replay.story import WholeStory

        if not self._app.scenes:
            self.title()  # to come back to
        self._app.open(RetoldScene(self._app, WholeStory(match.finished_game(), match.names)))

    def review(self, views: list[View], names: dict[Seat, str]) -> None:
        from roanoke_gui.screens.replay.scene import RetoldScene
        from roanoke_gui.screens.replay.story import StorySoFar

        self._app.open(RetoldScene(self._app, StorySoFar(views, names)))

    def save_as(self) -> None:
        from roanoke_gui.screens.play.save_as import SaveAsScene

        self._app.open(SaveAsScene(self._app))

    def resume(self, path: Path) -> None:
        from roanoke_gui.screens.menus.saved_games import resume

        resume(self._app, path)

    def shelf(self, name: Shelf) -> None:
        """The list of lessons, or of puzzles."""
        from roanoke_gui.screens.tutorial.shelf import ShelfScene

        self._app.show(ShelfScene(self._app, name))

    def lesson(self, shelf: Shelf, lesson_id: str) -> None:
        from roanoke_gui.screens.tutorial.sitting import LessonSitting

        LessonSitting(self._app, shelf, lesson_id).begin()

    def first_game(self) -> None:
        from roanoke_gui.screens.tutorial.first_game import FirstGameScene

        self._app.show(FirstGameScene(self._app))

    def standard(self) -> None:
        """What the standard game changes."""
        from roanoke_gui.screens.tutorial.first_game import StandardScene

        self._app.open(StandardScene(self._app))

    def play(self, match: Match, source: Path | None = None) -> None:
        """`source` is the listed save that the match was opened from."""
        from roanoke_gui.session.computer import ComputerSitting
        from roanoke_gui.session.sitting import Sitting
        from roanoke_gui.session.watching import WatchedSitting

        if match.to_move is None:
            self.retold(match)
            return
        self._app.keeper.follow(match, source)
        for_two = WatchedSitting if match.record.both_watching else Sitting
        (ComputerSitting if match.record.computer else for_two)(self._app, match).begin()
