"""The tokens and pawns of one table, given the hunter's odds as the mover knows them."""

from functools import lru_cache
from typing import Final, NamedTuple

from rules.base.terms import COLOURS, PAWNS, SUSPECTS_TO_WIN, VILLAGERS, Pawn, Seat
from rules.bots.determinize import pawns_left
from rules.bots.features.suspects import Feeders, best_visits, hunt, ritual
from rules.bots.features.villagers import (
    BY_COLOUR,
    BY_ODDS,
    SUMS,
    WHOLE,
    VillagerCounts,
    access,
    traits_of,
)
from rules.bots.network import Counts, Scale
from rules.bots.suspicion import Odds
from rules.content.setup import Setup
from rules.core.state import State

OUTLOOK: Final[dict[str, Scale]] = {
    "evidence that visits can give": (0, 1, 2, 3),
    "evidence short after that": (0, 1, 2, 3, 5),
    "sources that a source can make": (0, 1, 2),
    "bare after all his visits but one": (0, 1, 2, 3, 6),
    "most bare in a colour": (0, 1, 2, 3),
    "colours with clues for a raid": (0, 1, 2, 3),
    "colours with a clue to spare": (0, 1, 2, 3),
    "certainty": (0, 40, 70, 110, 200),
}

_OPEN_SOURCES: Final = list(SUMS).index("sources open to him")
_BARE, _CLUES, _SECRETS, _FAVORS, _TWOS, _FEEDING = (
    len(SUMS) + len(COLOURS) * at for at in range(len(BY_COLOUR))
)
_NONE_BARE: Final = bytes(len(COLOURS))
_BEHIND: Final = 8  # the most by which a lead in tokens is counted as negative
_FULL_TURN: Final = PAWNS["hunter"]  # hers too, with the familiar pawn


class Reach(NamedTuple):
    """What a player can do when next it places pawns."""

    pawns: int
    feeders: Feeders


class Suspects:
    """Odds, as the whole numbers that are counted."""

    def __init__(self, odds: Odds) -> None:
        self.parts = parts = {it: int(share * WHOLE + 0.5) for it, share in odds.items()}
        self.key = bytes(parts.values())
        self.ranked = sorted(filter(parts.get, parts), key=parts.__getitem__, reverse=True)
        self.certainty = sum([it * it for it in parts.values()]) // WHOLE

    def rival_of(self, villager: str) -> str | None:
        """The likeliest of the others."""
        for other in self.ranked:
            if other != villager:
                return other
        return None


class Terms:
    """What a setup fixes for one seat, and what has been worked out from that."""

    def __init__(self, setup: Setup, seat: Seat) -> None:
        self.needs_clues_everywhere = setup.scenario.eliminate_needs_clues_everywhere
        self._setup = setup
        self._seat = seat
        self._hosts = {villager: traits_of(setup, villager) for villager in VILLAGERS}
        self.villager = lru_cache(8192)(self._villager)
        self.reaches = lru_cache(4096)(self._reaches)

    def _villager(
        self, name: str, midway: bool, clues: int, secrets: int, favors: int, pawn: Pawn | None,
        investigation: str | None,
    ) -> VillagerCounts:  # fmt: skip
        missing = self._setup.scenario.favors_for_ritual - favors
        visitor = self._setup.cards[investigation].visitor if investigation else None
        return VillagerCounts(
            self._hosts[name], self._seat, midway, clues, secrets, favors, missing, pawn, visitor
        )

    def _reaches(
        self, pawns: int, living: tuple[str, ...], *placed: tuple[str, Pawn]
    ) -> tuple[Reach, Reach]:
        """His and hers, while the mover has so many pawns left."""

        def reach(seat: Seat) -> Reach:
            pawn_on = dict(placed)
            feeders: list[list[int]] = [[] for _colour in COLOURS]
            for villager in living:
                if access(seat, self._seat, pawns > 0, pawn_on.get(villager)) == "free":
                    feeders[self._hosts[villager].target].append(self._hosts[villager].tokens)
            most_first = tuple([tuple(sorted(it, reverse=True)) for it in feeders])
            return Reach(pawns if pawns and seat == self._seat else _FULL_TURN, most_first)

        return reach("hunter"), reach("witch")


