"""Builds each screen, and hands it the services that it uses. `Routes` says what each way is."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path

from roanoke_gui.platform.store import Store
from roanoke_gui.platform.worker import Worker
from roanoke_gui.screens.campaign.ways import Campaigns
from roanoke_gui.screens.daily.presenter import DailyPresenter
from roanoke_gui.screens.daily.scene import DailyScene
from roanoke_gui.screens.decks.drops import Drop
from roanoke_gui.screens.decks.scene import DecksScene
from roanoke_gui.screens.menus.keys import KeysScene
from roanoke_gui.screens.menus.more import MoreScene
from roanoke_gui.screens.menus.new_game import NewGameScene
from roanoke_gui.screens.menus.saved_games import FinishedGamesScene, SavedGamesScene, resume
from roanoke_gui.screens.menus.settings import SettingsScene
from roanoke_gui.screens.play.briefing import BriefingScene, needs_briefing
from roanoke_gui.screens.play.presenter import Presenter
from roanoke_gui.screens.play.save_as import SaveAsScene
from roanoke_gui.screens.post.desk import PostDesk
from roanoke_gui.screens.records.keeper import RecordKeeper
from roanoke_gui.screens.reference.scene import ReferenceScene
from roanoke_gui.screens.replay.scene import ReplayScene
from roanoke_gui.screens.replay.story import StorySoFar, WholeStory
from roanoke_gui.screens.routes import Listening
from roanoke_gui.screens.together.presenter import GuidedPresenter
from roanoke_gui.screens.together.welcome import WelcomeScene
from roanoke_gui.screens.tutorial.first_game import FIRST_OPPONENT, FirstGameScene, StandardScene
from roanoke_gui.screens.tutorial.lesson_list import LessonListScene
from roanoke_gui.screens.tutorial.presenter import LessonPresenter
from roanoke_gui.screens.tutorial.tips import Tips
from roanoke_gui.session.match import Match
from roanoke_gui.session.names import Level
from roanoke_gui.session.session import session_for
from roanoke_gui.storage.autosaver import Autosaver
from roanoke_gui.storage.last_choices import Choices, LastChoices, Seating
from roanoke_gui.storage.post_box import PostBox
from roanoke_gui.storage.progress import Progress
from roanoke_gui.storage.solved_days import SolvedDays
from roanoke_gui.ui.scene import Ui
from rules import View
from rules.base.terms import Seat
from rules.lessons.loading import LessonKind


class Router:
    def __init__(
        self,
        ui: Ui,
        store: Store,
        worker: Worker,
        autosaver: Autosaver,
        progress: Progress,
        title: Callable[[], None],
        quit: Callable[[], None],
    ) -> None:
        self._ui, self._worker, self._autosaver, self._progress = ui, worker, autosaver, progress
        self.title, self.quit = title, quit
        self._last_choices = LastChoices(store)
        autosaver.post_box = box = PostBox(store)
        self._post = post = PostDesk(ui, self, box, worker, progress)
        self.games_by_post, self.paste_code = post.games, post.paste
        self.invite, self.accept = post.invite, post.accept
        self.listening = Listening()
        keeper, self._solved = RecordKeeper(ui, worker, store.folder), SolvedDays(store)
        self.record_book, self.look_up_records = keeper.open_book, keeper.look_up
        self._campaigns = Campaigns(ui, self, store, autosaver, self._last_choices)

    def new_game(
        self,
        scenario: str | None = None,
        computer: dict[Seat, Level] | None = None,
        seating: Seating | None = None,
    ) -> None:
        last = self._last_choices.against("computer" if computer else "friend") or Choices()
        given = {
            "scenario": scenario or last.scenario,
            "computer": computer or {},
            "seating": seating or last.seating,
        }
        self._ui.open(
            NewGameScene(self._ui, self, last.model_copy(update=given), self._last_choices)
        )

    def against_computer(self) -> None:
        last = self._last_choices.against("computer")
        self.new_game(computer=(last and last.computer) or {"hunter": FIRST_OPPONENT})

    def more(self) -> None:
        self._ui.open(MoreScene(self._ui, self))

    def decks(self, closed: Callable[[], None] = lambda: None) -> None:
        self._ui.open(DecksScene(self._ui, self, self._worker, closed))

    def open_file(self, path: Path) -> None:
        Drop(self._ui, self, self._autosaver, path).open()

    def settings(self) -> None:
        self._ui.open(SettingsScene(self._ui))

    def reference(self, topic: str | None = None) -> None:
        ui, scenes = self._ui, self._ui.scenes[::-1]
        if isinstance(ui.scene, ReferenceScene):
            ui.close(ui.scene)
            return
        subject = next(filter(None, (scene.subject() for scene in scenes)), None)
        at_hand = next(filter(None, (scene.topic() for scene in scenes)), "goals")
        ui.open(ReferenceScene(ui, subject, topic or at_hand))

    def keys(self) -> None:
        self._ui.open(KeysScene(self._ui))

    def saved_games(self) -> None:
        self._ui.open(SavedGamesScene(self._ui, self, self._autosaver))

    def finished_games(self) -> None:
        self._ui.open(FinishedGamesScene(self._ui, self, self._autosaver))

    def replay(self, match: Match) -> None:
        self._open_replay(match)

    def coach(self, match: Match) -> None:
        self._open_replay(match).open_on_the_coach()

    def _open_replay(self, match: Match) -> ReplayScene:
        if not self._ui.scenes:
            self.title()  # to come back to
        story = WholeStory(match.game, match.names)
        scene = ReplayScene(self._ui, self, self._worker, story, match.record)
        self._ui.open(scene)
        return scene

    def review(self, views: list[View], names: dict[Seat, str]) -> None:
        self._ui.open(ReplayScene(self._ui, self, self._worker, StorySoFar(views, names)))

    def has_game_to_continue(self) -> bool:
        return self._autosaver.game_to_continue() is not None

    def save_as(self) -> None:
        self._ui.open(SaveAsScene(self._ui, self._autosaver))

    def resume(self, path: Path) -> None:
        resume(self._ui, self, path)

    def lesson_list(self, kind: LessonKind) -> None:
        self._ui.show(LessonListScene(self._ui, self, self._progress, kind))

    def lesson(self, kind: LessonKind, lesson_id: str) -> None:
        LessonPresenter(self._ui, self, self._worker, self._progress, kind, lesson_id).begin()

    def campaigns(self) -> None:
        self._campaigns.open_list()

    def continue_campaign(self) -> None:
        self._campaigns.show_latest_map()

    def campaign(self, campaign_id: str) -> None:
        self._campaigns.show_map(campaign_id)

    def chapter(self, chapter_id: str) -> None:
        self._campaigns.open_chapter(chapter_id)

    def daily_puzzles(self, day: date | None = None) -> None:
        today = date.today()
        self._ui.show(DailyScene(self._ui, self, self._solved, today, day or today))

    def daily_puzzle(self, day: date) -> None:
        DailyPresenter(self._ui, self, self._worker, self._solved, day).begin()

    def learn_together(self) -> None:
        saves = self._autosaver.unfinished_games()
        left = next((it for it in saves if it.record and it.record.guided), None)
        self._ui.open(WelcomeScene(self._ui, self, left))

    def first_game(self, learnt: Seat | None = None) -> None:
        self._ui.show(FirstGameScene(self._ui, self, self._progress, learnt))

    def standard(self) -> None:
        self._ui.open(StandardScene(self._ui))

    def play(self, match: Match, source: Path | None = None, briefed: bool = False) -> None:
        if match.to_move is None:
            self.replay(match)
            return
        if match.record.post:
            self._post.resume(match)
            return
        ui, setup = self._ui, match.view("onlooker").setup
        briefed = briefed and needs_briefing(setup)
        if briefed and (match.record.computer or match.record.with_phones):
            ui.open(BriefingScene(ui, setup, partial(self.play, match, source)))
            return
        self._autosaver.follow(match, source)
        if match.record.with_phones:
            # Imported late: no other game needs a web server.
            from roanoke_gui.screens.phones.presenter import PhonePresenter

            PhonePresenter(ui, self, self._worker, self._progress, match).show_links()
            return
        if match.record.guided:
            GuidedPresenter(ui, self, self._worker, self._progress, match).begin()
            return
        session = session_for(match, self._worker, ui.now, lambda: ui.settings)
        if match.record.character:
            self._campaigns.presenter(session, self._progress).begin()
            return
        Presenter(ui, self, session, lambda table: Tips(ui, self._progress, table)).begin(briefed)
