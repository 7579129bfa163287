"""The days whose puzzle has been solved. They have a file apart from the lessons' progress."""

from datetime import date, timedelta
from functools import cached_property
from typing import Final

from roanoke_gui.platform.store import Store, Stored
from rules.base.language import _

SOLVED_FILE: Final = "daily-puzzles.json"
_A_DAY: Final = timedelta(days=1)


class _Saved(Stored):
    solved: tuple[date, ...] = ()


class SolvedDays:
    def __init__(self, store: Store) -> None:
        self._store = store

    @cached_property
    def days(self) -> set[date]:
        damaged = _("The list of solved daily puzzles could not be read, so it starts afresh.")
        return set(self._store.read(SOLVED_FILE, _Saved, damaged).solved)

    def add(self, day: date) -> None:
        if day not in self.days:
            self.days.add(day)
            self._store.write(SOLVED_FILE, _Saved(solved=tuple(sorted(self.days))))

    def streak(self, today: date) -> int:
        """It is not broken until today has passed unsolved."""
        day, length = today if today in self.days else today - _A_DAY, 0
        while day - length * _A_DAY in self.days:
            length += 1
        return length
