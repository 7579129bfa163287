"""What gives the witch away besides her tokens: whom she takes trouble over, as time runs out."""

from collections import defaultdict
from math import pow, prod
from typing import Final, Literal

from rules.base.terms import SUSPECTS_TO_WIN
from rules.bots.suspicion import Odds, normalised
from rules.core.events import Event
from rules.core.view import View

Tell = Literal["readying", "visiting", "hiding-clues"]

# A villager's odds are multiplied by (1 + how often she has done it) to some power. This is that
# power once every suspect is drawn, and the share of the count that outlasts each of her turns.
_TELLS: Final[dict[Tell, tuple[float, float]]] = {
    "readying": (4.3, 1.0),
    "visiting": (3.5, 0.6),
    "hiding-clues": (2.2, 0.6),
}
_TRUST_IN_TOKENS: Final = 0.85


def with_tells(view: View, odds: Odds) -> Odds:
    """Early on she can afford to treat her decoys as herself, so the tells count for little."""
    seen: dict[tuple[str, Tell], float] = defaultdict(float)
    for turns_ago, turn in enumerate(reversed(view.past_turns)):
        for event in turn:
            if event.villager and (tell := _tell_in(event)):
                times = event.amount if event.token else 1
                seen[event.villager, tell] += times * pow(_TELLS[tell][1], turns_ago // 2)
    urgency = view.suspects_drawn / SUSPECTS_TO_WIN

    def weight(villager: str) -> float:
        tells = (pow(1 + seen[villager, it], power * urgency) for it, (power, _) in _TELLS.items())
        return pow(odds[villager], _TRUST_IN_TOKENS) * prod(tells)

    return normalised({villager: weight(villager) for villager in odds})


def _tell_in(event: Event) -> Tell | None:
    if event.seat != "witch":
        return None
    if event.token == "clues" and event.kind in ("remove", "pick-up"):
        return "hiding-clues"
    return "readying" if event.kind == "ready" else "visiting" if event.kind == "visit" else None
