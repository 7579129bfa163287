"""What things are worth by rule of thumb, in points. A pawn is worth about five."""

from dataclasses import dataclass, replace
from math import log, pow
from typing import Final

from rules.base.terms import Seat
from rules.content.scenarios import Scenario

_USUAL_EVIDENCE: Final = 3  # to exonerate


@dataclass(frozen=True, slots=True)
class Points:
    # From points to a chance of winning
    spread: float = 24.0  # the lead that gives odds of e to 1
    par: float = 11.0  # the hunter's lead in an even game

    # Cards and influence
    influence: float = 0.7  # the first; each is worth less than the last
    plenty: float = 7.0  # the influence at which that has fallen to a third
    card: float = 1.2  # face down
    held: float = 0.35  # the share of a card's profit that it is worth while still in hand
    horizon: float = 5.0  # turns for which a card in play will go on working, at the start
    pawn: float = 4.0  # what a card that takes a pawn has to beat
    brewing: float = 0.8  # the share of its effect that a charged brew is worth
    fodder: float = 0.4  # any card in hand, even one not worth playing
    token: float = 1.7  # one that a card will place or remove
    lasting: float = 1.15  # investigations, against their estimate
    rival: float = 1.05  # the opponent's cards and influence, against one's own

    # The hunt
    clearing: float = 70.0  # all the evidence that it takes to win
    last_stretch: float = 0.6  # how much more the last of it counts
    clue: float = 0.7
    source: float = 4.0  # a villager with clues enough to give evidence
    next_source: float = 0.6  # each further one of a colour, against the one before
    aim: float = 31.0  # the clues for a kill, on a sure suspect
    cover: float = 0.48  # a villager's first clue, where a kill needs one on everybody
    certainty: float = 20.0  # knowing who she is
    death: float = 5.0  # the first innocent; the second costs twice as much

    # The ritual
    secret: float = 0.42  # wherever it lies
    ritual: float = 63.0  # all its favors, on the witch
    steepness: float = 1.5  # how much more the last of them counts
    unripe: float = 0.72  # a secret, against a third of a favor
    second_skill: float = 1.6  # a villager whose skill she may use twice
    surplus: float = 0.55  # favors past the ritual's, against those before
    guard: float = 0.25  # the share of the danger that clues for a raid take away

    # Pawns in the way
    on_feeder: float = 1.1  # for each token kept from a colour that matters
    on_suspect: float = 3.6
    on_source: float = 0.6  # the share of its worth

    # Chances that the game ends within a turn or two
    overrun: float = 0.48  # she reaches more favors than one raid can undo
    unguarded: float = 0.35  # she reaches the ritual's favors, and he lacks the clues to raid
    exposed: float = 0.5  # he kills her when he can and she stands out, with nobody cleared
    conspicuous: float = 0.03  # he can kill her a turn later, and she still stands out


POINTS: Final[dict[Seat, Points]] = {
    "witch": Points(pawn=3.5),
    "hunter": Points(par=32.0, horizon=6.2, token=2.2),
}


def at_the_pace_of(scenario: Scenario, worth: Points) -> Points:
    """Where evidence goes further, its sources count for more and she has less time to hide."""
    pace = _USUAL_EVIDENCE / scenario.evidence_to_exonerate
    if pace == 1:
        return worth
    return replace(
        worth,
        par=worth.par - 12 * log(pace),
        source=worth.source * pow(pace, 0.8),
        exposed=worth.exposed / pow(pace, 0.4),
        conspicuous=worth.conspicuous / pow(pace, 0.4),
    )
