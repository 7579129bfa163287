"""What a scenario's twists mean to a computer player, whose values were learned without them."""

from typing import Final

from rules.base.terms import VILLAGERS, Seat
from rules.content.setup import Setup
from rules.core.state import State

_HURRIED_TURNS: Final = 4  # of its own, within which a time limit is felt


def time_to_spare(state: State) -> float:
    """From 1, while no time limit is near, to 0 in the mover's last turn."""
    twists = state.setup.scenario.twists
    left = twists.turns_left(state.turn) if twists else None
    return 1.0 if left is None else min(1.0, left // 2 / _HURRIED_TURNS)


def wins_by_waiting(state: State, seat: Seat) -> bool:
    twists = state.setup.scenario.twists
    return bool(twists and twists.time_limit and twists.time_limit.winner == seat)


def mistakes(state: State) -> int:
    """Innocents killed in play. Counting a scenario's graves too would make him gamble at once."""
    twists = state.setup.scenario.twists
    return len(VILLAGERS) - len(state.living) - (len(twists.dead) if twists else 0)


def is_ruled_out(state: State, action: str, villager: str) -> bool:
    """For the whole of this turn, so that no search need look for a way."""
    twists = state.setup.scenario.twists
    return bool(twists and (action in twists.barred or villager in twists.closed_in(state.turn)))


def liars_odds(setup: Setup, nameless: int) -> dict[str, float]:
    """The factor on each liar's odds, once the hunter has drawn so many of their cards.

    A liar who is the witch has no card in the deck, which makes such draws rarer.
    """
    liars = setup.scenario.twists.liars if setup.scenario.twists else ()
    return dict.fromkeys(liars, max(0.0, 1 - nameless / len(liars))) if liars else {}
