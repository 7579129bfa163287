"""The small decisions within an action, each made greedily, so that a search can skip them."""

from typing import Final

from rules.base.terms import TOKEN_OWNER, Token
from rules.bots.determinize import after
from rules.bots.gains import Gains
from rules.content.effects import only_plays_cards
from rules.core import engine
from rules.core.blind import UNSEEN
from rules.core.moves import PLAIN, SKIP, Move, Slot
from rules.core.pieces import take_token
from rules.core.state import State
from rules.core.steps.base import Cause
from rules.core.steps.placing import PlaceOne, PutTokens
from rules.core.steps.playing import Attach, PlayCards
from rules.core.steps.taking import PickUp, RemoveTokens, SetDown
from rules.core.steps.upkeep import UpkeepEffects
from rules.core.steps.visit import UseSkill

# Cards can be written that allow endless loops. No honest turn comes near this many events.
LONGEST_TURN: Final = 250
_DEEPEST_TRIAL: Final = 1  # of a card that plays a card that plays a card
_ALWAYS: Final = (PLAIN["use"], PLAIN["convert"])
_USES: Final = ("use", "empower")
_OF_USING: Final = (*_USES, "skill", "discard")  # events
_WAYS_OUT: Final = ("ritual", "exonerate", "end", "skip", "gain")


def way_out(choices: tuple[Move, ...]) -> Move:
    """The move that brings the end of the turn nearest."""
    for verb in _WAYS_OUT:
        for move in choices:
            if move.verb == verb:
                return move
    return choices[0]


def finish_action(state: State, gains: Gains, line: list[Move], depth: int = 0) -> None:
    """Play on until a pawn is to be placed or the turn ended, adding the moves to `line`."""
    while not state.winner and (move := default_move(state, gains, depth)):
        line.append(move)
        engine.make(state, move)


def default_move(state: State, gains: Gains, depth: int = 0) -> Move | None:
    """None where an action is to be chosen."""
    if not state.between_actions:
        return within_action(state, gains, depth)
    # What he learns can only help, so it is best learnt at once.
    return PLAIN["exonerate"] if PLAIN["exonerate"] in state.choices[-2:] else None


def within_action(state: State, gains: Gains, depth: int = 0) -> Move:
    step, choices = state.steps[-1], state.choices
    first = choices[0]
    if len(state.events) > LONGEST_TURN:
        return way_out(choices)
    if isinstance(step, UseSkill) and only_plays_cards(state.setup.villagers[step.villager].skill):
        used = after(state, first)
        offered = isinstance(used.steps[-1], PlayCards)
        return first if offered and within_action(used, gains, depth) != SKIP else SKIP
    if len(choices) == 1 or first in _ALWAYS or isinstance(step, UpkeepEffects):
        return first
    if first.verb == "pay" and first.slot and not _upkeep_of(state, first.slot):
        return first
    if isinstance(step, (PutTokens, PlaceOne, RemoveTokens, PickUp, SetDown)):
        return _token_move(state, gains, step.token)
    moves = [move for move in choices if move.verb != "consume"]
    if isinstance(step, Attach) or first.verb in ("keep", "discard", "seize"):
        return max(moves, key=lambda it: gains.judge.chance(after(state, it)))
    if depth > _DEEPEST_TRIAL:
        return way_out(choices)
    if isinstance(step, PlayCards):
        return _card_to_play(state, gains, step.surcharge, depth)
    # Among equals `skip` wins, so that nothing is used to no effect.
    return max(moves, key=lambda it: (_trial(state, it, gains, depth), it == SKIP))


def _upkeep_of(state: State, slot: Slot) -> int:
    return state.setup.cards[state.card_in(slot).card].upkeep_cost


def _trial(state: State, move: Move, gains: Gains, depth: int) -> float:
    """Nothing, for a card or a skill that would be used and paid for to no effect."""
    known, state = len(state.events), after(state, move)
    finish_action(state, gains, [], depth + 1)
    in_vain = move.verb in _USES and all(it.kind in _OF_USING for it in state.events[known:])
    return 0.0 if in_vain else gains.judge.chance(state)


def _card_to_play(state: State, gains: Gains, surcharge: int, depth: int) -> Move:
    """Each card is tried once for each pawn, since it gains much the same whoever plays it."""
    best, most, known = SKIP, 0.0, gains.by_playing
    for move in state.choices:
        if move.card and move.card != UNSEEN:
            price = max(0, state.setup.cards[move.card].cost + surcharge)
            if move.card not in known:
                alone = state.clone()
                alone.steps[1:] = [PlayCards(1, surcharge, Cause(state.mover))]
                known[move.card] = (
                    price,
                    _trial(alone, move, gains, depth) - gains.judge.chance(state),
                )
            tried_at, gain = known[move.card]
            if tried_at != price:
                gain += (tried_at - price) * gains.by_influence(state)
            if gain > most:
                best, most = move, gain
    return best


def _token_move(state: State, gains: Gains, token: Token) -> Move:
    step, own = state.steps[-1], TOKEN_OWNER[token] == state.mover
    moves = [move for move in state.choices if move.verb in ("put", "take")]
    if isinstance(step, PutTokens) and step.reclaimed and state.events:
        moves = _elsewhere(moves, state.events[-1].villager, state.events[-1].slot) or moves
    if isinstance(step, RemoveTokens) or moves[0].verb == "put":
        if own != (moves[0].verb == "put") and SKIP in state.choices:
            return SKIP
        return moves[0] if len(moves) == 1 else gains.best_token_move(state, token, moves)[0]
    # A token is to be moved, or taken back to an empty supply: only if it does more elsewhere.
    take, loss = gains.best_token_move(state, token, moves)
    if isinstance(step, PlaceOne):
        taken, puts = state.clone(), [Move("put", step.villager)]
        take_token(taken, token, take)
    else:
        taken = after(state, take)
        puts = [move for move in taken.choices if move.verb == "put"]
    puts = _elsewhere(puts, take.villager, take.slot)
    return take if puts and loss + gains.best_token_move(taken, token, puts)[1] > 0 else SKIP


def without_put_backs(state: State, moves: list[Move]) -> list[Move]:
    """Less those by which a token that is taken for an empty supply would end where it lay.

    A favor may still go back, since placing one sets off cards.
    """
    step = state.steps[-1]
    if isinstance(step, PlaceOne) and step.token != "favors":
        return _elsewhere(moves, step.villager, None)
    if isinstance(step, PutTokens) and step.token != "favors" and step.reclaimed and state.events:
        return _elsewhere(moves, state.events[-1].villager, state.events[-1].slot)
    return moves


def _elsewhere(moves: list[Move], villager: str | None, slot: Slot | None) -> list[Move]:
    return [move for move in moves if (move.villager, move.slot) != (villager, slot)]
