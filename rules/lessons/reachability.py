"""Whether a task can still be done, with the hidden cards lying as they really do."""

from rules.base.terms import SECRETS_PER_FAVOR
from rules.bots.determinize import after, signature
from rules.bots.goals import ClearAll, Goal, HoldRitual, Kill
from rules.core.state import State


def can_still_win(state: State) -> bool:
    if state.mover == "witch":
        return _reaches(state, HoldRitual(), set())
    return any(_reaches(state, goal, set()) for goal in (Kill((state.witch_is,)), ClearAll()))


def can_still_gather(state: State, villager: str, favors: int) -> bool:
    return _reaches(state, _Favors(villager, favors), set())


class _Favors(Goal):
    def __init__(self, villager: str, favors: int) -> None:
        super().__init__(("secrets", "favors"))
        self._villager, self._favors = villager, favors

    def is_met(self, state: State) -> bool:
        return state.favors[self._villager] >= self._favors

    def within_reach(self, state: State) -> bool:
        return True

    def distance(self, state: State) -> float:
        return -state.favors[self._villager] - state.secrets[self._villager] / SECRETS_PER_FAVOR


def _reaches(state: State, goal: Goal, tried: set[tuple[object, ...]]) -> bool:
    if state.winner or goal.is_met(state):
        return state.winner in (None, state.mover)
    if not goal.within_reach(state):
        return False
    if state.between_actions:
        if (key := signature(state)) in tried:
            return False
        tried.add(key)
    children = [after(state, move) for move in state.choices if move.verb != "end"]
    return any(_reaches(child, goal, tried) for child in sorted(children, key=goal.distance))
