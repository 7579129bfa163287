"""Things that a player might bring about within a turn, and how far off each one is."""

from rules.base.terms import (
    CLUES_FOR_EVIDENCE,
    CLUES_TO_ELIMINATE,
    COLOUR_OF,
    PAWN_OWNER,
    VILLAGERS_OF,
)
from rules.bots.bounds import Bounds
from rules.bots.features.counters import evidence_short
from rules.bots.twists import is_ruled_out
from rules.bots.yields import Means
from rules.core.state import State


class Goal:
    def __init__(self, means: tuple[Means, ...], targets: tuple[str, ...] = ()) -> None:
        self.means: tuple[Means, ...] = (*means, "pawns", "recoveries")  # that can bring it nearer
        self.targets = targets  # the villagers that may be raided or eliminated
        self.bounds = Bounds()

    def is_met(self, state: State) -> bool:
        raise NotImplementedError

    def within_reach(self, state: State) -> bool:
        """It may err only on the hopeful side, since a search gives up where it says no."""
        raise NotImplementedError

    def distance(self, state: State) -> float:
        """Roughly, in pawns. It only orders the search."""
        raise NotImplementedError

    def wants_token_on(self, state: State, villager: str) -> bool:
        raise NotImplementedError

    def _spare_pawns(self, state: State, villager: str) -> int:
        """Those left after one for this villager, and one to ready it unless a card can."""
        pawn = state.pawn_on.get(villager)
        in_the_way = pawn is not None and PAWN_OWNER[pawn] != state.mover
        to_ready = in_the_way and not self.bounds.of_everything(state, "evictions")
        return self.bounds.pawns(state) - 1 - to_ready

    def _can_find(self, state: State, means: Means, short: int, spare_pawns: int) -> bool:
        if spare_pawns < 0 or not state.between_actions:
            return spare_pawns >= 0
        short -= spare_pawns * self.bounds.of_visit(state, means)
        # With no pawn to spare, only a card that is set off by something else can still help.
        cards_can_help = (
            spare_pawns > 0
            or bool(state.lasting or state.setup.scenario.twists)
            or any(
                state.setup.cards[held.card].whenever for row in state.rows.values() for held in row
            )
        )
        return short <= 0 or (cards_can_help and short <= self.bounds.of_cards(state, means))


class HoldRitual(Goal):
    def __init__(self) -> None:
        super().__init__(("secrets", "favors", "evictions"))

    def is_met(self, state: State) -> bool:
        return state.ending == "ritual"

    def _favors_short(self, state: State) -> int:
        return max(0, state.setup.scenario.favors_for_ritual - state.favors[state.witch_is])

    def within_reach(self, state: State) -> bool:
        herself = state.witch_is
        if is_ruled_out(state, "ritual", herself):
            return False
        if state.ritual_barred or state.pawn_on.get(herself, "hunter") != "hunter":
            return False
        short = self._favors_short(state)
        if short and state.between_actions and short > self.bounds.of_everything(state, "favors"):
            return False
        return self._spare_pawns(state, herself) >= 0

    def distance(self, state: State) -> float:
        herself = state.witch_is
        to_ready = (herself in state.pawn_on) * (1 + (not state.secrets[herself]))
        return self._favors_short(state) + to_ready

    def wants_token_on(self, state: State, villager: str) -> bool:
        return villager == state.witch_is


