"""A moment as plain data, and the times that its picture and its sounds share."""

from typing import Final, Literal, NamedTuple

from pygame import FRect

MomentKind = Literal["accusation", "ritual", "unmasking", "raid", "exoneration"]

OPENS: Final = 0.48  # the gavel of the sound `accuse`
CLOSES: Final = 0.35
HALF_A_FLIP: Final = 0.2
WORDS_AFTER: Final = 0.25  # the card has been turned
HUSH: Final = 1.2  # when the heart begins to beat
HEARTBEAT_SECONDS: Final = 1.4
PULSES: Final = (0.15, 0.36, 0.85, 1.06)  # in the sound `heartbeat`
KNOCKS: Final = (0.36, 0.52, 0.68)  # as far apart as in the sound `raid`


class Moment(NamedTuple):
    kind: MomentKind
    villager: str | None  # None for a suspect whom this seat may not see
    home: FRect  # where its card comes from
    turns_at: float  # when the card is edge on. Nothing before may depend on its other side
    seconds: float
    is_witch: bool = False
    ends_game: bool = False  # then it does not close: the ending follows

    @property
    def fills_window(self) -> bool:
        return self.kind not in ("raid", "exoneration")

    def still_at(self, now: float) -> float:
        """With reduced motion there are two pictures: before the card is turned, and after."""
        return self.turns_at - 0.3 if now < self.turns_at else self.seconds - CLOSES
