"""Campaigns, their chapters and the characters who are met in them, as data."""

from typing import Annotated, Final, Literal, Self

from pydantic import Field, model_validator

from rules.base.language import _
from rules.content.model import Id, Model, Name, Passage, Side, Summary, Whole
from rules.content.scenarios import ScenarioRules

MAP_SIZE: Final = (800, 560)
OFFERED: Final = 3  # cards to pick from, after a win
STRONGEST: Final = 4

StyleName = Literal["plain", "bold", "patient", "raider", "hasty", "sly", "brewer", "card-lover"]
# When a character speaks. Each is something that both players see.
Cue = Literal["greeting", "favor", "raid", "exonerate", "innocent", "won", "lost"]
# What a feat counts, at the end of a game that was won.
Counted = Literal[
    "rounds", "raids", "suspects", "innocents", "cards", "brews", "favors", "favored-villagers"
]
Strength = Annotated[float, Field(ge=0, le=STRONGEST)]


class Character(Model):
    name: Name
    summary: Summary = ""
    side: Side
    deck: Id
    style: StyleName = "plain"
    remarks: dict[Cue, Summary] = Field(default_factory=dict)


class Feat(Model):
    name: Name
    count: Counted
    at_least: Annotated[Whole, Field(ge=1, le=99)] | None = None
    at_most: Annotated[Whole, Field(ge=0, le=99)] | None = None

    @model_validator(mode="after")
    def _has_one_bound(self) -> Self:
        if (self.at_least is None) == (self.at_most is None):
            raise ValueError(_("needs one of: {keys}").format(keys="at_least, at_most"))
        return self


class MapSpot(Model):
    x: Annotated[Whole, Field(ge=30, le=MAP_SIZE[0] - 30)]
    y: Annotated[Whole, Field(ge=30, le=MAP_SIZE[1] - 30)]


class Chapter(Model):
    name: Name
    summary: Summary = ""
    spot: MapSpot
    opponent: Id
    strength: Strength = 2
    before: Passage
    after: Passage
    feat: Feat | None = None
    rules: ScenarioRules = Field(default_factory=ScenarioRules)


class Campaign(Model):
    name: Name
    summary: Summary = ""
    side: Side  # the player's
    deck: Id  # that the player begins with
    rewards: tuple[Id, ...] = Field(default=(), max_length=60)
    chapters: dict[Id, Chapter] = Field(min_length=1, max_length=20)
