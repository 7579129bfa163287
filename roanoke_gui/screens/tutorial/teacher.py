"""The note that a lesson leaves on the table at each moment, and its pointer."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Final

import pygame

from roanoke_gui.screens.tutorial import pointer
from roanoke_gui.table.model import Picture
from roanoke_gui.table.note import Action, Coach, Note, room_for_note
from roanoke_gui.table.paint.table import corner_radius
from roanoke_gui.table.places import Place
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Point
from roanoke_gui.ui.scene import Key
from rules.base.language import _
from rules.base.terms import OPPONENT
from rules.lessons.wording import lesson_text
from rules.text.log import log_lines
from rules.text.nouns import card_names, say, seat_name, villager_name

if TYPE_CHECKING:
    from roanoke_gui.screens.tutorial.table import LessonTable

_ACTIONS_RETOLD: Final = 3


class Teacher(Coach):
    def __init__(self, table: LessonTable) -> None:
        self._sitting, self._run, self._controller = table.sitting, table.run, table.controller
        self._motion = table.motion
        self._hint = 0  # the one being shown, from 1; 0 for the task itself

    def note(self) -> Note:
        run, sitting, view = self._run, self._sitting, self._controller.view
        title, steps = lesson_text(run.lesson.title), len(run.lesson.steps)
        corner = f"{run.number + 1} / {steps}" if steps > 1 else ""
        note = partial(Note, room_for_note(self._controller.layout), corner=corner)
        go_on = (Action(_("Next"), pygame.K_RETURN, sitting.go_on, primary=True),)
        match run.phase:
            case "doing":
                return note(title, lesson_text(run.step.say))
            case "task":
                return self._task(note)
            case "watching":
                heading = say(_("It is {who}’s turn."), who=seat_name(OPPONENT[run.lesson.seat]))
                hurry = Action(_("Faster"), pygame.K_RETURN, sitting.go_on)
                return note(heading, self._retold() or _("Watch the table."), actions=(hurry,))
            case "failed":
                again = Action(_("Start over (T)"), pygame.K_t, sitting.retry, primary=True)
                hint = Action(_("Hint (H)"), pygame.K_h, sitting.retry_with_hint)
                return note(_("Not this time"), self._why_failed(), actions=(hint, again))
            case "passed":
                words = _("She found no way to the ritual.") if run.step.task else _("Well done.")
                return note(title, words, actions=go_on)
            case "done":
                words = _("You win!") if view.winner else _("She found no way to the ritual.")
                return note(title, words)
        return note(title, lesson_text(run.step.say), actions=go_on)

    def key_down(self, key: Key) -> bool:
        if key.code == pygame.K_RETURN and self._run.phase == "failed":
            self._sitting.retry()
            return True
        return super().key_down(key)

    def next_hint(self) -> None:
        task = self._run.step.task
        self._hint = (self._hint + 1) % (len(task.hints) + 1) if task else 0

    def pointed_at(self) -> list[Place]:
        return pointer.pointed_at(self._run, self._controller)

    def draw(self, canvas: Canvas, picture: Picture, mouse: Point) -> None:
        layout, note = picture.layout, self.note()
        if not self._motion.captioned and (places := self.pointed_at()):
            pointer.draw_spotlight(canvas, map(layout.__getitem__, self._lit(picture, places)))
            for place in places:
                radius = corner_radius(place, layout[place])
                canvas.halo(layout[place].inflate(6, 6), theme.BRIGHT_GOLD, 10, radius + 3)
                canvas.rect(layout[place].inflate(8, 8), None, theme.BRIGHT_GOLD, 3, radius + 4)
            for box, heading in pointer.arrows_for(layout, places, note.box):
                pointer.draw_arrow(canvas, box, heading)
        note.draw(canvas, mouse)

    def _lit(self, picture: Picture, pointed: list[Place]) -> list[Place]:
        always = [Place("panel", "prompt"), Place("button", "menu")]
        decision = picture.view.decision
        if self._run.phase != "doing" or decision is None:
            return pointed + always
        if decision.kind == "action":
            always += picture.pawns_in_hand
        elif decision.villager:
            always.append(Place("villager", decision.villager))
        return pointed + always + sorted(picture.glowing)

    def _task(self, note: partial[Note]) -> Note:
        run, view = self._run, self._controller.view
        task = run.step.task
        assert task
        more = _("Another hint (H)") if self._hint < len(task.hints) else _("The task (H)")
        actions = (
            Action(more if self._hint else _("Hint (H)"), pygame.K_h, self.next_hint),
            Action(_("Start over (T)"), pygame.K_t, self._sitting.retry),
        )
        if self._hint:
            return note(_("Hint"), lesson_text(task.hints[self._hint - 1]), actions=actions)
        aside = ""
        if task.goal == "survive" and run.lesson.is_puzzle:
            cards = card_names(view.setup, run.match.unseen_cards())
            aside = _("Her hand and deck hold only: {names}.").format(names=cards)
        heading = lesson_text(run.lesson.title) if run.lesson.is_puzzle else _("On your own")
        return note(heading, lesson_text(run.step.say), aside=aside, actions=actions)

    def _retold(self) -> str:
        view = self._controller.view
        leads = [line.text for line in log_lines(view.setup, view.this_turn) if line.leads]
        return "\n".join(leads[-_ACTIONS_RETOLD:])

    def _why_failed(self) -> str:
        view, task = self._controller.view, self._run.step.task
        if view.ending == "ritual" and view.witch_is:
            words = _("The witch was {villager}, and held the ritual. Look for another way.")
            return say(words, villager=villager_name(view.setup, view.witch_is))
        if view.ending:
            return _("That was a third innocent, so the witch wins. Look for a surer way.")
        if task and task.goal == "decoy":
            return _("The decoy can no longer get 2 favors this turn. Look for another way.")
        if any(event.kind == "death" for event in view.this_turn):
            return _("That was an innocent, and your clues are gone. Look for another way.")
        if view.witch_is and view.villagers[view.witch_is].pawn in ("witch", "familiar"):
            return _("Your own pawn now blocks the ritual. Look for another way.")
        return _("You can no longer win this turn. Look for another way.")
