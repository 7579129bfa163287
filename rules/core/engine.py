"""The loop that runs pending steps until one has something to ask."""

from rules.core.moves import SKIP, Move
from rules.core.state import State
from rules.core.steps import effects, witchcraft
from rules.core.steps.base import Perform


def advance(state: State) -> None:
    """Run on to the next decision, and list its moves in `state.choices`."""
    steps = state.steps
    while steps:
        step = steps[-1]
        if type(step) is Perform:
            steps.pop()
            effects.begin(state, step.effect, step.cause)
        elif moves := step.moves(state):
            if state.mover == "witch" and state.rows["brew"] and step.allows_brews:
                moves += witchcraft.consume_moves(state)
            if step.optional:
                moves.append(SKIP)
            state.choices = tuple(moves)
            return
        else:
            steps.pop()
            step.run(state)


def make(state: State, move: Move) -> None:
    """Make a move, which must be among `state.choices`."""
    if move.verb == "skip":
        state.steps.pop().skipped(state)
    elif move.verb == "consume" and move.slot:
        witchcraft.consume(state, move.slot)  # the interrupted step stays on the stack
    else:
        state.steps.pop().answer(state, move)
    advance(state)
