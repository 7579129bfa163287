"""A lesson's place among the others, and the ways on from it."""

from roanoke_gui.screens.routes import Routes
from roanoke_gui.storage.progress import Progress
from rules.lessons.loading import LessonKind, lessons_of


class Course:
    def __init__(self, go: Routes, progress: Progress, kind: LessonKind, lesson_id: str) -> None:
        self.go, self._progress = go, progress
        self._kind, self._lessons = kind, lessons_of(kind)
        self.lesson = self._lessons[lesson_id]
        ids = list(self._lessons)
        self.following = next(iter(ids[ids.index(lesson_id) + 1 :]), None)

    @property
    def ends_here(self) -> bool:
        last = self.following is None or self._lessons[self.following].seat != self.lesson.seat
        return last and not self.lesson.is_puzzle

    @property
    def other_course(self) -> str | None:
        """The other side's first lesson that is not finished."""
        theirs = (at for at, lesson in self._lessons.items() if lesson.seat != self.lesson.seat)
        return next((at for at in theirs if at not in self._progress.saved.finished), None)

    def move_on(self) -> None:
        if self.following:
            self.go.lesson(self._kind, self.following)
        elif self._kind == "lessons":
            self.go.first_game(self.lesson.seat)
        else:
            self.leave()

    def leave(self) -> None:
        self.go.lesson_list(self._kind)
