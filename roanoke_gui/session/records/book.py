"""Adding up the results: a page for each player."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Final

from roanoke_gui.session.names import Level
from roanoke_gui.session.records.result import Result
from rules.base.terms import OPPONENT, SEATS, Ending, Seat

WAYS_TO_WIN: Final[tuple[Ending, ...]] = (
    "ritual", "three-innocents", "witch-killed", "all-cleared",
)  # fmt: skip


@lru_cache(maxsize=1024)
def player_key(name: str) -> str:
    """The same however a name is capitalised or spaced."""
    letters = unicodedata.normalize("NFKC", name).casefold()
    return "".join(it for it in letters if not it.isspace() and unicodedata.category(it) != "Cf")


@dataclass
class Score:
    won: int = 0
    lost: int = 0

    @property
    def games(self) -> int:
        return self.won + self.lost


@dataclass
class Page:
    name: str = ""  # as it was last typed
    last_played: float = 0
    total: Score = field(default_factory=Score)
    by_side: defaultdict[Seat, Score] = field(default_factory=lambda: defaultdict(Score))
    # None stands for people.
    by_level: defaultdict[Level | None, Score] = field(default_factory=lambda: defaultdict(Score))
    against: defaultdict[str, Score] = field(default_factory=lambda: defaultdict(Score))  # by key
    wins_by_ending: Counter[Ending] = field(default_factory=Counter)
    streak: int = 0
    best_streak: int = 0
    feats: dict[str, Result] = field(default_factory=dict)  # each with the game that earned it
    _wins: set[tuple[Seat, Level | None, Ending]] = field(default_factory=set)

    def add(self, result: Result, seat: Seat, name: str, rival: str | None) -> None:
        won = result.winner == seat
        self.name, self.last_played = name, result.when
        scores = [self.total, self.by_side[seat], self.by_level[result.level]]
        for score in scores if rival is None else [*scores, self.against[rival]]:
            score.won += won
            score.lost += not won
        self.streak = self.streak + 1 if won else 0
        self.best_streak = max(self.best_streak, self.streak)
        earned = {
            "streak": self.streak >= 5,
            "rivals": rival is not None and self.against[rival].games >= 10,
            "settler": self.total.games >= 50,
        }
        if won:
            self.wins_by_ending[result.ending] += 1
        if won and result.level != "random":
            earned |= dict.fromkeys(result.feats, True) | self._feats_of_many_wins(result)
        for feat in filter(earned.get, earned):
            self.feats.setdefault(feat, result)

    def _feats_of_many_wins(self, result: Result) -> dict[str, bool]:
        if (win := (result.winner, result.level, result.ending)) in self._wins:
            return {}
        self._wins.add(win)
        return {
            "both-sides": len({seat for seat, _level, _ending in self._wins}) == len(SEATS),
            "every-ending": {ending for _seat, _level, ending in self._wins} >= set(WAYS_TO_WIN),
            "expert": len({it for it, level, _ending in self._wins if level == "expert"}) == 2,
            "master": result.level == "master",
        }


@dataclass
class Book:
    pages: dict[str, Page] = field(default_factory=dict)  # by key; the latest to play is first
    games: int = 0
    unreadable: int = 0  # files
    unread: int = 0  # files that a later reading will come to


def players_of(result: Result) -> dict[Seat, str]:
    """The key of each seat that has a page. One who played both sides has beaten nobody."""
    keys = {it: player_key(name) for it in SEATS if (name := result.name_of(it)) is not None}
    return keys if len(set(keys.values())) == len(keys) else {}


def book_of(results: Iterable[Result]) -> Book:
    """Only a deal's first ending counts, since after it the witch is no secret."""
    firsts: dict[str, Result] = {}
    for result in sorted(results, key=lambda it: (it.when, it.deal)):
        firsts.setdefault(result.deal, result)
    pages: defaultdict[str, Page] = defaultdict(Page)
    for result in firsts.values():
        keys = players_of(result)
        for seat, key in keys.items():
            pages[key].add(result, seat, result.name_of(seat) or "", keys.get(OPPONENT[seat]))
    return Book(dict(sorted(pages.items(), key=lambda it: -it[1].last_played)), len(firsts))
