"""A beam search over the actions of one turn."""

from collections.abc import Iterable
from random import Random
from typing import Final, NamedTuple

from rules.bots.default_policy import LONGEST_TURN, finish_action, way_out, within_action
from rules.bots.determinize import Line, after, pawns_left, signature
from rules.bots.evaluation import Judge, nudged
from rules.bots.gains import Gains
from rules.core import engine
from rules.core.events import REVEALING
from rules.core.moves import PLAIN, Move
from rules.core.state import State

_FORKS: Final = ("put", "play", "colour", "target")  # the small decisions that matter most
_FORKS_FROM_WIDTH: Final = 10
_BLOWS: Final = ("raid", "eliminate")
_HARDLY_SUSPECT: Final = 0.02
# For each pawn that can still make use of a draw. So he clears a suspect before he places clues.
_CURIOSITY: Final = 0.003


class RatedPlan(NamedTuple):
    chance: float  # of winning, as the judge sees it
    line: Line
    state: State  # where the line leads
    informed: int = 0  # pawns that were left when something hidden first came to light

    def followed_by(self, moves: Iterable[Move], state: State) -> "RatedPlan":
        """It is yet to be rated."""
        informed = self.informed or (pawns_left(state) if has_news(state) else 0)
        return RatedPlan(0.0, (*self.line, *moves), state, informed)


class Beam:
    """`noise` is the most by which each plan is overrated, which picks among near equals."""

    def __init__(self, judge: Judge, width: int, noise: float, chance: Random) -> None:
        self._judge = judge
        self.gains = Gains(judge)
        self._width = width
        self._noise = noise
        self._chance = chance

    def whole_turns(self, state: State, openings: Iterable[Line]) -> list[RatedPlan]:
        """Ways to play up to the `end`, best first. The `openings` are tried too."""
        root = RatedPlan(0.0, (), state)
        waiting = self.beginnings(root) + [self.extended(root, line) for line in openings]
        finished: list[RatedPlan] = []
        seen: set[tuple[object, ...]] = set()
        while waiting:
            ended = [plan for plan in waiting if is_finished(plan.state)]
            finished += map(self._with_brews, best_distinct(ended, self._width, set()))
            waiting = [plan for plan in waiting if not is_finished(plan.state)]
            pawns = max([pawns_left(plan.state) for plan in waiting], default=0)
            level = [plan for plan in waiting if pawns_left(plan.state) == pawns]
            waiting = [plan for plan in waiting if pawns_left(plan.state) < pawns]
            for plan in best_distinct(level, self._width, seen):
                waiting += self.next_actions(self._with_brews(plan))
        return best_distinct(finished, len(finished), set())

    def greedy_plan(self, state: State) -> RatedPlan:
        """One best action after another, until something comes to light."""
        plan = self._with_brews(self.extended(RatedPlan(0.0, (), state), ()))
        while not is_finished(plan.state) and not (plan.line and has_news(plan.state)):
            plan = self._with_brews(max(self.next_actions(plan), key=lambda it: it.chance))
        return plan

    def _with_brews(self, plan: RatedPlan) -> RatedPlan:
        """She consumes each brew that is better drunk than kept."""
        while len(plan.state.events) < LONGEST_TURN:
            moves = [move for move in plan.state.choices if move.verb == "consume"]
            plans = [plan, *[self.extended(plan, (move,)) for move in moves]]
            if (best := max(plans, key=lambda it: it.chance)) is plan:
                break
            plan = best
        return plan

    def beginnings(self, root: RatedPlan) -> list[RatedPlan]:
        """The ways to finish the action that is under way, and to take any free ones."""
        state = root.state
        if self._width == 1 or state.between_actions or state.choices[0].verb not in _FORKS:
            return [self.extended(root, ())]
        return [self.extended(root, (move,)) for move in state.choices if move.verb != "consume"]

    def extended(self, plan: RatedPlan, moves: Line) -> RatedPlan:
        """The plan after these moves, and after the rest of the action that they begin."""
        state, line = plan.state.clone(), [*moves]
        for move in moves:
            engine.make(state, move)
        self.gains.next_action()
        finish_action(state, self.gains, line)
        return self.rated(plan.followed_by(line, state))

    def rated(self, plan: RatedPlan) -> RatedPlan:
        _unrated, line, state, informed = plan
        liking = _CURIOSITY * informed + (self._noise and self._noise * self._chance.random())
        won = state.winner == state.mover  # which no noise or taste may outweigh
        return RatedPlan(nudged(self._judge.chance(state), liking) + won, line, state, informed)

    def next_actions(self, plan: RatedPlan) -> list[RatedPlan]:
        """Each use of the next pawn that changes something."""
        children = []
        self.gains.next_pawn()
        for move in _actions(plan.state):
            if move.verb in _BLOWS and self._judge.odds[move.villager or ""] < _HARDLY_SUSPECT:
                continue
            if move.verb != "ready":
                children += self._ways(plan, move)
            elif pawns_left(plan.state) > 1:
                # Readying is worth only what it allows, so it is judged together with that.
                freed = self.extended(plan, (move,))
                for follow_up in _actions(freed.state):
                    if follow_up.villager == move.villager:
                        children += self._ways(freed, follow_up)
        before = changed_by_actions(plan.state)
        children = [it for it in children if changed_by_actions(it.state) != before] or children
        return children or [self.extended(plan, (way_out(plan.state.choices),))]

    def _ways(self, plan: RatedPlan, action: Move) -> list[RatedPlan]:
        """A wide beam also tries each answer to the action's first real question."""
        if self._width < _FORKS_FROM_WIDTH:
            return [self.extended(plan, (action,))]
        state, line = after(plan.state, action), [*plan.line, action]
        while not state.between_actions and state.choices[0].verb not in _FORKS:
            move = within_action(state, self.gains)
            line.append(move)
            engine.make(state, move)
        begun = RatedPlan(0.0, tuple(line), state, plan.informed)
        # A moved token has its place, and after the last pawn a token has no use to be put to.
        has_its_place = line[-1].verb == "take" or not pawns_left(state)
        if state.between_actions or (has_its_place and state.choices[0].verb == "put"):
            return [self.extended(begun, ())]
        answers = [move for move in state.choices if move.verb in _FORKS]
        return [self.extended(begun, (move,)) for move in answers]


