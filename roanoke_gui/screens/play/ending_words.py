"""What the ending says, and the few figures that tell how near it was."""

from typing import Final, NamedTuple

from roanoke_gui.session.names import short_name
from rules import View
from rules.base.language import N_, _
from rules.base.terms import INNOCENTS_TO_LOSE, OPPONENT, SUSPECTS_TO_WIN, Ending, Seat
from rules.text.nouns import NO_BREAK, say, seat_name

_TO_THE_PLAYER: Final[dict[tuple[Seat, Ending], str]] = {
    ("witch", "ritual"): N_("The island is yours"),
    ("witch", "three-innocents"): N_("You were never found"),
    ("witch", "witch-killed"): N_("You were found out"),
    ("witch", "all-cleared"): N_("You had nowhere left to hide"),
    ("hunter", "ritual"): N_("You came too late"),
    ("hunter", "three-innocents"): N_("You have innocent blood on your hands"),
    ("hunter", "witch-killed"): N_("You found the witch"),
    ("hunter", "all-cleared"): N_("You cornered the witch"),
}
_BY_NAME: Final[dict[Ending, str]] = {
    "ritual": N_("{name} takes the island"),
    "three-innocents": N_("{name} walks free"),
    "witch-killed": N_("{name} unmasks the witch"),
    "all-cleared": N_("{name} corners the witch"),
    "out-of-time": N_("{name} holds out to the end"),
    "conceded": N_("{name} is left unopposed"),
}
_HOW: Final[dict[Ending, str]] = {
    "ritual": N_("The witch gathered the favors and held the ritual, on turn {turn}."),
    "three-innocents": N_("The hunter put a third innocent to death, on turn {turn}."),
    "witch-killed": N_("The hunter found and eliminated the witch, on turn {turn}."),
    "all-cleared": N_("The hunter cleared the last of the eight innocents, on turn {turn}."),
    "out-of-time": N_("{loser} ran out of time, on turn {turn}."),
    "conceded": N_("{loser} gave up, on turn {turn}."),
}


class KeyFigure(NamedTuple):
    symbol: str
    number: str
    label: str


def verdict(view: View, reader: Seat | None) -> str:
    assert view.winner
    if reader:
        return _("Victory") if reader == view.winner else _("Defeat")
    return say(_("{who} wins"), who=seat_name(view.winner))


def headline(view: View, names: dict[Seat, str], reader: Seat | None) -> str:
    """To the one person at the screen, or else of the winner by name."""
    assert view.winner and view.ending
    if reader is None:
        return _(_BY_NAME[view.ending]).format(name=short_name(names, view.winner))
    if view.ending == "conceded":
        return _("You are left unopposed") if reader == view.winner else _("You gave up")
    if view.ending == "out-of-time":
        return _("You held out to the end") if reader == view.winner else _("Your time ran out")
    return _(_TO_THE_PLAYER[reader, view.ending])


def how_it_ended(view: View) -> str:
    assert view.winner and view.ending
    how = say(_(_HOW[view.ending]), turn=view.turn, loser=seat_name(OPPONENT[view.winner]))
    return NO_BREAK.join(how.rsplit(" ", 1))  # or the turn's number may stand alone on a line


def ending_scene(ending: Ending) -> str:
    """The name of its picture. The two endings in which nobody is unmasked share one."""
    return f"ending-{'conceded' if ending == 'out-of-time' else ending}"


def key_figures(view: View) -> list[KeyFigure]:
    """How far each way to win had come."""
    assert view.witch_is
    witch, needed = view.villagers[view.witch_is], view.setup.scenario.favors_for_ritual
    dead = sum(villager.dead for villager in view.villagers.values())
    return [
        KeyFigure("favor", f"{witch.favors}/{needed}", _("Favors on the witch")),
        KeyFigure("clue", str(witch.clues), _("Clues on the witch")),
        KeyFigure("tick", f"{view.suspects_drawn}/{SUSPECTS_TO_WIN}", _("Suspects cleared")),
        KeyFigure("cross", f"{dead}/{INNOCENTS_TO_LOSE}", _("Innocents killed")),
    ]
