"""The retelling as a scene: the table, with a way to move through time under it."""

from collections.abc import Callable
from functools import partial
from typing import Final

from pygame import FRect

from roanoke_gui.platform.music import Mood
from roanoke_gui.platform.worker import Worker
from roanoke_gui.screens.reference.discards import DiscardsScene
from roanoke_gui.screens.reference.full_log import FullLogScene
from roanoke_gui.screens.replay import layout
from roanoke_gui.screens.replay.chart import PLOT, draw_playhead
from roanoke_gui.screens.replay.controls import Arrow, PointButton, Scrubber, Seeker
from roanoke_gui.screens.replay.cursor import Cursor
from roanoke_gui.screens.replay.paint import draw_caption, paint_still
from roanoke_gui.screens.replay.story import Eyes, Story, WholeStory
from roanoke_gui.screens.replay.turning_points import MOST, turning_points
from roanoke_gui.screens.replay.wording import point_text
from roanoke_gui.screens.routes import Routes
from roanoke_gui.table.animation.animator import Animator
from roanoke_gui.table.layout import Boxes, Layout
from roanoke_gui.table.model import TableModel
from roanoke_gui.table.paint import closeups
from roanoke_gui.table.paint.log_panel import LogPanel
from roanoke_gui.table.places import Place
from roanoke_gui.ui.actions import Action, Press
from roanoke_gui.ui.drawing.canvas import Canvas, Point
from roanoke_gui.ui.scene import Ui
from roanoke_gui.ui.widgets.choosers import Chooser
from roanoke_gui.ui.widgets.controls import Button, Control, Look
from roanoke_gui.ui.widgets.form import Form, column, split
from rules import View
from rules.base.language import _
from rules.base.terms import SEATS, Seat

# Places among the controls.
_FORWARD: Final = 2
_SWITCH: Final = 5


