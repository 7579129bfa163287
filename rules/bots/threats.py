"""What can be forced within one turn, worked out from a view alone."""

from rules.base.terms import INNOCENTS_TO_LOSE, PAWNS, VILLAGERS
from rules.bots.determinize import NOBODY, Line, at_next_turn, blind_state
from rules.bots.goals import ClearAll, HoldRitual, Kill
from rules.bots.solving import MOST_TABLES, solve
from rules.core.state import State
from rules.core.view import View


def forced_win(view: View) -> Line | None:
    """Moves that win this turn whatever the hidden cards, if the view is the mover's.

    Where the hunter has to kill two suspects, the game may end before the line does.
    """
    return winning_line(blind_state(view)) if view.decision else None


def winning_line(state: State, most_tables: int = MOST_TABLES) -> Line | None:
    if state.mover == "witch":
        return solve(state, HoldRitual(), most_tables)
    line = solve(state, ClearAll(), most_tables)
    suspects = tuple(villager for villager in state.living if villager not in state.cleared)
    kills_left = INNOCENTS_TO_LOSE - len(VILLAGERS) + len(state.living)
    if line is None and len(suspects) <= min(kills_left, PAWNS["hunter"] - 1):
        return solve(state, Kill(suspects), most_tables)
    return line


def ritual_threats(view: View) -> tuple[str, ...]:
    """The villagers who, if they were the witch, could hold the ritual in her next turn.

    It goes by the table as it stands, with no card from her hand, and leaves out the suspects
    that the view shows to be cleared.
    """
    if view.winner:
        return ()
    state, threats = blind_state(view), []
    for villager in state.living:
        state.witch_is = villager
        if villager not in view.cleared and solve(at_next_turn(state, "witch"), HoldRitual()):
            threats.append(villager)
    return tuple(threats)


def witch_can_be_killed(view: View) -> bool:
    """Whether the hunter could eliminate her in his next turn, with no card from his hand.

    It is false for a view that does not show who she is.
    """
    if view.winner or not view.witch_is:
        return False
    state = at_next_turn(blind_state(view), "hunter")
    state.witch_is = NOBODY
    return solve(state, Kill((view.witch_is,))) is not None


def all_can_be_cleared(view: View) -> bool:
    """Whether the hunter could clear his last suspect next turn, with no card from his hand."""
    if view.winner:
        return False
    return solve(at_next_turn(blind_state(view), "hunter"), ClearAll()) is not None
