"""Runs the beats against the clock. Input goes to the real view, and never waits for them."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace
from typing import Final

from roanoke_gui.platform.settings import Speed
from roanoke_gui.table.animation import script
from roanoke_gui.table.animation.beats import Beat
from roanoke_gui.table.animation.caption import draw_caption
from roanoke_gui.table.animation.figures import draw_beat, draw_exhibit, draw_marks
from roanoke_gui.table.animation.moment import HALF_A_FLIP, OPENS
from roanoke_gui.table.animation.moments.pictures import draw_moment
from roanoke_gui.table.animation.stage import Carried
from roanoke_gui.table.model import Grip, TableModel
from roanoke_gui.table.paint.held import held_box
from roanoke_gui.ui.drawing.canvas import Canvas
from roanoke_gui.ui.scene import Ui
from rules import View

_RATES: Final[dict[Speed, float]] = {"slow": 0.6, "normal": 1.0, "fast": 1.8}


class Animator:
    def __init__(self, ui: Ui, view: View, model: Callable[[], TableModel]) -> None:
        """`model` gives the table as it really is."""
        self._ui, self._model = ui, model
        self._seen = view
        self._carried: Carried | None = None
        self._beats: deque[Beat] = deque()
        self._replay_left = 0  # how many of the beats are a replay
        self._only_heard = False
        self._elapsed = 0.0  # in the first beat
        self._ticked = ui.now()
        self._afterwards: list[Callable[[], None]] = []
        self._shown: tuple[Beat, TableModel, bool, TableModel] | None = None

    @property
    def moving(self) -> bool:
        self._follow()
        return bool(self._beats)

    @property
    def replaying(self) -> bool:
        return self._replay_left > 0

    @property
    def captioned(self) -> bool:
        """Whether the beat has words of its own, in place of the prompt."""
        return bool(self._beats) and (self._beats[0].is_watched or self.in_suspense)

    @property
    def in_suspense(self) -> bool:
        """A moment is playing or yet to come, so nothing may speak of the real view."""
        return any(beat.moment for beat in self._beats)

    @property
    def takes_window(self) -> bool:
        """Whether such a moment hides the whole table."""
        return any(beat.moment and beat.moment.fills_window for beat in self._beats)

    @property
    def _in_sight(self) -> bool:
        """The player's own moves need no showing with reduced motion."""
        hidden = self._only_heard or self._ui.settings.reduced_motion
        return self.captioned or (bool(self._beats) and not hidden)

    def come_from(self, view: View) -> None:
        """For a new table: move on from an earlier view, instead of starting at rest."""
        self._seen = view

    def replay(self, start: View) -> None:
        """Show the last turn, given the view at its start."""
        self.skip()
        model = self._model()
        self._add(script.replay(start, model.view, model.layout))
        self._replay_left = len(self._beats)

    def skip(self) -> None:
        """Show the table as it really is, at once."""
        self._stop()
        self._seen, self._carried = self._model().view, None

    def afterwards(self, call: Callable[[], None]) -> None:
        """Call it once no moment is left to play."""
        self._afterwards.append(call)
        self._ui.redraw()

    def give_way(self) -> bool:
        """At any input. True if that is used up, because the table could not be seen.

        The player's own move may go on, if all is where it seems to be.
        """
        self._follow()
        if self.takes_window:
            self._hurry_moment()
            return True
        hidden = bool(self._beats and self._beats[0].moment)
        if any(beat.is_watched or beat.held for beat in self._beats):
            self._stop()
        elif any(it.exhibit for it in self._beats) or self.shown().layout != self._model().layout:
            # Its sounds go on, for whether the hand has shifted is a secret.
            self._only_heard = True
            self._ui.redraw()
        return hidden

    def _hurry_moment(self) -> None:
        """On to the turn of the card, so that the outcome is not missed; then past it."""
        moment = self._beats[0].moment
        if moment and moment.fills_window and self._elapsed < OPENS:
            return  # the second half of a double click
        if moment and moment.fills_window and self._elapsed >= moment.turns_at - HALF_A_FLIP:
            self._next_beat()
            if not self.in_suspense:
                self._stop()
            return
        while not ((moment := self._beats[0].moment) and moment.fills_window):
            self._next_beat()
        self._elapsed = moment.turns_at - HALF_A_FLIP

    def update(self) -> None:
        self._follow()
        self._run_beats()
        while self._afterwards and not self.in_suspense:
            self._afterwards.pop(0)()

    def _run_beats(self) -> None:
        now = self._ui.now()
        passed, self._ticked = (now - self._ticked) * _RATES[self._ui.settings.speed], now
        if self._in_sight and not self._ui.settings.reduced_motion:
            self._ui.redraw()
        while self._beats:
            beat = self._beats[0]
            before, self._elapsed = self._elapsed, self._elapsed + passed * abs(beat.pace)
            due = sorted(cue for cue in beat.cues if before <= cue.at < self._elapsed)
            for effect in dict.fromkeys(cue.effect for cue in due):
                self._ui.speaker.play(effect)
            if beat.moment and before < beat.moment.turns_at <= self._elapsed:
                self._ui.redraw()  # even with reduced motion
            if self._elapsed <= beat.seconds:
                return
            passed = (self._elapsed - beat.seconds) / abs(beat.pace)
            self._next_beat()

    def _next_beat(self) -> None:
        self._beats.popleft()
        self._replay_left, self._elapsed = max(0, self._replay_left - 1), 0.0
        self._ui.redraw()

    def _stop(self) -> None:
        if self._beats:
            self._ui.redraw()
        self._beats.clear()
        self._replay_left, self._elapsed = 0, 0.0

    def _add(self, beats: list[Beat]) -> None:
        if not self._beats:
            self._ticked, self._only_heard = self._ui.now(), False
        self._beats.extend(beats)
        self._ui.redraw()

    def _follow(self) -> None:
        model, carried = self._model(), self._carried
        old, new, layout = self._seen, model.view, model.layout
        box = held_box(model, self._ui.pointer)
        self._seen, self._carried = new, Carried(model.grip, box) if box else None
        if new is not old:
            beats = script.between(old, new, layout, carried)
            if beats is None:
                self._stop()
                beats = script.rewind(old, new, layout)
            elif beats and not any(it.is_watched for it in self._beats) and beats[0].told is None:
                self._stop()  # the player is ahead of their own last move
            self._add(beats)
        elif carried and not model.grip and not self.replaying:
            self._stop()
            self._add([script.homecoming(new, layout, carried)])

    # Drawing

    def shown(self) -> TableModel:
        """The still table under whatever is moving. It changes once a beat, not once a frame."""
        self._follow()
        live, reduced = self._model(), self._ui.settings.reduced_motion
        if not self._in_sight:
            return live
        beat, kept = self._beats[0], self._shown
        if not (kept and kept[0] is beat and kept[1] is live and kept[2] == reduced):
            kept = self._shown = beat, live, reduced, self._between(beat, live, reduced)
        return kept[3]

    def logged(self) -> View:
        """The view whose log may be shown: only what the picture has finished showing."""
        self._follow()
        forwards = self._in_sight and self._beats[0].pace > 0
        return self._beats[0].during if forwards else self._model().view

    def _between(self, beat: Beat, live: TableModel, reduced: bool) -> TableModel:
        if beat.held:
            return replace(live, grip=beat.held, dragging=True)
        view = beat.after if reduced and not beat.moment else beat.during
        if self.captioned:
            live = replace(live, glowing=frozenset(), enabled=frozenset(), grip=Grip())
            live = replace(
                live,
                selected_pawn=None,
                shows_identity=live.shows_identity and not live.view.winner,
            )
        else:  # what may be done next is shown at once
            view = replace(view, decision=live.view.decision, this_turn=live.view.this_turn)
        return replace(live, view=view, layout=live.layout.of(view))

    def draw(self, canvas: Canvas, with_hand: bool = True) -> None:
        if not self._in_sight:
            return
        beat, layout = self._beats[0], self.shown().layout
        if not with_hand:
            flights = tuple(it for it in beat.flights if it.figure.kind != "card")
            beat = replace(beat, flights=flights)
        reduced, moment = self._ui.settings.reduced_motion, beat.moment
        now = self._elapsed if beat.pace > 0 else beat.seconds - self._elapsed
        if beat.told is not None and not moment:
            draw_marks(canvas, beat)
            draw_caption(canvas, layout, beat, beat.seconds if reduced else now, self.replaying)
        if not reduced:
            draw_beat(canvas, beat, layout, now)
        elif beat.exhibit:
            draw_exhibit(canvas, beat.during, beat.exhibit)
        if moment:
            draw_moment(
                canvas, moment, beat.during, layout, moment.still_at(now) if reduced else now
            )
