"""From a view to a plan for the rest of the turn."""

from dataclasses import dataclass
from random import Random
from typing import Final

from rules.base.terms import Seat
from rules.bots.determinize import Line
from rules.bots.disguise import cover_story
from rules.bots.evaluation import Judge
from rules.bots.goals import Kill, StopRitual
from rules.bots.opinions import lying_low, second_opinions
from rules.bots.planning import Plan, best_distinct, best_plans, extended, next_actions
from rules.bots.rollouts import agree_until_news, soundest
from rules.bots.solving import MOST_TABLES, solve
from rules.bots.suspicion import Odds, open_odds, ruling_out
from rules.bots.tells import with_tells
from rules.bots.threats import winning_line
from rules.bots.weights import WEIGHTS, Weights, at_the_pace_of
from rules.core.moves import PLAIN
from rules.core.state import State
from rules.core.view import View

_TABLES_IN_FORESIGHT: Final = 250
_OWN_CANDIDATES: Final = 2  # beside the second opinions
_MOST_CANDIDATES: Final = 4
_WORTH_HIDING_FROM: Final = 0.12  # a risk of death


@dataclass(frozen=True, slots=True)
class Effort:
    width: int  # plans followed at each pawn; with none, one action is chosen at a time
    carelessness: float = 0.0  # the most by which the chance after an action is misjudged
    foresight: bool = False  # whether the best plans are played on for a round
    reads_tells: bool = False  # whether the hunter goes by more than her tokens


def think(
    view: View, state: State, effort: Effort, seed: int, weights: dict[Seat, Weights] = WEIGHTS
) -> Line:
    """Moves to make from the view's blind state, for as long as nothing hidden comes to light."""
    chance = Random(f"{seed} {view.turn} {len(view.this_turn)}")
    suspicion = open_odds(view)
    if effort.reads_tells and state.mover == "hunter":
        suspicion = with_tells(view, suspicion)
    judge = _judge(state, suspicion, seed, weights)
    if not effort.width:
        return _one_action(state, judge, effort.carelessness, chance)
    plans = _plans(state, judge, effort.width, MOST_TABLES)
    if effort.foresight and not plans[0].state.winner:
        others = [_plan_by(other, state, judge) for other in second_opinions(state, judge)]
        plans = best_distinct([*plans[:_OWN_CANDIDATES], *others], _MOST_CANDIDATES, set())

    def imagined(state: State, odds: Odds) -> Plan:
        return _plans(state, _judge(state, odds, seed, weights), 1, _TABLES_IN_FORESIGHT)[0]

    if effort.foresight and not agree_until_news(state, plans):
        plans = [soundest(view, judge.odds, plans, imagined, chance)]
    return plans[0].line or (PLAIN["end"],)


def _judge(state: State, suspicion: Odds, seed: int, weights: dict[Seat, Weights]) -> Judge:
    own = at_the_pace_of(state.setup.scenario, weights[state.mover])
    if state.mover == "hunter":
        return Judge(state, ruling_out(suspicion, state.cleared), own)
    return Judge(state, cover_story(state, seed, own), own)


def _plans(state: State, judge: Judge, width: int, most_tables: int) -> list[Plan]:
    if win := winning_line(state, most_tables):
        return [extended(Plan(0.0, (), state), win, judge)]
    plans = best_plans(state, judge, width, _defences(state, judge.odds, most_tables))
    if state.mover == "witch" and judge.outlook.risk_of_death(plans[0].state) > _WORTH_HIDING_FROM:
        plans = best_distinct(
            [*plans, _plan_by(lying_low(state, judge), state, judge)], width, set()
        )
    return plans


def _plan_by(adviser: Judge, state: State, judge: Judge) -> Plan:
    """The adviser's best plan, at the judge's valuation."""
    plan = best_plans(state, adviser, 1)[0]
    return Plan(judge.chance(plan.state), plan.line, plan.state)


def _defences(state: State, odds: Odds, most_tables: int) -> list[Line]:
    """For the hunter, the ways to stop each ritual that the table threatens."""
    if state.mover == "witch":
        return []
    needed = state.setup.scenario.favors_for_ritual
    threats = [it for it in state.living if odds[it] and state.favors[it] >= needed]
    goals = [goal for it in threats for goal in (StopRitual(it), Kill((it,)))]
    return [line for goal in goals if (line := solve(state, goal, most_tables))]


def _one_action(state: State, judge: Judge, carelessness: float, chance: Random) -> Line:
    root = extended(Plan(0.0, (), state), (), judge)
    if root.line or not state.between_actions:
        return root.line
    if PLAIN["end"] in state.choices:
        return (PLAIN["end"],)
    plans = next_actions(root, judge)
    return max(plans, key=lambda plan: plan.chance + carelessness * chance.random()).line
