"""Things that a player might bring about within a turn, and how far off each one is."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Final, Literal

from rules.bots.imagining import between_actions, pawns_left
from rules.content import effects as fx
from rules.state import State
from rules.steps.hunting import clues_to_raid
from rules.terms import (
    CLUES_FOR_EVIDENCE,
    CLUES_TO_ELIMINATE,
    COLOUR_OF,
    OWN_TOKEN,
    PAWN_OWNER,
    ROWS,
    SIDE_OF,
    SUSPECTS_TO_WIN,
    VILLAGERS_OF,
)

Means = Literal["clues", "secrets", "favors", "evidence", "evictions", "cheaper-raids"]

_PLACES: Final[dict[fx.PutPlace, int]] = {
    "each-villager": 9,
    "each-of-one-colour": 3,
    "one-per-colour": 3,
}


class Goal:
    """`within_reach` may err only on the hopeful side, since a search gives up where it says no."""

    def is_met(self, state: State) -> bool:
        raise NotImplementedError

    def within_reach(self, state: State) -> bool:
        raise NotImplementedError

    def distance(self, state: State) -> float:
        """Roughly, in pawns. It only orders the search."""
        raise NotImplementedError

    def wants_token_on(self, state: State, villager: str) -> bool:
        raise NotImplementedError


@dataclass(frozen=True)
class HoldRitual(Goal):
    def is_met(self, state: State) -> bool:
        return state.ending == "ritual"

    def within_reach(self, state: State) -> bool:
        herself = state.witch_is
        if state.ritual_barred or state.pawn_on.get(herself, "hunter") != "hunter":
            return False
        missing = state.setup.scenario.favors_for_ritual - state.favors[herself]
        if missing > 0 and missing > _from_cards(state, "favors"):
            return False
        return _spare_pawns(state, herself) >= 0

    def distance(self, state: State) -> float:
        herself = state.witch_is
        missing = max(0, state.setup.scenario.favors_for_ritual - state.favors[herself])
        return missing + (herself in state.pawn_on) * (1 + (not state.secrets[herself]))

    def wants_token_on(self, state: State, villager: str) -> bool:
        return villager == state.witch_is


@dataclass(frozen=True)
class Kill(Goal):
    villagers: tuple[str, ...]

    def is_met(self, state: State) -> bool:
        return not self._targets(state)

    def _targets(self, state: State) -> list[str]:
        return [villager for villager in self.villagers if villager in state.living]

    def _clues_short(self, state: State) -> int:
        targets = self._targets(state)
        short = sum([max(0, CLUES_TO_ELIMINATE - state.clues[it]) for it in targets])
        if state.setup.scenario.eliminate_needs_clues_everywhere:
            short += sum([not state.clues[it] for it in state.living if it not in targets])
        return short

    def within_reach(self, state: State) -> bool:
        targets = self._targets(state)
        if any(state.pawn_on.get(villager) == "hunter" for villager in targets):
            return False
        spare = min([_spare_pawns(state, villager) for villager in targets]) - len(targets) + 1
        return _can_find(state, "clues", self._clues_short(state), spare)

    def distance(self, state: State) -> float:
        targets = self._targets(state)
        covered = sum([villager in state.pawn_on for villager in targets])
        return len(targets) + 1.5 * covered + self._clues_short(state) / 2

    def wants_token_on(self, state: State, villager: str) -> bool:
        return villager in self.villagers or not state.clues[villager]


@dataclass(frozen=True)
class StopRitual(Goal):
    """Leave this villager short of favors, or dead."""

    villager: str

    def is_met(self, state: State) -> bool:
        return state.favors[self.villager] < state.setup.scenario.favors_for_ritual

    def within_reach(self, state: State) -> bool:
        if not between_actions(state) or _from_cards(state, "favors"):
            return True
        if state.pawn_on.get(self.villager) == "hunter":
            return False
        short = min(self._clues_short(state), CLUES_TO_ELIMINATE - state.clues[self.villager])
        short -= _from_cards(state, "cheaper-raids")
        return _can_find(state, "clues", short, _spare_pawns(state, self.villager))

    def _clues_short(self, state: State) -> int:
        clues = sum([state.clues[each] for each in VILLAGERS_OF[COLOUR_OF[self.villager]]])
        return max(0, clues_to_raid(state) - clues)

    def distance(self, state: State) -> float:
        pawn = state.pawn_on.get(self.villager)
        if pawn == "hunter":
            return 0.0
        to_ready = (1.5 + (not state.clues[self.villager]) / 2) if pawn else 0
        return 1 + to_ready + self._clues_short(state) / 2

    def wants_token_on(self, state: State, villager: str) -> bool:
        return COLOUR_OF[villager] == COLOUR_OF[self.villager] or not state.clues[villager]


@dataclass(frozen=True)
class ClearAll(Goal):
    def is_met(self, state: State) -> bool:
        return state.ending == "all-cleared"

    def _evidence_short(self, state: State) -> int:
        suspects = SUSPECTS_TO_WIN - len(state.cleared)
        return suspects * state.setup.scenario.evidence_to_exonerate - state.evidence

    def within_reach(self, state: State) -> bool:
        return _can_find(state, "evidence", self._evidence_short(state), pawns_left(state))

    def distance(self, state: State) -> float:
        ready = [state.clues[it] for it in state.living if it not in state.pawn_on]
        short = max(0, self._evidence_short(state))
        best = sorted(ready, reverse=True)[:short]
        return short + sum([max(0, CLUES_FOR_EVIDENCE - clues) for clues in best]) / 4

    def wants_token_on(self, state: State, villager: str) -> bool:
        return True


def _spare_pawns(state: State, villager: str) -> int:
    """Those left after one for this villager, and one to ready it unless a card can."""
    pawn = state.pawn_on.get(villager)
    in_the_way = pawn is not None and PAWN_OWNER[pawn] != state.mover
    to_ready = in_the_way and between_actions(state) and not _from_cards(state, "evictions")
    return pawns_left(state) - 1 - to_ready


def _can_find(state: State, means: Means, short: int, spare_pawns: int) -> bool:
    if spare_pawns < 0:
        return False
    if short <= 0:
        return True
    if not between_actions(state):
        spare_pawns += 1  # the action in hand may yet give as much as any other
    elif not spare_pawns:
        return short <= _from_cards(state, means) * (state.mover == "witch" or _has_triggers(state))
    by_visit = max([
        (host.tokens if means == OWN_TOKEN[state.mover] else 1) + _amount(host.skill, means)
        for host in state.setup.villagers.values()
    ])  # fmt: skip
    return short <= spare_pawns * by_visit + _from_cards(state, means)


def _has_triggers(state: State) -> bool:
    return any(state.setup.cards[held.card].whenever for held in state.rows["ally"])


def _cards_within_reach(state: State) -> Iterator[str]:
    mover = state.player(state.mover)
    yield from mover.hand + mover.aside + mover.looking
    for row in ROWS:
        if SIDE_OF[row] == state.mover:
            yield from (held.card for held in state.rows[row])
    if state.mover == "hunter":
        yield from state.investigations.values()


def _from_cards(state: State, means: Means) -> int:
    """The most that the mover's cards could give, if every one were used."""
    total = 0
    for card_id in _cards_within_reach(state):
        card = state.setup.cards[card_id]
        if means == "cheaper-raids":
            total += max(0, -card.standing.raid_clues) if card.standing else 0
            continue
        effects = card.effect + card.upkeep + card.activated
        effects += card.empower.effect if card.empower else ()
        effects += card.whenever.effect if card.whenever else ()
        total += _amount(effects, means)
    return total


def _amount(effects: fx.Effects, means: Means) -> int:
    return sum([_yield(effect, means) for effect in fx.flattened(effects)])


def _yield(effect: fx.Effect, means: Means) -> int:
    match effect:
        case fx.Put() if effect.put == means:
            return effect.count * _PLACES.get(effect.where, 1)
        case fx.Shift(move=what, count=count) | fx.Gain(gain=what, count=count):
            return count if what == means else 0
        case fx.Remove(remove=token) | fx.Spend(spend=token):
            return token == means == "favors"
        case fx.Evict():
            return means == "evictions"
        case _:
            return 0
