"""What to call the players."""

from typing import Literal

from rules.base.language import _, pgettext
from rules.base.terms import Seat
from rules.text.nouns import say, seat_name

Level = Literal["random", "novice", "skilled", "expert", "master"]


def computer_name(level: Level) -> str:
    return {
        "random": pgettext("level", "Jester"),
        "novice": pgettext("level", "Novice"),
        "skilled": pgettext("level", "Skilled"),
        "expert": pgettext("level", "Expert"),
        "master": pgettext("level", "Master"),
    }[level]


def short_name(names: dict[Seat, str], seat: Seat) -> str:
    return names[seat] or say("{who}", who=seat_name(seat))


def full_name(names: dict[Seat, str], seat: Seat) -> str:
    if not names[seat]:
        return short_name(names, seat)
    return _("{name}, {who}").format(name=names[seat], who=seat_name(seat))
