"""The replay as a scene: the table, with a way to move through time under it."""

from collections.abc import Callable
from typing import Final

from roanoke_gui.platform.music import Mood
from roanoke_gui.platform.worker import Worker
from roanoke_gui.screens.reference.discards import DiscardsScene
from roanoke_gui.screens.reference.full_log import FullLogScene
from roanoke_gui.screens.replay import curve, layout, panels
from roanoke_gui.screens.replay.analysis import Analysis, Mistake
from roanoke_gui.screens.replay.autoplay import Autoplay
from roanoke_gui.screens.replay.chart import draw_playhead
from roanoke_gui.screens.replay.coach import draw_moves
from roanoke_gui.screens.replay.controls import (
    Scrubber,
    Seeker,
    SmallButton,
)
from roanoke_gui.screens.replay.cursor import Cursor
from roanoke_gui.screens.replay.layout import Panel
from roanoke_gui.screens.replay.paint import draw_caption, paint_still
from roanoke_gui.screens.replay.play_on import PlayOnScene
from roanoke_gui.screens.replay.story import Eyes, Story, WholeStory
from roanoke_gui.screens.replay.turning_points import turning_points
from roanoke_gui.screens.routes import Routes
from roanoke_gui.session.match import Match
from roanoke_gui.session.record import Record
from roanoke_gui.table.animation.animator import Animator
from roanoke_gui.table.layout import Boxes, Layout
from roanoke_gui.table.model import TableModel
from roanoke_gui.table.paint import closeups
from roanoke_gui.table.paint.log_panel import LogPanel
from roanoke_gui.table.places import Place
from roanoke_gui.ui.actions import Action, Press
from roanoke_gui.ui.drawing.canvas import Canvas, Point
from roanoke_gui.ui.pad_hints import PadHint
from roanoke_gui.ui.scene import Ui
from roanoke_gui.ui.widgets.choosers import Chooser
from roanoke_gui.ui.widgets.controls import Button, ButtonLook, Control
from roanoke_gui.ui.widgets.form import Form
from rules import View
from rules.base.language import _
from rules.base.terms import OPPONENT, SEATS, Seat

# Places among the controls.
_STEP_BACK: Final = 1
_PLAY: Final = 2


