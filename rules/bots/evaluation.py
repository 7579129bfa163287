"""The mover's chance of winning on a table that its turn can lead to."""

from math import exp, floor
from typing import Final, NamedTuple

from rules.base.terms import SECRETS_PER_FAVOR, Seat
from rules.bots.features.village import Suspects
from rules.bots.style import Style
from rules.bots.suspicion import Odds, normalised, read, ruling_out
from rules.bots.tally import Tally
from rules.bots.twists import time_to_spare, wins_by_waiting
from rules.bots.value import Value
from rules.core.events import Event
from rules.core.state import State

_PRECISION: Final = 1e9
_NEGLIGIBLE: Final = 0.025  # odds on a suspect who is far from the ritual
_CAUTION: Final = 0.99  # short of 1, for the same reason as the next
_LAST_HOPE: Final = 0.02  # not 0, so that a hunter out of time still prefers the better table


def settled(number: float) -> float:
    """Without its last digits, which differ between machines and would break ties differently."""
    return floor(number * _PRECISION + 0.5) / _PRECISION


def nudged(chance: float, by: float) -> float:
    """By that much at even odds, and less in a game nearly decided, where moves differ less."""
    return chance / (chance + (1 - chance) * exp(-4 * max(-5.0, min(5.0, by)))) if by else chance


def _progress(state: State) -> int:
    """In secrets, where a favor counts one more for the visit that it took."""
    herself, needed = state.witch_is, state.setup.scenario.favors_for_ritual
    favors = min(state.favors[herself], needed)
    secrets = min(state.secrets[herself], SECRETS_PER_FAVOR * (needed - favors))
    return (SECRETS_PER_FAVOR + 1) * favors + secrets


class _Belief(NamedTuple):
    """What the hunter goes by once some villagers have been killed in thought."""

    hit: float  # that one of those was the witch
    suspects: Suspects
    witches: Odds  # whom the value is averaged over


class Judge:
    """Judges the tables that one turn can lead to, by nothing but what its seat knows.

    `tally` has followed the log up to the state's own events. The witch's `cover` says how much
    she plays for each villager.
    """

    def __init__(
        self, state: State, value: Value, tally: Tally, odds: Odds, cover: Odds, style: Style
    ) -> None:
        self.seat: Seat = state.mover
        self.tally = tally
        self.odds = odds  # the hunter's belief; for the witch, the open odds as her plans begin
        self.whims: dict[str, float] = {}  # liking for a pawn on each villager
        self.haste = 0.0  # her liking for each secret that she spends on herself
        self._progress = _progress(state) if self.seat == "witch" else 0
        self._value = value
        self._cover = cover
        self._style = style
        # The value knows of no time limit, which tells him whether to gamble.
        self._time = max(_LAST_HOPE, time_to_spare(state))
        self._at_the_limit = float(wins_by_waiting(state, "hunter"))
        self._suspected: dict[tuple[Event, ...], Suspects] = {}
        self._beliefs: dict[tuple[str, ...], _Belief] = {}

    def chance(self, state: State) -> float:
        if state.winner == self.seat:
            return 1.0
        chance = self._hers(state) if self.seat == "witch" else self._his(state)
        return settled(nudged(chance, self._liking(state)))

    def _hers(self, state: State) -> float:
        """The value is given the odds that her plan would leave the reader with."""
        if state.winner:
            return 0.0
        seen = tuple([event for event in state.events if event.villager])
        if (suspects := self._suspected.get(seen)) is None:
            suspects = Suspects(read(self.tally.after(seen), self._value.reader))
            self._suspected[seen] = suspects
        return self._value.chance(state, suspects, self._cover)

    def _his(self, state: State) -> float:
        """In thought every kill misses, so here he is paid for the times that it hits."""
        if (belief := self._beliefs.get(state.living)) is None:
            belief = self._beliefs[state.living] = self._belief(state)
        if state.winner or not belief.witches:
            return belief.hit
        chance = self._value.chance(state, belief.suspects, belief.witches)
        chance *= 1 - self._risk(state, belief.witches) ** 2
        chance = self._at_the_limit + self._time * (chance - self._at_the_limit)
        return belief.hit + (1 - belief.hit) * chance

    def _risk(self, state: State, witches: Odds) -> float:
        """That he has left her the ritual. People bluff less than the witches that he trained
        with, so he shuns a large risk by more than its odds."""
        if state.pawns:
            return 0.0
        needed = state.setup.scenario.favors_for_ritual
        return _CAUTION * sum([it for at, it in witches.items() if state.favors[at] >= needed])

    def _belief(self, state: State) -> _Belief:
        dead = [villager for villager in self.odds if villager not in state.living]
        odds, needed = ruling_out(self.odds, dead), state.setup.scenario.favors_for_ritual
        witches = {
            villager: share
            for villager, share in odds.items()
            if share > _NEGLIGIBLE or (share and state.favors[villager] >= needed - 1)
        }
        hit = sum([self.odds[villager] for villager in dead])
        return _Belief(hit, Suspects(odds), normalised(witches))

    def _liking(self, state: State) -> float:
        liking = 0.0
        if tastes := self._style.tastes:
            liking += sum([tastes.get(it.kind, 0.0) for it in state.events if it.seat == self.seat])
        if self.whims:
            liking += sum([self.whims[villager] for villager in state.pawn_on])
        if self.haste:
            liking += self.haste * (_progress(state) - self._progress)
        return liking
