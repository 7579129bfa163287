"""Builds the campaigns' screens, and holds the progress that they share."""

from collections.abc import Callable
from functools import partial

from roanoke_gui.platform.store import Store
from roanoke_gui.screens.campaign.journey import Journey
from roanoke_gui.screens.campaign.map import MapScene
from roanoke_gui.screens.campaign.presenter import ChapterPresenter, CharacterPresenter
from roanoke_gui.screens.campaign.shelf import CampaignsScene
from roanoke_gui.screens.campaign.story import BeforeScene
from roanoke_gui.screens.routes import Routes
from roanoke_gui.session.session import Session
from roanoke_gui.storage import content
from roanoke_gui.storage.autosaver import Autosaver
from roanoke_gui.storage.campaign_progress import CampaignProgress
from roanoke_gui.storage.last_choices import Choices, LastChoices
from roanoke_gui.storage.paths import autosave_of, progress_of
from roanoke_gui.storage.progress import Progress
from roanoke_gui.ui.scene import Scene, Ui
from rules.base.language import _


class Campaigns:
    def __init__(
        self, ui: Ui, go: Routes, store: Store, autosaver: Autosaver, last: LastChoices
    ) -> None:
        self._ui, self._go, self._store, self._autosaver, self._last = (
            ui,
            go,
            store,
            autosaver,
            last,
        )
        self._progress: dict[str, CampaignProgress] = {}
        self._way_in: list[Scene] = []  # the menus that led to the map, above the title

    def open_list(self) -> None:
        journeys = [self._journey(it) for it in content.library().campaigns]
        self._ui.open(CampaignsScene(self._ui, self._go, journeys))
        self._way_in = self._ui.scenes[1:]

    def show_latest_map(self) -> None:
        """Or the list, if its pack has gone."""
        owners = {
            file: key
            for key, campaign in content.library().campaigns.items()
            for file in (progress_of(key), *map(autosave_of, campaign.chapters))
        }
        if files := [it for it in self._autosaver.campaigns_under_way() if it in owners]:
            self._way_in = []
            self.show_map(owners[files[0]])
        else:
            self.open_list()

    def show_map(self, campaign_id: str) -> None:
        self._autosaver.at_work = False
        journey = self._journey(campaign_id)
        begun = {it: way for it in journey.chapters if (way := self._way_back_into(it))}
        self._ui.show(MapScene(self._ui, self._go, journey, begun, self._leave_map))

    def _leave_map(self) -> None:
        self._go.title()
        for scene in self._way_in:
            self._ui.open(scene)

    def open_chapter(self, chapter: str) -> None:
        journey = self._journey_with(chapter)
        assert journey
        last = self._last.against("computer") or Choices()
        name = max(last.names.values(), default="")

        def begin() -> None:
            self._go.play(journey.new_match(chapter, name, last.help))

        self._ui.open(BeforeScene(self._ui, journey, journey.setup(chapter), (_("Begin"), begin)))

    def presenter(self, session: Session, progress: Progress) -> CharacterPresenter:
        """A chapter whose pack has gone, or has changed sides, is played out like any game."""
        journey = self._journey_with(session.match.record.chapter)
        if journey is None or not session.players[journey.campaign.side].is_here:
            return CharacterPresenter(self._ui, self._go, session, progress)
        journey.seat_opponent(session.match)
        session.seat_computers()
        return ChapterPresenter(self._ui, self._go, session, progress, journey)

    def _journey(self, campaign_id: str) -> Journey:
        if campaign_id not in self._progress:
            self._progress[campaign_id] = CampaignProgress(self._store, campaign_id)
        return Journey(campaign_id, self._progress[campaign_id])

    def _journey_with(self, chapter: str | None) -> Journey | None:
        campaigns = content.library().campaigns.items()
        return next((self._journey(key) for key, it in campaigns if chapter in it.chapters), None)

    def _way_back_into(self, chapter: str) -> Callable[[], object] | None:
        if match := self._autosaver.unsaved_game(chapter):
            return partial(self._go.play, match)
        path = self._autosaver.chapter_to_continue(chapter)
        return partial(self._go.resume, path) if path else None
