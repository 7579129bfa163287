"""The small decisions within an action, made by rule of thumb so that a search can skip them."""

from typing import Final

from rules.base.terms import COLOUR_OF, Token
from rules.bots.evaluation import Judge, settled
from rules.core import engine
from rules.core.blind import UNSEEN
from rules.core.moves import PLAIN, SKIP, Move
from rules.core.state import InPlay, State
from rules.core.steps.base import Cause
from rules.core.steps.placing import PlaceOne, PutTokens
from rules.core.steps.playing import Attach, PlayCards
from rules.core.steps.taking import PickUp, RemoveTokens, SetDown
from rules.core.steps.upkeep import UpkeepEffects

# Cards can be written that allow endless loops. No honest turn comes near this many events.
LONGEST_TURN: Final = 250
_DEEPEST_TRIAL: Final = 1  # of a card that plays a card that plays a card
_ALWAYS: Final = (PLAIN["use"], PLAIN["convert"])
_WAYS_OUT: Final = ("ritual", "exonerate", "end", "skip", "gain")


def way_out(choices: tuple[Move, ...]) -> Move:
    """The move that brings the end of the turn nearest."""
    for verb in _WAYS_OUT:
        for move in choices:
            if move.verb == verb:
                return move
    return choices[0]


def finish_action(state: State, judge: Judge, line: list[Move], depth: int = 0) -> None:
    """Play on until a pawn is to be placed or the turn ended, adding the moves to `line`."""
    while not state.winner:
        if not state.between_actions:
            move = _habit(state, judge, depth)
        elif free := _free_action(state, judge, depth):
            move = free
        else:
            return
        line.append(move)
        engine.make(state, move)


def _free_action(state: State, judge: Judge, depth: int) -> Move | None:
    if state.mover == "hunter":
        # What he learns can only help, so it is best learnt at once.
        free = "exonerate-takes-pawn" not in state.setup.house_rules
        return PLAIN["exonerate"] if free and PLAIN["exonerate"] in state.choices[-2:] else None
    if depth or state.choices[-1].verb != "consume" or len(state.events) > LONGEST_TURN:
        return None
    best, most = None, judge.chance(state)
    for move in state.choices:
        if move.verb == "consume" and (chance := _trial(state, move, judge, depth)) > most:
            best, most = move, chance
    return best


def _habit(state: State, judge: Judge, depth: int) -> Move:
    step, choices = state.steps[-1], state.choices
    first = choices[0]
    if len(state.events) > LONGEST_TURN:
        return way_out(choices)
    if len(choices) == 1 or first in _ALWAYS or isinstance(step, UpkeepEffects):
        return first
    if isinstance(step, PickUp):
        return _pick_up(state, judge, step)
    if isinstance(step, PutTokens | PlaceOne) and first.verb == "take":
        return _reclaim(state, judge, step.token)
    if isinstance(step, PutTokens | RemoveTokens | SetDown):
        return _best_token_move(state, judge, step.token)[0]
    if isinstance(step, Attach):
        card = step.card
        return max(
            choices, key=lambda it: settled(judge.investigation(state, card, it.villager or ""))
        )
    moves = [move for move in choices if move.verb != "consume"]
    if first.verb in ("keep", "discard"):
        pick = max if first.verb == "keep" else min
        return pick(moves, key=lambda it: settled(judge.cards.profit(it.card or UNSEEN)))
    if depth > _DEEPEST_TRIAL:
        return way_out(choices)
    if isinstance(step, PlayCards):
        return _card_to_play(state, judge, step.surcharge, depth)
    return max(moves, key=lambda it: _trial(state, it, judge, depth))


def _trial(state: State, move: Move, judge: Judge, depth: int) -> float:
    state = state.clone()
    engine.make(state, move)
    finish_action(state, judge, [], depth + 1)
    return judge.chance(state)


def _card_to_play(state: State, judge: Judge, surcharge: int, depth: int) -> Move:
    """Each card is tried once in a turn, since what it gains changes little within one."""
    best, most = SKIP, 0.0
    for move in state.choices:
        if move.card:
            if (move.card, surcharge) not in judge.gains_by_playing:
                alone = state.clone()
                alone.steps[1:] = [PlayCards(1, surcharge, Cause(state.mover))]
                gain = _trial(alone, move, judge, depth) - judge.chance(state)
                judge.gains_by_playing[move.card, surcharge] = gain
            if (gain := judge.gains_by_playing[move.card, surcharge]) > most:
                best, most = move, gain
    return best


def _gain(state: State, judge: Judge, token: Token, move: Move) -> float:
    """What a `put` or a `take` is worth to the mover."""
    by = 1 if move.verb == "put" else -1
    if villager := move.villager:
        lead = judge.village.change(state, COLOUR_OF[villager], token, villager, by)
        return settled(judge.sign * lead)
    if move.slot:
        brew = state.rows["brew"][move.slot.place]
        charged = InPlay(brew.card, brew.secrets + by)
        # A little extra for the fuller brew, so that she finishes one before she starts another.
        return (judge.cards.in_play(charged) - judge.cards.in_play(brew)) * (1 + brew.secrets / 5)
    return 0.0


def _best_token_move(state: State, judge: Judge, token: Token) -> tuple[Move, float]:
    best, most = SKIP, float("-inf")
    for move in state.choices:
        if move.verb != "consume" and (gain := _gain(state, judge, token, move)) > most:
            best, most = move, gain
    return best, most


def _reclaim(state: State, judge: Judge, token: Token) -> Move:
    """With the supply empty, take back a token that is doing little."""
    takes = [move for move in state.choices if move.verb == "take"]
    idlest = max(takes, key=lambda it: _gain(state, judge, token, it))
    return idlest if _gain(state, judge, token, idlest) > -judge.weights.token else SKIP


def _pick_up(state: State, judge: Judge, step: PickUp) -> Move:
    """The token that gains most by being set down elsewhere, if any does."""
    best, most = SKIP, 0.01
    for move in state.choices:
        if move.villager:
            lifted = state.clone()
            engine.make(lifted, move)
            gain = _gain(state, judge, step.token, move)
            gain = settled(gain + _best_token_move(lifted, judge, step.token)[1])
            if gain > most:
                best, most = move, gain
    return best
