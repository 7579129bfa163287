"""The loop that runs pending steps until one has something to ask."""

from rules.core.moves import SKIP, Move
from rules.core.state import State, Step
from rules.core.steps import witchcraft
from rules.core.steps.action import act
from rules.core.steps.base import Perform
from rules.core.steps.effects import BEGIN
from rules.core.steps.open_actions import open_actions

_SKIP = (SKIP,)


def make(state: State, move: Move) -> None:
    """Make one of `state.choices`, run on to the next decision, and list its moves there."""
    steps, verb = state.steps, move.verb
    if verb == "skip":
        steps.pop().skipped(state)
    elif verb == "consume" and move.slot:
        witchcraft.consume(state, move.slot)  # the interrupted step stays on the stack
    elif len(steps) == 1:
        act(state, move)
    else:
        steps.pop().answer(state, move)
    while len(steps) > 1:
        step = steps[-1]
        if type(step) is Perform:
            steps.pop()
            # Not a `match`: pydantic makes each `isinstance` that fails cost as much as an effect.
            BEGIN[type(step.effect)](state, step.effect, step.cause)
        elif moves := step.moves(state):
            if state.consumable and state.mover == "witch" and step.allows_brews:
                moves += state.consumable
            state.choices = moves + _SKIP if step.optional else moves
            return
        else:
            steps.pop().run(state)
    if steps:  # there are none once the game is over
        state.choices = open_actions(state)


def advance(state: State) -> None:
    """Run on to the next decision without a move, by skipping a step that asks nothing."""
    state.steps.append(Step())
    make(state, SKIP)
