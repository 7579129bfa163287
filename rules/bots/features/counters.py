"""Pawns, evidence, influence and time."""

from typing import Final

from rules.base.terms import SUSPECTS_TO_WIN
from rules.bots.determinize import pawns_left
from rules.bots.network import MOST, Counts, Scale
from rules.bots.twists import mistakes
from rules.core.blind import NOBODY, UNSEEN
from rules.core.state import State

FLAG: Final = (0, 1)

PROGRESS: Final[dict[str, Scale]] = {
    "constant": FLAG,
    "pawns": (0, 1, 2, 3, 4),
    "familiar pawn": FLAG,
    "ritual barred": FLAG,
    "evidence short": (0, 1, 2, 3, 4, 6, 9, 12, 18, 24, 40),
    "suspects seen": (0, 1, 2, 3, 4, 5, 6, 7),
    "suspects unread": (0, 1, 2),
    "evidence": (0, 1, 2, 3),
    "mistakes": (0, 1, 2),
    "turn": (1, 3, 5, 8, 12, 18, 30, 60),
    "evidence to exonerate": (1, 2, 3),
    "favors for the ritual": (2, 3, 4),
    "clues to raid": (2, 3, 4, 5),
}
MEANS: Final[dict[str, Scale]] = {
    "influence": (0, 1, 2, 3, 4, 6, 9, 14, 30),
    "opposing influence": (0, 1, 2, 3, 5, 9, 20),
    "hand": (0, 1, 2, 4, 7, 8, 12),
    "opposing hand": (0, 1, 3, 7, 10),
    "cards to have chosen from": (0, 2, 4),
    "lasting effects": (0, 2),
    "opposing lasting effects": (0, 2),
}


def evidence_short(state: State) -> int:
    """Of what it takes to clear every suspect."""
    cost = state.setup.scenario.evidence_to_exonerate
    return max(0, (SUSPECTS_TO_WIN - len(state.cleared)) * cost - state.evidence)


def progress(state: State, short: int, raid_cost: int) -> Counts:
    scenario = state.setup.scenario
    # A suspect that he has drawn only in thought has told him nothing yet.
    unread = state.cleared.count(NOBODY) if state.mover == "hunter" else 0
    return (
        1, pawns_left(state), state.familiar_pawn, state.ritual_barred, short,
        len(state.cleared) - unread, unread, state.evidence, mistakes(state),
        min(state.turn, MOST), scenario.evidence_to_exonerate, scenario.favors_for_ritual,
        min(raid_cost, MOST),
    )  # fmt: skip


def means(state: State) -> Counts:
    own, other = (
        (state.witch, state.hunter) if state.mover == "witch" else (state.hunter, state.witch)
    )
    lasting = sum([it.owner == state.mover for it in state.lasting]) if state.lasting else 0
    counts = (
        own.influence, other.influence, len(own.hand), len(other.hand), own.discard.count(UNSEEN),
        lasting, len(state.lasting) - lasting,
    )  # fmt: skip
    return counts if max(counts) <= MOST else tuple([min(it, MOST) for it in counts])
