"""How near the ritual is, and how near he is to stopping it, if she is a certain villager."""

from functools import lru_cache
from typing import Final

from rules.base.terms import CLUES_TO_ELIMINATE, CONVERSIONS_PER_VISIT, SECRETS_PER_FAVOR
from rules.bots.features.counters import FLAG
from rules.bots.features.villagers import VillagerCounts
from rules.bots.network import MOST, Counts, Scale

# For each colour, the tokens that each villager open to a player would put on it, most first.
Feeders = tuple[tuple[int, ...], ...]

_REMEMBERED: Final = 8192
_SHORT: Final = (0, 3, 4, 5, 6, 7, 8, 9, 12, 18)  # in secrets, of one favor more than enough
_ODDS: Final = (0, 30, 70, 120, 200)
_NO_RAID: Final = 5
_NO_KILL: Final = 9

RITUAL: Final[dict[str, Scale]] = {
    "favors short of a spare one": (0, 1, 2, 3, 4, 5),
    "the same after her next visit": (0, 1, 2, 3, 4),
    "secrets": (0, 1, 2, 3, 4, 5, 6, 10),
    "secrets short": _SHORT,
    "secrets that she can bring": (0, 1, 2, 3, 4),
    "secrets short after those": _SHORT,
    "can be held": FLAG,
    "kept from being held": FLAG,
    "ripe and free": FLAG,
    "secrets under the mover's pawn": (0, 1, 3, 6),
    "held": FLAG,
    "opposed": FLAG,
    "rich": FLAG,
    "watched": FLAG,
    "gives cards": FLAG,
    "gives plays": FLAG,
    "favors on its neighbours": (0, 1, 3),
    "secrets on its neighbours": (0, 2, 6),
}
HUNT: Final[dict[str, Scale]] = {
    "clues short of a kill after his visits": (0, 1, 2, 3, 4, 6, 9),
    "the same before them": (0, 2, 4, 8, 12),
    "clues short of a raid after his visits": (0, 1, 2, 3, 5),
    "the same before them, for a raid": (0, 1, 2, 3, 4),
    "clues": (0, 1, 2, 3, 4, 6),
    "clues in its colour": (0, 3, 4, 6, 9),
    "raid needed, and how far off": (0, 1, 2, 3, 4, 6),
    "raid soon needed, and how far off": (0, 1, 2, 3, 4, 6),
    "kill soon needed, and how far off": (0, 1, 2, 3, 5),
}
SUSPICION: Final[dict[str, Scale]] = {
    "odds": (0, 10, 30, 60, 90, 120, 160, 200),
    "odds against the chief rival alone": (0, 40, 80, 96, 104, 120, 160, 200),
    "villagers with better odds": (0, 1, 2, 4),
    "lead in tokens, from eight behind": (0, 5, 7, 8, 9, 11, 16),
    "odds as he probably has them": _ODDS,
    "the same if he can kill": _ODDS,
    "the same if he nearly can": _ODDS,
    "odds against the rival if he all but can": (0, 80, 120, 200),
}


@lru_cache(_REMEMBERED)
def best_visits(wanted: Counts, feeders: Feeders, visits: int) -> int:
    """How many of the tokens wanted on each colour so many visits can bring."""
    brought = []
    for left, its_feeders in zip(wanted, feeders, strict=True):
        for tokens in its_feeders:
            brought.append(min(left, tokens))
            left -= brought[-1]
    return sum(sorted(brought, reverse=True)[:visits])


@lru_cache(_REMEMBERED)
def ritual(
    it: VillagerCounts, feeders: tuple[int, ...], pawns: int, favors: int, secrets: int
) -> Counts:
    """`feeders`, `favors` and `secrets` are those of its colour, and `pawns` are hers."""
    covered = it.her_access == "covered"
    spare = pawns - 1 - covered
    able = it.her_access != "shut" and spare >= 0
    feed = sum(feeders[:spare]) if able else 0
    reach = it.secrets + feed - covered
    able = able and reach >= 0
    made = min(CONVERSIONS_PER_VISIT, reach // SECRETS_PER_FAVOR) if able else 0
    short = (it.missing + 1) * SECRETS_PER_FAVOR
    return (
        max(0, it.missing + 1), max(0, it.missing + 1 - made), it.secrets,
        max(0, short - it.secrets), min(feed, MOST), max(0, short - reach),
        it.missing <= 0 and able, it.missing <= 0 and not able,
        it.secrets >= SECRETS_PER_FAVOR and it.her_access == "free", it.secrets * it.held,
        it.held, it.opposed, it.host.tokens > 1, it.watched, it.host.gives_cards,
        it.host.gives_plays, favors - it.favors, secrets - it.secrets,
    )  # fmt: skip


@lru_cache(_REMEMBERED)
def hunt(
    it: VillagerCounts,
    soon: bool,
    feeders: Feeders,
    pawns: int,
    bare: bytes,
    clues: int,
    raid_cost: int,
) -> Counts:
    """`soon` is whether her next visit gives it favors enough, and `clues` are its colour's.

    `bare` has for each colour the villagers that a kill still needs a clue on.
    """
    covered, colour = it.his_access == "covered", it.host.colour
    spare = pawns - 1 - covered
    for_a_raid = min(_NO_RAID, max(0, raid_cost + covered - clues, covered - it.clues))
    guard = min(_NO_RAID, max(0, raid_cost + 1 - clues, 1 - it.clues))  # once she stands on it
    wanted = list(bare)
    counted = not it.clues and bare[colour] > 0
    wanted[colour] += max(0, CLUES_TO_ELIMINATE + covered - it.clues) - counted
    raid, kill = _NO_RAID, _NO_KILL
    if it.his_access != "shut" and spare >= 0:
        raid = max(0, for_a_raid - sum(feeders[colour][:spare]))
        kill = sum(wanted) - best_visits(tuple(wanted), feeders, spare)
    return (
        kill, sum(wanted), raid, for_a_raid, it.clues, clues, (it.missing <= 0) * (raid + 1),
        soon * (guard + 1), soon * (kill + 1),
    )  # fmt: skip
