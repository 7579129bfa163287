"""Which puzzle belongs to which day."""

from datetime import date
from functools import cache
from typing import Final

from rules.content.library import DATA
from rules.daily.puzzle import Puzzle
from rules.lessons.format import Difficulty

PUZZLES_FILE: Final = DATA / "daily-puzzles.jsonl"
WEEK: Final[tuple[Difficulty, ...]] = ("easy", "easy", "medium", "medium", "medium", "hard", "hard")


@cache
def _lines() -> list[str]:
    return PUZZLES_FILE.read_text(encoding="utf-8").splitlines()


def all_puzzles() -> list[Puzzle]:
    return [Puzzle.model_validate_json(line) for line in _lines()]


@cache
def puzzle_of(day: date) -> Puzzle:
    """The file holds whole weeks, each from Monday, as day 1 of the calendar was."""
    return Puzzle.model_validate_json(_lines()[(day.toordinal() - 1) % len(_lines())])
