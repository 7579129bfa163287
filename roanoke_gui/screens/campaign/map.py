"""A campaign's map, and beside it the chapter that is chosen."""

import math
from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from functools import partial
from itertools import pairwise
from typing import Final

from pygame import FRect

from roanoke_gui.screens.campaign.deck import DeckScene
from roanoke_gui.screens.campaign.journey import Journey, told
from roanoke_gui.screens.campaign.parts import (
    difficulty_chooser,
    draw_feat,
    draw_level,
    draw_opponent,
)
from roanoke_gui.screens.campaign.reward import RewardScene
from roanoke_gui.screens.routes import Routes
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen, Point, square
from roanoke_gui.ui.drawing.materials import draw_frame, draw_heading, draw_print, draw_sheet
from roanoke_gui.ui.drawing.story_pictures import chapter_picture
from roanoke_gui.ui.scene import Ui
from roanoke_gui.ui.widgets.controls import Button, Control
from roanoke_gui.ui.widgets.form import Form, split
from rules.base.language import _, pgettext
from rules.content.campaigns import MAP_SIZE

_MAP: Final = FRect((28, 74), MAP_SIZE)
_SHEET: Final = FRect(850, 12, 420, 696)
_INNER: Final = _SHEET.inflate(-52, 0)
_MARKER: Final = 44


@dataclass
class _Marker(Button):
    _: KW_ONLY
    is_open: bool
    won: bool
    feat: bool

    def draw(self, canvas: Canvas, hovered: bool, focused: bool) -> None:
        centre, radius = self.box.center, _MARKER / 2
        if self.look == "chosen":
            canvas.disc(centre, radius + 6, theme.BRIGHT_GOLD, theme.BLACK)
        fill = theme.RUBRIC if self.won else theme.GOLD if self.is_open else theme.OLD_PAPER
        canvas.disc(centre, radius - (0 if self.is_open or hovered else 4), fill, theme.BLACK)
        if self.is_open:
            pen = Pen(26, theme.PAPER if self.won else theme.INK, "Bold", leading=1.0, grows=False)
            canvas.text(self.label, self.box, pen)
        else:
            canvas.symbol("lock", centre, 20, theme.SEPIA)
        if self.feat:
            canvas.disc(corner := (centre[0] + 18, centre[1] - 17), 11, theme.GOLD, theme.BLACK)
            canvas.symbol("star", corner, 15, theme.RUBRIC)


class MapScene(Form):
    def __init__(
        self,
        ui: Ui,
        go: Routes,
        journey: Journey,
        begun: dict[str, Callable[[], object]],
        leave: Callable[[], None],
    ) -> None:
        """`begun` has the way back into each chapter that is in progress."""
        super().__init__(ui)
        self._go, self._journey, self._begun, self._leave = go, journey, begun, leave
        unrewarded = (it for it in journey.chapters if journey.offers(it))
        self._choose([*begun, *unrewarded, journey.next_chapter()][0])

    def _choose(self, chapter: str) -> None:
        self.chosen = chapter
        if self._journey.is_open(chapter):
            self.focus = len(self._journey.chapters)

    def _spot(self, chapter: str) -> Point:
        spot = self._journey.chapters[chapter].spot
        return _MAP.x + spot.x, _MAP.y + spot.y

    def controls(self) -> list[Control]:
        journey = self._journey
        markers = [
            _Marker(
                square(self._spot(chapter), _MARKER),
                str(journey.number(chapter)),
                partial(self._choose, chapter),
                look="chosen" if chapter == self.chosen else "plain",
                is_open=journey.is_open(chapter),
                won=journey.is_won(chapter),
                feat=journey.has_feat(chapter),
            )
            for chapter in journey.chapters
        ]
        row = FRect(_MAP.x - 12, 662, 130, 42)
        return [
            *markers,
            *self._ways_on(FRect(_INNER.x, 636, _INNER.w, 46)),
            Button(row, _("Back"), self.cancel),
            Button(row.move_to(x=156, w=170), _("Your deck"), self._open_deck),
            difficulty_chooser(row.move_to(x=452, w=390), journey),
        ]

    def _ways_on(self, box: FRect) -> list[Button]:
        journey, chapter = self._journey, self.chosen
        begin = partial(self._go.chapter, chapter)
        if not journey.is_open(chapter):
            return [Button(box, _("Win the chapter before it"), begin, look="disabled")]
        if chapter in self._begun:
            left, right = split(box, 2)
            onward = Button(right, _("Continue"), self._begun[chapter], look="primary")
            return [onward, Button(left, _("Begin again"), begin)]
        if journey.offers(chapter):
            left, right = split(box, 2)
            reward = Button(right, _("Pick your reward"), self._open_reward, look="primary")
            return [reward, Button(left, _("Play again"), begin)]
        label = _("Play again") if journey.is_won(chapter) else _("Begin")
        return [Button(box, label, begin, look="primary")]

    def _open_reward(self) -> None:
        self.ui.open(RewardScene(self.ui, self._go, self._journey, self.chosen))

    def _open_deck(self) -> None:
        self.ui.open(DeckScene(self.ui, self._go, self._journey))

    def cancel(self) -> None:
        self._leave()

    def draw_behind(self, canvas: Canvas) -> None:
        journey = self._journey
        canvas.tabletop()
        draw_frame(canvas, _MAP.inflate(26, 26), theme.OLD_PAPER)
        canvas.picture(f"campaigns/{journey.id}", _MAP)
        draw_heading(canvas, told(journey.campaign.name), FRect(_MAP.x, 8, _MAP.w, 50))
        for before, chapter in pairwise(journey.chapters):
            if journey.is_won(before):
                _draw_path(canvas, self._spot(before), self._spot(chapter))
        canvas.text(_("Difficulty"), FRect(330, 662, 116, 42), Pen(20, face="Bold", align="right"))
        draw_sheet(canvas, _SHEET)
        with canvas.on_paper():
            self._draw_chapter(canvas)

    def _draw_chapter(self, canvas: Canvas) -> None:
        journey, chapter, line = self._journey, self.chosen, FRect(_INNER)
        words = _("Chapter {n} of {of}").format(n=journey.number(chapter), of=len(journey.chapters))
        canvas.text(words, line.move_to(y=34, h=24), Pen(18, theme.SEPIA, "Italic", leading=1.0))
        pen = Pen(30, theme.INK, "Bold", leading=1.0, grows=False)
        canvas.text(journey.name(chapter), line.move_to(y=58, h=44), pen)
        draw_print(canvas, chapter_picture(chapter), line.move_to(y=108, h=line.w * 220 / 480))
        summary = journey.chapters[chapter].summary
        summary = summary and pgettext("scenario", summary)
        canvas.text(summary, line.move_to(y=282, h=92), Pen(21, theme.INK, "Italic", leading=1.05))
        draw_opponent(canvas, journey, chapter, line.move_to(y=380, h=124))
        draw_level(canvas, journey, chapter, line.move_to(y=508, h=42))
        draw_feat(canvas, journey, chapter, line.move_to(y=560, h=72))


def _draw_path(canvas: Canvas, start: Point, end: Point) -> None:
    steps = max(1, round(math.dist(start, end) / 15))
    for step in range(steps):
        x, y = (a + (b - a) * step / steps for a, b in zip(start, end, strict=True))
        canvas.disc((x, y), 4, theme.PAPER, theme.BLACK)
