"""Quick estimates that the game ends within a turn or two. `threats` has the exact answers."""

from typing import Final

from rules.base.terms import (
    CLUES_TO_ELIMINATE,
    COLOUR_OF,
    COLOURS,
    CONVERSIONS_PER_VISIT,
    PAWNS,
    SECRETS_PER_FAVOR,
    SUSPECTS_TO_WIN,
    VILLAGERS_OF,
)
from rules.bots.suspicion import Odds
from rules.bots.thumb.points import Points
from rules.core.state import State
from rules.core.steps.hunting import clues_to_raid

# The chance of finding this many tokens more than visits alone would give.
_FROM_CARDS: Final[tuple[float, ...]] = (1.0, 0.45, 0.25, 0.1)
_CLUES_IN_A_TURN: Final = 5
# How surely a rival draws his eye from her, by its lead in secrets, from _FAR_BEHIND up.
_COVER: Final[tuple[float, ...]] = (0.01, 0.03, 0.08, 0.25, 0.75, 0.9, 0.96)
_FAR_BEHIND: Final = 3
_ALL_BUT_SURE: Final = 0.98  # short of 1, so that a lost player still prefers the better table


def _chance_to_find(tokens: int) -> float:
    return _FROM_CARDS[max(0, tokens)] if tokens < len(_FROM_CARDS) else 0.0


def _load(state: State, villager: str) -> int:
    return state.secrets[villager] + SECRETS_PER_FAVOR * state.favors[villager]


class Outlook:
    def __init__(self, state: State, odds: Odds, worth: Points) -> None:
        self._suspects = [(villager, chance) for villager, chance in odds.items() if chance]
        self._worth = worth
        self._rivals = [villager for villager, _ in self._suspects if villager != state.witch_is]
        self._needed = state.setup.scenario.favors_for_ritual
        hosts = state.setup.villagers
        by_tokens = sorted(state.living, key=lambda villager: -hosts[villager].tokens)
        self._feeders = {
            colour: [(it, hosts[it].tokens) for it in by_tokens if hosts[it].target == colour]
            for colour in COLOURS
        }

    def _feed(self, state: State, villager: str, visits: int) -> int:
        """The tokens that the waiting player can bring to a villager with this many visits."""
        total, is_hunter = 0, state.mover == "hunter"
        for feeder, tokens in self._feeders[COLOUR_OF[villager]]:
            pawn = state.pawn_on.get(feeder)
            if visits > 0 and (pawn is None or (pawn == "hunter") != is_hunter):
                total += tokens
                visits -= 1
        return total

    def _clues_short_of_a_raid(self, state: State, villager: str) -> int:
        """With her pawn on it, so that he has to ready it first."""
        clues = sum([state.clues[each] for each in VILLAGERS_OF[COLOUR_OF[villager]]])
        return max(clues_to_raid(state) + 1 - clues, 1 - state.clues[villager])

    def risk_of_ritual(self, state: State) -> float:
        """As the hunter ends his turn."""
        risk, worth = 0.0, self._worth
        for villager, odds in self._suspects:
            missing, secrets = self._needed - state.favors[villager], state.secrets[villager]
            if missing > CONVERSIONS_PER_VISIT:
                continue
            sat_on = state.pawn_on.get(villager) == "hunter"
            # She keeps one pawn for the villager itself, and one to ready it if she must.
            secrets += self._feed(state, villager, 2 - sat_on) - sat_on
            if missing <= 0:
                risk += odds * _ALL_BUT_SURE * _chance_to_find(-secrets)
                continue
            short = missing * SECRETS_PER_FAVOR - secrets
            if reaches := _chance_to_find(short):
                guarded = _chance_to_find(self._clues_short_of_a_raid(state, villager) - 1)
                danger = reaches * worth.unguarded * (1 - guarded)
                if missing < CONVERSIONS_PER_VISIT:
                    overrun = worth.overrun * _chance_to_find(short + SECRETS_PER_FAVOR)
                    danger = max(danger, overrun)
                risk += odds * min(danger, _ALL_BUT_SURE)
        return risk

    def hope_of_ritual(self, state: State) -> float:
        """As the witch ends her turn: that no raid can stop her."""
        herself = state.witch_is
        spare = state.favors[herself] - self._needed
        if spare:
            return _ALL_BUT_SURE * (spare > 0)
        covered = state.pawn_on.get(herself, "hunter") != "hunter"
        short = self._clues_short_of_a_raid(state, herself) - (not covered)
        return _ALL_BUT_SURE * (
            1 - _chance_to_find(short - self._feed(state, herself, 2 - covered))
        )

    def risk_of_death(self, state: State) -> float:
        """As the witch ends her turn."""
        short = self._clues_short_of_a_kill(state)
        if short > _CLUES_IN_A_TURN:
            return 0.0
        # It takes her more than a turn to drop out of sight, so she starts early.
        can_kill = max(_ALL_BUT_SURE * _chance_to_find(short), self._worth.conspicuous)
        return can_kill * self._chance_to_be_picked(state)

    def _clues_short_of_a_kill(self, state: State) -> int:
        """After the best visits that he has pawns to spare for."""
        herself = state.witch_is
        covered = state.pawn_on.get(herself, "hunter") != "hunter"
        wanted = dict.fromkeys(COLOURS, 0)
        wanted[COLOUR_OF[herself]] = max(0, CLUES_TO_ELIMINATE + covered - state.clues[herself])
        if state.setup.scenario.eliminate_needs_clues_everywhere:
            for villager in state.living:
                if not state.clues[villager] and villager != herself:
                    wanted[COLOUR_OF[villager]] += 1
        short, visits = sum(wanted.values()), []
        for colour, clues in wanted.items():
            for feeder, tokens in self._feeders[colour]:
                if clues > 0 and state.pawn_on.get(feeder, "hunter") == "hunter":
                    visits.append(min(clues, tokens))
                    clues -= tokens
        return short - sum(sorted(visits, reverse=True)[: PAWNS["hunter"] - 1 - covered])

    def _chance_to_be_picked(self, state: State) -> float:
        """That she stands out most among the suspects whom he has not cleared."""
        herself, cleared = state.witch_is, len(state.cleared) / SUSPECTS_TO_WIN
        own, picked = _load(state, herself), 1.0
        for villager in self._rivals:
            lead = min(_load(state, villager) - own, len(_COVER) - 1 - _FAR_BEHIND)
            if lead >= -_FAR_BEHIND:
                picked *= 1 - (1 - cleared) * _COVER[lead + _FAR_BEHIND]
        if state.favors[herself] >= self._needed:
            return picked
        dares = self._worth.exposed
        return picked * min(1.0, dares + (1 - dares) * cleared)
