"""A search for one line of moves that reaches a goal within the turn."""

from heapq import heappop, heappush
from typing import Final

from rules.bots.default_policy import LONGEST_TURN, without_put_backs
from rules.bots.determinize import Line, after, pawns_left, signature
from rules.bots.goals import Goal
from rules.bots.yields import most_of
from rules.core.blind import UNSEEN
from rules.core.moves import Move
from rules.core.state import State, Step
from rules.core.steps.placing import PutTokens
from rules.core.steps.playing import PlayCards
from rules.core.steps.taking import PickUp, RemoveTokens, SetDown
from rules.core.steps.visit import UseSkill

MOST_TABLES: Final = 4000  # that one search looks at
_PAWN: Final = 0.4  # in a goal's distance: under what one useful token gains, so that it is spent


def solve(state: State, goal: Goal, most_tables: int = MOST_TABLES) -> Line | None:
    """On a blind state the line uses no hidden card, so it holds whatever those are."""
    if goal.is_met(state):
        return ()
    prune = goal.bounds.hold(state)
    if state.winner or (prune and not goal.within_reach(state)):
        return None
    # Nearest first, and among equals the newest, so that a begun action is followed through.
    frontier: list[tuple[float, int, Line, State]] = [(0.0, 0, (), state)]
    seen: dict[tuple[object, ...], list[list[Step]]] = {}
    tables = 0
    while frontier and tables < most_tables:
        _priority, _age, line, state = heappop(frontier)
        moves = [move for move in state.choices if move.verb != "end" and move.card != UNSEEN]
        moves = without_put_backs(state, moves)
        for move in _worth_trying(state, goal, moves) if prune else moves:
            tables += 1
            child = after(state, move)
            if goal.is_met(child):
                return (*line, move)
            if child.winner or len(line) > LONGEST_TURN:
                continue
            if prune and child.between_actions and not goal.within_reach(child):
                continue
            pending = seen.setdefault(signature(child), [])
            if child.steps not in pending:
                pending.append(child.steps)
                priority = goal.distance(child) - _PAWN * pawns_left(child)
                heappush(frontier, (priority, -tables, (*line, move), child))
    return None


def _worth_trying(state: State, goal: Goal, moves: list[Move]) -> list[Move]:
    """At a step that it does not know, that is every move."""
    step = state.steps[-1]
    if state.between_actions or isinstance(step, PlayCards):
        return _useful_actions(state, goal, moves)
    if isinstance(step, UseSkill):
        skill = state.setup.villagers[step.villager].skill
        if not any(most_of(means, skill, state.mover) for means in (*goal.means, "leeway")):
            return [move for move in moves if move.verb != "use"]
    if isinstance(step, PutTokens | RemoveTokens | PickUp | SetDown):
        if step.token not in goal.means:
            return moves[-1:]
        if isinstance(step, PutTokens | SetDown) and moves[0].verb == "put":
            return _useful_puts(state, goal, moves)
        if isinstance(step, PickUp) and step.token != "favors":
            wanted = any(goal.wants_token_on(state, villager) for villager in state.living)
            return moves if wanted else moves[-1:]
    return moves


def _useful_puts(state: State, goal: Goal, moves: list[Move]) -> list[Move]:
    wanted = [it for it in moves if it.villager and goal.wants_token_on(state, it.villager)]
    brews = [move for move in moves if move.slot and _helps(state, goal, _card_in(state, move))]
    # A spare token may still pay for something.
    return (wanted or [move for move in moves if move.villager][:1]) + brews or moves[-1:]


def _useful_actions(state: State, goal: Goal, moves: list[Move]) -> list[Move]:
    hand = state.player(state.mover).hand
    may_need_influence = any(_helps(state, goal, card) for card in hand) or any(
        _helps(state, goal, held.card) for held in state.rows["familiar"]
    )
    may_need_influence |= "cheaper-raids" in goal.means and bool(state.rows["enchantment"])
    pawns_alike = state.pawns > 0 and not (state.rows["familiar"] or hand)

    def is_useful(move: Move) -> bool:
        if move.verb in ("raid", "eliminate"):
            return move.villager in goal.targets or _a_trigger_helps(state, goal)
        if move.verb == "gain":
            return may_need_influence or move.familiar  # for the familiar that then acts
        if move.verb == "lift":
            return state.setup.cards[_card_in(state, move)].standing is not None
        if move.card or move.slot:
            card = move.card or _card_in(state, move)
            gives_leeway = may_need_influence and goal.bounds.of_card(state, card, "leeway") > 0
            sets_off = move.verb == "play" and _a_trigger_helps(state, goal)
            return gives_leeway or sets_off or _helps(state, goal, card)
        return move.verb != "draw"

    return [move for move in moves if not (move.familiar and pawns_alike) and is_useful(move)]


def _a_trigger_helps(state: State, goal: Goal) -> bool:
    cards = [held.card for row in state.rows.values() for held in row]
    helps = (state.setup.cards[it].whenever and _helps(state, goal, it) for it in cards)
    return bool(state.lasting) or any(helps)


def _card_in(state: State, move: Move) -> str:
    assert move.slot
    return state.rows[move.slot.row][move.slot.place].card


def _helps(state: State, goal: Goal, card: str) -> bool:
    return any(goal.bounds.of_card(state, card, means) for means in goal.means)