class ReplayScene(Form):
    def __init__(
        self, ui: Ui, go: Routes, worker: Worker, story: Story, record: Record | None = None
    ) -> None:
        """A finished game, with its record, opens at its start; one in progress where it stands."""
        super().__init__(ui)
        self._go, self._worker, self._record = go, worker, record or Record()
        self.cursor = Cursor(story)
        self._searched = False  # for the turning points
        self.focus = _PLAY if self.cursor.finished else _STEP_BACK
        self.animator = Animator(ui, self.cursor.view, lambda: self.cursor.model)
        self.autoplay = Autoplay(ui)
        self._log = LogPanel([layout.SIDE.inflate(-14, -6)], 15)
        self._close_up: Place | None = None
        self._last_chart: Panel = "suspicion"
        self._awaits_worst = False  # to show the costliest move, unless the reader acts first

    def music(self) -> Mood:
        return Mood("table")

    def subject(self) -> View:
        return self.cursor.view

    # Moving through the story

    def seek(self, step: int, animated: bool = False, eyes: Eyes | None = None) -> None:
        self.autoplay.playing &= eyes is not None  # another view does not pause it
        self._move(step, animated, eyes)

    def _move(self, step: int, animated: bool, eyes: Eyes | None = None) -> None:
        cursor = self.cursor
        target = max(0, min(step, cursor.story.last)), eyes or cursor.eyes
        if target != (cursor.step, cursor.eyes) or cursor.visited:
            self.animator.skip()
            cursor.move(*target)
            self._log.rows_back, self._close_up = 0, None
            if not animated:
                self.animator.skip()

    def _play_or_pause(self) -> None:
        cursor, playing = self.cursor, not self.autoplay.playing
        self.autoplay.playing = playing
        if playing:
            again = cursor.step == cursor.story.last
            self._move(0 if again else cursor.step + 1, animated=not again)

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

    def _switch_chart(self) -> None:
        self._show(self._last_chart if self.cursor.panel == "cards" else "cards")

    def _show(self, panel: Panel) -> None:
        cursor = self.cursor
        if panel == "coach" and isinstance(cursor.story, WholeStory) and not cursor.analysis:
            cursor.analysis = Analysis(cursor.story, self._worker, self._persons_seat)
        cursor.panel, self._close_up = panel, None
        self._last_chart = self._last_chart if panel == "cards" else panel

    # The coach

    @property
    def _persons_seat(self) -> Seat | None:
        """If just one was played at this screen."""
        record = self._record
        seats = [record.post.seat] if record.post else list(set(SEATS) - set(record.computer))
        return seats[0] if len(seats) == 1 else None

    def open_on_the_coach(self) -> None:
        self._show("coach")
        self._awaits_worst = True

    def _ask_the_coach(self) -> None:
        if self.cursor.finished and self.cursor.panel != "coach":
            self._show("coach")
        elif mistake := self.cursor.next_mistake():
            self._visit(mistake)

    def _visit(self, mistake: Mistake) -> None:
        self.seek(mistake.step)
        self.cursor.move(mistake.step, mistake.seat, mistake)
        self.animator.skip()

    def _visit_the_worst(self, analysis: Analysis) -> None:
        """The person's; of two people, the loser's."""
        story = self.cursor.story
        winner = story.view(story.last, "witch").winner
        assert winner
        seat = self._persons_seat or OPPONENT[winner]
        if not analysis.unstudied[seat]:
            self._awaits_worst = False
            if mistakes := analysis.costliest(seat):
                self._visit(max(mistakes, key=lambda it: it.cost))

    def _offer_to_play_on(self) -> None:
        cursor, story = self.cursor, self.cursor.story
        assert isinstance(story, WholeStory)
        made = cursor.visited.made if cursor.visited else 0
        game = story.game_within(min(cursor.step, story.last - 1), made)
        eyes = next((seat for seat in SEATS if seat == cursor.eyes), None)
        seat = eyes or self._persons_seat or game.to_move
        assert seat
        self.autoplay.playing = False
        unfinished = self._go.has_game_to_continue()
        self.ui.open(PlayOnScene(self.ui, game, self._record, seat, self._play_on, unfinished))

    def _play_on(self, match: Match) -> None:
        self._free_the_worker()
        self._go.play(match)

    def _free_the_worker(self) -> None:
        """Or the next game's computer would wait for it."""
        search, analysis = self.cursor.search, self.cursor.analysis
        if (search and not search.done()) or (analysis and analysis.busy):
            self._worker.stop()

    def cancel(self) -> None:
        self._free_the_worker()
        super().cancel()

    def input_coming(self) -> bool:
        """A press must not work a control that a moment hides."""
        self._awaits_worst = False
        if hidden := self.animator.takes_window:
            self.animator.skip()
        return hidden

    def _start_the_search(self) -> None:
        """Not while the reader is waiting for the coach, who has the same worker."""
        cursor, analysis = self.cursor, self.cursor.analysis
        waiting = cursor.panel == "coach" and analysis and analysis.progress < 1
        if isinstance(cursor.story, WholeStory) and not (self._searched or waiting):
            cursor.search = self._worker.submit(turning_points, cursor.story.game)
            self._searched = True

    def update(self) -> None:
        cursor, analysis = self.cursor, self.cursor.analysis
        self._start_the_search()
        if cursor.collect_points():
            self.ui.redraw()
        if analysis and analysis.update():
            self.ui.redraw()
            if self._awaits_worst:
                self._visit_the_worst(analysis)
        self.animator.update()
        if self.autoplay.step_is_due(self.animator.moving, noted=cursor.mistake is not None):
            self._move(cursor.step + 1, animated=True)
            self.ui.redraw()
        if self.autoplay.playing and cursor.step == cursor.story.last:
            self.autoplay.playing = False
            self.ui.redraw()

    # Controls

    def controls(self) -> list[Control]:
        """Those that come and go are last, so that the focus stays where it is."""
        cursor = self.cursor
        switch = _("Show the chart") if cursor.panel == "cards" else _("Show the cards")
        transport = panels.transport(cursor, self.seek, self.autoplay.playing, self._play_or_pause)
        play_on = SmallButton(layout.PLAY_ON, _("Play on from here"), self._offer_to_play_on)
        controls: list[Control] = [
            *transport,
            *([play_on] if cursor.finished else []),
            Button(layout.SWITCH, switch, self._switch_chart, look="primary"),
        ]
        if cursor.finished:
            options: dict[Eyes, str] = {
                "all": _("Revealed"),
                "witch": _("As witch"),
                "hunter": _("As hunter"),
            }
            controls.append(Chooser(layout.EYES, "", options, cursor.eyes, self._look_through))
        elif cursor.eyes == "witch":
            look: ButtonLook = "plain" if cursor.veiled else "chosen"
            controls.append(Button(layout.SECRET, _("Your secret"), self._switch_view, look=look))
        return [
            *controls,
            Button(layout.BACK, _("Back"), self.cancel),
            Button(layout.RULES, _("Rules"), self._go.reference),
            *self._chart_controls(),
        ]

    def _chart_controls(self) -> list[Control]:
        cursor = self.cursor
        tabs = panels.tabs(cursor.panel, self._show) if cursor.finished else []
        if cursor.panel == "coach":
            return [*tabs, *panels.coach_controls(cursor, self.seek, self._visit)]
        if cursor.panel == "suspicion":
            return [*tabs, *panels.suspicion_controls(cursor, self.seek)]
        return []

    # Input

    def pad_hints(self) -> list[PadHint]:
        coach: list[PadHint] = [("hint", _("Coach"))] if self.cursor.finished else []
        return [*super().pad_hints(), *coach]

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
            "play-pause": self._play_or_pause,
            "hint": self._ask_the_coach,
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
        return self.cursor.panel == "cards" or not layout.CHART.collidepoint(point)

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
        studied = cursor.analysis and cursor.analysis.progress
        state = (self, model, cursor.step, cursor.eyes, cursor.panel, cursor.search, studied)
        canvas.still(
            (state, self._log.rows_back), lambda it: paint_still(it, model, cursor, self._log)
        )
        if cursor.panel == "suspicion":
            draw_playhead(canvas, cursor.chart.x_of(cursor.time))
        elif cursor.panel == "coach" and cursor.analysis:
            curve.draw_marks(canvas, cursor.story, cursor.analysis, cursor.step)
        if (mistake := cursor.mistake) and not self.animator.moving:
            draw_moves(canvas, cursor, mistake, None if cursor.panel == "cards" else layout.CHART)
        if not self.animator.captioned:
            draw_caption(canvas, cursor.captions())

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.animator.draw(canvas, with_hand=self.cursor.panel == "cards")
        if (place := self._close_up) and self.ui.scene is self:
            cards, near = self._cards(), self.cursor.model.layout.near
            canvas.focus_ring(cards[place])
            only_cards = TableModel(self.cursor.view, Layout(near, near, cards, {}), {})
            closeups.draw_closeup(canvas, only_cards, place)
