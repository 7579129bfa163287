"""From a view to a plan for the rest of the turn."""

from dataclasses import dataclass
from random import Random

from rules.bots.disguise import cover_story
from rules.bots.goals import Kill, StopRitual
from rules.bots.imagining import Line, between_actions
from rules.bots.judging import Judge
from rules.bots.planning import Plan, best_plans, extended, next_actions
from rules.bots.solving import solve
from rules.bots.suspicion import Odds, open_odds, ruling_out
from rules.bots.threats import winning_line
from rules.bots.weights import Weights
from rules.moves import PLAIN
from rules.state import State
from rules.terms import SUSPECTS_TO_WIN
from rules.view import View


@dataclass(frozen=True, slots=True)
class Effort:
    width: int  # plans followed at each pawn; with none, one action is chosen at a time
    carelessness: float = 0.0  # the most by which the chance after an action is misjudged
    deals: int = 0  # of the hidden cards, on which the best plans are played on


def judge_for(state: State, suspicion: Odds, seed: int, weights: Weights) -> Judge:
    """The mover's judge, given the open odds."""
    if state.mover == "hunter":
        return Judge(state, ruling_out(suspicion, state.cleared), weights)
    on_her = suspicion[state.witch_is]
    on_others = (1 - on_her) * (1 - len(state.cleared) / SUSPECTS_TO_WIN)
    heat = on_her / (on_her + on_others)
    return Judge(state, cover_story(state, seed, weights), weights, heat)


def think(view: View, state: State, effort: Effort, seed: int, weights: Weights) -> Line:
    """Moves to make from the view's blind state, for as long as nothing hidden comes to light."""
    chance = Random(f"{seed} {view.turn} {len(view.this_turn)}")
    if effort.width and (win := winning_line(state)):
        return win
    judge = judge_for(state, open_odds(view), seed, weights)
    if not effort.width:
        return _one_action(state, judge, effort.carelessness, chance)
    plans = best_plans(state, judge, effort.width, defences(state, judge.odds))
    return plans[0].line or (PLAIN["end"],)


def defences(state: State, odds: Odds) -> list[Line]:
    """For the hunter, a way to stop each ritual that the table threatens."""
    if state.mover == "witch":
        return []
    needed = state.setup.scenario.favors_for_ritual
    threats = [it for it in state.living if odds[it] and state.favors[it] >= needed]
    lines = [solve(state, goal) for it in threats for goal in (StopRitual(it), Kill((it,)))]
    return [line for line in lines if line]


def _one_action(state: State, judge: Judge, carelessness: float, chance: Random) -> Line:
    root = extended(Plan(0.0, (), state), (), judge)
    if root.line or not between_actions(state):
        return root.line
    if PLAIN["end"] in state.choices:
        return (PLAIN["end"],)
    plans = next_actions(root, judge)
    return max(plans, key=lambda plan: plan.chance + carelessness * chance.random()).line
