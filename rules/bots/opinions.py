"""Judges with other priorities. A judge's habits lead it to plans that are all much alike."""

from dataclasses import replace
from typing import Final

from rules.bots.evaluation import Judge
from rules.bots.suspicion import normalised
from rules.core.state import State

_MUCH: Final = 2.5


def lying_low(state: State, judge: Judge) -> Judge:
    """The witch leaves herself alone, and builds on a decoy."""
    return _caring_for_herself(state, judge, 0.05)


def second_opinions(state: State, judge: Judge) -> list[Judge]:
    odds, weights = judge.odds, judge.weights
    race = replace(weights, source=weights.source * _MUCH, clearing=weights.clearing * _MUCH)
    build = replace(weights, horizon=weights.horizon * _MUCH)
    shared = [Judge(state, odds, race), Judge(state, odds, build)]
    if state.mover == "witch":
        return [*shared, lying_low(state, judge), _caring_for_herself(state, judge, 2 * _MUCH)]
    corner = replace(weights, aim=weights.aim * _MUCH, cover=weights.cover * _MUCH)
    defend = replace(weights, ritual=weights.ritual * _MUCH)
    return [*shared, Judge(state, odds, corner), Judge(state, odds, defend)]


def _caring_for_herself(state: State, judge: Judge, factor: float) -> Judge:
    story = judge.odds | {state.witch_is: judge.odds[state.witch_is] * factor}
    return Judge(state, normalised(story), judge.weights)
