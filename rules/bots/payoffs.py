"""What a move or a card comes to, in the things that a player counts."""

from typing import Final, NamedTuple

from rules.base.grammar import Countable
from rules.base.terms import OPPONENT, TOKEN_OWNER, TOKENS, Seat
from rules.bots.default_policy import LONGEST_TURN, way_out
from rules.bots.determinize import after
from rules.bots.uses import later_effects
from rules.content.cards import Card
from rules.core import engine
from rules.core.blind import UNSEEN
from rules.core.moves import Move
from rules.core.state import State
from rules.core.steps.action import ChooseAction
from rules.core.steps.base import Cause, perform

Amounts = tuple[tuple[Countable, int], ...]

_MOST_AMOUNTS: Final = 2  # that one sentence names of each side


class Payoff(NamedTuple):
    gains: Amounts = ()
    harms: Amounts = ()  # what the opponent loses
    gifts: Amounts = ()  # and gains


def payoff(before: State, result: State) -> Payoff:
    def changes(seat: Seat, sign: int) -> Amounts:
        old, new = _counts(before, seat), _counts(result, seat)
        found = [(what, sign * (new[what] - old[what])) for what in old]
        return tuple([it for it in found if it[1] > 0][:_MOST_AMOUNTS])

    opponent = OPPONENT[before.mover]
    return Payoff(changes(before.mover, +1), changes(opponent, -1), changes(opponent, +1))


def payoff_of_card(before: State, card: Card) -> Payoff:
    """If it took effect once now, and the mover did the most that it allows but play cards."""
    state = before.clone()
    busiest = max(state.living, key=lambda it: state.clues[it] + state.secrets[it])
    state.steps = [ChooseAction()]
    perform(state, later_effects(card), Cause(state.mover, None, busiest))
    engine.advance(state)

    def size(move: Move) -> int:
        tried = after(state, move)
        while moves := _open_moves(tried):
            engine.make(tried, moves[0])
        gains, harms, _gifts = payoff(before, tried)
        return sum(count for _what, count in gains + harms)

    while moves := _open_moves(state):
        engine.make(state, max(moves, key=size))
    return payoff(before, state)


def _open_moves(state: State) -> list[Move]:
    if state.between_actions or len(state.events) >= LONGEST_TURN:
        return []
    moves = [it for it in state.choices if it.verb not in ("play", "consume")]
    return moves or [way_out(state.choices)]


def _counts(state: State, seat: Seat) -> dict[Countable, int]:
    """What the seat has, with what matters most first."""
    counts: dict[Countable, int] = {"evidence": state.evidence} if seat == "hunter" else {}
    for token in reversed(TOKENS):
        if TOKEN_OWNER[token] == seat:
            counts[token] = sum(state.tokens(token).values())
    if seat == "witch":
        counts["secrets"] += sum(brew.secrets for brew in state.rows["brew"])
    player = state.player(seat)
    # A card that was drawn counts, though another was played to get it.
    cards = player.hand.count(UNSEEN)
    return counts | {"cards": cards, "influence": player.influence}
