"""The mover's chance of winning, by the learned value and the rules of thumb together."""

from math import exp, floor
from typing import Final, NamedTuple

from rules.base.terms import Seat, Token
from rules.bots.style import Style
from rules.bots.suspicion import Odds, normalised, read, ruling_out
from rules.bots.tally import Tally
from rules.bots.thumb.lead import Thumb
from rules.bots.twists import time_to_spare, wins_by_waiting
from rules.bots.value import OVERLOOKED, Value
from rules.core.events import Event
from rules.core.moves import Move
from rules.core.state import State

_LEARNED_SHARE: Final = 0.75  # the two err differently, so a blend plays better than either
_BYSTANDER: Final = 0.02  # how much she cares for one who is not in her cover story
_PRECISION: Final = 1e9
_NEGLIGIBLE: Final = 0.025  # odds on a suspect who is far from the ritual


def settled(number: float) -> float:
    """Without its last digits, which differ between machines and would break ties differently."""
    return floor(number * _PRECISION + 0.5) / _PRECISION


def nudged(chance: float, by: float) -> float:
    """By that much at even odds, and less in a game nearly decided, where moves differ less."""
    return chance / (chance + (1 - chance) * exp(-4 * max(-5.0, min(5.0, by)))) if by else chance


class _Belief(NamedTuple):
    """What the mover goes by once some villagers have been killed in thought."""

    hit: float  # that one of those was the witch
    odds: Odds
    witches: Odds  # whom the learned value is averaged over
    thumb: Thumb


class Judge:
    """Judges the tables that one turn can lead to, by nothing but what its seat knows.

    `tally` has followed the log up to the state's own events. The witch's `cover` says how much
    she plays for each villager. With no `value` it goes by the rules of thumb alone.
    """

    def __init__(
        self, state: State, value: Value | None, tally: Tally, odds: Odds, cover: Odds,
        style: Style,
    ) -> None:  # fmt: skip
        self.seat: Seat = state.mover
        self.tally = tally
        self.odds = odds  # the hunter's belief; for the witch, the open odds as her plans begin
        self.gains_by_playing: dict[tuple[str, int], float] = {}  # by card and surcharge
        self.whims: dict[str, float] = {}  # liking for a pawn on each villager
        self._value = value
        self._cover = cover
        self._style = style
        # Neither way of judging knows of a time limit, which tells him whether to gamble.
        self._time = max(OVERLOOKED, time_to_spare(state))
        self._at_the_limit = float(wins_by_waiting(state, "hunter"))
        self._open_odds: dict[tuple[Event, ...], Odds] = {}
        self._beliefs: dict[tuple[str, ...], _Belief] = {}

    def chance(self, state: State) -> float:
        return self._judged(state, self._value)

    def glance(self, state: State) -> float:
        """By the rules of thumb alone, which is several times as quick."""
        return self._judged(state, None)

    def token_gain(self, state: State, token: Token, move: Move) -> float:
        return settled(self._belief(state).thumb.token_gain(state, token, move))

    def _judged(self, state: State, value: Value | None) -> float:
        """In thought every kill misses, so here he is paid for the times that it hits."""
        hit, odds, witches, thumb = self._belief(state)
        if state.winner:
            return 1.0 if state.winner == self.seat else settled(hit)
        chance = thumb.chance(state)
        if value:
            odds = odds if self.seat == "hunter" else self._odds_left_by(state, value)
            chance += _LEARNED_SHARE * (value.chance(state, odds, witches) - chance)
        if self.seat == "hunter":
            chance = self._at_the_limit + self._time * (chance - self._at_the_limit)
        return settled(nudged(hit + (1 - hit) * chance, self._liking(state)))

    def _liking(self, state: State) -> float:
        liking = 0.0
        if tastes := self._style.tastes:
            liking += sum([tastes.get(it.kind, 0.0) for it in state.events if it.seat == self.seat])
        if self.whims:
            liking += sum([self.whims[villager] for villager in state.pawn_on])
        return liking

    def _odds_left_by(self, state: State, value: Value) -> Odds:
        """As the reader would put them after her plan."""
        seen = tuple([event for event in state.events if event.villager])
        if seen not in self._open_odds:
            self._open_odds[seen] = read(self.tally.after(seen), value.reader)
        return self._open_odds[seen]

    def _belief(self, state: State) -> _Belief:
        belief = self._beliefs.get(state.living)
        if belief is None:
            belief = self._beliefs[state.living] = self._new_belief(state)
        return belief

    def _new_belief(self, state: State) -> _Belief:
        if self.seat == "witch":
            care = {it: self._cover.get(it, _BYSTANDER) for it in self.odds}
            return _Belief(0.0, self.odds, self._cover, Thumb(state, normalised(care)))
        dead = [villager for villager in self.odds if villager not in state.living]
        odds, needed = ruling_out(self.odds, dead), state.setup.scenario.favors_for_ritual
        witches = {
            villager: share
            for villager, share in odds.items()
            if share > _NEGLIGIBLE or (share and state.favors[villager] >= needed - 1)
        }
        hit = sum([self.odds[villager] for villager in dead])
        return _Belief(hit, odds, normalised(witches), Thumb(state, odds))
