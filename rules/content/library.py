"""All the cards, villagers, decks and scenarios that a game can be set up from."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from rules.content.cards import Card
from rules.content.model import Id
from rules.content.scenarios import Deck, Scenario, Villager
from rules.content.setup import Setup, fault_in_card
from rules.files import BadInput, read_yaml, unknown
from rules.terms import HOUSE_RULES, SEATS, VILLAGERS
from rules.text.language import _

# An installed package holds its data; a checkout keeps it one folder up.
_PACKAGE = Path(__file__).resolve().parents[1]
DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent / "data"


@dataclass(frozen=True)
class Library:
    cards: dict[str, Card]
    villagers: dict[str, Villager]
    decks: dict[str, Deck]
    scenarios: dict[str, Scenario]

    def setup(self, scenario_id: str, house_rules: Iterable[str] = ()) -> Setup:
        if scenario_id not in self.scenarios:
            raise BadInput(f"scenario: {unknown(scenario_id, self.scenarios)}")
        switches = set(house_rules)
        for switch in sorted(switches.difference(HOUSE_RULES)):
            raise BadInput(f"house_rules: {unknown(switch, HOUSE_RULES)}")
        scenario = self.scenarios[scenario_id]
        return Setup(
            scenario_id=scenario_id,
            scenario=scenario,
            house_rules=tuple(switch for switch in HOUSE_RULES if switch in switches),
            villagers={villager: self.villagers[villager] for villager in VILLAGERS},
            cards=self.cards,
            decks={seat: self.decks[getattr(scenario.decks, seat)] for seat in SEATS},
        )


def load_library(folder: Path) -> Library:
    """Read and cross-check a folder of data. A mistake is named by file, line, entry and field."""
    cards = read_yaml(folder / "cards.yaml").as_a(dict[Id, Card])

    villager_file = read_yaml(folder / "villagers.yaml")
    villagers = villager_file.as_a(dict[Id, Villager])
    for villager in VILLAGERS:
        if villager not in villagers:
            raise villager_file.fault((villager,), _("is missing"))

    deck_file = read_yaml(folder / "decks.yaml")
    decks = deck_file.as_a(dict[Id, Deck])
    for deck_id, deck in decks.items():
        for card in deck.cards:
            if fault := fault_in_card(cards, card, deck.side):
                raise deck_file.fault((deck_id, "cards", card), fault)

    scenario_file = read_yaml(folder / "scenarios.yaml")
    scenarios = scenario_file.as_a(dict[Id, Scenario])
    for scenario_id, scenario in scenarios.items():
        for seat in SEATS:
            own_decks = [deck_id for deck_id, deck in decks.items() if deck.side == seat]
            if (deck_id := getattr(scenario.decks, seat)) not in own_decks:
                place = (scenario_id, "decks", seat)
                raise scenario_file.fault(place, unknown(deck_id, own_decks))

    return Library(cards, villagers, decks, scenarios)


@cache
def stock_library() -> Library:
    return load_library(DATA)