class Village:
    def __init__(self, state: State, terms: Terms, suspects: Suspects, raid_cost: int) -> None:
        pawns, pawn_on = pawns_left(state), state.pawn_on
        clues, secrets, favors, midway = state.clues, state.secrets, state.favors, pawns > 0
        find, parts, cards = terms.villager, suspects.parts, state.investigations
        self._villagers: dict[str, VillagerCounts] = {}
        sums = flags = 0
        for at in state.living:
            self._villagers[at] = it = find(
                at, midway, clues[at], secrets[at], favors[at], pawn_on.get(at), cards.get(at)
            )
            sums += it.sums
            flags += it.flags * parts[at]
        self._counts = sums.to_bytes(_FEEDING + len(COLOURS), "little")
        self.sums = self._counts[:_BARE]
        self.by_odds = flags.to_bytes(len(BY_ODDS), "little")
        self._bare = self._counts[_BARE:_CLUES] if terms.needs_clues_everywhere else _NONE_BARE
        self._his, self._hers = terms.reaches(pawns, state.living, *pawn_on.items())
        self._suspects = suspects
        self._raid_cost = raid_cost
        # She does not know whom he has cleared, so each of the others may be among them.
        self._uncleared = SUSPECTS_TO_WIN - len(state.cleared) * (state.mover == "witch")
        self._loads = sorted([self._villagers[it].load for it in suspects.ranked])

    def outlook(self, evidence_short: int) -> Counts:
        counts, his, cost = self._counts, self._his, self._raid_cost
        evidence = min(his.pawns, counts[_OPEN_SOURCES])
        a, b, c = counts[_CLUES:_SECRETS]
        return (
            evidence, max(0, evidence_short - evidence),
            sum(map(min, counts[_TWOS:_FEEDING], counts[_FEEDING:])),
            sum(self._bare) - best_visits(self._bare, his.feeders, his.pawns - 1), max(self._bare),
            (a >= cost) + (b >= cost) + (c >= cost), (a > cost) + (b > cost) + (c > cost),
            self._suspects.certainty,
        )  # fmt: skip

    def standing(self, villager: str) -> tuple[Counts, Counts, Counts]:
        """The counts of `RITUAL`, `HUNT` and `SUSPICION`."""
        it, counts, hers, his = self._villagers[villager], self._counts, self._hers, self._his
        colour = it.host.colour
        her_side = ritual(
            it, hers.feeders[colour], hers.pawns, counts[_FAVORS + colour],
            counts[_SECRETS + colour],
        )  # fmt: skip
        his_side = hunt(
            it, her_side[1] <= 1, his.feeders, his.pawns, self._bare, counts[_CLUES + colour],
            self._raid_cost,
        )  # fmt: skip
        return her_side, his_side, self._suspicion(villager, it.load, his_side[0])

    def _suspicion(self, villager: str, load: int, kill: int) -> Counts:
        suspects, loads = self._suspects, self._loads
        odds, rival = suspects.parts[villager], suspects.rival_of(villager)
        lead = WHOLE * odds // (odds + suspects.parts[rival]) if rival else WHOLE
        place = suspects.ranked.index(villager) if odds else len(loads)
        most_of_others = loads[-2] if odds and rival and loads[-1] == load else loads[-1]
        own = odds * SUSPECTS_TO_WIN
        likely = WHOLE * own // (own + (WHOLE - odds) * self._uncleared or 1)
        return (
            odds, lead, place, max(0, _BEHIND + load - most_of_others), likely,
            0 if kill else likely, likely if kill <= 2 else 0, lead if kill <= 1 else 0,
        )  # fmt: skip
