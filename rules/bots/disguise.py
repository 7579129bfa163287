"""The witch plays for a few villagers at once, so that her play does not single her out."""

from random import Random
from typing import Final

from rules.base.terms import SECRETS_PER_FAVOR, SUSPECTS_TO_WIN, VILLAGERS
from rules.bots.determinize import shuffle
from rules.bots.suspicion import Odds, normalised
from rules.bots.weights import Weights
from rules.core.state import State

_TURNS_IN_FULL_DISGUISE: Final = 4


def cover_story(state: State, seed: int, weights: Weights) -> Odds:
    """How much she cares for each villager: the odds that she would like the hunter to hold."""
    herself, needed = state.witch_is, state.setup.scenario.favors_for_ritual
    chance = Random(f"{seed} {herself}")
    liking = {villager: 0.8 + 0.4 * chance.random() for villager in VILLAGERS}

    # One that has the favors and holds no ritual fools nobody.
    others = [
        villager
        for villager in shuffle(list(VILLAGERS), chance)
        if villager != herself and villager in state.living and state.favors[villager] < needed
    ]
    # She keeps to the decoys that she has begun, or that the table hands her.
    others.sort(key=lambda it: -(state.favors[it] + state.secrets[it] // SECRETS_PER_FAVOR))

    late = max(0, state.turn // 2 + 1 - _TURNS_IN_FULL_DISGUISE)
    uncleared = 1 - len(state.cleared) / SUSPECTS_TO_WIN
    belief = uncleared * (1 - weights.unmasking) ** late
    care = dict.fromkeys(VILLAGERS, 0.0)
    decoys = iter((weights.decoy, weights.decoy * weights.second_decoy))
    for villager in others:
        care[villager] = belief * next(decoys, weights.bystander)
    care[herself] = 1.0
    return normalised({villager: care[villager] * liking[villager] for villager in VILLAGERS})
