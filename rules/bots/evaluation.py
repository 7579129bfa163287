"""The mover's chance of winning, by the learned value."""

from math import exp, floor
from typing import Final

from rules.base.terms import Seat
from rules.bots.card_features import CardFeatures
from rules.bots.network import Hidden, Inputs
from rules.bots.style import Style
from rules.bots.suspicion import Odds, after_liars, read, ruling_out
from rules.bots.table_features import Standing, Terms, Village, counters, if_witch, ritual_is_open
from rules.bots.tally import Tally
from rules.bots.weights import Weights
from rules.content.setup import Setup
from rules.core.blind import NOBODY
from rules.core.events import Event
from rules.core.moves import Move
from rules.core.state import State

GROUPS: Final = ("counters", "village", "hand", "in-play", "if-witch")  # of the network's inputs

_REMEMBERED: Final = 20_000
_OVERLOOKED: Final = 0.02  # not 0, so that a lost hunter still prefers the better table
_TURNS_OF_A_HUNT: Final = 8
_PRECISION: Final = 1e9
_NEGLIGIBLE: Final = 0.025  # odds on a suspect who is far from the ritual


def settled(number: float) -> float:
    """Without its last digits, which differ between machines and would break ties differently."""
    return floor(number * _PRECISION + 0.5) / _PRECISION


def nudged(chance: float, by: float) -> float:
    """By that much at even odds, and less in a game nearly decided, where moves differ less."""
    return chance / (chance + (1 - chance) * exp(-4 * max(-5.0, min(5.0, by)))) if by else chance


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
                chance, risk = chance * _OVERLOOKED, risk + share
            total += share * chance
        # People bluff less than the witches that he trained with, so he shuns a large risk.
        return total * (1 - risk * risk * (1 - _OVERLOOKED))

    def _if_witch(self, standing: Standing) -> Hidden:
        hidden = self._standings.get(standing)
        if hidden is None:
            if len(self._standings) > _REMEMBERED:
                self._standings.clear()
            hidden = self._network.hidden("if-witch", if_witch(standing))
            self._standings[standing] = hidden
        return hidden


def _time_to_hunt(state: State) -> tuple[float, float]:
    """How far the value holds under a time limit, and the hunter's chance when that comes."""
    twists = state.setup.scenario.twists
    if not twists or not twists.time_limit:
        return 1.0, 0.0
    left = max(_OVERLOOKED, (twists.time_limit.last_turn - state.turn) / _TURNS_OF_A_HUNT)
    return min(1.0, left), float(twists.time_limit.winner == "hunter")


class Judge:
    """Judges the tables that one turn can lead to, by nothing but what its seat knows.

    `tally` has followed the log up to the state's own events. The witch's `cover` says how much
    she plays for each villager.
    """

    def __init__(
        self, state: State, value: Value, tally: Tally, cover: Odds, style: Style, whims: Odds
    ) -> None:
        self.seat: Seat = state.mover
        self.tally = tally
        self._value = value
        self._style = style
        self._whims = whims
        # The hunter's belief; for the witch, the open odds as her plans begin.
        self.odds = read(tally, value.reader)
        if self.seat == "hunter":
            nameless = state.cleared.count(NOBODY)
            self.odds = after_liars(
                ruling_out(self.odds, state.known_innocents), state.setup, nameless
            )
        needed = state.setup.scenario.favors_for_ritual
        self.cover = cover
        self._suspects = [
            villager
            for villager, odds in self.odds.items()
            if odds > _NEGLIGIBLE or (odds and state.favors[villager] >= needed - 1)
        ]
        self._time, self._at_the_limit = _time_to_hunt(state)
        self._open_odds: dict[tuple[Event, ...], Odds] = {}
        self._beliefs: dict[tuple[str, ...], tuple[float, Odds, Odds]] = {}
        # What `default_policy` has decided, and reuses within the turn.
        self.careful = False  # then it reuses less
        self.token_gains: dict[tuple[object, ...], float] = {}
        self.familiar_moves: dict[tuple[object, ...], Move] = {}
        self.gains_by_playing: dict[tuple[str, int], float] = {}

    def chance(self, state: State) -> float:
        chance = self._his(state) if self.seat == "hunter" else self._hers(state)
        liking = 0.0
        if tastes := self._style.tastes:
            liking += sum([tastes.get(it.kind, 0.0) for it in state.events if it.seat == self.seat])
        if self._whims:
            liking += sum([self._whims[villager] for villager in state.pawn_on])
        return settled(nudged(chance, liking))

    def _hers(self, state: State) -> float:
        if state.winner:
            return float(state.winner == "witch")
        seen = tuple([event for event in state.events if event.villager])
        if seen not in self._open_odds:
            self._open_odds[seen] = read(self.tally.after(seen), self._value.reader)
        return self._value.chance(state, self._open_odds[seen], self.cover)

    def _his(self, state: State) -> float:
        """In thought every kill misses, so here he is paid for the times that it hits."""
        if state.living not in self._beliefs:
            dead = [villager for villager in self.odds if villager not in state.living]
            hit, odds = sum([self.odds[it] for it in dead]), ruling_out(self.odds, dead)
            kept = [it for it in state.living if it in self._suspects or odds[it] > _NEGLIGIBLE]
            share = sum([odds[it] for it in kept]) or 1.0
            self._beliefs[state.living] = hit, odds, {it: odds[it] / share for it in kept}
        hit, odds, witches = self._beliefs[state.living]
        if state.winner:
            return 1.0 if state.winner == "hunter" else hit
        chance = self._value.chance(state, odds, witches)
        return hit + (1 - hit) * (self._at_the_limit + self._time * (chance - self._at_the_limit))
