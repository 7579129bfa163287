"""What was chosen for the last new game, to be offered again."""

from typing import Annotated, Final, Literal

from pydantic import Field

from roanoke_gui.platform.store import Store, Stored
from roanoke_gui.session.names import Level
from roanoke_gui.session.record import Label
from rules.base.language import _
from rules.base.terms import HouseRule, Seat
from rules.content.model import Id, Model, Whole
from rules.content.scenarios import HEAD_STARTS

CHOICES_FILE: Final = "new-game.json"

Opponent = Literal["computer", "friend"]
Seating = Literal["curtain", "both-watching", "phones", "by-post"]  # how two people sit


class Choices(Model):
    scenario: Id = "welcome"
    computer: dict[Seat, Level] = Field(default_factory=dict)
    character: Id | None = None  # that the computer plays
    seating: Seating = "curtain"
    names: dict[Seat, Label] = Field(default_factory=dict)
    help: bool = True
    house_rules: tuple[HouseRule, ...] = ()
    favoured: Seat | None = None
    head_start: Annotated[Whole, Field(ge=min(HEAD_STARTS), le=max(HEAD_STARTS))] = 1
    decks: dict[Seat, str] = Field(default_factory=dict)  # an id, or the name of a deck's file

    @property
    def rules(self) -> tuple[object, ...]:
        """The choices that change how the game is played."""
        return self.scenario, self.house_rules, self.favoured, self.head_start


class SavedChoices(Stored):
    computer: Choices | None = None
    friend: Choices | None = None


class LastChoices:
    """One set for games against the computer, and one for games with a friend."""

    def __init__(self, store: Store) -> None:
        self._store = store
        damaged = _("Your last choices for a new game could not be read, so the defaults are used.")
        self._saved = store.read(CHOICES_FILE, SavedChoices, damaged)

    def against(self, opponent: Opponent) -> Choices | None:
        return self._saved.computer if opponent == "computer" else self._saved.friend

    def keep(self, opponent: Opponent, choices: Choices) -> None:
        self._saved = self._saved.but(**{opponent: choices})
        self._store.write(CHOICES_FILE, self._saved)
