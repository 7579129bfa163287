"""What a puzzle may ask of a turn, beyond the goals that the computer players have."""

from collections.abc import Callable

from rules.base.terms import SECRETS_PER_FAVOR
from rules.bots.determinize import after
from rules.bots.goals import ClearAll, Goal, Kill, StopRitual
from rules.content.effects import touched
from rules.core.moves import PLAIN
from rules.core.state import State


class Gather(Goal):
    def __init__(self, villager: str, favors: int) -> None:
        super().__init__(("secrets", "favors", "evictions"))
        self._villager, self._favors = villager, favors

    def is_met(self, state: State) -> bool:
        return state.favors[self._villager] >= self._favors

    def within_reach(self, state: State) -> bool:
        visited = state.pawn_on.get(self._villager, "hunter") != "hunter"
        can_convert = not visited and self._spare_pawns(state, self._villager) >= 0
        return can_convert or self.bounds.of_everything(state, "favors") > 0

    def distance(self, state: State) -> float:
        short = SECRETS_PER_FAVOR * (self._favors - state.favors[self._villager])
        return (short + max(0, short - state.secrets[self._villager])) / 2

    def wants_token_on(self, state: State, villager: str) -> bool:
        return villager == self._villager


class ClearSome(ClearAll):
    def __init__(self, suspects: int) -> None:
        super().__init__()
        self._suspects = suspects  # in all

    def is_met(self, state: State) -> bool:
        return len(state.cleared) >= self._suspects

    def _evidence_short(self, state: State) -> int:
        suspects = self._suspects - len(state.cleared)
        return suspects * state.setup.scenario.evidence_to_exonerate - state.evidence


class Catch(Kill):
    """The computer's goal waits for a death, but eliminating the real witch ends the game first."""

    def is_met(self, state: State) -> bool:
        return state.ending == "witch-killed"


class Blockade(StopRitual):
    """End his turn with a pawn on the witch that she cannot get off in time for the ritual."""

    def __init__(self, start: State, has_ritual: Callable[[State], bool]) -> None:
        super().__init__(start.witch_is)
        self.means += ("secrets",)
        self._has_ritual = has_ritual
        held = [it.card for it in start.rows["location"] + start.rows["ally"]]
        cards = (*start.hunter.hand, *held, *start.investigations.values())
        effects = [it for card in cards for it in start.setup.cards[card].all_effects]
        self._removes_secrets = "secrets" in touched(effects)

    def is_met(self, state: State) -> bool:
        blocked = state.pawn_on.get(self._villager) == "hunter"
        if not blocked or state.secrets[self._villager] or PLAIN["end"] not in state.choices:
            return False
        return not self._has_ritual(after(state, PLAIN["end"]))

    def within_reach(self, state: State) -> bool:
        """With one secret left she readies herself, so he must leave her none."""
        bare = self._removes_secrets or not state.secrets[self._villager]
        if state.pawn_on.get(self._villager) == "hunter":
            return bare
        spare = self._spare_pawns(state, self._villager)
        short = self._clues_short(state) - self.bounds.of_cards(state, "cheaper-raids")
        # A pawn that lifts an enchantment saves one clue, which a visit's bound already allows.
        return spare >= 0 if bare else self._can_find(state, "clues", short, spare)
