"""What a move or a card comes to, in the things that a player counts."""

from typing import Final, NamedTuple

from rules.base.grammar import Countable
from rules.base.terms import OPPONENT, TOKEN_OWNER, TOKENS, Seat
from rules.bots.default_policy import LONGEST_TURN, way_out
from rules.content.cards import Card
from rules.core import engine
from rules.core.blind import UNSEEN
from rules.core.state import State
from rules.core.steps.action import ChooseAction
from rules.core.steps.base import Cause, perform

Amounts = tuple[tuple[Countable, int], ...]

_MOST_AMOUNTS: Final = 2  # that one sentence names of each side


class Outcome(NamedTuple):
    gains: Amounts = ()
    harms: Amounts = ()  # what the opponent loses
    gifts: Amounts = ()  # and gains


def outcome(before: State, result: State) -> Outcome:
    def changes(seat: Seat, sign: int) -> Amounts:
        old, new = _counts(before, seat), _counts(result, seat)
        found = [(what, sign * (new[what] - old[what])) for what in old]
        return tuple([it for it in found if it[1] > 0][:_MOST_AMOUNTS])

    opponent = OPPONENT[before.mover]
    return Outcome(changes(before.mover, +1), changes(opponent, -1), changes(opponent, +1))


def outcome_of_card(before: State, card: Card) -> Outcome:
    """If it took effect once now, and the mover did all that it allows but play cards."""
    state, triggered = before.clone(), card.whenever.effect if card.whenever else ()
    busiest = max(state.living, key=lambda it: state.clues[it] + state.secrets[it])
    state.steps = [ChooseAction()]
    perform(
        state,
        card.effect or card.upkeep or card.activated or triggered,
        Cause(state.mover, None, busiest),
    )
    engine.advance(state)
    while not state.between_actions and len(state.events) < LONGEST_TURN:
        moves = [it for it in state.choices if it.verb not in ("play", "consume")]
        engine.make(state, moves[0] if moves else way_out(state.choices))
    return outcome(before, state)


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