class ReplayScene(Form):
    def __init__(self, ui: Ui, go: Routes, worker: Worker, story: Story) -> None:
        """A finished game opens at its start, and one in progress where it stands."""
        super().__init__(ui)
        self._go, self._worker = go, worker
        if isinstance(story, WholeStory):
            self.cursor = Cursor(story, 0, worker.submit(turning_points, story.game))
        else:
            self.cursor = Cursor(story, story.last, None)
        self.charting = self.cursor.finished
        self.focus = _FORWARD if self.cursor.finished else _FORWARD - 1
        self.animator = Animator(ui, self.cursor.view, lambda: self.cursor.model)
        self._log = LogPanel([layout.SIDE.inflate(-14, -6)], 15)
        self._close_up: Place | None = None

    def music(self) -> Mood:
        return Mood("table")

    def subject(self) -> View:
        return self.cursor.view

    # Moving through the story

    def seek(self, step: int, animated: bool = False, eyes: Eyes | None = None) -> None:
        cursor = self.cursor
        target = max(0, min(step, cursor.story.last)), eyes or cursor.eyes
        if target != (cursor.step, cursor.eyes):
            self.animator.skip()
            cursor.move(*target)
            self._log.rows_back, self._close_up = 0, None
            if not animated:
                self.animator.skip()

    def _look_through(self, eyes: Eyes) -> None:
        self.seek(self.cursor.step, eyes=eyes)

    def _switch_view(self) -> None:
        cursor, all_eyes = self.cursor, self.cursor.story.eyes
        if self.cursor.finished:
            self._look_through(all_eyes[(all_eyes.index(cursor.eyes) + 1) % len(all_eyes)])
        else:
            cursor.veiled = not cursor.veiled
            cursor.move(cursor.step, cursor.eyes)
            self.animator.skip()

    def _seek_on_chart(self, x: float) -> None:
        self.seek(self.cursor.story.start_of(self.cursor.chart.turn_at(x)))

    def _switch_chart(self) -> None:
        self.charting, self._close_up = not self.charting, None
        self.focus = min(self.focus, _SWITCH)  # the controls after it come and go

    def cancel(self) -> None:
        if self.cursor.search and not self.cursor.search.done():
            self._worker.stop()  # or the next game's computer would wait for it
        super().cancel()

    def input_coming(self) -> bool:
        """A press must not work a control that a moment hides."""
        if hidden := self.animator.takes_window:
            self.animator.skip()
        return hidden

    def update(self) -> None:
        if self.cursor.collect_points():
            self.ui.redraw()
        self.animator.update()

    # Controls

    def controls(self) -> list[Control]:
        cursor = self.cursor
        stars = [point.step for point in cursor.points]
        switch = _("Show the cards") if self.charting else _("Show the chart")
        controls: list[Control] = [
            *self._arrows(),
            Scrubber(layout.SCRUBBER, "", cursor.step, cursor.story.last, stars, self.seek),
            Button(layout.SWITCH, switch, self._switch_chart, look="primary"),
        ]
        if self.cursor.finished:
            options: dict[Eyes, str] = {
                "all": _("Revealed"),
                "witch": _("As witch"),
                "hunter": _("As hunter"),
            }
            controls.append(Chooser(layout.EYES, "", options, cursor.eyes, self._look_through))
        elif cursor.eyes == "witch":
            look: Look = "plain" if cursor.veiled else "chosen"
            controls.append(Button(layout.SECRET, _("Your secret"), self._switch_view, look=look))
        if self.charting:
            controls += [
                *self._point_buttons(),
                Seeker(PLOT, "", self._seek_on_chart, layout.CHART),
            ]
        return [
            *controls,
            Button(layout.BACK, _("Back"), self.cancel),
            Button(layout.RULES, _("Rules"), self._go.reference),
        ]

    def _arrows(self) -> list[Control]:
        cursor = self.cursor
        ways = [
            (_("Previous turn"), cursor.a_turn_back(), -1, 2),
            (_("Previous step"), cursor.step - 1, -1, 1),
            (_("Next step"), cursor.step + 1, +1, 1),
            (_("Next turn"), cursor.a_turn_on(), +1, 2),
        ]
        arrows: list[Control] = []
        for box, (label, step, way, heads) in zip(split(layout.TRANSPORT, 4, 6), ways, strict=True):
            look: Look = "plain" if 0 <= cursor.step + way <= cursor.story.last else "disabled"
            action = partial(self.seek, step, animated=heads == 1)
            arrows.append(Arrow(box, label, action, way, heads, look=look))
        return arrows

    def _point_buttons(self) -> list[Control]:
        cursor, side = self.cursor, layout.SIDE
        boxes = column(FRect(side.x + 4, side.y + 22, side.w - 8, 39), MOST, gap=3)
        return [
            PointButton(
                box,
                point_text(cursor.view.setup, point),
                partial(self.seek, point.step),
                look="chosen" if point.step == cursor.step else "plain",
            )
            for box, point in zip(boxes, cursor.points, strict=False)
        ]

    # Input

    def action_down(self, press: Press) -> None:
        cursor = self.cursor
        handlers: dict[Action, Callable[[], None]] = {
            "left": lambda: self.seek(cursor.step - 1, animated=not press.repeated),
            "right": lambda: self.seek(cursor.step + 1, animated=not press.repeated),
            "up": lambda: self.seek(cursor.a_turn_back()),
            "down": lambda: self.seek(cursor.a_turn_on()),
            "first": lambda: self.seek(0),
            "last": lambda: self.seek(cursor.story.last),
            "page-up": lambda: self.scrolled(4),
            "page-down": lambda: self.scrolled(-4),
            "turning-point": lambda: self.seek(cursor.next_point()),
            "switch-view": self._switch_view,
            "switch-chart": self._switch_chart,
            "inspect": lambda: self._inspect(+1),
            "inspect-previous": lambda: self._inspect(-1),
            "discards": lambda: self._browse(cursor.model.layout.near),
            "log": lambda: self.ui.open(FullLogScene(self.ui, cursor.view)),
        }
        inspecting = self._close_up not in (None, self._card_at(self.ui.pointer))
        # A pad's directions must reach every button, so they seek only on a line of time.
        seeking = isinstance(self.focused, Scrubber | Seeker) and press.means("left", "right")
        if press.means("back") and inspecting:
            self._close_up = None
        elif (press.by_pad and press.way and not seeking) or not press.run(handlers):
            super().action_down(press)

    def pointer_moved(self, point: Point) -> None:
        super().pointer_moved(point)
        if (place := self._card_at(point)) != self._close_up:
            self._close_up = place
            self.ui.redraw()

    def pressed(self, point: Point) -> None:
        super().pressed(point)
        place = self.cursor.model.layout.at(point)
        for seat in SEATS:
            if place == Place("discard", seat) and self._in_sight(point):
                self._browse(seat)

    def scrolled(self, lines: int) -> None:
        self._log.scroll(self.ui.canvas, self.cursor.view, 2 * lines)

    def _browse(self, seat: Seat) -> None:
        self.ui.open(DiscardsScene(self.ui, self.cursor.view, seat))

    def _inspect(self, way: int) -> None:
        places = [None, *self._cards()]
        self._close_up = places[(places.index(self._close_up) + way) % len(places)]

    def _in_sight(self, point: Point) -> bool:
        return not (self.charting and layout.CHART.collidepoint(point))

    def _card_at(self, point: Point) -> Place | None:
        cards = reversed(self._cards().items())
        return next((place for place, box in cards if box.collidepoint(point)), None)

    def _cards(self) -> Boxes:
        """Every face-up card that can be seen, and so enlarged."""
        cursor = self.cursor
        boxes = dict(cursor.model.layout.boxes)
        if cursor.secrets:
            his = layout.tiles(cursor.secrets.hands["hunter"], "hunter")
            boxes |= {Place("hand", card): box for card, box in his.items()}
        return {
            place: box
            for place, box in boxes.items()
            if closeups.card_at(cursor.view, place) and self._in_sight(box.center)
        }

    # Drawing

    def draw_behind(self, canvas: Canvas) -> None:
        cursor = self.cursor
        if self.ui.scene is not self:
            self.animator.skip()
        model = self.animator.shown()
        state = (self, model, cursor.eyes, self.charting, cursor.search, self._log.rows_back)
        canvas.still(state, lambda it: paint_still(it, model, cursor, self.charting, self._log))
        if self.charting:
            draw_playhead(canvas, cursor.chart.x_of(cursor.time))
        if not self.animator.captioned:
            draw_caption(canvas, cursor.captions())

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.animator.draw(canvas)
        if (place := self._close_up) and self.ui.scene is self:
            cards, near = self._cards(), self.cursor.model.layout.near
            canvas.focus_ring(cards[place])
            only_cards = TableModel(self.cursor.view, Layout(near, near, cards, {}), {})
            closeups.draw_closeup(canvas, only_cards, place)
