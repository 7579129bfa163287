"""The mover's decision as both players may watch it being made."""

from dataclasses import replace
from typing import Final

from rules import Move, View
from rules.core.decision import Decision, DecisionKind
from rules.core.moves import PLAIN, SKIP

PRIVATE_CHOICES: Final[tuple[DecisionKind, ...]] = ("play", "keep", "hand-limit", "discard-cost")


def open_view(onlooker: View, decision: Decision | None) -> View:
    """The onlooker's view, with moves that depend on nothing hidden.

    Playing a card is one move, `play`, and the ritual is offered wherever it might be held.
    """
    if onlooker.to_move is None or decision is None:
        return onlooker
    moves = [move for move in decision.moves if move.verb not in ("play", "ritual")]
    if decision.kind == "action" and onlooker.turn > 1:
        pawns = [False] * bool(onlooker.pawns) + [True] * onlooker.familiar_pawn
        guesses = _possible_actions(onlooker)
        moves += [move._replace(familiar=familiar) for familiar in pawns for move in guesses]
    costs = {move: cost for move, cost in decision.costs.items() if move in moves}
    shown = replace(decision, moves=tuple(moves), costs=costs)
    return replace(onlooker, seat=onlooker.to_move, decision=shown)


def _possible_actions(view: View) -> list[Move]:
    assert view.to_move
    moves = [PLAIN["play"]] if view.board(view.to_move).hand_size else []
    if view.to_move == "witch" and not view.ritual_barred:
        moves += [
            Move("ritual", name)
            for name, villager in view.villagers.items()
            if villager.favors >= view.setup.scenario.favors_for_ritual and not villager.pawn
        ]
    return moves


def card_choice(view: View, moves: list[Move]) -> View:
    """The mover's own view, asking only which of these cards to play, if any."""
    assert view.decision
    plays = {move._replace(familiar=False): view.decision.costs[move] for move in moves}
    return replace(view, decision=Decision("play", left=1, costs=plays, moves=(*plays, SKIP)))
