"""Better plans from good ones, one small change at a time.

The beam makes each small decision before it knows how the turn goes on. Here each is tried again,
and so is the order of the actions, with the rest of the turn as it was planned.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Final

from rules.bots.default_policy import finish_action, within_action, without_put_backs
from rules.bots.determinize import Line, signature
from rules.bots.planning import Beam, RatedPlan, changed_by_actions, is_finished
from rules.core import engine
from rules.core.moves import OPTION_VERBS, PLAIN, SKIP, Move
from rules.core.state import State
from rules.core.steps.placing import PutTokens
from rules.core.steps.playing import PlayCards

_SMALL: Final = (
    "put", "take", "play", "colour", "target", "attach", "discard", "replace", "use", "empower",
    *OPTION_VERBS,
)  # fmt: skip
_FREE: Final = ("consume", "exonerate")  # actions that a changed plan may do without
_LONGEST: Final = 50  # moves; the work grows with the square of a plan's length


def polished(beam: Beam, state: State, plans: Iterable[RatedPlan]) -> RatedPlan:
    """The best that any of these whole turns becomes, while a change still improves it."""
    found: list[RatedPlan] = []
    seen: set[tuple[object, ...]] = set()
    for first in plans:
        plan = first
        while len(plan.line) <= _LONGEST and (table := signature(plan.state)) not in seen:
            seen.add(table)
            variants = filter(None, _variants(beam, state, _actions_in(state, plan.line)))
            plan = max([plan, *variants], key=lambda it: it.chance)
        found.append(plan)
    return max(found, key=lambda it: it.chance)


def _actions_in(state: State, line: Line) -> list[Line]:
    actions: list[Line] = []
    state = state.clone()
    for move in line:
        if state.between_actions or not actions:
            actions.append(())
        actions[-1] += (move,)
        engine.make(state, move)
    return actions


def _variants(beam: Beam, start: State, actions: list[Line]) -> Iterator[RatedPlan | None]:
    so_far = RatedPlan(0.0, (), start)
    for number, action in enumerate(actions):
        state, later = so_far.state.clone(), actions[number + 1 :]
        for place in range(1, len(later) + 1) if state.between_actions else ():
            yield _followed(beam, so_far, [*later[:place], action, *later[place:]])
            if place > 1:
                brought_forward = [later[place - 1], action, *later[: place - 1], *later[place:]]
                yield _followed(beam, so_far, brought_forward)
        for made, move in enumerate(action):
            for other in _other_answers(state, move):
                changed = (*action[:made], other, *action[made + 1 :])
                yield _followed(beam, so_far, [changed, *later])
            engine.make(state, move)
        so_far = so_far.followed_by(action, state)


def _other_answers(state: State, move: Move) -> list[Move]:
    """Only a card may go unplayed: the value has seen no table on which more was given up."""
    if state.between_actions:
        return []
    may_skip = isinstance(state.steps[-1], PlayCards)
    others = without_put_backs(
        state, [it for it in state.choices if it not in (move, PLAIN["use"])]
    )
    return [it for it in others if it.verb in _SMALL or (may_skip and it == SKIP)]


def _followed(beam: Beam, plan: RatedPlan, actions: Sequence[Line]) -> RatedPlan | None:
    """None if these actions no longer make a whole turn, or one of them comes to nothing."""
    state = plan.state.clone()
    for action in actions:
        if action[0] in state.choices:
            before = changed_by_actions(state.clone())
            plan = plan.followed_by(_carry_out(beam, state, action), state)
            last = [it.kind for it in state.events if it.kind != "discard"][-1:]
            if changed_by_actions(state) == before or last == ["empower"]:
                return None
        elif action[0].verb not in _FREE and not state.winner:
            return None
    return beam.rated(plan) if is_finished(state) else None


def _carry_out(beam: Beam, state: State, planned: Line) -> Line:
    """Makes the planned moves that still fit, and fills the gaps as the beam would."""
    line: list[Move] = []
    beam.gains.next_action()
    while not line or not state.between_actions:
        step = state.steps[-1]
        fitting = () if isinstance(step, PutTokens) and step.reclaimed else state.choices
        # A later `skip` was meant for a later question.
        found = [at for at, it in enumerate(planned) if it in fitting and not (at and it == SKIP)]
        if found:
            move, planned = planned[found[0]], planned[found[0] + 1 :]
        else:
            move = within_action(state, beam.gains)
        line.append(move)
        engine.make(state, move)
    finish_action(state, beam.gains, line)
    return tuple(line)
