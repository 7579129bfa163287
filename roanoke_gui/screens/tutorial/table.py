"""The real table, with a teacher at it: only what the step allows glows, or can be done."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from roanoke_gui.screens.tutorial.teacher import Teacher
from roanoke_gui.session.automatic import upkeep_move
from roanoke_gui.session.chair import Chair
from roanoke_gui.session.lesson import Run
from roanoke_gui.table.input import advice
from roanoke_gui.table.model import Picture
from roanoke_gui.table.places import Place
from roanoke_gui.table.scene import TableScene
from rules import Move
from rules.base.language import _

if TYPE_CHECKING:
    from roanoke_gui.screens.tutorial.sitting import LessonSitting


class LessonChair(Chair):
    def __init__(self, run: Run, changed: Callable[[], None]) -> None:
        super().__init__(run.match, run.lesson.seat, changed)
        self._run = run

    @property
    def unwatched(self) -> bool:
        return True

    def objection(self, moves: Sequence[Move]) -> str:
        return self._run.objection(moves)

    def submit(self, moves: Sequence[Move]) -> None:
        self._run.submit(moves)
        self._changed()

    def do_all_upkeep(self) -> None:
        while (move := upkeep_move(self.view)) and not self.objection((move,)):
            self.submit((move,))

    def why_no_undo(self) -> str:
        if self._run.step.task:
            return super().why_no_undo()
        return _("Nothing can go wrong here. Undo works in the task at the end of the lesson.")

    def undo(self) -> None:
        self._run.take_back()
        self._changed()


class LessonTable(TableScene):
    def __init__(self, sitting: LessonSitting, chair: Chair) -> None:
        super().__init__(sitting.app, chair, sitting.open_menu, sitting.drop_curtain)
        self.sitting = sitting
        self.run: Run = sitting.run
        self.coach = self.teacher = Teacher(self)

    def update(self) -> None:
        self.sitting.tick(self.moving)
        super().update()

    def ask_for_hint(self) -> None:
        if self.run.phase == "task":
            self.teacher.next_hint()
        elif self.run.phase == "failed":
            self.sitting.retry_with_hint()
        else:
            self.controller.complaint = _("The note says what to do. Hints come with a task.")

    def picture(self) -> Picture:
        picture = super().picture()
        if self.run.phase == "task":
            return replace(picture, enabled=picture.enabled | {"hint"})
        return replace(picture, glowing=frozenset(filter(self._leads_on, picture.glowing)))

    def line(self) -> advice.Line:
        phase, complaint = self.run.phase, self.controller.complaint
        if phase == "failed" or (phase in ("reading", "passed") and not complaint):
            return self.run.objection(()), "refusal" if complaint else "prompt"
        return super().line()

    def _leads_on(self, place: Place) -> bool:
        gestures, grip = self.controller.gestures, self.controller.grip
        if verb := gestures.space_to_wait_on(grip, place):
            return verb == "eliminate" and any(it.verb == verb for it in self.run.wanted())
        plans = gestures.plans(grip, place)
        if place.kind == "hand":
            plans.append(gestures.playing(place.name))
        return any(not self.run.objection(plan) for plan in plans)
