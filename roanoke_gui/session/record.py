"""What the window keeps with a game, beside the game itself."""

import hashlib
import secrets
import unicodedata
import zlib
from typing import Annotated, Any

from pydantic import AfterValidator, AwareDatetime, Field

from roanoke_gui.session.names import Level, computer_name
from roanoke_gui.session.notes import Notes
from rules.base.files import Document
from rules.base.language import _, pgettext
from rules.base.terms import OPPONENT, SEATS, Ending, Seat
from rules.content.campaigns import Strength, StyleName
from rules.content.model import LONGEST_NAME, Id, Model, Name, Whole, one_line
from rules.saves import Save


def _as_typed(text: str) -> str:
    return one_line(unicodedata.normalize("NFC", text))


Label = Annotated[str, Field(max_length=LONGEST_NAME), AfterValidator(_as_typed)]


def _for_both_seats(names: dict[Seat, str]) -> dict[Seat, str]:
    return {seat: names.get(seat, "") for seat in SEATS}


class GameStatus(Model):
    """How a game stands, so that a list need not replay it. Opening a save ignores this."""

    scenario: Name
    turn: Whole
    winner: Seat | None = None
    ending: Ending | None = None


class Post(Model):
    """Of a game played by post."""

    seat: Seat  # the one that is played on this computer
    key: str = Field(pattern="^[0-9a-f]{32}$")  # both players have it; it scrambles the codes
    host: bool = False  # the game was started here

    @property
    def game(self) -> str:
        """The id by which a code finds it."""
        return hashlib.sha256(self.key.encode()).hexdigest()[:12]


class Rival(Model):
    """The character that the computer plays. The game goes on even if their pack is gone."""

    id: Id
    name: Name
    style: StyleName = "plain"
    strength: Strength | None = None  # None for that of the seat's level


class Record(Model):
    """A save's `session`. Every field has a default, since `Game.dumps` writes none of them."""

    id: Id = Field(default_factory=lambda: secrets.token_hex(6))  # shared by one game's saves
    names: Annotated[dict[Seat, Label], AfterValidator(_for_both_seats)] = Field(
        default_factory=lambda: _for_both_seats({})  # empty: unnamed
    )
    computer: dict[Seat, Level] = Field(default_factory=dict)  # the seats that it plays
    character: Rival | None = None
    chapter: Id | None = None  # of a campaign
    both_watching: bool = False  # two people at an open table, rather than behind the curtain
    help: bool = False  # warnings and hints
    phones: bool = False  # with both watching: their secrets are on their phones
    post: Post | None = None
    played_on: Whole | None = None  # the turn at which a finished game was taken up again
    guided: bool = False  # Learn together
    notes: Notes = Field(default_factory=dict)  # the hunter's

    # Filled in as a save is made.
    title: Label = ""  # of a named save
    saved_at: AwareDatetime | None = None
    standing: GameStatus | None = None
    undo: tuple[Whole, ...] = ()  # how many of this turn's moves preceded each choice by hand
    redo: tuple[tuple[str, ...], ...] = ()  # the moves of each step undone, the next one first
    unasked_play: bool = False  # the curtain has yet to fall for a step that was passed over

    @classmethod
    def of(cls, save: Save) -> "Record":
        return Document(save.session, _("The save is damaged")).as_a(cls)

    def but(self, **changes: Any) -> "Record":
        return Record(**{**dict(self), **changes})

    @property
    def seed(self) -> int:
        """For computer players and hints. It has nothing to do with the deal."""
        return zlib.crc32(self.id.encode())

    @property
    def with_phones(self) -> bool:
        """An edited save may ask for phones in a game that is not of two people at one table."""
        other_way = self.computer or self.guided or self.post
        return self.phones and self.both_watching and not other_way

    def shown_names(self) -> dict[Seat, str]:
        named = self.character and pgettext("campaign", self.character.name)
        levels = self.computer.items()
        return self.names | {seat: named or computer_name(level) for seat, level in levels}

    def for_rematch(self, swap_sides: bool) -> "Record":
        """What carries over to a new deal."""
        side_of = OPPONENT if swap_sides else {seat: seat for seat in OPPONENT}
        return Record(
            names={side_of[seat]: name for seat, name in self.names.items()},
            computer={side_of[seat]: level for seat, level in self.computer.items()},
            character=None if swap_sides else self.character,
            both_watching=self.both_watching,
            phones=self.phones,
            help=self.help,
        )
