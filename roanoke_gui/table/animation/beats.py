"""An animation as plain data: a row of beats, each a still table with things moving over it."""

import math
from dataclasses import dataclass
from typing import Literal, NamedTuple

from pygame import FRect

from roanoke_gui.platform.sound import SoundEffect
from roanoke_gui.table.animation.moment import Moment
from roanoke_gui.table.model import Grip
from rules import View
from rules.base.terms import Seat
from rules.core.events import Turn

FigureKind = Literal[
    "token", "pawn",  # named by a symbol
    "card", "large-card", "tile",  # by a card's id
    "back",  # by its picture
    "label",  # by its text
    "flash",
]  # fmt: skip


class Figure(NamedTuple):
    kind: FigureKind
    name: str
    size: tuple[float, float]  # it is drawn at this size, and then stretched to its pose
    number: int | None = None  # a card's price, or the secrets on a tile
    copies: int = 1


class Pose(NamedTuple):
    at: float  # seconds into the beat
    box: FRect
    opacity: float = 1
    hop: float = 0  # how high it rises on the way here


def eased(now: float, start: float, end: float) -> float:
    """From 0 to 1, slowly at both ends."""
    share = 1.0 if now >= end else max(0.0, now - start) / (end - start or 1)
    return share * share * (3 - 2 * share)


class Flight(NamedTuple):
    figure: Figure
    poses: tuple[Pose, ...]
    stays: bool = True  # in its last pose, until the table itself shows it there

    def pose_at(self, now: float) -> Pose | None:
        first, last = self.poses[0], self.poses[-1]
        if now < first.at or now >= last.at:
            return last if self.stays and now >= last.at else None
        leg = next(number for number, pose in enumerate(self.poses) if pose.at > now)
        start, end = self.poses[leg - 1], self.poses[leg]
        share = eased(now, start.at, end.at)
        x, y, w, h = (a + (b - a) * share for a, b in zip(start.box, end.box, strict=True))
        height = end.hop * math.sin(math.pi * share)
        box = FRect(x, y - height, w, h).scale_by(1 + height / 100)
        return Pose(now, box, start.opacity + (end.opacity - start.opacity) * share)


class DialTurn(NamedTuple):
    seat: Seat
    influence: tuple[int, int]  # before and after
    start: float
    end: float

    def value_at(self, now: float) -> float:
        before, after = self.influence
        return before + (after - before) * eased(now, self.start, self.end)


class TimedSound(NamedTuple):
    at: float
    effect: SoundEffect


@dataclass(frozen=True)
class Beat:
    seconds: float
    during: View  # the table without whatever is in the air
    after: View
    flights: tuple[Flight, ...] = ()
    dials: tuple[DialTurn, ...] = ()
    cues: tuple[TimedSound, ...] = ()
    marks: tuple[FRect, ...] = ()  # where to look
    exhibit: Flight | None = None  # a card held up to be read; its opacity dims the village
    told: Turn | None = None  # the turn so far, if it is somebody else's and wants a caption
    news: int = 1  # how many of those events are this beat's
    shown_at: float = 0  # when a card's face can be seen, and so may be spoken of
    moment: Moment | None = None
    held: Grip | None = None  # on its way home
    pace: float = 1  # how many of its seconds pass in one; negative to run it backwards

    @property
    def is_watched(self) -> bool:
        """Whether the table is given over to it, rather than ready for the next move."""
        return self.told is not None or self.moment is not None
