"""An exhaustive search of one turn, in which every hidden card lies as badly as it can."""

from collections.abc import Hashable, Iterator
from functools import cached_property
from typing import NamedTuple

from rules.content.effects import Effect, flattened
from rules.lessons.format import Task
from rules.lessons.hidden import Deal, after, outcomes, possible_hands, possible_witches
from rules.moves import Move
from rules.state import State
from rules.terms import ROWS, SIDE_OF, Token

# The actions of a solution, sorted: their order, the pawn used and the choices within an action
# do not make another line.
Line = tuple[str, ...]


class Ply(NamedTuple):
    """A move, and how the hidden cards lie as it is made."""

    deal: Deal
    move: Move


class Solver:
    """For one task at one table, and the tables that follow from it."""

    def __init__(self, task: Task, start: State) -> None:
        self._task, self._start = task, start
        self._lines: dict[Hashable, frozenset[Line]] = {}
        self._rituals: dict[Hashable, tuple[Ply, ...] | None] = {}
        self._replies: dict[Hashable, tuple[Ply, ...] | None] = {}

    def lines(self, state: State) -> frozenset[Line]:
        """Every line that meets the goal whatever is hidden; none if it can be foiled."""
        if state.winner:
            return frozenset({()} if state.winner == state.mover else ())
        if not _between_actions(state):
            return frozenset(self._find_lines(state))
        key = (_her_table(state), _his_table(state))
        if key not in self._lines:
            self._lines[key] = frozenset(self._find_lines(state))
        return self._lines[key]

    def worst_deal(self, state: State, move: Move) -> Deal:
        """The deal that foils this move, if one does, so that luck solves nothing."""
        deals = list(outcomes(state, move))
        foiling = (deal for deal, child in deals if len(deals) == 1 or not self.lines(child))
        return next(foiling, Deal())

    def winning_reply(self, state: State) -> tuple[Ply, ...] | None:
        """At the start of her turn: a win for some villager that she could be, with some cards."""
        suspects = [it for it in possible_witches(state) if self._in_reach(state, it)]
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
        needs_ritual = state.mover == "witch" and self._task.goal == "win"
        for move in _towards_ritual(state) if needs_ritual else state.choices:
            if move.verb == "end":
                if self._task.goal != "win" and self.is_met_at_end(after(state, move)):
                    yield ()
                continue
            found: set[Line] = set()
            for _deal, child in outcomes(state, move):
                if not (lines := self.lines(child)):
                    break
                found |= lines
            else:
                is_action = _between_actions(state) and move.verb != "consume"
                action = (str(move._replace(familiar=False)),) if is_action else ()
                yield from (tuple(sorted(line + action)) for line in found)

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
        if not _between_actions(state):
            return next(self._find_rituals(state), None)
        key = (state.witch_is, self._what_she_cares_for(state))
        if key not in self._rituals:
            self._rituals[key] = next(self._find_rituals(state), None)
        return self._rituals[key]

    def _find_rituals(self, state: State) -> Iterator[tuple[Ply, ...]]:
        # The likeliest first, so that she is not seen to dawdle.
        for move in sorted(_towards_ritual(state), key=lambda it: _haste(state, it)):
            for deal, child in outcomes(state, move):
                if (line := self._ritual(child)) is not None:
                    yield (Ply(deal, move), *line)

    def _in_reach(self, state: State, villager: str) -> bool:
        """Converting takes a visit, whose pawn then bars the ritual: only a card could add one."""
        needed = state.setup.scenario.favors_for_ritual
        return state.favors[villager] >= needed or "favors" in self._tokens_she_touches

    def _what_she_cares_for(self, state: State) -> Hashable:
        clues = tuple(state.clues.values()) if "clues" in self._tokens_she_touches else ()
        return _her_table(state), clues

    @cached_property
    def _tokens_she_touches(self) -> set[Token]:
        named = [value for effect in flattened(_her_effects(self._start)) for _key, value in effect]
        tokens: tuple[Token, ...] = ("clues", "favors")
        return {token for token in tokens if token in named}


def _her_effects(state: State) -> Iterator[Effect]:
    held = [it.card for row in ROWS if SIDE_OF[row] == "witch" for it in state.rows[row]]
    for name in (*state.witch.hand, *state.witch.deck, *state.witch.discard, *held):
        card = state.setup.cards[name]
        yield from (*card.effect, *card.upkeep, *card.activated)
        for part in (card.empower, card.whenever):
            yield from part.effect if part else ()
    for villager in state.setup.villagers.values():
        yield from villager.skill


def _towards_ritual(state: State) -> list[Move]:
    """Her moves, less those that would leave no pawn for the ritual."""
    if _between_actions(state) and state.pawns + state.familiar_pawn <= 1:
        return [move for move in state.choices if move.verb in ("ritual", "consume")]
    return list(state.choices)


def _haste(state: State, move: Move) -> tuple[bool, bool]:
    return move.verb not in ("ritual", "ready"), move.villager != state.witch_is


def _between_actions(state: State) -> bool:
    return len(state.steps) <= 1


def _her_table(state: State) -> Hashable:
    witch, rows = state.witch, state.rows
    return (
        *state.secrets.values(), *state.favors.values(), state.living,
        frozenset((at, pawn == "hunter") for at, pawn in state.pawn_on.items()),
        frozenset(state.investigations.items()), state.pawns, state.familiar_pawn,
        state.ritual_barred, rows["brew"], rows["familiar"], rows["enchantment"], rows["ally"],
        witch.influence, witch.hand, *sorted(witch.deck), None, *sorted(witch.discard),
    )  # fmt: skip


def _his_table(state: State) -> Hashable:
    hunter = state.hunter
    return (
        *state.clues.values(), state.evidence, frozenset(state.cleared), state.rows["location"],
        hunter.influence, hunter.hand, *sorted(hunter.deck), None, *sorted(hunter.discard),
    )  # fmt: skip
