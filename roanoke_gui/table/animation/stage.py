"""Where beats are put together: the table as it changes, and the beat being made."""

from collections import Counter
from dataclasses import replace
from typing import Final, NamedTuple

from pygame import FRect

from roanoke_gui.platform.sound import SoundEffect
from roanoke_gui.table.animation import edits
from roanoke_gui.table.animation.beats import Beat, DialTurn, Figure, Flight, Pose, TimedSound
from roanoke_gui.table.animation.edits import Edit
from roanoke_gui.table.animation.moment import Moment
from roanoke_gui.table.layout import Layout
from roanoke_gui.table.model import Grip
from roanoke_gui.table.places import Place
from roanoke_gui.ui.drawing.canvas import Point
from rules import View
from rules.base.terms import Seat, seat_of_turn
from rules.core.events import Event, Turn
from rules.text.nouns import SYMBOLS

_LABEL: Final = (76, 34)
_DIAL_SECONDS: Final = 0.4


class Carried(NamedTuple):
    """What the player had taken up, and where it was when they let go."""

    grip: Grip
    box: FRect


def around(centre: Point, size: tuple[float, float]) -> FRect:
    return FRect(centre[0] - size[0] / 2, centre[1] - size[1] / 2, *size)


class Stage:
    def __init__(self, start: View, goal: View, seating: Layout, carried: Carried | None) -> None:
        self.view = replace(start, decision=None)  # once all that is in the air has landed
        self.goal, self.carried, self._seating = goal, carried, seating
        self.actor = seating.actor
        self.narrating = goal.seat == "onlooker"  # even the near seat's turns
        self.told: Turn = start.this_turn  # the turn's events before the one being staged
        self.to_come: Turn = ()  # and after it
        self.source: FRect | None = None  # whatever is taking effect
        self.waiting: FRect | None = None  # a card that was played, and is on its way
        self.beats: list[Beat] = []
        self._laid_out: tuple[View, Layout] | None = None
        self._begin_beat()

    def _begin_beat(self) -> None:
        if self.view.this_turn != self.told:  # a beat's table has the log of those before it
            self.view = replace(self.view, this_turn=self.told)
        self.during = self._before = self.view
        self._told_before = len(self.told)
        self.clock = 0.0  # when the next thing starts, in this beat
        self.exhibit: Flight | None = None
        self.shown_at = 0.0
        self._moment: Moment | None = None
        self._flights: list[Flight] = []
        self._dials: list[DialTurn] = []
        self._cues: list[TimedSound] = []
        self._marks: list[FRect] = []

    def end_beat(self) -> None:
        ends = [flight.poses[-1].at for flight in self._flights] + [it.end for it in self._dials]
        if seconds := max([self.clock, *ends]):
            flights = (*self._respread_hand(), *self._flights)
            beat = Beat(
                seconds, self.during, self.view, flights, tuple(self._dials), tuple(self._cues),
                tuple(self._marks), self.exhibit, told=None if self.own_turn else self.told,
                news=max(1, len(self.told) - self._told_before),
                shown_at=self.shown_at, moment=self._moment,
            )  # fmt: skip
            self.beats.append(beat)
        self._begin_beat()

    def _respread_hand(self) -> list[Flight]:
        """The cards that stay in the hand make room, or close the gap."""
        if set(self._before.hand) == set(self.view.hand):
            return []
        staying, self.during = Counter(self.during.hand), replace(self.during, hand=())
        before, after = self._seating.of(self._before), self.layout
        flights = []
        for card, copies in staying.items():
            start, end = before[Place("hand", card)], after[Place("hand", card)]
            figure = Figure("card", card, end.size, self.goal.prices.get(card), copies)
            flights.append(Flight(figure, (Pose(0, start), Pose(0.3, end))))
        return flights

    @property
    def own_turn(self) -> bool:
        return seat_of_turn(self.view.turn) == self.actor and not self.narrating

    @property
    def last(self) -> Event | None:
        return self.told[-1] if self.told else None

    @property
    def layout(self) -> Layout:
        # Kept while the view stays, or laying out is most of what a long replay costs.
        if self._laid_out is None or self._laid_out[0] is not self.view:
            self._laid_out = self.view, self._seating.of(self.view)
        return self._laid_out[1]

    def villager(self, name: str | None) -> FRect:
        assert name
        return self._seating[Place("villager", name)]

    def at_once(self, *changes: Edit) -> None:
        for change in changes:
            self.during, self.view = change(self.during), change(self.view)

    def on_landing(self, *changes: Edit) -> None:
        for change in changes:
            self.view = change(self.view)

    def fly(self, figure: Figure, *poses: Pose, stays: bool = True, waits: bool = False) -> None:
        """Times count from `clock`. One that `waits` is seen in its first pose until then."""
        timed = [pose._replace(at=self.clock + pose.at) for pose in poses]
        if waits and timed[0].at:
            timed.insert(0, timed[0]._replace(at=0))
        self._flights.append(Flight(figure, tuple(timed), stays))

    def hold(self, moment: Moment) -> None:
        """Give the whole beat to it."""
        self._moment, self.clock = moment, moment.seconds

    def sound(self, effect: SoundEffect, at: float = 0) -> None:
        self._cues.append(TimedSound(self.clock + at, effect))

    def mark(self, box: FRect) -> None:
        if box not in self._marks:
            self._marks.append(box)

    def flash(self, box: FRect, at: float = 0, growth: float = 2.4) -> None:
        """A ring of light that spreads and fades."""
        ring = Figure("flash", "", (96, 96))
        self.fly(ring, Pose(at, box), Pose(at + 0.3, box.scale_by(growth), 0), stays=False)

    def turn_dial(self, seat: Seat, change: int) -> None:
        if not change:
            return
        dial, before = self.layout[Place("dial", seat)], self.view.board(seat).influence
        label = Figure("label", f"{change:+} {SYMBOLS['influence']}".replace("-", "−"), _LABEL)
        beside = around((dial.right + 34, dial.centery), _LABEL)
        start = around(self.source.center, _LABEL) if self.source and change > 0 else beside
        arrives = 0.08 if start == beside else 0.26
        ends = arrives + _DIAL_SECONDS
        poses = Pose(0, start.scale_by(0.6), 0.3), Pose(arrives, beside), Pose(ends - 0.12, beside)
        self.fly(label, *poses, Pose(ends, beside.move(0, -14), 0))
        turn = DialTurn(seat, (before, before + change), self.clock + arrives, self.clock + ends)
        self._dials.append(turn)
        self.sound("dial", arrives)
        self.on_landing(edits.board(seat, influence=change))
