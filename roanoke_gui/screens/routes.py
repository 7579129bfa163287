"""The ways from one screen to another. `app/router.py` builds the screens that they lead to."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:  # the title menu needs none of the rules
    from roanoke_gui.session.match import Match
    from roanoke_gui.session.names import Level
    from roanoke_gui.session.post.invitation import Invitation
    from roanoke_gui.storage.last_choices import Seating
    from rules import View
    from rules.base.terms import Seat
    from rules.lessons.loading import LessonKind


@dataclass
class Listening:
    """Where phones are served in this run."""

    wanted: bool = False  # until the player has chosen phones, not even a save opens a port
    address: str = ""  # empty: the likeliest one
    port: int = 0  # 0: any free one
    announce: Callable[[str], None] = lambda _line: None  # each link, or why there is none


class Routes(Protocol):
    listening: Listening

    def title(self) -> None: ...
    def quit(self) -> None: ...
    def settings(self) -> None: ...
    def keys(self) -> None: ...
    def saved_games(self) -> None: ...
    def finished_games(self) -> None: ...
    def save_as(self) -> None: ...
    def has_game_to_continue(self) -> bool: ...
    def first_game(self, learnt: Seat | None = None) -> None: ...
    def open_file(self, path: Path) -> None: ...
    def lesson(self, kind: LessonKind, lesson_id: str) -> None: ...
    def decks(self, closed: Callable[[], None] = ...) -> None: ...
    def against_computer(self) -> None: ...
    def more(self) -> None: ...
    def record_book(self) -> None: ...
    def daily_puzzle(self, day: date) -> None: ...
    def games_by_post(self) -> None: ...
    def accept(self, invitation: Invitation) -> None: ...

    def new_game(
        self,
        scenario: str | None = None,
        computer: dict[Seat, Level] | None = None,
        seating: Seating | None = None,
    ) -> None:
        """With a friend, unless the computer is given a seat. The rest is as it was last time."""

    def reference(self, topic: str | None = None) -> None:
        """Open the rules, by default at the topic of what is on the screen; or put them away."""

    def campaigns(self) -> None:
        """The campaigns to choose from."""

    def continue_campaign(self) -> None:
        """The map of the one that was played last."""

    def campaign(self, campaign_id: str) -> None:
        """Its map."""

    def chapter(self, chapter_id: str) -> None:
        """The scene before it, which leads to a new deal."""

    def learn_together(self) -> None:
        """The guided game for two: begin one, or go on with the one that was left."""

    def lesson_list(self, kind: LessonKind) -> None:
        """The list of lessons, or of puzzles."""

    def daily_puzzles(self, day: date | None = None) -> None:
        """The calendar, by default at today."""

    def look_up_records(self, match: Match, tell: Callable[[list[str]], None]) -> None:
        """Tell of the running score and any new feats, if this screen is still shown by then."""

    def invite(self, match: Match) -> None:
        """Have a new game be played by post."""

    def paste_code(self) -> None:
        """Take the codes on the clipboard to their games."""

    def standard(self) -> None:
        """What the standard game changes."""

    def play(self, match: Match, source: Path | None = None, briefed: bool = False) -> None:
        """`source` is the listed save that the match was opened from. A game that is `briefed`
        opens with what it changes, if anything."""

    def resume(self, path: Path) -> None:
        """Play on from a save in the data folder."""

    def replay(self, match: Match) -> None:
        """A finished game, from its start."""

    def coach(self, match: Match) -> None:
        """A finished game, at the move that cost its player most."""

    def review(self, views: list[View], names: dict[Seat, str]) -> None:
        """A game in progress, as one audience has seen it."""
