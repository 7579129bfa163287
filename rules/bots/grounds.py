"""Why the open odds on each villager are what they are."""

from math import log
from statistics import fmean
from typing import Final, Literal, NamedTuple

from rules.bots.suspicion import PASSED_UP, shipped_reader, sign_weights
from rules.bots.tally import SIGNS, Sign, Tally, tallies
from rules.core.view import View

GroundKind = Literal[
    "nothing-spent", "little-spent", "much-spent", "most-spent", "fed-lately", "visited",
    "readied", "clues-hidden", "neglected", "passed-up",
]  # fmt: skip

# Signs that rise and fall together mean something only in sum. The first of each is its measure.
_HABITS: Final[dict[GroundKind, tuple[Sign, ...]]] = {
    "fed-lately": ("lately-fed", "just-fed"),
    "visited": ("visited", "just-visited", "lately-visited"),
    "readied": ("readied", "lately-readied"),
    "clues-hidden": ("clues-hidden",),
    "neglected": ("neglected",),
}
_SPENDING: Final = tuple(it for it in SIGNS if not any(it in each for each in _HABITS.values()))
_SLIGHT: Final = 0.1
_MOST: Final = 3


class Ground(NamedTuple):
    kind: GroundKind
    weight: float  # the logarithm of its factor on the odds, against the mean villager


def grounds(view: View) -> dict[str, list[Ground]]:
    """For each living villager, the few that count most, strongest first."""
    start, *_between, tally = tallies(view)
    weights = dict(zip(SIGNS, sign_weights(tally, shipped_reader()), strict=True))
    signs = {at: dict(zip(SIGNS, it, strict=True)) for at, it in tally.signs().items()}
    means = {sign: fmean(it[sign] for it in signs.values()) for sign in SIGNS}

    def of(villager: str) -> list[Ground]:
        above = {sign: signs[villager][sign] - means[sign] for sign in SIGNS}
        groups = {kind: group for kind, group in _HABITS.items() if above[group[0]] > 0}
        groups[_spending(tally, villager)] = _SPENDING
        # What a starting position only implies was never seen, and goes with its tokens.
        first, now = start.traces[villager], tally.traces[villager]
        unseen: dict[GroundKind, bool] = {
            "visited": now.visited == first.visited,
            "fed-lately": now.spent == first.spent,
        }
        for kind in (it for it in unseen if unseen[it]):
            groups[_spending(tally, villager)] += groups.pop(kind, ())
        found = [
            Ground(kind, sum(above[sign] * weights[sign] for sign in group))
            for kind, group in groups.items()
        ]
        if villager in tally.passed_up:
            found.append(Ground("passed-up", log(PASSED_UP)))
        found.sort(key=lambda it: -abs(it.weight))
        return [it for it in found[:_MOST] if abs(it.weight) > _SLIGHT]

    return {villager: of(villager) for villager in signs}


def _spending(tally: Tally, villager: str) -> GroundKind:
    spent, everyone = tally.traces[villager].spent, [it.spent for it in tally.traces.values()]
    if spent <= 0:
        return "nothing-spent"
    if spent == max(everyone) and everyone.count(spent) == 1:
        return "most-spent"
    return "much-spent" if spent > fmean(everyone) else "little-spent"
