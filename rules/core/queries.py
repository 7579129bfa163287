"""What the window may ask the rules about a view, so that it never repeats one of them.

Each answer is worked out from the view alone, by the engine's own conditions.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from rules.base.terms import Token
from rules.core.blind import blind_state
from rules.core.decision import Decision, Refusal
from rules.core.engine import make
from rules.core.events import REVEALING, Turn
from rules.core.moves import ON_VILLAGER, PLAIN, Move
from rules.core.refusals import why_not
from rules.core.steps.hunting import against_eliminating, swept_by_death
from rules.core.steps.playing import against_attaching
from rules.core.steps.witchcraft import too_few_favors
from rules.core.view import View, view_of

__all__ = [
    "eliminable", "favored_for_ritual", "open_view", "swept_by_death", "token_changes",
    "view_ahead", "why_not", "why_not_attach",
]  # fmt: skip


def why_not_attach(view: View, villager: str) -> Refusal | None:
    """Why an investigation, if it were played now, could not go to this villager."""
    if view.villagers[villager].dead:
        return Refusal("dead", villager)
    return against_attaching(blind_state(view), villager)


def view_ahead(view: View, moves: Sequence[Move]) -> View | None:
    """The mover's view after these moves; None if one is not legal, or shows what is hidden."""
    if not (view.to_move and view.decision and view.decision.pending):
        return None
    state = blind_state(view)
    for move in moves:
        if move not in state.choices or move.verb in ("end", "eliminate", "ritual"):
            return None
        make(state, move)
    ahead = view_of(state, view.to_move)
    return None if any(event.kind in REVEALING for event in ahead.this_turn) else ahead


def open_view(onlooker: View, decision: Decision | None) -> View:
    """The onlooker's view, with the mover's decision as both players may watch it being made.

    Playing a card is one move, `play`, and the ritual is offered wherever it might be held.
    """
    seat = onlooker.to_move
    if seat is None or decision is None:
        return onlooker
    moves = [move for move in decision.moves if move.verb not in ("play", "ritual")]
    if decision.kind == "action":
        state = blind_state(onlooker)
        guesses = [PLAIN["play"]] if onlooker.board(seat).hand_size else []
        guesses += [ON_VILLAGER["ritual"][at] for at in state.living if seat == "witch"]
        by_each_pawn = (it._replace(familiar=pawn) for pawn in (False, True) for it in guesses)
        moves += [move for move in by_each_pawn if not state.steps[-1].refusal(state, move)]
    costs = {move: cost for move, cost in decision.costs.items() if move in moves}
    shown = replace(decision, moves=tuple(moves), costs=costs)
    looking = (
        decision.pending[-1].shows(blind_state(onlooker)) if decision.kind == "recover" else ()
    )
    return replace(onlooker, seat=seat, decision=shown, looking=looking)


def favored_for_ritual(view: View) -> list[str]:
    """The villagers with the favors for a ritual, whoever the witch is and wherever pawns are."""
    state = blind_state(view)
    return [villager for villager in state.living if not too_few_favors(state, villager)]


def eliminable(view: View) -> list[str]:
    """The villagers whom the clues allow the hunter to eliminate, wherever pawns are."""
    state = blind_state(view)
    return [villager for villager in state.living if not against_eliminating(state, villager)]


def token_changes(turn: Turn) -> Counter[tuple[str, Token]]:
    """What a turn added to each villager, or took. Of what a death swept, only later changes."""
    changes: Counter[tuple[str, Token]] = Counter()
    for event in turn:
        if event.villager and event.kind == "death":
            for swept in swept_by_death(event.villager):
                del changes[swept]
        elif event.villager and event.token:
            gained = event.kind in ("put", "move")
            changes[event.villager, event.token] += event.amount if gained else -event.amount
    return changes
