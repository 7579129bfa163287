"""The replay's sentences."""

from typing import Final

from roanoke_gui.screens.replay.analysis import Grade, Mistake
from roanoke_gui.screens.replay.turning_points import Kind, TurningPoint
from rules import View
from rules.base.language import N_, _, ngettext
from rules.base.terms import seat_of_turn
from rules.bots.wording import explain_hint
from rules.content.setup import Setup
from rules.core.events import Turn
from rules.text.log import log_lines
from rules.text.nouns import say, seat_name, villager_name
from rules.text.previews import headline

_POINTS: Final[dict[Kind, str]] = {
    "missed-win": N_("Turn {turn}: {who} missed a sure win."),
    "innocent": N_("Turn {turn}: {who} killed {villager}, an innocent."),
    "win-left-open": N_("Turn {turn}: {who} was left a sure win, and took it."),
    "right-guess": N_("Turn {turn}: {who} struck at a {odds} chance, and was right."),
    "favor-lost": N_("Turn {turn}: {who} took a favor from the true witch."),
    "prime-suspect": N_("Turn {turn}: the true witch became the chief suspect for good."),
}


def point_text(setup: Setup, point: TurningPoint) -> str:
    villager = point.villager and villager_name(setup, point.villager)
    who, odds = seat_name(point.seat), f"{point.odds:.0%}"
    return say(_(_POINTS[point.kind]), turn=point.turn, who=who, villager=villager, odds=odds)


def verdict(mistake: Mistake) -> str:
    words: dict[Grade, str] = {
        "blunder": _("Blunder: {cost} chance to win"),
        "mistake": _("Mistake: {cost} chance to win"),
        "inaccuracy": _("Inaccuracy: {cost} chance to win"),
    }
    return words[mistake.grade].format(cost=cost_text(mistake))


def cost_text(mistake: Mistake) -> str:
    return f"−{int(100 * mistake.cost)}%"  # rounded down, as the grades are


def better_move(view: View, mistake: Mistake) -> str:
    """`view` is the mover's, at that decision."""
    move, reason = headline(view, mistake.better.move), explain_hint(view.setup, mistake.better)
    return _("Better: {move} {reason}").format(move=move, reason=reason)


def grade_count(grade: Grade, count: int) -> str:
    words: dict[Grade, str] = {
        "blunder": ngettext("{n} blunder", "{n} blunders", count),
        "mistake": ngettext("{n} mistake", "{n} mistakes", count),
        "inaccuracy": ngettext("{n} inaccuracy", "{n} inaccuracies", count),
    }
    return words[grade].format(n=count)


def captions(view: View, news: Turn, point: TurningPoint | None) -> list[str]:
    """What to say of a step, from the fullest wording to the shortest."""
    if point and point.kind == "missed-win":
        way = [line.text for line in log_lines(view.setup, point.way)]
        whole = _("A sure win was missed here: {actions}").format(actions=" ".join(way))
        begun = _("A sure win was missed here. It begins: {action}").format(action=way[0])
        return [whole, begun, point_text(view.setup, point)]
    lines = [line.text for line in log_lines(view.setup, news)]
    if view.winner:
        won = say(_("{who} has won."), who=seat_name(view.winner))
        return [" ".join([*lines[:1], won]), won]
    if not lines and not view.past_turns:
        return [_("Arrow keys step through the game. S swaps chart and cards; V changes the view.")]
    if not lines:
        return [say(_("{who} begins a turn."), who=seat_name(seat_of_turn(view.turn)))]
    shortened = (" ".join([*lines[:count], "…"]) for count in range(len(lines) - 1, 0, -1))
    return [" ".join(lines), *shortened]
