"""All the cards, villagers, decks and scenarios that a game can be set up from."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from rules.content.cards import Card
from rules.content.legality import deck_faults, start_faults
from rules.content.model import Id
from rules.content.scenarios import Deck, Handicap, Scenario, Villager
from rules.content.setup import Setup, fault_in_card
from rules.files import BadInput, Document, read_yaml, unknown
from rules.terms import HOUSE_RULES, SEATS, VILLAGERS, Seat
from rules.text.language import _

# An installed package holds its data; a checkout keeps it one folder up.
_PACKAGE = Path(__file__).resolve().parents[1]
DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent / "data"

# A ready-made deck's id, how many there are of each card, or a deck read from a file.
DeckChoice = str | Mapping[str, int] | Deck


@dataclass(frozen=True)
class Library:
    cards: dict[str, Card]
    villagers: dict[str, Villager]
    decks: dict[str, Deck]
    scenarios: dict[str, Scenario]

    def setup(
        self,
        scenario_id: str,
        house_rules: Iterable[str] = (),
        *,
        decks: Mapping[Seat, DeckChoice] | None = None,
        handicap: tuple[Seat, int] | None = None,
    ) -> Setup:
        if scenario_id not in self.scenarios:
            raise BadInput(f"scenario: {unknown(scenario_id, self.scenarios)}")
        switches = set(house_rules)
        for switch in sorted(switches.difference(HOUSE_RULES)):
            raise BadInput(f"house_rules: {unknown(switch, HOUSE_RULES)}")
        scenario = self.scenarios[scenario_id]
        dealt = {seat: self.decks[getattr(scenario.decks, seat)] for seat in SEATS}
        built = {
            seat: self._built_deck(seat, choice, scenario)
            for seat, choice in (decks or {}).items()
            if seat not in SEATS or choice != getattr(scenario.decks, seat)
        }
        standing_in: dict[str, str] = dict(scenario.villagers.items())
        return Setup(
            scenario_id=scenario_id,
            scenario=scenario,
            house_rules=tuple(switch for switch in HOUSE_RULES if switch in switches),
            villagers={spot: self._villager(standing_in.get(spot, spot)) for spot in VILLAGERS},
            cards=self.cards,
            decks=dealt | built,
            built=tuple(seat for seat in SEATS if seat in built),
            handicap=None if handicap is None else _handicap(handicap),
        )

    def faults_for(self, scenario: Scenario, deck: Deck) -> list[str]:
        """Why a player may not bring this deck to this scenario."""
        faults = (
            *deck_faults(deck.cards, deck.side, self.cards),
            *start_faults(deck.cards, deck.side, self.cards, scenario.start),
        )
        return [fault.text for fault in faults]

    def _built_deck(self, seat: Seat, choice: DeckChoice, scenario: Scenario) -> Deck:
        if seat not in SEATS:
            raise BadInput(f"decks: {unknown(str(seat), SEATS)}")
        place = f"decks.{seat}"
        if isinstance(choice, str):
            if choice not in self.decks:
                raise BadInput(f"{place}: {unknown(choice, self.decks)}")
            choice = self.decks[choice]
        elif not isinstance(choice, Deck):
            choice = Document({"name": seat, "side": seat, "cards": choice}, place).as_a(Deck)
        if choice.side != seat:
            raise BadInput(f"{place}: {_('is a deck for the other side')}")
        if faults := self.faults_for(scenario, choice):
            raise BadInput("\n".join(f"{place}: {fault}" for fault in faults))
        return choice

    def _villager(self, villager_id: str) -> Villager:
        villager = self.villagers[villager_id]
        return villager.model_copy(update={"picture": villager.picture or villager_id})


def _handicap(pair: object) -> Handicap:
    if not isinstance(pair, tuple | list) or len(pair) != 2:
        raise BadInput(_("handicap: must be a side and a level"))
    return Document({"side": pair[0], "level": pair[1]}, "handicap").as_a(Handicap)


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
