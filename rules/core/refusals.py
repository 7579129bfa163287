"""Why a move is refused. The step at hand says, on a blind table, so that it tells no secret."""

from typing import Final

from rules.base.terms import Seat
from rules.core.blind import blind_state
from rules.core.decision import Refusal, RefusalCode
from rules.core.moves import SKIP, Move, Verb, parse
from rules.core.steps.base import Cause
from rules.core.steps.playing import PlayCards
from rules.core.steps.witchcraft import against_consuming
from rules.core.view import View

__all__ = ["Refusal", "RefusalCode", "why_not"]

_ONLY_FOR: Final[dict[Verb, Seat]] = {
    "raid": "hunter", "eliminate": "hunter", "lift": "hunter", "exonerate": "hunter",
    "pay": "hunter", "dismiss": "hunter",
    "ritual": "witch", "consume": "witch", "convert": "witch", "empower": "witch",
}  # fmt: skip


def why_not(view: View, move: Move) -> Refusal | None:
    """None if the move is legal."""
    decision, seat = view.decision, view.to_move
    if seat is None:
        return Refusal("game-over")
    if decision is None:
        return Refusal("not-your-turn")
    if move in decision.moves:
        return None
    if refusal := _whatever_is_asked(view, seat, move):
        return refusal
    state = blind_state(view)
    if move.verb == "consume" and move.slot:
        return against_consuming(state, move.slot)
    if decision.kind == "action":
        return state.steps[-1].refusal(state, move) or Refusal("no-such-move")
    if move == SKIP:
        return Refusal("cannot-skip")
    # No step lies behind the window's own question of which card to play.
    step = state.steps[-1] if state.steps else PlayCards(1, decision.surcharge, Cause(seat))
    return step.refusal(state, move) or Refusal("answer-first")


def _whatever_is_asked(view: View, seat: Seat, move: Move) -> Refusal | None:
    spelt = parse(str(move._replace(familiar=False)))
    if spelt is None or spelt._replace(familiar=move.familiar) != move:
        return Refusal("no-such-move")
    owner = _ONLY_FOR.get(move.verb, "witch" if move.familiar else seat)
    if owner != seat:
        return Refusal("witch-only" if owner == "witch" else "hunter-only")
    if parse(str(move)) is None:
        return Refusal("no-such-move")
    if move.slot and move.slot.place >= len(view.rows[move.slot.row]):
        return Refusal("empty-slot")
    if move.villager and view.villagers[move.villager].dead:
        return Refusal("dead", move.villager)
    return None
