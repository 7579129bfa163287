"""The actions that `ChooseAction.refusal` lets through, found directly.

Listing them is the largest part of the engine's work.
"""

from rules.core.moves import ON_VILLAGER, PLAIN, Moves, with_familiar
from rules.core.state import State
from rules.core.steps.hunting import against_exonerating, hunter_moves
from rules.core.steps.playing import playable
from rules.core.steps.witchcraft import against_opening_at, witch_moves
from rules.core.survivors import READYABLE, SHUT

_EXONERATE, _END = (PLAIN["exonerate"],), (PLAIN["end"],)


def open_actions(state: State) -> Moves:
    """With any `consume`, since the witch may take one between actions."""
    moves: Moves = ()
    if state.pawns or state.familiar_pawn:
        moves = _her_pawn_moves(state) if state.mover == "witch" else _his_pawn_moves(state)
        if twists := state.handbook.twists:
            shut = (*twists.closed_in(state.turn), *twists.barred)
            moves = tuple([it for it in moves if it.villager not in shut and it.verb not in shut])
    if state.mover == "witch":
        return (moves or _END) + state.consumable
    if state.evidence >= state.handbook.evidence_to_exonerate and not against_exonerating(state):
        return moves + _EXONERATE if moves else _EXONERATE + _END
    return moves or _END


def _his_pawn_moves(state: State) -> Moves:
    pawns = 0
    for at, pawn in state.pawn_on.items():
        pawns |= READYABLE[at] if pawn != "hunter" and state.clues[at] else SHUT[at]
    return state.survivors.common_moves(pawns, False) + playable(state, 0) + hunter_moves(state)


def _her_pawn_moves(state: State) -> Moves:
    if state.turn == 1:
        free = [at for at in state.living if at not in state.pawn_on]
        return tuple([ON_VILLAGER["visit"][at] for at in free if not against_opening_at(state, at)])
    pawns = 0
    for at, pawn in state.pawn_on.items():
        pawns |= READYABLE[at] if pawn == "hunter" and state.secrets[at] else SHUT[at]
    plays, own = playable(state, 0), witch_moves(state)
    moves = state.survivors.common_moves(pawns, False) + plays + own if state.pawns else ()
    if state.familiar_pawn:
        moves += state.survivors.common_moves(pawns, True)
        for move in plays:
            moves += state.handbook.familiar_plays[move.card]
        for move in own:
            moves += (with_familiar(move),)
    return moves
