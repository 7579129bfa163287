"""Who stands better, and what a move has cost."""

from functools import reduce
from itertools import takewhile
from typing import Final, NamedTuple

from rules.base.terms import OPPONENT, SEATS, Seat
from rules.bots.default_policy import finish_action
from rules.bots.determinize import after
from rules.bots.features.village import Suspects
from rules.bots.gains import Gains
from rules.bots.goals import StopRitual
from rules.bots.hints import Hint, explained
from rules.bots.reasons import reason_for_a_win
from rules.bots.solving import solve
from rules.bots.style import PLAIN_STYLE, Style
from rules.bots.tally import tallies
from rules.bots.thinking import Effort, Thinker
from rules.bots.threats import forced_win, winning_line
from rules.bots.value import Value
from rules.bots.weights import shipped_weights
from rules.core.blind import blind_state
from rules.core.moves import PLAIN, Move
from rules.core.view import View
from rules.game import Game, state_of

_SLIGHTEST_COST: Final = 0.03  # below this the value cannot tell two moves apart
_ALL_BUT_WON: Final = 0.99
_FOR_HERSELF: Final = Style(disguise=0.0)
_GLANCE: Final = Effort()
_STUDY: Final = Effort(width=4)


class Review(NamedTuple):
    cost: float = 0.0  # in the mover's chance of winning
    better: Hint | None = None


def chances(game: Game) -> dict[Seat, float]:
    """Each side's, by the mover's value. It uses who the witch is, so it is only for a replay."""
    if not (seat := game.to_move):
        return {it: float(it == game.winner) for it in SEATS}
    view, witch = game.view(seat), state_of(game).witch_is
    state, weights = blind_state(view), shipped_weights()
    if winning_line(state):
        return {seat: _ALL_BUT_WON, OPPONENT[seat]: 1 - _ALL_BUT_WON}
    judge = Thinker(view.setup, _GLANCE, 0, _FOR_HERSELF, weights).judge(state, tallies(view)[-1])
    tables, value = [state], Value(view.setup, seat, weights)
    # The value cannot see a defence that takes several cards.
    if seat == "hunter" and (defence := solve(state, StopRitual(witch))):
        defended = reduce(after, defence, state)
        if defended.living == state.living:  # a kill is a guess, which the value allows for
            tables.append(defended)
    for table in tables:
        if not table.between_actions:
            finish_action(table, Gains(judge), [])
    chance = max(value.chance(table, Suspects(judge.odds), {witch: 1.0}) for table in tables)
    return {seat: chance, OPPONENT[seat]: 1 - chance}


def review(view: View, move: Move) -> Review:
    """The best turn that was open to the mover, against the best that begins with this move.

    A move costs only what every way of judging it agrees on: the witch may have meant it as a
    bluff, and a glance may miss how the turn goes on.
    """
    if not view.decision or len(view.decision.moves) == 1:
        return Review()
    opinions = [(_GLANCE, _FOR_HERSELF), (_STUDY, _FOR_HERSELF)]
    if view.seat == "witch":
        opinions.append((_STUDY, PLAIN_STYLE))
    reviews = (
        _review(view, move, Thinker(view.setup, effort, 0, style, shipped_weights()))
        for effort, style in opinions
    )
    if forced_win(view):  # no bluff is worth a sure win, so here one doubt is enough
        worst = max(reviews, key=lambda it: it.cost)
        return worst if worst.cost >= _SLIGHTEST_COST else Review()
    agreed = list(takewhile(lambda it: it.cost >= _SLIGHTEST_COST, reviews))
    return min(agreed[1:], key=lambda it: it.cost) if len(agreed) == len(opinions) else Review()


def _review(view: View, move: Move, thinker: Thinker) -> Review:
    state = blind_state(view)
    judge = thinker.judge(state, tallies(view)[-1])
    best = thinker.best_plan(state, judge)
    line = best.line or (PLAIN["end"],)
    if line[0] == move:
        return Review()
    played = state if move.verb == "end" else after(state, move)
    if move.verb != "end" and not played.winner:
        chance = thinker.best_plan(played, judge).chance
    else:
        chance = judge.chance(played)
    better = (
        Hint(line[0], reason_for_a_win(view, line)) if best.chance >= 1 else explained(view, line)
    )
    return Review(min(1.0, best.chance) - min(1.0, chance), better)
