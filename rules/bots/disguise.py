"""The witch plays for a few villagers at once, so that her play does not single her out."""

from math import exp, pow
from random import Random
from typing import Final

from rules.base.terms import COLOUR_OF, COLOURS, SECRETS_PER_FAVOR, SUSPECTS_TO_WIN, VILLAGERS
from rules.bots.determinize import shuffle
from rules.bots.suspicion import Odds, normalised
from rules.bots.tally import Tally
from rules.core.state import State

_DECOYS: Final = 2
_LIKING: Final = 0.5  # the spread, in logarithms, of how she happens to favour one over another
_TURNS_IN_FULL_DISGUISE: Final = 4
_TURNS_TO_UNMASK: Final = 4  # after so many more, about a third of her care for decoys is left
_HASTE: Final = 0.15
_WHIM: Final = 0.18
_CLUES_IN_A_TURN: Final = 2  # that a hunter places who is worth hiding from


def cover_story(state: State, tally: Tally, seed: int, disguise: float) -> Odds:
    """How much she plays for herself and for each decoy."""
    herself, chance = state.witch_is, Random(f"{seed} {state.witch_is}")
    liking = {villager: exp(_LIKING * chance.random()) for villager in VILLAGERS}
    others = [it for it in shuffle(list(VILLAGERS), chance) if it != herself and it in state.living]
    # She keeps to the decoys that she has begun, and takes no new one for one that is spent.
    others.sort(key=lambda it: -(tally.traces[it].spent // SECRETS_PER_FAVOR))
    spent = tally.passed_up | tally.could_hold
    care = disguise * _worth_hiding(state)
    cover = {it: care * liking[it] for it in others[:_DECOYS] if care and it not in spent}
    return normalised({herself: liking[herself]} | cover)


def opening_whims(seed: int) -> dict[str, float]:
    """What she adds for visiting each villager in turn 1, so that no opening becomes a habit."""
    chance = Random(f"{seed} opening")
    colours = {colour: chance.random() for colour in COLOURS}
    return {it: _WHIM * (colours[COLOUR_OF[it]] + chance.random()) for it in VILLAGERS}


def haste(state: State) -> float:
    """Her liking for each secret on herself. Where any move wins, the value hardly tells them
    apart, and she would keep a hunter who does not hunt waiting."""
    return _HASTE * (1 - _pressure(state)) ** 2


def _pressure(state: State) -> float:
    """From 0 to 1, by how much he has done for his turns."""
    drawn, dead = len(state.cleared), len(VILLAGERS) - len(state.living)
    work = sum(state.clues.values()) + 3 * (state.evidence + drawn + dead)
    return min(1.0, (work + _CLUES_IN_A_TURN) / (_CLUES_IN_A_TURN * max(1, state.turn // 2)))


def _worth_hiding(state: State) -> float:
    """Less with time and as he clears suspects, and nothing if he does not hunt."""
    late = max(0, state.turn // 2 + 1 - _TURNS_IN_FULL_DISGUISE)
    uncleared = 1 - pow(len(state.cleared) / SUSPECTS_TO_WIN, 1.5)
    return _pressure(state) ** 2 * uncleared * exp(-((late / _TURNS_TO_UNMASK) ** 2))
