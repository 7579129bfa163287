"""What the tokens and pawns in the village are worth, given odds on who the witch is."""

from math import pow
from typing import Final

from rules.base.terms import (
    CLUES_FOR_EVIDENCE,
    CLUES_TO_ELIMINATE,
    COLOURS,
    FAVORS_TO_REPEAT_SKILL,
    SECRETS_PER_FAVOR,
    VILLAGERS_OF,
    Colour,
    Seat,
    Token,
)
from rules.bots.suspicion import Odds
from rules.bots.thumb.points import Points
from rules.core.state import State
from rules.core.steps.hunting import clues_to_raid

# By clues. A fourth pays for a `ready`.
_TOWARDS_A_SOURCE: Final[tuple[float, ...]] = (0.0, 0.15, 0.45, 1.0, 1.1)
_BLOCKED: Final[tuple[float, ...]] = (0.0, 0.0, 0.3, 1.0, 0.8)  # under her pawn, likewise
_USEFUL_CLUES: Final = 5  # on one villager


class VillagePoints:
    def __init__(self, state: State, odds: Odds, worth: Points) -> None:
        scenario = state.setup.scenario
        self._odds = odds
        self._worth = worth
        self._favors_needed = scenario.favors_for_ritual
        self._clues_to_stop_her = clues_to_raid(state) + 1  # he has to ready the villager first
        self._cover = 0.0
        if scenario.eliminate_needs_clues_everywhere:
            self._cover = worth.cover + worth.aim * max(odds.values()) ** 2 / len(state.living)
        self._known: dict[tuple[object, ...], float] = {}
        self._stake = {
            colour: sum([odds[villager] for villager in VILLAGERS_OF[colour]]) for colour in COLOURS
        }

    def tokens(self, state: State, colour: Colour) -> float:
        """The hunter's lead on the villagers of one colour."""
        a, b, c = VILLAGERS_OF[colour]
        clues, secrets, favors = state.clues, state.secrets, state.favors
        key = (
            colour, clues[a], clues[b], clues[c], secrets[a], secrets[b], secrets[c],
            favors[a], favors[b], favors[c],
        )  # fmt: skip
        points = self._known.get(key)
        if points is None:
            points = self._known[key] = self._tokens(state, colour)
        return points

    def change(self, state: State, colour: Colour, token: Token, villager: str, by: int) -> float:
        """What this many more tokens on the villager would add to the hunter's lead."""
        tokens, before = state.tokens(token), self.tokens(state, colour)
        tokens[villager] += by
        points = self.tokens(state, colour) - before
        tokens[villager] -= by
        return points

    def _tokens(self, state: State, colour: Colour) -> float:
        worth, villagers = self._worth, VILLAGERS_OF[colour]
        in_colour = sum([state.clues[villager] for villager in villagers])
        points, sources = 0.0, []
        for villager in villagers:
            clues, odds = state.clues[villager], self._odds[villager]
            secrets, favors = state.secrets[villager], state.favors[villager]
            if clues:
                points += self._cover + worth.clue * min(clues, _USEFUL_CLUES + clues / 10)
                points += worth.aim * odds * odds * min(clues, CLUES_TO_ELIMINATE + 1) / 8
                tokens = state.setup.villagers[villager].tokens
                sources.append(_TOWARDS_A_SOURCE[min(clues, 4)] * (0.85 + 0.15 * tokens))
            if secrets or favors:
                points -= worth.secret * (secrets + SECRETS_PER_FAVOR * favors)
                points -= worth.second_skill * (favors >= FAVORS_TO_REPEAT_SKILL)
                guard = min(1.0, (in_colour - (not clues)) / self._clues_to_stop_her)
                points -= odds * self._danger(secrets, favors) * (1 - worth.guard * guard)
        share = worth.source
        for source in sorted(sources, reverse=True):
            points += share * source
            share *= worth.next_source
        return points

    def _danger(self, secrets: int, favors: int) -> float:
        """If this villager is the witch."""
        worth, needed = self._worth, self._favors_needed
        progress = (favors + worth.unripe * secrets / SECRETS_PER_FAVOR) / needed
        surplus = min(max(0.0, progress - 1), 1 / needed)
        return worth.ritual * (pow(min(progress, 1.0), worth.steepness) + worth.surplus * surplus)

    def pawns_in_the_way(self, state: State) -> float:
        """What the mover's pawns will keep the opponent from doing."""
        worth, points, is_hunter = self._worth, 0.0, state.mover == "hunter"
        for villager, pawn in state.pawn_on.items():
            if (pawn == "hunter") != is_hunter:
                continue
            host, odds = state.setup.villagers[villager], self._odds[villager]
            points += worth.on_feeder * host.tokens * self._stake[host.target]
            secrets, favors = state.secrets[villager], state.favors[villager]
            if is_hunter:
                points += worth.on_suspect * odds * min(secrets + 1, 4) / 2
                points += worth.second_skill * (favors >= FAVORS_TO_REPEAT_SKILL)
            else:
                points += worth.on_suspect * odds * min(secrets + SECRETS_PER_FAVOR * favors, 6) / 3
                points += worth.on_source * worth.source * _BLOCKED[min(state.clues[villager], 4)]
        return points

    def traffic(self, state: State, visitor: Seat, villager: str) -> float:
        """How often this side will visit the villager, where 1 is a well-chosen one."""
        host = state.setup.villagers[villager]
        if visitor == "hunter":
            return 0.3 + 0.15 * host.tokens + 0.2 * min(state.clues[villager], CLUES_FOR_EVIDENCE)
        return 0.3 + self._odds[villager] + 0.7 * host.tokens * self._stake[host.target]
