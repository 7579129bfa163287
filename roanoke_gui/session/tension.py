"""How near the game looks to its end, to someone who sees only the table."""

from typing import Final

from rules import View
from rules.base.terms import CLUES_TO_ELIMINATE, INNOCENTS_TO_LOSE, SUSPECTS_TO_WIN, VILLAGERS

# The weight of each threat, by how many more of its thing would make it.
_FAVORS_SHORT: Final = {0: 1.0, 1: 0.4}
_SUSPECTS_SHORT: Final = {1: 0.8, 2: 0.4}
_INNOCENTS_SHORT: Final = {1: 0.5}
_ELIMINATION: Final = 0.6


def tension(view: View) -> float:
    """From 0 to 1. It reads only what is open, so every seat's view gives the same answer.

    Pawns are left out: they come and go each turn, and the threat under them stays.
    """
    scenario = view.setup.scenario
    living = [villager for villager in view.villagers.values() if not villager.dead]
    favors = max(villager.favors for villager in living)
    clues = [villager.clues for villager in living]
    may_eliminate = all(clues) or not scenario.eliminate_needs_clues_everywhere
    threats = (
        _FAVORS_SHORT.get(max(0, scenario.favors_for_ritual - favors), 0) if favors else 0,
        _SUSPECTS_SHORT.get(SUSPECTS_TO_WIN - view.suspects_drawn, 0),
        _INNOCENTS_SHORT.get(INNOCENTS_TO_LOSE - (len(VILLAGERS) - len(living)), 0),
        _ELIMINATION if may_eliminate and max(clues) >= CLUES_TO_ELIMINATE else 0,
    )
    return min(1.0, sum(threats))
