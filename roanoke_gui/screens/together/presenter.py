"""The guided game on the screen. It is saved like any other, and so resumed like any other."""

from functools import partial
from typing import Final

from pygame import FRect

from roanoke_gui.platform.worker import Worker
from roanoke_gui.screens.play.curtain import CurtainScene
from roanoke_gui.screens.play.ending import EndingScene
from roanoke_gui.screens.play.presenter import Presenter
from roanoke_gui.screens.routes import Routes
from roanoke_gui.screens.together.guide import Guide
from roanoke_gui.session.guide.aloud import at_the_curtain, last_word
from roanoke_gui.session.guide.opening import lead_in
from roanoke_gui.session.guide.pupil import guided_session
from roanoke_gui.session.match import Match
from roanoke_gui.session.showing import ShowCurtain, ShowEnding
from roanoke_gui.storage.progress import Progress
from roanoke_gui.table.note import Note
from roanoke_gui.ui.drawing.canvas import Canvas
from roanoke_gui.ui.scene import Scene, Ui

PROGRESS_ID: Final = "together"
_UNDER_THE_BUTTON: Final = FRect(340, 552, 600, 132)
_BESIDE_THE_ENDING: Final = FRect(600, 476, 620, 200)


class GuidedPresenter(Presenter):
    def __init__(
        self, ui: Ui, go: Routes, worker: Worker, progress: Progress, match: Match
    ) -> None:
        session = guided_session(match, worker, ui.now, lambda: ui.settings)
        super().__init__(ui, go, session, partial(Guide, lambda: lead_in(match.game)))
        self._progress = progress
        progress.reach(PROGRESS_ID, 1)

    def curtain(self, shown: ShowCurtain) -> Scene:
        session = self.session
        return GuidedCurtain(self.ui, shown, session.match.names, session.lift_curtain, self.menu)

    def ending(self, shown: ShowEnding) -> Scene:
        self._progress.finish(PROGRESS_ID)
        if not self._progress.saved.tips_seen:
            self.ui.change_settings(tips=True)  # the other side is new to each of them
        self.ui.speaker.play("win-witch" if shown.view.winner == "witch" else "win-hunter")
        return GuidedEnding(self.ui, self.go, shown.view, self.session.match)


class GuidedCurtain(CurtainScene):
    def draw_behind(self, canvas: Canvas) -> None:
        super().draw_behind(canvas)
        if remark := at_the_curtain(self.subject()):
            Note(_UNDER_THE_BUTTON, remark.heading, remark.words).draw(canvas, self.ui.pointer)


class GuidedEnding(EndingScene):
    def draw_behind(self, canvas: Canvas) -> None:
        super().draw_behind(canvas)
        remark = last_word(self.view)
        Note(_BESIDE_THE_ENDING, remark.heading, remark.words).draw(canvas, self.ui.pointer)
