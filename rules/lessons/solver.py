"""An exhaustive search of one turn, in which every hidden card lies as badly as it can."""

from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from rules.core.moves import Move
from rules.core.state import State
from rules.lessons.format import Task
from rules.lessons.hidden import HiddenCards, after, outcomes, possible_hands, possible_witches
from rules.lessons.pruning import NoPruning

# The actions of a solution, sorted: their order, the pawn used and the choices within an action
# do not make another line.
Line = tuple[str, ...]


class Ply(NamedTuple):
    """A move, and how the hidden cards lie as it is made."""

    deal: HiddenCards
    move: Move


class Solver:
    """For one task at one table, and the tables that follow from it."""

    def __init__(self, task: Task, pruning: NoPruning) -> None:
        self._task, self._pruning = task, pruning
        self._lines: dict[Hashable, frozenset[Line]] = {}
        self._rituals: dict[Hashable, tuple[Ply, ...] | None] = {}
        self._replies: dict[Hashable, tuple[Ply, ...] | None] = {}

    def lines(self, state: State) -> frozenset[Line]:
        """Every line that meets the goal whatever is hidden; none if it can be foiled."""
        if state.winner:
            return frozenset({()} if state.winner == state.mover else ())
        if not state.between_actions:
            return frozenset(self._find_lines(state))
        key = (_her_table(state), _his_table(state))
        if key not in self._lines:
            self._lines[key] = frozenset(self._find_lines(state))
        return self._lines[key]

    def worst_deal(self, state: State, move: Move) -> HiddenCards:
        """The deal that foils this move, if one does, so that luck solves nothing."""
        deals = list(outcomes(state, move))
        foiling = (deal for deal, child in deals if len(deals) == 1 or not self.lines(child))
        return next(foiling, HiddenCards())

    def winning_reply(self, state: State) -> tuple[Ply, ...] | None:
        """At the start of her turn: a win for some villager that she could be, with some cards."""
        suspects = [
            it for it in possible_witches(state) if self._pruning.can_hold_ritual(state, it)
        ]
        if not suspects:
            return None
        key = (self._what_she_cares_for(state), *suspects)
        if key not in self._replies:
            self._replies[key] = next(self._find_replies(state, suspects), None)
        return self._replies[key]

    def is_met_at_end(self, state: State) -> bool:
        """Whether the goal is met, just after the turn has been ended."""
        if decoy := self._task.decoy:
            return state.favors[decoy] >= state.setup.scenario.favors_for_ritual
        return self._task.goal == "survive" and self.winning_reply(state) is None

    def _find_lines(self, state: State) -> Iterator[Line]:
        for move in self._moves(state):
            if move.verb == "end":
                if self._task.goal != "win" and self.is_met_at_end(after(state, move)):
                    yield ()
                continue
            is_action = state.between_actions and move.verb != "consume"
            action = (str(move._replace(familiar=False)),) if is_action else ()
            yield from (tuple(sorted(line + action)) for line in self._lines_after(state, move))

    def _lines_after(self, state: State, move: Move) -> frozenset[Line]:
        """Those of the outcome that leaves the fewest."""
        each = []
        for _deal, child in outcomes(state, move):
            each.append(self.lines(child))
            if not each[-1]:
                break
        return min(each, key=len)

    def _find_replies(self, state: State, suspects: list[str]) -> Iterator[tuple[Ply, ...]]:
        for suspect in sorted(suspects, key=lambda it: it != state.witch_is):
            for cards in possible_hands(state):
                deal, world = cards._replace(witch_is=suspect), state.clone()
                deal.lay(world)
                if line := self._ritual(world):
                    drawn = line[0].deal.deck
                    first = deal if drawn is None else deal._replace(deck=drawn)
                    yield (Ply(first, line[0].move), *line[1:])

    def _ritual(self, state: State) -> tuple[Ply, ...] | None:
        """A way for her to win this turn, if the cards fall as she would like."""
        if state.winner:
            return ()
        if not state.between_actions:
            return next(self._find_rituals(state), None)
        key = (state.witch_is, self._what_she_cares_for(state))
        if key not in self._rituals:
            self._rituals[key] = next(self._find_rituals(state), None)
        return self._rituals[key]

    def _find_rituals(self, state: State) -> Iterator[tuple[Ply, ...]]:
        # The likeliest first, so that she is not seen to dawdle.
        for move in sorted(self._pruning.towards_ritual(state), key=lambda it: _haste(state, it)):
            for deal, child in outcomes(state, move):
                if (line := self._ritual(child)) is not None:
                    yield (Ply(deal, move), *line)

    def _what_she_cares_for(self, state: State) -> Hashable:
        return _her_table(state), self._pruning.clues_she_cares_for(state)

    def _moves(self, state: State) -> Sequence[Move]:
        must_win = self._task.goal == "win"
        if state.mover == "hunter":
            return self._pruning.of_the_hunter(state, must_win)
        return self._pruning.towards_ritual(state) if must_win else state.choices


def _haste(state: State, move: Move) -> tuple[bool, bool]:
    return move.verb not in ("ritual", "ready"), move.villager != state.witch_is


def _her_table(state: State) -> Hashable:
    witch, rows = state.witch, state.rows
    return (
        *state.secrets.values(), *state.favors.values(), state.living,
        frozenset((at, pawn == "hunter") for at, pawn in state.pawn_on.items()),
        frozenset(state.investigations.items()), state.pawns, state.familiar_pawn,
        state.ritual_barred, rows["brew"], rows["familiar"], rows["enchantment"], rows["ally"],
        state.extra_pawns, state.lasting,
        witch.influence, witch.hand, *sorted(witch.deck), None, *sorted(witch.discard),
    )  # fmt: skip


def _his_table(state: State) -> Hashable:
    hunter = state.hunter
    return (
        *state.clues.values(), state.evidence, frozenset(state.cleared), state.rows["location"],
        hunter.influence, hunter.hand, *sorted(hunter.deck), None, *sorted(hunter.discard),
    )  # fmt: skip
