"""Runs the beats against the clock. Input goes to the real view, and never waits for them."""

from __future__ import annotations

from collections import deque
from dataclasses import replace
from typing import TYPE_CHECKING, Final

from roanoke_gui.platform.settings import Speed
from roanoke_gui.table.animation import script
from roanoke_gui.table.animation.beats import Beat
from roanoke_gui.table.animation.caption import draw_caption
from roanoke_gui.table.animation.figures import draw_beat, draw_exhibit, draw_marks
from roanoke_gui.table.animation.stage import Carried
from roanoke_gui.table.input.gestures import Grip
from roanoke_gui.table.model import Picture
from roanoke_gui.table.paint.held import held_box

if TYPE_CHECKING:
    from collections.abc import Callable

    from roanoke_gui.app.shell import App
    from roanoke_gui.ui.drawing.canvas import Canvas
    from rules import View

_RATES: Final[dict[Speed, float]] = {"slow": 0.6, "normal": 1.0, "fast": 1.8}


class Animator:
    def __init__(self, app: App, view: View, picture: Callable[[], Picture]) -> None:
        """`picture` gives the table as it really is."""
        self._app, self._picture = app, picture
        self._seen = view
        self._carried: Carried | None = None
        self._beats: deque[Beat] = deque()
        self._replay_left = 0  # how many of the beats are a replay
        self._only_heard = False
        self._elapsed = 0.0  # in the first beat
        self._ticked = app.now()
        self._shown: tuple[Beat, Picture, bool, Picture] | None = None

    @property
    def moving(self) -> bool:
        self._follow()
        return bool(self._beats)

    @property
    def replaying(self) -> bool:
        return self._replay_left > 0

    @property
    def captioned(self) -> bool:
        return bool(self._beats) and self._beats[0].told is not None

    @property
    def _in_sight(self) -> bool:
        """The player's own moves need no showing with reduced motion."""
        hidden = self._only_heard or self._app.settings.reduced_motion
        return self.captioned or (bool(self._beats) and not hidden)

    def come_from(self, view: View) -> None:
        """For a new table: move on from an earlier view, instead of starting at rest."""
        self._seen = view

    def replay(self, start: View) -> None:
        """Show the last turn, given the view at its start."""
        self.settle()
        picture = self._picture()
        self._add(script.replay(start, picture.view, picture.layout))
        self._replay_left = len(self._beats)

    def settle(self) -> None:
        """Show the table as it really is, at once."""
        self._stop()
        self._seen, self._carried = self._picture().view, None

    def give_way(self) -> None:
        """At any input. The player's own move may go on, if all is where it seems to be."""
        self._follow()
        if any(beat.told is not None or beat.held for beat in self._beats):
            self._stop()
        elif any(it.exhibit for it in self._beats) or self.shown().layout != self._picture().layout:
            # Its sounds go on, for whether the hand has shifted is a secret.
            self._only_heard = True
            self._app.redraw()

    def update(self) -> None:
        self._follow()
        now = self._app.now()
        passed, self._ticked = (now - self._ticked) * _RATES[self._app.settings.speed], now
        if self._in_sight and not self._app.settings.reduced_motion:
            self._app.redraw()
        while self._beats:
            beat = self._beats[0]
            before, self._elapsed = self._elapsed, self._elapsed + passed * abs(beat.pace)
            due = sorted(cue for cue in beat.cues if before <= cue.at < self._elapsed)
            for effect in dict.fromkeys(cue.effect for cue in due):
                self._app.speaker.play(effect)
            if self._elapsed <= beat.seconds:
                return
            passed, self._elapsed = (self._elapsed - beat.seconds) / abs(beat.pace), 0.0
            self._beats.popleft()
            self._replay_left = max(0, self._replay_left - 1)
            self._app.redraw()

    def _stop(self) -> None:
        if self._beats:
            self._app.redraw()
        self._beats.clear()
        self._replay_left, self._elapsed = 0, 0.0

    def _add(self, beats: list[Beat]) -> None:
        if not self._beats:
            self._ticked, self._only_heard = self._app.now(), False
        self._beats.extend(beats)
        self._app.redraw()

    def _follow(self) -> None:
        picture, carried = self._picture(), self._carried
        old, new, layout = self._seen, picture.view, picture.layout
        box = held_box(picture, self._app.pointer)
        self._seen, self._carried = new, Carried(picture.grip, box) if box else None
        if new is not old:
            beats = script.between(old, new, layout, carried)
            if beats is None:
                self._stop()
                beats = script.rewind(old, new, layout)
            elif beats and not any(beat.told is not None for beat in (*self._beats, *beats)):
                self._stop()  # the player is ahead of their own last move
            self._add(beats)
        elif carried and not picture.grip and not self.replaying:
            self._stop()
            self._add([script.homecoming(new, layout, carried)])

    # Drawing

    def shown(self) -> Picture:
        """The still table under whatever is moving. It changes once a beat, not once a frame."""
        self._follow()
        live, reduced = self._picture(), self._app.settings.reduced_motion
        if not self._in_sight:
            return live
        beat, kept = self._beats[0], self._shown
        if not (kept and kept[0] is beat and kept[1] is live and kept[2] == reduced):
            kept = self._shown = beat, live, reduced, self._between(beat, live, reduced)
        return kept[3]

    def _between(self, beat: Beat, live: Picture, reduced: bool) -> Picture:
        if beat.held:
            return replace(live, grip=beat.held, dragging=True)
        view = beat.after if reduced else beat.during
        if self.captioned:
            live = replace(
                live, glowing=frozenset(), enabled=frozenset(), grip=Grip(), selected_pawn=None
            )
        else:  # what may be done next is shown at once
            view = replace(view, decision=live.view.decision, this_turn=live.view.this_turn)
        return replace(live, view=view, layout=live.layout.of(view))

    def draw(self, canvas: Canvas) -> None:
        if not self._in_sight:
            return
        beat, layout = self._beats[0], self.shown().layout
        if self.captioned:
            draw_marks(canvas, beat)
            draw_caption(canvas, layout, beat, self.replaying)
        if not self._app.settings.reduced_motion:
            now = self._elapsed if beat.pace > 0 else beat.seconds - self._elapsed
            draw_beat(canvas, beat, layout, now)
        elif beat.exhibit:
            draw_exhibit(canvas, beat.during, beat.exhibit)
