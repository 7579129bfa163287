"""The mover's chance of winning by rule of thumb, if its turn ended with the table as it is."""

from math import exp
from typing import Final

from rules.base.terms import (
    COLOUR_OF,
    COLOURS,
    HAND_LIMIT,
    ROWS,
    SIDE_OF,
    SUSPECTS_TO_WIN,
    Row,
    Seat,
    Token,
)
from rules.bots.suspicion import Odds
from rules.bots.thumb.cards import Appraisal
from rules.bots.thumb.points import POINTS, at_the_pace_of
from rules.bots.thumb.risk import Outlook
from rules.bots.thumb.village import VillagePoints
from rules.bots.twists import mistakes
from rules.core.moves import Move
from rules.core.state import InPlay, State

_TURNS_TO_HALVE_THE_HORIZON: Final = 30
_ONE_ACTS_AT_A_TIME: Final[tuple[Row, ...]] = ("familiar", "location")
_SPARE: Final = 0.45  # each further card of such a row, against the one before
_NEXT_IN_HAND: Final = 0.85  # there are never pawns enough to play them all


class Thumb:
    """For one set of living villagers. His `odds` are his belief, and hers are her cover story."""

    def __init__(self, state: State, odds: Odds) -> None:
        worth = at_the_pace_of(state.setup.scenario, POINTS[state.mover])
        self.seat: Seat = state.mover
        self.worth = worth
        self.sign = 1.0 if self.seat == "hunter" else -1.0
        self.village = VillagePoints(state, odds, worth)
        self._outlook = Outlook(state, odds, worth)
        self._evidence_to_win = SUSPECTS_TO_WIN * state.setup.scenario.evidence_to_exonerate
        to_come = (1 - 0.7 * self._progress(state)) / (1 + state.turn / _TURNS_TO_HALVE_THE_HORIZON)
        self.cards = Appraisal(state.setup, worth, worth.horizon * to_come)

        deaths = mistakes(state)
        certainty = sum([chance * chance for chance in odds.values()])
        self._given = worth.certainty * certainty - worth.death * sum(range(deaths + 1)) - worth.par
        self._hands: dict[tuple[str, ...], float] = {}
        self._rows: dict[tuple[InPlay, ...], float] = {}

    def chance(self, state: State) -> float:
        lead = self.sign * self._hunters_lead(state) / self.worth.spread
        calm = 1 / (1 + exp(-max(-15.0, min(15.0, lead))))
        if self.seat == "hunter":
            return calm * (1 - self._outlook.risk_of_ritual(state))
        win = self._outlook.hope_of_ritual(state)
        return (win + (1 - win) * calm) * (1 - self._outlook.risk_of_death(state))

    def token_gain(self, state: State, token: Token, move: Move) -> float:
        """What a `put` or a `take` is worth to the mover, in points."""
        by = 1 if move.verb == "put" else -1
        if villager := move.villager:
            return self.sign * self.village.change(state, COLOUR_OF[villager], token, villager, by)
        assert move.slot
        brew = state.card_in(move.slot)
        gain = self.cards.in_play(InPlay(brew.card, brew.secrets + by)) - self.cards.in_play(brew)
        # A little extra for the fuller brew, so that she finishes one before she starts another.
        return -self.sign * gain * (1 + brew.secrets / 5)

    def _progress(self, state: State) -> float:
        spent = len(state.cleared) * state.setup.scenario.evidence_to_exonerate
        return min(1.0, (spent + state.evidence) / self._evidence_to_win)

    def _hunters_lead(self, state: State) -> float:
        worth, village, progress = self.worth, self.village, self._progress(state)
        lead = self._given + worth.clearing * progress * (1 + worth.last_stretch * progress**2)
        for colour in COLOURS:
            lead += village.tokens(state, colour)
        lead += self.sign * village.pawns_in_the_way(state)
        his, hers = self._means(state, "hunter"), self._means(state, "witch")
        for villager, card in state.investigations.items():
            his += self._investigation(state, card, villager)
        if self.seat == "hunter":
            return lead + his - hers * worth.rival
        return lead + his * worth.rival - hers

    def _means(self, state: State, seat: Seat) -> float:
        player, worth = state.player(seat), self.worth
        points = worth.influence * worth.plenty * (1 - exp(-player.influence / worth.plenty))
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
        for lasting in state.lasting:
            points += self.cards.for_one_round(lasting) * (lasting.owner == seat)
        return points

    def _investigation(self, state: State, card: str, villager: str) -> float:
        """It is worth more beside a villager that its side will often visit."""
        visitor = state.setup.cards[card].visitor
        assert visitor
        return self.cards.in_play(InPlay(card)) * self.village.traffic(state, visitor, villager)


def _tapered(worths: list[float], factor: float) -> float:
    total = 0.0
    for worth in reversed(worths):
        total = worth + total * factor
    return total
