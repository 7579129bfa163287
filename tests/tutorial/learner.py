"""A driver that follows a lesson as a learner would."""

from roanoke_gui.screens.play.curtain import CurtainScene
from roanoke_gui.screens.tutorial.scenes import LessonEnd
from roanoke_gui.table.scene import TableScene
from tests.window.driver import Driver

MOST_GESTURES = 120


class Learner(Driver):
    @classmethod
    def of(cls, lesson_id, kind="lessons", step=None, size=(1280, 720), drawing=False):
        learner = cls(size)
        learner.drawing = drawing
        if step is not None:
            learner.app.progress.reach(lesson_id, step)  # by its id
        learner.app.go.lesson(kind, lesson_id)
        return learner.send()

    @property
    def run(self):
        scene = self.ui.scenes[0]
        return scene.layer._run if isinstance(scene, TableScene) else scene.run

    @property
    def note(self):
        return self.table.layer.note()

    @property
    def finished(self):
        return isinstance(self.scene, LessonEnd)

    def answer(self, label):
        """Click a button of the note on the table."""
        return self.click(next(it for it in self.note.buttons() if it.label == label).box.center)

    def watch(self):
        while isinstance(self.scene, TableScene) and self.run.phase == "watching":
            self.wait(5)
        return self

    def take_a_step(self, by="drag", look=lambda learner: None):
        """Do the next thing that the lesson asks; `look` is called before each gesture."""
        look(self)
        if isinstance(self.scene, CurtainScene):
            return self.lift()
        run = self.run
        if run.phase == "skipping":
            return self.key("return") if by == "keys" else self.click("Next")
        if run.phase == "notebook":
            self.key("return") if by == "keys" else self.click("button:notes")
            return self.key("escape")
        if run.phase == "doing":
            return self.play(run.wanted()[-1 if "*" in run.awaited[0] else 0], by=by)
        if run.phase == "task":
            for move in run.step.task.solution:
                self.play(move, by=by)
                look(self)
            return self
        if run.phase == "watching":
            return self.wait(5)
        assert run.phase != "failed"
        return self.key("return") if by == "keys" else self.answer("Next")

    def finish(self, by="drag", look=lambda learner: None):
        for _ in range(MOST_GESTURES):
            if self.finished:
                return self
            self.take_a_step(by, look)
        raise AssertionError(f"stuck at: {self.run.step.say}")
