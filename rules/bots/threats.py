"""What can be forced within one turn, worked out from a view alone."""

from typing import Final, NamedTuple

from rules.base.terms import INNOCENTS_TO_LOSE, PAWNS, SECRETS_PER_FAVOR, VILLAGERS, Seat
from rules.bots.determinize import Line, at_next_turn
from rules.bots.goals import ClearAll, Goal, HoldRitual, Kill
from rules.bots.solving import MOST_TABLES, solve
from rules.core.blind import NOBODY, blind_state
from rules.core.state import State
from rules.core.view import View

_TABLES_FOR_A_WARNING: Final = 5 * MOST_TABLES  # it is asked for once a turn
_TELLING_LEAD: Final = 2  # in secrets; a lead of one comes of any visit


class Danger(NamedTuple):
    """How the opponent could win in the next turn."""

    rituals: tuple[str, ...] = ()  # the villagers who could hold one
    clearing: bool = False
    elimination: bool = False


def danger_after_this_turn(view: View) -> Danger:
    """What to warn this seat of, if the turn ended now. The opponent's hand is left out."""
    twists = view.setup.scenario.twists
    if twists and twists.turns_left(view.turn) == 0:
        return Danger()
    if view.seat == "hunter":
        return Danger(rituals=ritual_threats(view))
    if not view.witch_is:
        return Danger()
    # With nothing to point at her, it would be a blind guess, and in some scenarios is always open.
    marked = view.villagers[view.witch_is].clues > 0 or stands_out(view)
    return Danger(
        clearing=all_can_be_cleared(view), elimination=marked and witch_can_be_killed(view)
    )


def stands_out(view: View) -> bool:
    """Whether the witch has a favor's worth of secrets, and no decoy nearly as rich."""
    riches = {
        name: villager.secrets + SECRETS_PER_FAVOR * villager.favors
        for name, villager in view.villagers.items()
    }
    hers = riches.pop(view.witch_is) if view.witch_is else 0
    return hers >= max(SECRETS_PER_FAVOR, max(riches.values()) + _TELLING_LEAD)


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
        if villager not in view.cleared and _next_turn_allows(state, "witch", HoldRitual()):
            threats.append(villager)
    return tuple(threats)


def witch_can_be_killed(view: View) -> bool:
    """Whether the hunter could eliminate her in his next turn, with no card from his hand.

    It is false for a view that does not show who she is.
    """
    if view.winner or not view.witch_is:
        return False
    state = blind_state(view)
    state.witch_is = NOBODY
    return _next_turn_allows(state, "hunter", Kill((view.witch_is,)))


def all_can_be_cleared(view: View) -> bool:
    """Whether the hunter could clear his last suspect next turn, with no card from his hand."""
    if view.winner:
        return False
    return _next_turn_allows(blind_state(view), "hunter", ClearAll())


def _next_turn_allows(state: State, seat: Seat, goal: Goal) -> bool:
    return solve(at_next_turn(state, seat), goal, _TABLES_FOR_A_WARNING) is not None
