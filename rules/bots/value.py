"""A seat's chance of winning, as self-play has taught it."""

from typing import Final

from rules.base.terms import Seat
from rules.bots.card_features import CardFeatures
from rules.bots.network import Hidden, Inputs
from rules.bots.suspicion import Odds
from rules.bots.table_features import Standing, Terms, Village, counters, if_witch, ritual_is_open
from rules.bots.weights import Weights
from rules.content.setup import Setup
from rules.core.state import State

GROUPS: Final = ("counters", "village", "hand", "in-play", "if-witch")  # of the network's inputs
OVERLOOKED: Final = 0.02  # not 0, so that a lost hunter still prefers the better table
_REMEMBERED: Final = 20_000


class Value:
    """One seat's learned value for one setup. It remembers what it has worked out of the cards."""

    def __init__(self, setup: Setup, seat: Seat, weights: Weights) -> None:
        self.reader = weights.reader
        self._seat = seat
        self._network = weights.values[seat]
        self._terms = Terms(setup)
        self._cards = CardFeatures(setup, seat)
        self._hands: dict[tuple[str, ...], Hidden] = {}
        self._standings: dict[Standing, Hidden] = {}
        self._in_play: dict[tuple[object, ...], Hidden] = {}

    def inputs(self, state: State, odds: Odds, witch: str) -> list[Inputs]:
        """In the order of `GROUPS`."""
        village, hand = Village(state, self._terms, odds), state.player(self._seat).hand
        return [
            counters(state, self._terms), village.overall(), self._cards.hand(hand),
            self._cards.in_play(state), if_witch(village.standing(witch)),
        ]  # fmt: skip

    def chance(self, state: State, odds: Odds, witches: Odds) -> float:
        """The mean over who the witch might be, by `witches`, with the hunter believing `odds`."""
        network, hand = self._network, state.player(self._seat).hand
        if hand not in self._hands:
            self._hands[hand] = network.hidden("hand", self._cards.hand(hand))
        cards = (
            *state.rows.values(),
            *state.investigations.values(),
            *[it.card for it in state.lasting],
        )
        if cards not in self._in_play:
            self._in_play[cards] = network.hidden("in-play", self._cards.in_play(state))
        village = Village(state, self._terms, odds)
        shared = self._hands[hand] + self._in_play[cards]
        shared += network.hidden("counters", counters(state, self._terms))
        shared += network.hidden("village", village.overall())
        total = risk = 0.0
        for villager, share in witches.items():
            standing = village.standing(villager)
            chance = network.chance(shared + self._if_witch(standing))
            if self._seat == "hunter" and ritual_is_open(standing):
                chance, risk = chance * OVERLOOKED, risk + share
            total += share * chance
        # People bluff less than the witches that he trained with, so he shuns a large risk.
        return total * (1 - risk * risk * (1 - OVERLOOKED))

    def _if_witch(self, standing: Standing) -> Hidden:
        hidden = self._standings.get(standing)
        if hidden is None:
            if len(self._standings) > _REMEMBERED:
                self._standings.clear()
            hidden = self._network.hidden("if-witch", if_witch(standing))
            self._standings[standing] = hidden
        return hidden