def is_finished(state: State) -> bool:
    return state.winner is not None or PLAIN["end"] in state.choices


def has_news(state: State) -> bool:
    return any(event.kind in REVEALING for event in state.events)


def best_distinct(
    plans: list[RatedPlan], most: int, seen: set[tuple[object, ...]]
) -> list[RatedPlan]:
    best: list[RatedPlan] = []
    for plan in sorted(plans, key=lambda it: -it.chance):
        if len(best) == most:
            break
        if (table := signature(plan.state)) not in seen:
            seen.add(table)
            best.append(plan)
    return best


def _actions(state: State) -> list[Move]:
    """The familiar pawn goes last, when she has played any familiar that she is going to."""
    by_familiar = not state.pawns
    return [
        move for move in state.choices if move.familiar == by_familiar and move.verb != "consume"
    ]


def changed_by_actions(state: State) -> tuple[object, ...]:
    """All that an action can change, besides using up a pawn and the location that holds it."""
    witch, hunter = state.witch, state.hunter
    return (
        state.winner, state.pawn_on, witch.influence, hunter.influence, witch.hand, hunter.hand,
        state.clues, state.secrets, state.favors, state.evidence, state.cleared,
        state.investigations, state.rows["ally"], state.rows["brew"], state.rows["familiar"],
        state.rows["enchantment"], state.lasting, state.extra_pawns,
    )  # fmt: skip
