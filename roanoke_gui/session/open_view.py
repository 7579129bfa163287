"""The mover's decision as both players may watch it being made."""

from dataclasses import replace
from typing import Final

from rules import Move, View
from rules.core.decision import Decision, DecisionKind
from rules.core.moves import SKIP
from rules.core.queries import open_view as open_view

PRIVATE_CHOICES: Final[tuple[DecisionKind, ...]] = ("play", "keep", "hand-limit", "discard-cost")


def card_choice(view: View, moves: list[Move]) -> View:
    """The mover's own view, asking only which of these cards to play, if any."""
    assert view.decision
    plays = {move._replace(familiar=False): view.decision.costs[move] for move in moves}
    return replace(view, decision=Decision("play", left=1, costs=plays, moves=(*plays, SKIP)))
