"""How near each way to win is, by open information, as shown on the players' boards."""

from typing import Final, NamedTuple

from pygame import FRect

from roanoke_gui.ui.drawing import theme
from roanoke_gui.ui.drawing.canvas import Canvas, Pen
from roanoke_gui.ui.drawing.regions import Part, part
from rules import View
from rules.base.language import _
from rules.base.terms import CLUES_TO_ELIMINATE, INNOCENTS_TO_LOSE, SUSPECTS_TO_WIN, Ending, Seat
from rules.content.setup import Setup

_NEEDS: Final[dict[Ending, str]] = {
    "three-innocents": "eliminate",
    "witch-killed": "eliminate",
    "all-cleared": "exonerate",
}


class Gauge(NamedTuple):
    symbol: str
    words: str
    held: int
    needed: int


def _gauge(symbol: str, words: str, held: int, needed: int) -> Gauge:
    return Gauge(symbol, words.format(n=min(held, needed), of=needed), held, needed)


def gauges(view: View) -> dict[Ending, Gauge]:
    scenario = view.setup.scenario
    living = [villager for villager in view.villagers.values() if not villager.dead]
    favors, dead = max(it.favors for it in living), len(view.villagers) - len(living)
    most, *others = sorted((it.clues for it in living), reverse=True)
    others = others if scenario.eliminate_needs_clues_everywhere else []
    clues = min(most, CLUES_TO_ELIMINATE) + sum(map(bool, others))
    ways: dict[Ending, Gauge] = {
        "ritual": Gauge(
            "favor", _("Most favors: {n}").format(n=favors), favors, scenario.favors_for_ritual
        ),
        "three-innocents": _gauge("cross", _("Wrong kills {n}/{of}"), dead, INNOCENTS_TO_LOSE),
        "witch-killed": _gauge(
            "clue", _("Clues to kill {n}/{of}"), clues, CLUES_TO_ELIMINATE + len(others)
        ),
        "all-cleared": _gauge("tick", _("Cleared {n}/{of}"), view.suspects_drawn, SUSPECTS_TO_WIN),
    }
    for ending in barred_endings(view.setup):
        ways[ending] = ways[ending]._replace(words=_("Not in this game"), held=0)
    return ways


def barred_endings(setup: Setup) -> list[Ending]:
    barred = setup.scenario.twists.barred if setup.scenario.twists else ()
    return [ending for ending, action in _NEEDS.items() if action in barred]


def draw_pips(canvas: Canvas, gauge: Gauge, box: FRect, widest: float = 18) -> None:
    width = min(widest, box.w / gauge.needed)
    for pip in range(gauge.needed):
        mark = FRect(box.x + pip * width, box.y, width - 2, box.h)
        lit = theme.ALARM if gauge.held >= gauge.needed else theme.GOLD
        canvas.rect(mark, lit if pip < gauge.held else theme.SHADOW, radius=2)


def gauges_part(view: View, seat: Seat, box: FRect) -> Part:
    ways = gauges(view)
    if seat == "witch":
        return part(_paint_gauges, box, (ways["ritual"], ways["three-innocents"]), None)
    return part(_paint_gauges, box, (ways["witch-killed"], ways["all-cleared"]), view.evidence)


def _paint_gauges(
    canvas: Canvas, box: FRect, shown: tuple[Gauge, Gauge], evidence: int | None
) -> None:
    if evidence is None:
        pitch, height, thickness = box.h / 2, 19, 7
    else:
        pitch, height, thickness = 23, 16, 4
        words = _("Evidence {n}").format(n=evidence)
        _paint_label(canvas, "evidence", words, FRect(box.x, box.y + 2 * pitch, box.w, height))
    for number, gauge in enumerate(shown):
        line = FRect(box.x, box.y + number * pitch, box.w, height)
        _paint_label(canvas, gauge.symbol, gauge.words, line)
        draw_pips(canvas, gauge, FRect(line.x + 22, line.bottom + 2, line.w - 30, thickness))


def _paint_label(canvas: Canvas, symbol: str, words: str, line: FRect) -> None:
    canvas.symbol(symbol, (line.x + 10, line.centery + 1), line.h, theme.OLD_PAPER)
    box = FRect(line.x + 22, line.y, line.w - 26, line.h)
    canvas.text(words, box, Pen(15, align="left", leading=1.0))
