"""The choices that make a new game's setup."""

from dataclasses import dataclass, field

from roanoke_gui.screens.decks.choices import DeckChoices, DeckKey, read_choices
from roanoke_gui.storage import content
from roanoke_gui.storage.last_choices import Choices
from rules.base.language import _
from rules.base.terms import HouseRule, Seat
from rules.content.library import DeckChoice
from rules.content.scenarios import Scenario
from rules.content.setup import Setup
from rules.text.nouns import say, seat_name


def _name_of(key: DeckKey) -> str:
    return key if isinstance(key, str) else key.name


@dataclass
class GamePlan:
    wanted: str  # the scenario
    house_rules: set[HouseRule] = field(default_factory=set)
    favoured: Seat | None = None  # who gets the head start
    level: int = 1
    picks: dict[Seat, DeckKey] = field(default_factory=dict)  # in place of the scenario's decks
    rack: DeckChoices = field(default_factory=lambda: DeckChoices({}, []))

    @classmethod
    def of(cls, choices: Choices) -> "GamePlan":
        """A deck that has gone since, or that could not be played now, is not picked again."""
        plan = cls(choices.scenario, set(choices.house_rules), choices.favoured, choices.head_start)
        if choices.decks:
            plan.read_again()
        for key, deck in plan.rack.decks.items():
            wanted = choices.decks.get(deck.side) == _name_of(key)
            if wanted and not content.library().faults_for(plan.scenario, deck):
                plan.picks[deck.side] = key
        return plan

    def pick_names(self) -> dict[Seat, str]:
        return {side: _name_of(key) for side, key in self.picks.items()}

    @property
    def scenario_id(self) -> str:
        """The wanted one may have gone, with its pack."""
        return self.wanted if self.wanted in content.library().scenarios else "standard"

    @property
    def scenario(self) -> Scenario:
        return content.library().scenarios[self.scenario_id]

    def pick(self, side: Seat, key: DeckKey | None) -> None:
        self.picks.pop(side, None)
        if key:
            self.picks[side] = key
        self.read_again()

    def read_again(self) -> None:
        """After decks or packs may have changed. What has gone is no longer chosen."""
        self.rack = read_choices()
        self.picks = {side: key for side, key in self.picks.items() if key in self.rack.decks}

    def obstacle(self) -> str:
        """Why the game cannot start; empty if it can."""
        for side, key in self.picks.items():
            if faults := content.library().faults_for(self.scenario, self.rack.decks[key]):
                words = _("{who}’s deck cannot be played. {reason}")
                return say(words, who=seat_name(side), reason=faults[0])
        return ""

    def open_setup(self) -> Setup:
        """What both players may know of it. It can be made even if the game cannot start."""
        return self._setup({}) if self.obstacle() else self.setup().known_to("onlooker")

    def setup(self) -> Setup:
        return self._setup({side: self.rack.decks[key] for side, key in self.picks.items()})

    def _setup(self, decks: dict[Seat, DeckChoice]) -> Setup:
        handicap = (self.favoured, self.level) if self.favoured else None
        library = content.library()
        return library.setup(self.scenario_id, self.house_rules, decks=decks, handicap=handicap)
