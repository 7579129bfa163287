"""Each side's ways to win, and how near they are. Only open information is read."""

from typing import Final, NamedTuple

from pygame import FRect

from roanoke_gui.table.paint.gauges import Gauge, barred_endings, draw_pips, gauges
from roanoke_gui.table.tooltips.wording import If, Wording, needs_clues_everywhere, worded
from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen
from roanoke_gui.ui.drawing.lettering import GLYPH
from roanoke_gui.ui.drawing.materials import draw_well
from roanoke_gui.ui.widgets.form import split
from rules import View
from rules.base.language import N_, _, ngettext
from rules.base.terms import CLUES_TO_ELIMINATE, SEATS, Ending, Seat
from rules.content.setup import Setup
from rules.text.nouns import amount, say, seat_name, villager_name

GOALS_SIZE: Final = (900, 316)
_MOST_NAMED: Final = 3


class WayToWin(NamedTuple):
    ending: Ending
    title: str
    rule: Wording


_WAYS: Final[dict[Seat, tuple[WayToWin, WayToWin]]] = {
    "witch": (
        WayToWin(
            "ritual",
            N_("Hold the ritual"),
            N_("Put a pawn on her own villager, when it is ready and has {favors}."),
        ),
        WayToWin(
            "three-innocents",
            N_("Let three innocents die"),
            N_("She wins if the hunter eliminates the wrong villager three times."),
        ),
    ),
    "hunter": (
        WayToWin(
            "witch-killed",
            N_("Eliminate the witch"),
            If(
                needs_clues_everywhere,
                N_("She must be ready and have 3 clues, and every living villager at least 1."),
                N_("She must be ready and have 3 clues."),
            ),
        ),
        WayToWin(
            "all-cleared",
            N_("Clear all eight innocents"),
            N_("Each suspect card takes {evidence}."),
        ),
    ),
}


def goals_text(setup: Setup) -> list[str]:
    ways = (way for seat in SEATS for way in _WAYS[seat])
    return [f"{_(way.title)} {worded(way.rule, setup)}" for way in ways]


def standing(view: View, ending: Ending) -> str:
    """How near this ending is, in a sentence."""
    if ending in barred_endings(view.setup):
        return _("That is not allowed in this game.")
    gauge = gauges(view)[ending]
    missing = max(0, gauge.needed - gauge.held)
    if ending == "ritual":
        return _ritual(view, gauge)
    if ending == "witch-killed":
        return _elimination(view, missing)
    if ending == "three-innocents":
        words = ngettext("{n} more mistake would do it.", "{n} more mistakes would do it.", missing)
        return words.format(n=missing)
    owed = max(0, missing * view.setup.scenario.evidence_to_exonerate - view.evidence)
    return say(
        _("He has {held}, and lacks {owed} for the rest."),
        held=amount("evidence", view.evidence),
        owed=amount("evidence", owed),
    )


def _ritual(view: View, gauge: Gauge) -> str:
    if not gauge.held:
        return _("No villager has a favor yet.")
    enough = min(gauge.held, gauge.needed)
    names = _names(view, [it for it, here in view.villagers.items() if here.favors >= enough])
    if enough == gauge.needed:
        return _("Enough favors for the ritual: {names}.").format(names=names)
    return say(_("Nearest, with {favors}: {names}."), favors=amount("favors", enough), names=names)


def _elimination(view: View, missing: int) -> str:
    if missing:
        words = _("He must place at least {clues} before he can eliminate anyone.")
        return say(words, clues=amount("clues", missing))
    marked = [it for it, here in view.villagers.items() if here.clues >= CLUES_TO_ELIMINATE]
    return _("Enough clues to eliminate: {names}.").format(names=_names(view, marked))


def _names(view: View, villagers: list[str]) -> str:
    if len(villagers) > _MOST_NAMED:
        return ngettext("{n} villager", "{n} villagers", len(villagers)).format(n=len(villagers))
    return ", ".join(f"{villager_name(view.setup, it):bare}" for it in villagers)


def draw_goals(canvas: Canvas, setup: Setup, view: View | None, box: FRect) -> None:
    """With no view, the ways alone."""
    for seat, side in zip(SEATS, split(box, 2), strict=True):
        draw_well(canvas, side, theme.BOARD[seat], theme.BOARD_EDGE[seat])
        heading = f"{GLYPH[f'pawn-{seat}']} {say(_('{who}’s ways to win'), who=seat_name(seat))}"
        canvas.text(heading, FRect(side.x, side.y + 6, side.w, 32), Pen(23, face="Bold"))
        height = (side.h - 46) / 2
        for number, way in enumerate(_WAYS[seat]):
            room = FRect(side.x + 16, side.y + 42 + number * height, side.w - 32, height)
            _draw_way(canvas, setup, view, way, room)


def _draw_way(canvas: Canvas, setup: Setup, view: View | None, way: WayToWin, box: FRect) -> None:
    canvas.line(box.topleft, box.topright, theme.EDGE)
    title = FRect(box.x, box.y + 6, box.w, 26)
    canvas.text(_(way.title), title, Pen(20, theme.PAPER, "Bold", "left"))
    rule = FRect(box.x, title.bottom, box.w, 40 if view else 80)
    pen = Pen(16 if view else 19, theme.OLD_PAPER, align="left", top=True)
    canvas.text(worded(way.rule, setup), rule, pen)
    if view:
        gauge = gauges(view)[way.ending]
        canvas.symbol(gauge.symbol, (box.x + 9, rule.bottom + 9), 18, theme.OLD_PAPER)
        draw_pips(canvas, gauge, FRect(box.x + 26, rule.bottom + 5, box.w - 170, 9), widest=44)
        count = FRect(box.right - 140, rule.bottom - 1, 140, 20)
        canvas.text(gauge.words, count, Pen(16, align="right"))
        words = FRect(box.x, rule.bottom + 21, box.w, box.bottom - rule.bottom - 23)
        canvas.text(standing(view, way.ending), words, Pen(16, theme.GOLD, align="left", top=True))
