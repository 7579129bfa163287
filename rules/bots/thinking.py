"""From a view to a plan for the rest of the turn."""

from dataclasses import dataclass
from functools import reduce
from random import Random
from typing import Final

from rules.base.terms import SEATS, Seat
from rules.bots.determinize import Line, after
from rules.bots.disguise import cover_story, opening_whims
from rules.bots.evaluation import Judge
from rules.bots.goals import Kill, StopRitual
from rules.bots.planning import Beam, RatedPlan
from rules.bots.rollouts import agree_until_news, soundest
from rules.bots.solving import MOST_TABLES, solve
from rules.bots.style import Style
from rules.bots.suspicion import Odds, after_liars, read, ruling_out
from rules.bots.tally import Tally, tallies
from rules.bots.threats import winning_line
from rules.bots.twists import time_to_spare, wins_by_waiting
from rules.bots.value import Value
from rules.bots.weights import Weights
from rules.content.setup import Setup
from rules.core.blind import NOBODY
from rules.core.moves import PLAIN
from rules.core.state import State
from rules.core.view import View


@dataclass(frozen=True)
class Effort:
    width: int = 1  # plans followed at each pawn
    noise: float = 0.0  # the most by which a plan's chance of winning is overrated
    tables: int = MOST_TABLES  # that it looks at in search of a forced win or a defence
    learned: bool = True  # whether it has the learned value, besides the rules of thumb
    rollouts: int = 0  # how many of the best plans are played on for a round
    deals: int = 3  # on how many tables, before the worse half of them drops out


_IN_A_ROLLOUT: Final = Effort(tables=150)


class Thinker:
    """Plans the turns of one game."""

    def __init__(
        self, setup: Setup, effort: Effort, seed: int, style: Style, weights: Weights
    ) -> None:
        self.setup = setup
        self._effort = effort
        self._seed = seed
        self._style = style
        self._values: dict[Seat, Value] = {seat: Value(setup, seat, weights) for seat in SEATS}

    def think(self, view: View, state: State) -> Line:
        """Moves to make from the view's blind state, while nothing hidden comes to light."""
        effort, tally = self._effort, tallies(view)[-1]
        chance = Random(f"{self._seed} {view.turn} {len(view.this_turn)}")
        if effort.tables and (win := winning_line(state, effort.tables)):
            return win
        judge = self.judge(state, tally, effort.learned)
        if view.turn == 1:
            judge.whims = opening_whims(self._seed)
        beam = Beam(judge, effort.width, effort.noise, chance)
        defences = _defences(state, judge.odds, effort.tables)
        if effort.width == 1 and not defences:
            return beam.greedy_plan(state).line or (PLAIN["end"],)
        plans = beam.best_plans(state, defences)
        # Playing on would forget her whims, and make every opening the same.
        candidates = _varied(plans, 0 if judge.whims else effort.rollouts)
        if len(candidates) > 1 and not agree_until_news(state, candidates):
            plans = [soundest(view, judge, candidates, self._imagined_turn, effort.deals, chance)]
        return plans[0].line or (PLAIN["end"],)

    def judge(self, state: State, tally: Tally, learned: bool = True) -> Judge:
        value, cover = self._values[state.mover], {}
        odds = read(tally, value.reader)
        if state.mover == "witch":
            leisure = 1.0 if wins_by_waiting(state, "witch") else time_to_spare(state)
            cover = cover_story(state, tally, self._seed, self._style.disguise * leisure)
        else:
            nameless = state.cleared.count(NOBODY)
            odds = after_liars(ruling_out(odds, state.known_innocents), state.setup, nameless)
        return Judge(state, value if learned else None, tally, odds, cover, self._style)

    def best_plan(self, state: State, judge: Judge) -> RatedPlan:
        """For the whole of the turn, with no noise."""
        return _best_plan(state, judge, self._effort)

    def _imagined_turn(self, state: State, tally: Tally) -> RatedPlan:
        plan = _best_plan(state, self.judge(state, tally, learned=False), _IN_A_ROLLOUT)
        if plan.state.winner:
            return plan
        return plan._replace(chance=self.judge(state, tally).chance(plan.state))


def _best_plan(state: State, judge: Judge, effort: Effort) -> RatedPlan:
    if win := winning_line(state, effort.tables):
        return RatedPlan(1.0, win, reduce(after, win, state))
    beam = Beam(judge, effort.width, 0.0, Random(0))
    return beam.best_plans(state, _defences(state, judge.odds, effort.tables))[0]


def _varied(plans: list[RatedPlan], most: int) -> list[RatedPlan]:
    """The best plans that differ in where their pawns go, and not only in a token."""
    found: dict[tuple[object, ...], RatedPlan] = {}
    for plan in plans:
        state = plan.state
        key = frozenset(state.pawn_on), state.living, tuple(state.favors.values())
        found.setdefault((key, state.player(state.mover).hand), plan)
    return list(found.values())[:most]


def _defences(state: State, odds: Odds, most_tables: int) -> list[Line]:
    """For the hunter, the ways to stop each ritual that the table threatens, and to strike at
    his chief suspect if his time is running out."""
    if state.mover == "witch":
        return []
    needed = state.setup.scenario.favors_for_ritual
    threats = [it for it in state.living if odds[it] and state.favors[it] >= needed]
    goals = [goal for it in threats for goal in (StopRitual(it), Kill((it,)))]
    if time_to_spare(state) < 1 and wins_by_waiting(state, "witch"):
        goals.append(Kill((max(state.living, key=odds.__getitem__),)))
    return [line for goal in goals if (line := solve(state, goal, most_tables))]