class Kill(Goal):
    def __init__(self, villagers: tuple[str, ...]) -> None:
        super().__init__(("clues", "evictions"), villagers)

    def is_met(self, state: State) -> bool:
        return not self._alive(state)

    def _alive(self, state: State) -> list[str]:
        return [villager for villager in self.targets if villager in state.living]

    def _clues_short(self, state: State) -> int:
        alive = self._alive(state)
        short = sum([max(0, CLUES_TO_ELIMINATE - state.clues[it]) for it in alive])
        if state.setup.scenario.eliminate_needs_clues_everywhere:
            short += sum([not state.clues[it] for it in state.living if it not in alive])
        return short

    def within_reach(self, state: State) -> bool:
        alive = self._alive(state)
        if any(is_ruled_out(state, "eliminate", villager) for villager in alive):
            return False
        if any(state.pawn_on.get(villager) == "hunter" for villager in alive):
            return False
        spare = min([self._spare_pawns(state, villager) for villager in alive])
        short = self._clues_short(state)
        if len(alive) > 1:  # the first kill sweeps the village, and the second starts afresh
            everywhere = state.setup.scenario.eliminate_needs_clues_everywhere
            short = CLUES_TO_ELIMINATE + everywhere * (len(state.living) - 2)
        return self._can_find(state, "clues", short, spare - len(alive) + 1)

    def distance(self, state: State) -> float:
        alive = self._alive(state)
        covered = sum([villager in state.pawn_on for villager in alive])
        return 3 * len(alive) + 1.5 * covered + self._clues_short(state) / 2

    def wants_token_on(self, state: State, villager: str) -> bool:
        if villager in self.targets:
            return state.clues[villager] < CLUES_TO_ELIMINATE + (villager in state.pawn_on)
        return state.setup.scenario.eliminate_needs_clues_everywhere and not state.clues[villager]


class StopRitual(Goal):
    """Take a favor off a villager that has just enough of them."""

    def __init__(self, villager: str) -> None:
        super().__init__(("clues", "favors", "evictions", "cheaper-raids"), (villager,))
        self._villager = villager

    def is_met(self, state: State) -> bool:
        return state.favors[self._villager] < state.setup.scenario.favors_for_ritual

    def within_reach(self, state: State) -> bool:
        if not state.between_actions or self.bounds.of_everything(state, "favors"):
            return True
        if is_ruled_out(state, "raid", self._villager):
            return False
        spare_favors = state.favors[self._villager] - state.setup.scenario.favors_for_ritual
        if spare_favors or state.pawn_on.get(self._villager) == "hunter":
            return False
        short = self._clues_short(state) - self.bounds.of_cards(state, "cheaper-raids")
        for held in state.rows["enchantment"]:
            if standing := state.setup.cards[held.card].standing:
                short -= max(0, standing.raid_clues - 1)  # lifting it may beat a visit
        return self._can_find(state, "clues", short, self._spare_pawns(state, self._villager))

    def _clues_short(self, state: State) -> int:
        clues = sum([state.clues[each] for each in VILLAGERS_OF[COLOUR_OF[self._villager]]])
        return max(0, state.in_force.clues_to_raid - clues)

    def distance(self, state: State) -> float:
        pawn = state.pawn_on.get(self._villager)
        if pawn == "hunter":
            return 0.0
        to_ready = (1.5 + (not state.clues[self._villager]) / 2) if pawn else 0
        return 1 + to_ready + self._clues_short(state) / 2

    def wants_token_on(self, state: State, villager: str) -> bool:
        return COLOUR_OF[villager] == COLOUR_OF[self._villager]


class ClearAll(Goal):
    def __init__(self) -> None:
        super().__init__(("evidence", "clues", "evictions"))

    def is_met(self, state: State) -> bool:
        return state.ending == "all-cleared"

    def within_reach(self, state: State) -> bool:
        return self._can_find(state, "evidence", evidence_short(state), self.bounds.pawns(state))

    def distance(self, state: State) -> float:
        ready = [state.clues[it] for it in state.living if it not in state.pawn_on]
        short = evidence_short(state)
        best = sorted(ready, reverse=True)[:short]
        return short + sum([max(0, CLUES_FOR_EVIDENCE - clues) for clues in best]) / 4

    def wants_token_on(self, state: State, villager: str) -> bool:
        pawn = state.pawn_on.get(villager)
        return pawn != "hunter" and state.clues[villager] < CLUES_FOR_EVIDENCE + (pawn is not None)
