"""A seat's chance of winning, if its turn ended with the table as it is."""

from math import exp, floor
from typing import Final

from rules.base.terms import (
    COLOURS,
    HAND_LIMIT,
    ROWS,
    SIDE_OF,
    SUSPECTS_TO_WIN,
    VILLAGERS,
    Row,
    Seat,
)
from rules.bots.appraisal import Appraisal
from rules.bots.risk import Outlook
from rules.bots.suspicion import Odds, ruling_out
from rules.bots.village import Village
from rules.bots.weights import Weights
from rules.core.state import InPlay, State

_TURNS_TO_HALVE_THE_HORIZON: Final = 30
_ONE_ACTS_AT_A_TIME: Final[tuple[Row, ...]] = ("familiar", "location")
_PRECISION: Final = 1e9
_SPARE: Final = 0.45  # each further card of such a row, against the one before
_NEXT_IN_HAND: Final = 0.85  # there are never pawns enough to play them all


def settled(number: float) -> float:
    """Without its last digits, which differ between machines and would break ties differently."""
    return floor(number * _PRECISION + 0.5) / _PRECISION


class Judge:
    """Judges the tables that one turn can lead to.

    The hunter's `odds` are his belief, and the witch's are her cover story. Neither judge looks at
    anything that its seat does not know.
    """

    def __init__(self, state: State, odds: Odds, weights: Weights) -> None:
        self.seat: Seat = state.mover
        self.odds = odds
        self.weights = weights
        self.sign = 1.0 if self.seat == "hunter" else -1.0
        self.village = Village(state, odds, weights)
        self.outlook = Outlook(state, odds, weights)
        self._evidence_to_win = SUSPECTS_TO_WIN * state.setup.scenario.evidence_to_exonerate
        to_come = (1 - 0.7 * self._progress(state)) / (1 + state.turn / _TURNS_TO_HALVE_THE_HORIZON)
        self.cards = Appraisal(state.setup, weights, weights.horizon * to_come)

        self.gains_by_playing: dict[tuple[str, int], float] = {}  # by card and surcharge

        self._living = state.living
        deaths = len(VILLAGERS) - len(state.living)
        certainty = sum([chance * chance for chance in odds.values()])
        self._given = (
            weights.certainty * certainty - weights.death * sum(range(deaths + 1)) - weights.par
        )
        self._after_misses: dict[tuple[str, ...], Judge] = {}
        self._hands: dict[tuple[str, ...], float] = {}
        self._rows: dict[tuple[InPlay, ...], float] = {}

    def chance(self, state: State) -> float:
        return settled(self._chance(state))

    def _chance(self, state: State) -> float:
        if len(state.living) != len(self._living):
            return self._after_a_kill(state)
        if state.winner:
            return float(state.winner == self.seat)
        lead = self.sign * self._hunters_lead(state) / self.weights.spread
        calm = 1 / (1 + exp(-max(-15.0, min(15.0, lead))))
        if self.seat == "hunter":
            return calm * (1 - self.outlook.risk_of_ritual(state))
        win = self.outlook.hope_of_ritual(state)
        return (win + (1 - win) * calm) * (1 - self.outlook.risk_of_death(state))

    def _after_a_kill(self, state: State) -> float:
        """In thought the hunter always misses, so here he is paid for the times that he hits."""
        killed = [villager for villager in self._living if villager not in state.living]
        hit = sum([self.odds[villager] for villager in killed])
        if state.living not in self._after_misses:
            odds = ruling_out(self.odds, killed)
            self._after_misses[state.living] = Judge(state, odds, self.weights)
        return hit + (1 - hit) * self._after_misses[state.living].chance(state)

    def _progress(self, state: State) -> float:
        spent = len(state.cleared) * state.setup.scenario.evidence_to_exonerate
        return min(1.0, (spent + state.evidence) / self._evidence_to_win)

    def _hunters_lead(self, state: State) -> float:
        weights, village, progress = self.weights, self.village, self._progress(state)
        lead = self._given + weights.clearing * progress * (1 + weights.last_stretch * progress**2)
        for colour in COLOURS:
            lead += village.tokens(state, colour)
        lead += self.sign * village.pawns_in_the_way(state)
        his, hers = self._means(state, "hunter"), self._means(state, "witch")
        for villager, card in state.investigations.items():
            his += self.investigation(state, card, villager)
        if self.seat == "hunter":
            return lead + his - hers * weights.rival
        return lead + his * weights.rival - hers

    def _means(self, state: State, seat: Seat) -> float:
        player, weights = state.player(seat), self.weights
        points = weights.influence * weights.plenty * (1 - exp(-player.influence / weights.plenty))
        if player.hand not in self._hands:
            best = sorted([self.cards.in_hand(card) for card in player.hand], reverse=True)
            self._hands[player.hand] = _tapered(best[:HAND_LIMIT], _NEXT_IN_HAND)
        points += self._hands[player.hand]
        for row in ROWS:
            if SIDE_OF[row] == seat and (cards := state.rows[row]):
                if cards not in self._rows:
                    best = sorted([self.cards.in_play(held) for held in cards], reverse=True)
                    self._rows[cards] = _tapered(best, _SPARE if row in _ONE_ACTS_AT_A_TIME else 1)
                points += self._rows[cards]
        return points

    def investigation(self, state: State, card: str, villager: str) -> float:
        """It is worth more beside a villager that its side will often visit."""
        visitor = state.setup.cards[card].visitor
        assert visitor
        return self.cards.in_play(InPlay(card)) * self.village.traffic(state, visitor, villager)


def _tapered(worths: list[float], factor: float) -> float:
    total = 0.0
    for worth in reversed(worths):
        total = worth + total * factor
    return total
