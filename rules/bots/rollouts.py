"""Playing the best plans on for a round, on tables dealt from what the seat knows.

Each imagined player acts only on what it would know. A search that let the imagined hunter see
the witch would find no point in her disguise.
"""

from collections.abc import Callable
from random import Random
from typing import Final, NamedTuple

from rules.base.terms import SEATS, VILLAGERS, Seat
from rules.bots.determinize import after, shuffle, unseen_cards
from rules.bots.evaluation import Judge, settled
from rules.bots.planning import RatedPlan, has_news
from rules.bots.suspicion import Odds, ruling_out
from rules.bots.tally import Tally
from rules.core.blind import NOBODY, UNSEEN
from rules.core.moves import PLAIN
from rules.core.state import State
from rules.core.view import View

# The mover's plan for a whole turn, given the log so far.
Strategy = Callable[[State, Tally], RatedPlan]

_FIRST_IMPRESSION: Final = 6.0  # how many deals the judge's own opinion of a plan counts for


class Deal(NamedTuple):
    """One way that all the hidden things might be."""

    witch_is: str
    suspects: tuple[str, ...]  # in the order in which they were or will be drawn
    cards: dict[Seat, list[str]]  # those that the seat has not seen, likewise


def deal(view: View, odds: Odds, quantile: float, seed: float) -> Deal:
    """For the hunter, the witch is the villager at this quantile of his odds."""
    chance = Random(seed)
    witch_is = view.witch_is or _at_quantile(odds, quantile)
    cards = {seat: shuffle(unseen_cards(view, seat), chance) for seat in SEATS}
    rest = [it for it in shuffle(list(VILLAGERS), chance) if it != witch_is]
    rest = [it for it in rest if it not in view.cleared]
    return Deal(witch_is, (*view.cleared, *rest), cards)


def _at_quantile(odds: Odds, quantile: float) -> str:
    suspects = [villager for villager in odds if odds[villager]]
    for villager in suspects:
        quantile -= odds[villager]
        if quantile < 0:
            return villager
    return suspects[-1]


def agree_until_news(state: State, plans: list[RatedPlan]) -> bool:
    """Whether all the plans are the same up to a draw or the like, which calls for a new one."""
    for moves in zip(*(plan.line for plan in plans), strict=False):
        if len(set(moves)) > 1:
            break
        state = after(state, moves[0])
    return has_news(state)


def soundest(
    view: View, judge: Judge, plans: list[RatedPlan], strategy: Strategy, deals: int, chance: Random
) -> RatedPlan:
    """All plans meet the same deals, and after each round of those the worse half drops out."""
    odds, tally = judge.odds, judge.tally

    def trial(plan: RatedPlan, quantile: float, seed: float) -> float:
        # The odds that a kill hits are known, so only its misses are played on.
        killed = [villager for villager in VILLAGERS if villager not in plan.state.living]
        hit = sum([odds[villager] for villager in killed])
        if not any(odds[villager] for villager in plan.state.living):
            return hit
        hidden = deal(view, ruling_out(odds, killed), quantile, seed)
        return hit + (1 - hit) * _a_round_later(plan, hidden, tally, strategy)

    scores = {index: _FIRST_IMPRESSION * plan.chance for index, plan in enumerate(plans)}
    while len(scores) > 1:
        for stratum in range(deals):
            quantile, seed = (stratum + chance.random()) / deals, chance.random()
            for index in scores:
                scores[index] += trial(plans[index], quantile, seed)
        better = sorted(scores, key=lambda index: -settled(scores[index]))[: (len(scores) + 1) // 2]
        scores = {index: scores[index] for index in better}
    return plans[next(iter(scores))]


def _a_round_later(plan: RatedPlan, hidden: Deal, tally: Tally, strategy: Strategy) -> float:
    """The seat's chance after the opponent's reply and its own next turn."""
    seat = plan.state.mover
    for _turn in SEATS:
        if winner := _winner(plan.state, hidden):
            return float(winner == seat)
        tally = tally.after_whole_turn(plan.state.mover, plan.state.events)
        plan = strategy(_next_turn(plan.state, hidden), tally)
    return min(1.0, plan.chance)


def _winner(state: State, hidden: Deal) -> Seat | None:
    return "hunter" if hidden.witch_is not in state.living else state.winner


def _next_turn(state: State, hidden: Deal) -> State:
    """The turn passes, and its player sees the cards and suspects that it has drawn."""
    state = state.clone()
    seat: Seat = "hunter" if state.mover == "witch" else "witch"
    player, pile = state.player(seat), iter(hidden.cards[seat])
    player.hand = tuple(sorted(next(pile, it) if it == UNSEEN else it for it in player.hand))
    state.witch_is = hidden.witch_is if seat == "witch" else NOBODY
    state.cleared = hidden.suspects[: len(state.cleared)]
    return after(state, PLAIN["end"])
