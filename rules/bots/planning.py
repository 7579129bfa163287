"""A beam search over the actions of one turn."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from rules.bots.default_policy import finish_action
from rules.bots.determinize import Line, pawns_left, signature
from rules.bots.evaluation import Judge
from rules.core import engine
from rules.core.moves import PLAIN, Move
from rules.core.state import State


class Plan(NamedTuple):
    chance: float  # of winning, as the judge sees it
    line: Line
    state: State  # where the line leads


def best_plans(state: State, judge: Judge, width: int, openings: Iterable[Line] = ()) -> list[Plan]:
    """Ways to play out the turn, up to its `end`, best first.

    `width` plans are followed for each number of pawns left. So is each of the `openings`.
    """
    root = Plan(0.0, (), state)
    waiting: dict[int, list[Plan]] = {pawns: [] for pawns in range(pawns_left(state) + 1)}
    finished: list[Plan] = []
    seen: set[tuple[object, ...]] = set()

    def file(plans: Iterable[Plan]) -> None:
        for plan in plans:
            if _is_finished(plan.state):
                finished.append(plan)
            else:
                waiting[pawns_left(plan.state)].append(plan)

    if state.between_actions:
        file([extended(root, (), judge)])
    else:
        file([extended(root, (move,), judge) for move in state.choices if move.verb != "consume"])
    for opening in openings:
        file([extended(root, opening, judge)])
    for pawns in reversed(waiting):
        for plan in best_distinct(waiting[pawns], width, seen):
            file(next_actions(plan, judge))
    return best_distinct(finished, width, set())


def _is_finished(state: State) -> bool:
    return state.winner is not None or PLAIN["end"] in state.choices


def best_distinct(plans: list[Plan], most: int, seen: set[tuple[object, ...]]) -> list[Plan]:
    best: list[Plan] = []
    for plan in sorted(plans, key=lambda it: -it.chance):
        if len(best) == most:
            break
        if (table := signature(plan.state)) not in seen:
            seen.add(table)
            best.append(plan)
    return best


def extended(plan: Plan, moves: Line, judge: Judge) -> Plan:
    """The plan after these moves, and after the rest of the action that they begin."""
    state, line = plan.state.clone(), [*plan.line, *moves]
    for move in moves:
        engine.make(state, move)
    finish_action(state, judge, line)
    return Plan(judge.chance(state), tuple(line), state)


def next_actions(plan: Plan, judge: Judge) -> Iterator[Plan]:
    for move in _actions(plan.state):
        child = extended(plan, (move,), judge)
        if move.verb == "ready" and not _is_finished(child.state):
            # Readying is worth only what it allows, so it is judged together with that.
            for follow_up in _actions(child.state):
                if follow_up.villager == move.villager:
                    yield extended(child, (follow_up,), judge)
        else:
            yield child


def _actions(state: State) -> list[Move]:
    """The familiar pawn goes last, when she has played any familiar that she is going to."""
    by_familiar = not state.pawns
    return [
        move for move in state.choices if move.familiar == by_familiar and move.verb != "consume"
    ]
