"""The game that a chapter is, and how strongly its opponent plays."""

from typing import Final, Literal

from rules.base.terms import OPPONENT
from rules.content.campaigns import STRONGEST, Campaign, Chapter
from rules.content.library import Library
from rules.content.reading import chapter_scenario
from rules.content.scenarios import Deck
from rules.content.setup import Setup

Difficulty = Literal["easier", "normal", "harder"]

_SHIFTS: Final[dict[Difficulty, float]] = {"easier": -1, "normal": 0, "harder": +1}


def chapter_setup(library: Library, campaign: Campaign, chapter_id: str, deck: Deck) -> Setup:
    """The player's deck counts as a built one, so the opponent does not know its list."""
    scenario = chapter_scenario(campaign, campaign.chapters[chapter_id], library)
    setup = library.setup_of(chapter_id, scenario)
    decks = {campaign.side: deck, OPPONENT[campaign.side]: setup.decks[OPPONENT[campaign.side]]}
    return Setup(**{**dict(setup), "decks": decks, "built": (campaign.side,)})


def strength_at(chapter: Chapter, difficulty: Difficulty) -> float:
    return min(STRONGEST, max(0.0, chapter.strength + _SHIFTS[difficulty]))
