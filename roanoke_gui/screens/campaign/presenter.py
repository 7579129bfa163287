"""A game against a character, and one that is a chapter of a campaign."""

from functools import partial
from typing import Final

from pygame import FRect

from roanoke_gui.screens.campaign.journey import Journey, told
from roanoke_gui.screens.campaign.remarks import Remarks, draw_remark, remark_of
from roanoke_gui.screens.campaign.reward import RewardScene
from roanoke_gui.screens.campaign.story import AfterScene, BeforeScene
from roanoke_gui.screens.play.ending import EndingScene
from roanoke_gui.screens.play.game_menu import GameMenu
from roanoke_gui.screens.play.presenter import Presenter
from roanoke_gui.screens.routes import Routes
from roanoke_gui.session.seat_handle import SeatHandle
from roanoke_gui.session.session import Session
from roanoke_gui.session.showing import ShowEnding
from roanoke_gui.storage.progress import Progress
from roanoke_gui.ui.scene import Scene, Ui
from roanoke_gui.ui.widgets.question import Answer
from rules import View
from rules.base.language import _
from rules.campaigns.feats import is_done

_BESIDE_THE_ENDING: Final = FRect(610, 574, 630, 116)


class CharacterPresenter(Presenter):
    def __init__(self, ui: Ui, go: Routes, session: Session, progress: Progress) -> None:
        assert session.match.record.character
        self._character_id = session.match.record.character.id
        super().__init__(ui, go, session, partial(Remarks, ui, progress, self._character_id))

    def ending(self, shown: ShowEnding) -> Scene:
        scene = super().ending(shown)
        if isinstance(scene, EndingScene) and (words := remark_of(self._character_id, shown.view)):
            scene.beside = lambda it: draw_remark(it, self._character_id, words, _BESIDE_THE_ENDING)
        return scene


class ChapterPresenter(CharacterPresenter):
    def __init__(
        self, ui: Ui, go: Routes, session: Session, progress: Progress, journey: Journey
    ) -> None:
        super().__init__(ui, go, session, progress)
        assert session.match.record.chapter
        self._journey, self._chapter = journey, session.match.record.chapter
        self._map = partial(go.campaign, journey.id)

    def present(self) -> None:
        """A win is written down as it happens, before its picture has been played out."""
        match = self.session.match
        if match.game.winner == self._journey.campaign.side:
            self._journey.win(self._chapter, self._did_the_feat(match.view("onlooker")))
        super().present()

    def _did_the_feat(self, view: View) -> bool:
        feat = self._journey.chapters[self._chapter].feat
        return feat is not None and is_done(feat, view, self._journey.campaign.side)

    def ending(self, shown: ShowEnding) -> Scene:
        scene, go = super().ending(shown), self.go
        assert isinstance(scene, EndingScene)
        match = self.session.match
        review = partial(go.replay, match)
        to_the_map: Answer = _("Back to the map"), self._map
        if shown.view.winner == self._journey.campaign.side:
            scene.ways = [(_("Continue"), self._afterwards), (_("The game retold"), review)]
            feat = self._journey.chapters[self._chapter].feat
            if feat and self._did_the_feat(shown.view):
                scene.remark = _("Chapter’s challenge met: {name}").format(name=told(feat.name))
        else:
            again = _("Try again"), partial(go.chapter, self._chapter)
            scene.ways = [again, (_("The coach’s review"), partial(go.coach, match))]
            scene.remark = _("You have lost nothing. Next time the witch is dealt anew.")
        scene.ways.append(to_the_map)
        return scene

    def _afterwards(self) -> None:
        onward: Answer = _("Back to the map"), self._map
        if self._journey.offers(self._chapter):
            onward = _("Pick your reward"), self._reward
        self.ui.show(AfterScene(self.ui, self._journey, self._chapter, onward))

    def _reward(self) -> None:
        self._map()
        self.ui.open(RewardScene(self.ui, self.go, self._journey, self._chapter))

    def menu(self) -> None:
        if not self.session.skip_to_ending():
            self.ui.open(ChapterMenu(self.ui, self.go, self.session, self._seat, self._journey))


class ChapterMenu(GameMenu):
    def __init__(
        self, ui: Ui, go: Routes, session: Session, seat: SeatHandle | None, journey: Journey
    ) -> None:
        self._journey = journey
        super().__init__(ui, go, session, seat)

    def entries(self) -> list[Answer]:
        first, *others = super().entries()
        to_the_map = _("Leave to the map"), partial(self._go.campaign, self._journey.id)
        others = [to_the_map if it[0] == _("Leave to the title") else it for it in others]
        return [first, (_("Chapter and difficulty"), self._closing(self._brief)), *others]

    def _brief(self) -> None:
        session, journey = self._session, self._journey

        def seat_anew() -> None:
            journey.seat_opponent(session.match)
            session.seat_computers()

        back = _("Back to the game"), lambda: self.ui.close(scene)
        setup = session.match.view(journey.campaign.side).setup
        scene: Scene = BeforeScene(self.ui, journey, setup, back, seat_anew)
        self.ui.open(scene)
