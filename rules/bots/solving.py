"""A search for one line of moves that reaches a goal within the turn."""

from heapq import heappop, heappush
from typing import Final

from rules.bots.goals import Goal
from rules.bots.habits import LONGEST_TURN
from rules.bots.imagining import UNSEEN, Line, after, between_actions, pawns_left, signature
from rules.moves import Move
from rules.state import State
from rules.steps.placing import PutTokens
from rules.steps.taking import PickUp, RemoveTokens, SetDown
from rules.terms import OWN_TOKEN

MOST_TABLES: Final = 4000  # that one search looks at


def solve(state: State, goal: Goal, most_tables: int = MOST_TABLES) -> Line | None:
    """On a blind state the line uses no hidden card, so it holds whatever those are."""
    if goal.is_met(state):
        return ()
    if state.winner or not goal.within_reach(state):
        return None
    # Nearest first, and among equals the newest, so that a begun action is followed through.
    frontier: list[tuple[float, int, Line, State]] = [(0.0, 0, (), state)]
    seen: set[tuple[object, ...]] = set()
    tables = 0
    while frontier and tables < most_tables:
        _priority, _age, line, state = heappop(frontier)
        for move in _moves_to_try(state, goal):
            tables += 1
            child = after(state, move)
            if goal.is_met(child):
                return (*line, move)
            if child.winner or len(line) > LONGEST_TURN:
                continue
            if between_actions(child):
                table = signature(child)
                if table in seen or not goal.within_reach(child):
                    continue
                seen.add(table)
            in_hand = pawns_left(child) + (not between_actions(child))
            heappush(
                frontier, (goal.distance(child) - in_hand * 0.9, -tables, (*line, move), child)
            )
    return None


def _moves_to_try(state: State, goal: Goal) -> list[Move]:
    step = state.steps[-1]
    moves = [move for move in state.choices if move.verb != "end" and move.card != UNSEEN]
    if between_actions(state):
        if state.pawns and not (state.rows["familiar"] or state.witch.hand):
            return [move for move in moves if not move.familiar]  # the pawns are all alike
        return moves
    if isinstance(step, PutTokens | SetDown) and step.token == OWN_TOKEN[state.mover]:
        useful = [
            move
            for move in moves
            if move.verb != "skip"
            and (
                move.verb != "put" or not move.villager or goal.wants_token_on(state, move.villager)
            )
        ]
        if not any(move.verb == "put" and move.villager for move in useful):
            useful += moves[:1]  # one spare token may still pay for something
        return list(dict.fromkeys(useful))
    if isinstance(step, RemoveTokens | PickUp | SetDown):
        theirs = step.token not in (OWN_TOKEN[state.mover], "favors")
        return moves[-1:] if theirs else moves
    return moves
