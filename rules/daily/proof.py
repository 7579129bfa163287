"""Whether a turn solves a puzzle, with all that is hidden lying as badly as it can."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Final, NamedTuple

from rules.bots.determinize import Line, signature
from rules.bots.goals import ClearAll, Goal, HoldRitual, StopRitual
from rules.bots.solving import solve
from rules.core.moves import PLAIN, SKIP, Move, with_familiar
from rules.core.state import State, Step
from rules.daily.goals import Blockade, Catch, ClearSome, Gather
from rules.daily.puzzle import JUDGED_BY_THE_REPLY, Puzzle
from rules.lessons.hidden import HiddenCards, after, outcomes, possible_witches

MOST_TABLES: Final = 12_000  # of an exhaustive search; a puzzle that needs more is not used
RANDOM_TURNS: Final = 30
_TABLES_FOR_A_GLANCE: Final = 300
_END: Final = PLAIN["end"]
_IDLE: Final = (SKIP, _END, PLAIN["gain"], with_familiar(PLAIN["gain"]))


class TooManyTables(Exception):
    """A search was given up, so it has proved nothing."""


class Reply(NamedTuple):
    """How the opponent foils the player, and who the witch must be for it."""

    witch_is: str
    line: Line


def is_proved(puzzle: Puzzle) -> bool:
    """Whether its solution works for each witch and each order of the suspects."""
    ends = _ends(puzzle.start(), puzzle.moves)
    return all(end and is_solved(puzzle, end) for end in ends)


def plainly_fails(puzzle: Puzzle) -> bool:
    """Whether a glance shows that its solution can be foiled. It saves the finder time."""
    end = next(_ends(puzzle.start(), puzzle.moves))
    if end is None or end.winner:
        return not (end and end.winner == puzzle.seat)
    threats = (_at_a_glance(world, goal) is not None for world, goal in _threats(puzzle, end))
    return not has_done_own_part(puzzle, end) or any(threats)


def is_solved_by_chance(puzzle: Puzzle) -> bool:
    """Whether an idle turn solves it, or any of some random ones."""
    chance, start = Random(puzzle.game), puzzle.start()
    if any(end and is_solved(puzzle, end) for end in _ends(start, [])):
        return True
    for _turn in range(RANDOM_TURNS):
        state = start
        while state.mover == puzzle.seat and not state.winner:
            move = state.choices[int(chance.random() * len(state.choices))]
            state = after(state, move, worst_deal(puzzle, state, move))
        if is_solved(puzzle, state):
            return True
    return False


def is_solved(puzzle: Puzzle, state: State) -> bool:
    """`state` is the table once the player's turn, or the game, has ended."""
    if state.winner:
        return state.winner == puzzle.seat
    return has_done_own_part(puzzle, state) and foiling_reply(puzzle, state) is None


def has_done_own_part(puzzle: Puzzle, state: State) -> bool:
    """All that can be judged before the opponent's turn, in a game that is not over."""
    if goal := own_goal(puzzle):
        return goal.is_met(state)
    if puzzle.aim == "corner":
        return state.favors[state.witch_is] >= state.setup.scenario.favors_for_ritual
    return puzzle.aim in JUDGED_BY_THE_REPLY


def own_goal(puzzle: Puzzle) -> Goal | None:
    if puzzle.villager:
        return Gather(puzzle.villager, puzzle.count)
    return ClearSome(puzzle.count) if puzzle.aim == "clear" else None


def foiling_reply(puzzle: Puzzle, state: State) -> Reply | None:
    """The witch is whoever she could be, and the hunter knows who she is."""
    threats = list(_threats(puzzle, state))
    for search in (_at_a_glance, find_line):
        for world, goal in threats:
            if (line := search(world, goal)) is not None:
                return Reply(world.witch_is, line)
    return None


def worst_deal(puzzle: Puzzle, state: State, move: Move) -> HiddenCards:
    """An elimination misses if it can, and an exoneration clears whoever mattered least."""
    if move.verb not in ("eliminate", "exonerate"):
        return HiddenCards()

    def help_given(deal: HiddenCards) -> tuple[int, ...]:
        if (drawn := deal.top_suspect) not in state.living or drawn is None:
            return (0,)
        return (1, state.favors[drawn] if puzzle.aim == "stop" else -state.clues[drawn])

    return min((deal for deal, _child in outcomes(state, move)), key=help_given)


def find_line(state: State, goal: Goal) -> Line | None:
    """An exhaustive search of the turn. It gives up a table only by the goal's bounds."""
    can_give_up = goal.bounds.hold(state)
    seen: dict[tuple[object, ...], list[list[Step]]] = {}
    frontier: list[tuple[Line, State]] = [((), state)]
    tables = 0
    while frontier:
        line, state = frontier.pop()
        if goal.is_met(state):
            return line
        if state.winner or (can_give_up and state.between_actions and not goal.within_reach(state)):
            continue
        pending = seen.setdefault((*signature(state), frozenset(state.pawn_on.items())), [])
        if state.steps in pending:
            continue
        pending.append(state.steps)
        if (tables := tables + len(state.choices)) > MOST_TABLES:
            raise TooManyTables
        frontier += [((*line, it), after(state, it)) for it in state.choices if it != _END]
    return None


def _at_a_glance(state: State, goal: Goal) -> Line | None:
    """The computer players' search, which finds the plainest line first but may miss one."""
    return solve(state, goal, _TABLES_FOR_A_GLANCE)


def _threats(puzzle: Puzzle, state: State) -> Iterator[tuple[State, Goal]]:
    if puzzle.aim == "stop":
        for suspect in possible_witches(state):
            world = state.clone()
            HiddenCards(witch_is=suspect, hand=world.witch.hand).lay(world)
            yield world, HoldRitual()
    elif puzzle.aim in JUDGED_BY_THE_REPLY:
        yield from ((state, Catch((state.witch_is,))), (state, ClearAll()))
    if puzzle.aim == "corner":
        yield state, StopRitual(state.witch_is)
        yield state, Blockade(state, _has_ritual)


def _has_ritual(state: State) -> bool:
    return (_at_a_glance(state, HoldRitual()) or find_line(state, HoldRitual())) is not None


def _ends(state: State, moves: Sequence[Move]) -> Iterator[State | None]:
    """Each table that the turn can end at, with spare pawns idle. None if a move is refused."""
    if state.winner:
        yield state
        return
    move = moves[0] if moves else next((it for it in _IDLE if it in state.choices), None)
    if move is None or move not in state.choices:
        yield None
    elif move == _END:
        yield after(state, move)
    elif move.verb in ("eliminate", "exonerate"):
        for _deal, child in outcomes(state, move):
            yield from _ends(child, moves[1:])
    else:
        yield from _ends(after(state, move), moves[1:])
