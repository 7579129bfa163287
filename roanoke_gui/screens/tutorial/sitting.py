"""One learner at the table: the lesson's pace, its progress, and the ways out of it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from roanoke_gui.screens.tutorial.scenes import LessonCurtain, LessonEnd, LessonMenu
from roanoke_gui.screens.tutorial.table import LessonChair, LessonTable
from roanoke_gui.session.lesson import Run
from roanoke_gui.session.sitting import Sitting
from rules.lessons.shelves import Shelf, shelf

if TYPE_CHECKING:
    from roanoke_gui.app.shell import App

# How long the table rests after each of the opponent's actions, by the setting for speed.
PAUSE_SECONDS: Final = {"slow": 1.8, "normal": 1.1, "fast": 0.6}


class LessonSitting(Sitting):
    """It never saves a game, so the one in progress is left as it is."""

    def __init__(self, app: App, shelf_name: Shelf, lesson_id: str) -> None:
        self.shelf_name, self.lesson_id = shelf_name, lesson_id
        lesson = shelf(shelf_name)[lesson_id]
        left_at = app.progress.learned.left_at.get(lesson_id, 0)
        self.run = Run(lesson, left_at if left_at < len(lesson.steps) else 0)
        super().__init__(app, self.run.match)
        self._table: LessonTable | None = None
        self._changed_at = app.now()

    def begin(self) -> None:
        self.chair = None
        self.changed()

    def changed(self) -> None:
        run, self._changed_at = self.run, self.app.now()
        if run.phase == "done":
            self.app.progress.finish(self.lesson_id)
        elif not run.lesson.is_puzzle:
            self.app.progress.reach(self.lesson_id, run.number)
        if run.phase == "curtain":
            self.drop_curtain()
        elif self.chair and self.match is run.match:
            self.chair.refresh()
            self.app.redraw()
        else:
            self.match, self.chair = run.match, LessonChair(run, self.changed)
            self._table = LessonTable(self, self.chair)
            self.app.show(self._table)

    def drop_curtain(self) -> None:
        self.chair = None
        self.app.speaker.play("curtain")
        self.app.show(LessonCurtain(self.app, self.run, self.lift, self.open_menu))

    def lift(self) -> None:
        as_asked = self.run.phase == "curtain"
        if as_asked:
            self.run.go_on()
        self.changed()
        if as_asked:
            self.replay_last_turn()

    def tick(self, moving: bool) -> None:
        """Called every frame while the table is on top, so a dialog pauses the opponent."""
        if moving:
            self._changed_at = self.app.now()
        waited = self.app.now() - self._changed_at
        phase, task = self.run.phase, self.run.step.task
        goes_on_alone = phase in ("watching", "done") or (phase == "passed" and not task)
        if goes_on_alone and waited >= PAUSE_SECONDS[self.app.settings.speed]:
            self.go_on()

    def go_on(self) -> None:
        if self.run.phase == "done":
            self.app.speaker.play("win-witch" if self.run.lesson.seat == "witch" else "win-hunter")
            self.app.show(LessonEnd(self.app, self))
        else:
            self.run.go_on()
            self.changed()

    def retry(self) -> None:
        self.run.retry()
        self.changed()

    def retry_with_hint(self) -> None:
        self.retry()
        assert self._table
        self._table.teacher.next_hint()

    def restart(self) -> None:
        self.run.go_to(0)
        self.changed()

    def open_menu(self) -> None:
        self.app.open(LessonMenu(self.app, self))

    @property
    def following(self) -> str | None:
        """The next on the shelf."""
        ids = list(shelf(self.shelf_name))
        return next(iter(ids[ids.index(self.lesson_id) + 1 :]), None)

    @property
    def ends_a_course(self) -> bool:
        lessons, seat = shelf(self.shelf_name), self.run.lesson.seat
        last = self.following is None or lessons[self.following].seat != seat
        return last and not self.run.lesson.is_puzzle

    @property
    def other_course(self) -> str | None:
        """The other side's first lesson that is not finished."""
        finished, seat = self.app.progress.learned.finished, self.run.lesson.seat
        theirs = (at for at, lesson in shelf(self.shelf_name).items() if lesson.seat != seat)
        return next((at for at in theirs if at not in finished), None)

    def move_on(self) -> None:
        if self.following:
            self.app.go.lesson(self.shelf_name, self.following)
        elif self.shelf_name == "lessons":
            self.app.go.first_game()
        else:
            self.leave()

    def leave(self) -> None:
        self.app.go.shelf(self.shelf_name)
