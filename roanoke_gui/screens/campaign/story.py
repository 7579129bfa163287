"""The scenes before and after a chapter."""

from collections.abc import Callable
from dataclasses import replace
from typing import Final

from pygame import FRect

from roanoke_gui.screens.campaign.journey import Journey, told
from roanoke_gui.screens.campaign.parts import (
    difficulty_chooser,
    draw_feat,
    draw_level,
    draw_opponent,
)
from roanoke_gui.screens.play.briefing import draw_points
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen
from roanoke_gui.ui.drawing.materials import draw_divider, draw_print
from roanoke_gui.ui.drawing.story_pictures import chapter_picture
from roanoke_gui.ui.scene import Ui
from roanoke_gui.ui.widgets.controls import Button, Control
from roanoke_gui.ui.widgets.form import Dialog, centred
from roanoke_gui.ui.widgets.question import Answer
from rules.base.language import _
from rules.content.setup import Setup
from rules.text.variations import differences

_PASSAGE: Final = Pen(26, theme.INK, align="left", top=True, leading=1.08)


class BeforeScene(Dialog):
    """The story so far, and what is different in this game. It can be read again in mid-game."""

    paper = True

    def __init__(
        self,
        ui: Ui,
        journey: Journey,
        setup: Setup,
        onward: Answer,
        difficulty_changed: Callable[[], object] = lambda: None,
    ) -> None:
        super().__init__(ui, centred(1220, 686))
        self._journey, self._setup, self._chapter = journey, setup, setup.scenario_id
        self._onward, self._difficulty_changed = onward, difficulty_changed
        self.focus = 2

    def title(self) -> str:
        return self._journey.name(self._chapter)

    def subject(self) -> Setup:
        return self._setup

    def topic(self) -> str:
        return "this-game"

    def controls(self) -> list[Control]:
        row = self.footer(1)[0]
        return [
            Button(row.move_to(x=self.box.x + 34), _("Back"), self.cancel),
            difficulty_chooser(row.inflate(210, 0), self._journey, self._difficulty_changed),
            Button(row.move_to(w=260, right=self.box.right - 34), *self._onward, look="primary"),
        ]

    def draw_behind(self, canvas: Canvas) -> None:
        super().draw_behind(canvas)
        journey, chapter = self._journey, self._chapter
        picture = FRect(self.box.x + 36, self.box.y + 76, 600, 275)
        draw_print(canvas, chapter_picture(chapter), picture)
        passage = picture.move_to(y=picture.bottom + 14, h=244)
        canvas.text(told(journey.chapters[chapter].before), passage, _PASSAGE)
        side = FRect(picture.right + 34, picture.y, 514, 90)
        draw_opponent(canvas, journey, chapter, side)
        draw_level(canvas, journey, chapter, side.move_to(y=side.bottom + 4, h=40))
        heading = side.move_to(y=side.y + 134, h=30)
        canvas.text(
            _("What is different in this game"), heading, Pen(22, theme.RUBRIC, "Bold", "left")
        )
        # That the player's deck is a secret from the computer is no news.
        points = differences(self._setup.model_copy(update={"built": ()}), brief=True)
        room = FRect(side.x + 20, heading.bottom + 4, side.w - 20, 284)
        draw_points(canvas, points or [_("Nothing: this is the standard game.")], room)
        draw_divider(canvas, side.move_to(y=room.bottom + 6))
        draw_feat(canvas, journey, chapter, side.move_to(y=room.bottom + 22, h=62))


class AfterScene(Dialog):
    covers_all = paper = True

    def __init__(self, ui: Ui, journey: Journey, chapter: str, onward: Answer) -> None:
        super().__init__(ui, centred(860, 686))
        self._journey, self._chapter, self._onward = journey, chapter, onward

    def title(self) -> str:
        return self._journey.name(self._chapter)

    def controls(self) -> list[Control]:
        return [Button(self.footer(1, width=280)[0], *self._onward, look="primary")]

    def cancel(self) -> None:
        self._onward[1]()

    def draw_behind(self, canvas: Canvas) -> None:
        canvas.tabletop()
        super().draw_behind(canvas)
        picture = FRect(self.box.x + 50, self.box.y + 76, 760, 348)
        draw_print(canvas, chapter_picture(self._chapter, after=True), picture)
        passage = picture.move_to(y=picture.bottom + 10, h=180)
        text = told(self._journey.chapters[self._chapter].after)
        canvas.text(text, passage, replace(_PASSAGE, top=False))
