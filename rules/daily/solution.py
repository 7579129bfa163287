"""A puzzle's solution, action by action, and the idea that it turns on."""

from typing import Literal, NamedTuple

from rules.core.events import Turn, as_known_to
from rules.core.moves import Move
from rules.daily.proof import worst_deal
from rules.daily.puzzle import Puzzle
from rules.lessons.hidden import after

Theme = Literal["brew", "familiar", "card", "ready", "eliminate", "raid", "block", "feed"]


class PlayedAction(NamedTuple):
    moves: list[Move]
    events: Turn  # as an onlooker knows them


def actions_of(puzzle: Puzzle) -> list[PlayedAction]:
    """The solution, cut wherever the player is back to choosing an action."""
    state = puzzle.start()
    actions: list[PlayedAction] = []
    for move in puzzle.moves:
        moves, events = ([], ()) if state.between_actions else actions.pop()
        before, state = len(state.events), after(state, move, worst_deal(puzzle, state, move))
        events += as_known_to("onlooker", state.events[before:])
        actions.append(PlayedAction([*moves, move], events))
    return actions


def idea_of(puzzle: Puzzle) -> Theme:
    """The least obvious means that the solution uses."""
    verbs = {move.verb for move in puzzle.moves}
    acting = (it for it in puzzle.moves if it.verb in ("use", "empower") and it.slot)
    uses: dict[Theme, bool] = {
        "brew": "consume" in verbs,
        "card": not verbs.isdisjoint(("play", "activate", "lift")),
        "familiar": any(acting),
        "ready": "ready" in verbs,
        "eliminate": "eliminate" in verbs,
        "raid": "raid" in verbs,
        "block": puzzle.aim in ("stop", "escape"),
    }
    return next(filter(uses.get, uses), "feed")
