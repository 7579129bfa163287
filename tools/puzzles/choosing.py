"""Choosing a varied set from the puzzles found, and laying it out in weeks."""

from collections import Counter
from collections.abc import Iterable
from typing import Final

from rules.base.terms import SEATS, TOKENS, VILLAGERS, Seat
from rules.daily.days import WEEK
from rules.daily.puzzle import Puzzle
from rules.daily.solution import actions_of, idea_of
from rules.lessons.format import Difficulty

FEWEST_TOKENS_APART: Final = 12
_HARDER: Final = {"play": 3, "consume": 3, "activate": 2, "empower": 2, "eliminate": 2, "skip": 0}


def are_alike(one: Puzzle, other: Puzzle) -> bool:
    """They have nearly the same table, or the same aim and the same actions in any order."""
    if one.seat != other.seat:
        return False
    tables = [(one.position.villager(it), other.position.villager(it)) for it in VILLAGERS]
    apart = sum(abs(getattr(a, token) - getattr(b, token)) for a, b in tables for token in TOKENS)
    return apart < FEWEST_TOKENS_APART or (one.aim, _gist(one)) == (other.aim, _gist(other))


def _gist(puzzle: Puzzle) -> list[str]:
    named = (
        it for it in puzzle.moves if it.verb in ("visit", "ready", "raid", "eliminate", "play")
    )
    return sorted(str(move._replace(familiar=False)) for move in named)


def effort_of(puzzle: Puzzle) -> int:
    """How much there is to see: the solution's actions and choices, and most of all its cards."""
    choices = (_HARDER.get(move.verb, 1) for move in set(puzzle.moves))
    return len(actions_of(puzzle)) + sum(choices)


def calendar_of(found: Iterable[Puzzle], fortnights: int) -> list[Puzzle]:
    """The sides take turns, so in a fortnight each has every day of the week once."""
    found = list(found)
    each = fortnights * len(WEEK)
    graded = {
        seat: _graded(_varied([it for it in found if it.seat == seat], each)) for seat in SEATS
    }
    days: list[Puzzle] = []
    for day in range(2 * each):
        seat: Seat = SEATS[day % 2]
        left = [it for it in graded[seat] if it.difficulty == WEEK[day % len(WEEK)]]
        plenty, lately = Counter(it.aim for it in left), [it.aim for it in days[-4:]]
        days.append(min(left, key=lambda it: (lately.count(it.aim), -plenty[it.aim])))
        graded[seat].remove(days[-1])
    return days


def _varied(found: list[Puzzle], count: int) -> list[Puzzle]:
    """Each next one is of the aim, and then the idea, that has been taken least."""
    chosen: list[Puzzle] = []
    taken: Counter[object] = Counter()
    while len(chosen) < count:
        if not found:
            raise SystemExit(f"One side has only {len(chosen)} unlike puzzles of {count}.")
        best = min(
            found, key=lambda it: (taken[it.aim], taken[it.aim, idea_of(it)], taken[it.game])
        )
        chosen.append(best)
        taken.update([best.aim, (best.aim, idea_of(best)), best.game])
        found = [it for it in found if not are_alike(it, best)]
    return chosen


def _graded(puzzles: list[Puzzle]) -> list[Puzzle]:
    grades: list[Difficulty] = [it for it in WEEK for _each in range(len(puzzles) // len(WEEK))]
    ranked = zip(sorted(puzzles, key=effort_of), grades, strict=True)
    return [puzzle.model_copy(update={"difficulty": grade}) for puzzle, grade in ranked]
