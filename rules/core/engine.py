"""The loop that runs pending steps until one has something to ask."""

from rules.core.moves import SKIP, Move
from rules.core.state import State
from rules.core.steps import witchcraft
from rules.core.steps.base import Perform
from rules.core.steps.effects import BEGIN


def advance(state: State) -> None:
    """Run on to the next decision, and list its moves in `state.choices`."""
    steps = state.steps
    while steps:
        step = steps[-1]
        if type(step) is Perform:
            steps.pop()
            # Not a `match`: pydantic makes each `isinstance` that fails cost as much as an effect.
            BEGIN[type(step.effect)](state, step.effect, step.cause)
        elif moves := step.moves(state):
            if state.mover == "witch" and state.rows["brew"] and step.allows_brews:
                moves += witchcraft.consume_moves(state)
            if step.optional:
                moves.append(SKIP)
            state.choices = tuple(moves)
            return
        else:
            steps.pop().run(state)


def make(state: State, move: Move) -> None:
    """Make a move, which must be among `state.choices`."""
    verb = move.verb
    if verb == "skip":
        state.steps.pop().skipped(state)
    elif verb == "consume" and move.slot:
        witchcraft.consume(state, move.slot)  # the interrupted step stays on the stack
    else:
        state.steps.pop().answer(state, move)
    advance(state)
