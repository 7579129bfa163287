"""Sentences that follow the game being played: its numbers, and its house rules."""

from collections.abc import Callable
from typing import NamedTuple

from rules.base.language import _
from rules.base.terms import HouseRule
from rules.content.setup import Setup
from rules.text.nouns import amount, say


class If(NamedTuple):
    holds: Callable[[Setup], bool]
    then: str
    otherwise: str = ""


# A message marked with `N_`. It may name {favors}, {evidence} and {clues}: what the scenario asks
# for the ritual, for exonerating and for a raid.
Wording = str | If


def house_rule(rule: HouseRule) -> Callable[[Setup], bool]:
    return lambda setup: rule in setup.house_rules


def needs_clues_everywhere(setup: Setup) -> bool:
    return setup.scenario.eliminate_needs_clues_everywhere


def worded(wording: Wording, setup: Setup) -> str:
    """Empty if it does not apply to this game."""
    if isinstance(wording, If):
        wording = wording.then if wording.holds(setup) else wording.otherwise
    scenario = setup.scenario
    return say(
        _(wording),
        favors=amount("favors", scenario.favors_for_ritual, "both"),
        evidence=amount("evidence", scenario.evidence_to_exonerate, "both"),
        clues=amount("clues", scenario.clues_to_raid, "both"),
    )
