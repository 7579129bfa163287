"""The row of the new-game screen that says who plays: the computer's faces, or the ways to sit."""

from collections.abc import Callable
from functools import partial
from typing import Final, get_args

from pygame import FRect

from roanoke_gui.session.names import Level, computer_name
from roanoke_gui.storage.last_choices import Seating
from roanoke_gui.ui.widgets.controls import Control
from roanoke_gui.ui.widgets.form import split
from roanoke_gui.ui.widgets.tiles import Tile
from rules.base.language import N_, _

_ABOUT: Final[dict[Level, str]] = {
    "random": N_("The computer makes any legal move."),
    "novice": N_("The computer plays simply, and makes mistakes."),
    "skilled": N_("The computer plans its turn, bluffs, and reads the table."),
    "expert": N_("The computer thinks longer, and misses little."),
    "master": N_("The computer weighs many plans, and plays as well as it can."),
}
_SEATINGS: Final[dict[Seating, tuple[str, str]]] = {
    "curtain": (
        N_("Pass the screen"),
        N_("A curtain falls between turns, and one of you looks away."),
    ),
    "both-watching": (
        N_("Watch together"),
        N_("Both watch the table; the curtain falls only for cards."),
    ),
    "phones": (
        N_("Phones as hands"),
        N_("Both watch the table; your cards are on your phones."),
    ),
    "by-post": (
        N_("By post"),
        N_("Far apart: each turn is a short code, sent in any chat."),
    ),
}


def about_level(level: Level) -> str:
    return _(_ABOUT[level])


def level_tiles(row: FRect, chosen: set[Level], choose: Callable[[Level], None]) -> list[Control]:
    levels = get_args(Level)
    return [
        Tile(
            box,
            computer_name(level),
            partial(choose, level),
            look="chosen" if level in chosen else "plain",
            picture=f"levels/{level}",
        )
        for box, level in zip(split(row, len(levels)), levels, strict=True)
    ]


def seating_tiles(row: FRect, chosen: Seating, choose: Callable[[Seating], None]) -> list[Control]:
    return [
        Tile(
            box,
            _(name),
            partial(choose, seating),
            look="chosen" if seating == chosen else "plain",
            note=_(about),
            picture=f"seatings/{seating}",
            beside=True,
        )
        for box, (seating, (name, about)) in zip(
            split(row, len(_SEATINGS)), _SEATINGS.items(), strict=True
        )
    ]
