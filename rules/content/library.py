"""All the cards, villagers, decks and scenarios that a game can be set up from."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, reduce
from pathlib import Path

from rules.base.files import BadInput, Document, unknown
from rules.base.language import _
from rules.base.terms import HOUSE_RULES, SEATS, VILLAGERS, Seat
from rules.base.typed_files import read_yaml
from rules.content.legality import deck_faults, start_faults
from rules.content.packs import Pack, listing, read_pack, yaml_files
from rules.content.reading import BASE_KINDS, Content, read_content
from rules.content.scenarios import Deck, Handicap, Scenario, Villager
from rules.content.setup import Setup

# An installed package holds its data; a checkout keeps it one folder up.
_PACKAGE = Path(__file__).resolve().parents[1]
DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent / "data"

# A ready-made deck's id, how many there are of each card, or a deck read from a file.
DeckChoice = str | Mapping[str, int] | Deck


@dataclass(frozen=True)
class Library(Content):
    def ready_made(self, side: Seat) -> dict[str, Deck]:
        """The decks that a player may pick in place of a scenario's own."""
        return {
            deck_id: deck
            for deck_id, deck in self.decks.items()
            if deck.side == side and not any(deck_faults(deck.cards, side, self.cards))
        }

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
        return self.setup_of(scenario_id, self.scenarios[scenario_id], house_rules, decks, handicap)

    def setup_of(
        self,
        scenario_id: str,
        scenario: Scenario,
        house_rules: Iterable[str] = (),
        decks: Mapping[Seat, DeckChoice] | None = None,
        handicap: tuple[Seat, int] | None = None,
    ) -> Setup:
        """For a scenario that need not be one of the library's, such as a chapter's."""
        switches = set(house_rules)
        for switch in sorted(switches.difference(HOUSE_RULES)):
            raise BadInput(f"house_rules: {unknown(switch, HOUSE_RULES)}")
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
    documents = {kind: read_yaml(folder / f"{kind}.yaml") for kind in BASE_KINDS}
    library = Library().joined(read_content(documents, Content()))
    for villager in VILLAGERS:
        if villager not in library.villagers:
            raise documents["villagers"].fault((villager,), _("is missing"))
    return library


@cache
def base_library() -> Library:
    return load_library(DATA)


@cache
def bundled_packs() -> tuple[Pack, ...]:
    """Each may use those before it, in the order of their folders' names."""
    packs: list[Pack] = []
    known = base_library()
    for folder in listing(DATA / "packs"):
        packs.append(read_pack(folder, yaml_files(folder), known))
        known = known.joined(packs[-1].content)
    return tuple(packs)


@cache
def stock_library() -> Library:
    """All that comes with the game: the base set and the bundled packs."""
    return reduce(Library.joined, (pack.content for pack in bundled_packs()), base_library())
