"""A lesson on the screen. It never saves a game, so the one in progress is left as it is."""

from roanoke_gui.platform.worker import Worker
from roanoke_gui.screens.play.presenter import Presenter
from roanoke_gui.screens.routes import Routes
from roanoke_gui.screens.tutorial.course import Course
from roanoke_gui.screens.tutorial.scenes import LessonCurtain, LessonEnd, LessonMenu
from roanoke_gui.screens.tutorial.teacher import Teacher
from roanoke_gui.screens.tutorial.time_skip import TimeSkipScene
from roanoke_gui.session.lesson import LessonRun
from roanoke_gui.session.lesson_session import lesson_session
from roanoke_gui.session.seat_handle import SeatHandle
from roanoke_gui.session.showing import ShowCurtain, ShowEnding
from roanoke_gui.storage.progress import Progress
from roanoke_gui.ui.scene import Scene, Ui
from rules.lessons.loading import LessonKind


class LessonPresenter(Presenter):
    def __init__(
        self,
        ui: Ui,
        go: Routes,
        worker: Worker,
        progress: Progress,
        kind: LessonKind,
        lesson_id: str,
    ) -> None:
        self._progress, self._lesson_id = progress, lesson_id
        self._course = Course(go, progress, kind, lesson_id)
        lesson, left_at = self._course.lesson, progress.saved.left_at.get(lesson_id, 0)
        self.run = run = LessonRun(lesson, lesson.number_of(left_at))
        session = lesson_session(run, worker, ui.now, lambda: ui.settings)
        super().__init__(ui, go, session, lambda table: Teacher(run, session, table))

    def present(self) -> None:
        if self.run.phase == "done":
            self._progress.finish(self._lesson_id)
        elif not self.run.lesson.is_puzzle:
            self._progress.reach(self._lesson_id, self.run.step.id)
        super().present()

    def curtain(self, shown: ShowCurtain) -> Scene:
        if self.run.phase == "skipping":
            return TimeSkipScene(self.ui, self.run, self.session.lift_curtain, self.menu)
        return LessonCurtain(self.ui, shown, self.run, self.session.lift_curtain, self.menu)

    def ending(self, shown: ShowEnding) -> Scene:
        self.ui.speaker.play("win-witch" if self.run.lesson.seat == "witch" else "win-hunter")
        return LessonEnd(self.ui, self._course, shown.view.ending, self._restart)

    def menu(self) -> None:
        self.ui.open(LessonMenu(self.ui, self._course, self._restart))

    def notebook(self, seat: SeatHandle) -> None:
        if self.run.phase == "notebook":
            self.run.go_on()
            self.session.advance()
        super().notebook(seat)

    def _restart(self) -> None:
        self.run.go_to(0)
        self.session.advance()
