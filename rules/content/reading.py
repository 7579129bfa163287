"""Reading the files of content, and checking them against each other."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Final, Literal, Self, get_args

from rules.base.files import Document, KeyPath, unknown
from rules.base.language import _
from rules.base.terms import ROW_OF, SEATS, SLOTS_IN_ROW, SUPPLY, TOKENS, Seat
from rules.content.campaigns import Campaign, Chapter, Character
from rules.content.cards import Card
from rules.content.legality import deck_faults, start_faults
from rules.content.model import Id
from rules.content.scenarios import Deck, Scenario, ScenarioDecks, Start, Villager
from rules.content.setup import fault_in_card

Kind = Literal["cards", "villagers", "decks", "scenarios", "characters", "campaigns"]
KINDS: Final[tuple[Kind, ...]] = get_args(Kind)
BASE_KINDS: Final = KINDS[:4]  # those that the base set has
Faults = Iterator[tuple[KeyPath, str]]

MOST_OF_A_KIND: Final = 600  # a save holds every card, and must stay within its own limit
LARGEST_DECK: Final = 200


@dataclass(frozen=True)
class Content:
    cards: dict[str, Card] = field(default_factory=dict)
    villagers: dict[str, Villager] = field(default_factory=dict)
    decks: dict[str, Deck] = field(default_factory=dict)
    scenarios: dict[str, Scenario] = field(default_factory=dict)
    characters: dict[str, Character] = field(default_factory=dict)
    campaigns: dict[str, Campaign] = field(default_factory=dict)

    @property
    def chapters(self) -> dict[str, Chapter]:
        """Of all the campaigns."""
        return {key: it for each in self.campaigns.values() for key, it in each.chapters.items()}

    def joined(self, other: "Content") -> Self:
        return replace(self, **{it: getattr(self, it) | getattr(other, it) for it in KINDS})


def read_content(documents: Mapping[Kind, Document], known: Content) -> Content:
    """What the documents hold. They may refer to each other, and to what is `known`."""

    def document(kind: Kind) -> Document:
        return documents.get(kind) or Document({})

    own = Content(
        document("cards").as_a(dict[Id, Card]),
        document("villagers").as_a(dict[Id, Villager]),
        document("decks").as_a(dict[Id, Deck]),
        document("scenarios").as_a(dict[Id, Scenario]),
        document("characters").as_a(dict[Id, Character]),
        document("campaigns").as_a(dict[Id, Campaign]),
    )
    whole = known.joined(own)
    for place, problem in _deck_faults(own, whole):
        raise document("decks").fault(place, problem)
    for scenario_id, scenario in own.scenarios.items():
        for place, problem in _scenario_faults(scenario, whole):
            raise document("scenarios").fault((scenario_id, *place), problem)
    for character_id, character in own.characters.items():
        if problem := _unfit_deck(character.deck, character.side, whole):
            raise document("characters").fault((character_id, "deck"), problem)
    for campaign_id, campaign in own.campaigns.items():
        for place, problem in _campaign_faults(campaign, whole):
            raise document("campaigns").fault((campaign_id, *place), problem)
    return own


def chapter_scenario(campaign: Campaign, chapter: Chapter, content: Content) -> Scenario:
    """With the deck that the player begins the campaign with."""
    opponent = content.characters[chapter.opponent]
    decks = ScenarioDecks(**{campaign.side: campaign.deck, opponent.side: opponent.deck})
    return Scenario(**dict(chapter.rules), name=chapter.name, summary=chapter.summary, decks=decks)


def dealt_out(campaign: Campaign) -> set[str]:
    """The player's cards that some chapter starts with in play."""
    starts = (chapter.rules.start for chapter in campaign.chapters.values())
    return {card for start in starts for card in start.cards_of(campaign.side)}


def refuse_clashes(documents: Mapping[Kind, Document], own: Content, known: Content) -> None:
    """New content may only add to what is known, never change it."""
    for kind, document in documents.items():
        added, taken = getattr(own, kind), getattr(known, kind)
        for entry in added:
            if entry in taken:
                raise document.fault((entry,), _("this id is already taken"))
        if len(added) + len(taken) > MOST_OF_A_KIND:
            problem = _("adds too many; the limit is {limit}, over all packs")
            raise document.fault((), problem.format(limit=MOST_OF_A_KIND))
    chapters = {*known.chapters, *known.scenarios, *own.scenarios}  # a save names any by its id
    for campaign_id, campaign in own.campaigns.items():
        for chapter in campaign.chapters:
            if chapter in chapters:
                place = (campaign_id, "chapters", chapter)
                raise documents["campaigns"].fault(place, _("this id is already taken"))
            chapters.add(chapter)
    names = {card.name.casefold() for card in known.cards.values()}
    for card_id, card in own.cards.items():
        if card.name.casefold() in names:
            raise documents["cards"].fault((card_id, "name"), _("another card has this name"))
        names.add(card.name.casefold())


def _deck_faults(own: Content, whole: Content) -> Faults:
    # A scenario's own decks may be of any make, as the starter decks are.
    dealt = {getattr(each.decks, seat) for each in whole.scenarios.values() for seat in SEATS}
    for deck_id, deck in own.decks.items():
        for card in deck.cards:
            if problem := fault_in_card(whole.cards, card, deck.side):
                yield (deck_id, "cards", card), problem
        if deck.size > LARGEST_DECK:
            problem = _("has too many cards; the limit is {limit}")
            yield (deck_id, "cards"), problem.format(limit=LARGEST_DECK)
        if deck_id not in dealt and (faults := [*deck_faults(deck.cards, deck.side, whole.cards)]):
            yield (deck_id, "cards"), " ".join(fault.text for fault in faults)


def _unfit_deck(deck_id: str, side: Seat, whole: Content) -> str:
    decks = [key for key, deck in whole.decks.items() if deck.side == side]
    return "" if deck_id in decks else unknown(deck_id, decks)


def _campaign_faults(campaign: Campaign, whole: Content) -> Faults:
    """Only the first is to be trusted."""
    if problem := _unfit_deck(campaign.deck, campaign.side, whole):
        yield ("deck",), problem
    for at, card in enumerate(campaign.rewards):
        if fault := fault_in_card(whole.cards, card, campaign.side):
            yield ("rewards", at), fault
        if card in campaign.rewards[:at] or card in whole.decks[campaign.deck].cards:
            words = _("{card} is in the deck, or among the rewards, already")
            yield ("rewards", at), words.format(card=card)
    opponents = [key for key, it in whole.characters.items() if it.side != campaign.side]
    for chapter_id, chapter in campaign.chapters.items():
        here = ("chapters", chapter_id)
        if chapter.opponent not in opponents:
            yield (*here, "opponent"), unknown(chapter.opponent, opponents)
        for place, problem in _scenario_faults(chapter_scenario(campaign, chapter, whole), whole):
            yield (*here, "rules", *(("start",) if place[0] == "decks" else place)), problem


def _scenario_faults(scenario: Scenario, whole: Content) -> Faults:
    """Only the first is to be trusted: each check counts on those before it."""
    for spot, villager in scenario.villagers.items():
        if villager not in whole.villagers:
            yield ("villagers", spot), unknown(villager, whole.villagers)
    for place, problem in _start_faults(scenario.start, whole.cards):
        yield ("start", *place), problem
    for spot in scenario.twists.dead if scenario.twists else ():
        if spot in scenario.start.villagers:
            yield ("start", "villagers", spot), _("a dead villager can hold nothing")
    for seat in SEATS:
        deck_id = getattr(scenario.decks, seat)
        if problem := _unfit_deck(deck_id, seat, whole):
            yield ("decks", seat), problem
        for fault in start_faults(whole.decks[deck_id].cards, seat, whole.cards, scenario.start):
            yield ("decks", seat), fault.text


def _start_faults(start: Start, cards: dict[str, Card]) -> Faults:
    for seat in SEATS:
        rows: Counter[str] = Counter()
        for at, card in enumerate(start.player(seat).in_play):
            if problem := fault_in_card(cards, card, seat):
                yield (seat, "in_play", at), problem
            rows[kind := cards[card].type] += 1
            if kind not in ROW_OF or rows[kind] > SLOTS_IN_ROW:
                yield (seat, "in_play", at), _("there is no slot for {card}").format(card=card)
    for spot, entry in start.villagers.items():
        investigations = [card for card in cards if cards[card].type == "investigation"]
        if entry.investigation and entry.investigation not in investigations:
            yield ("villagers", spot, "investigation"), unknown(entry.investigation, investigations)
    for token in TOKENS:
        placed = sum(getattr(entry, token) for entry in start.villagers.values())
        if placed > SUPPLY[token]:
            problem = _("{token}: {placed} are placed, but the supply has only {most}")
            yield ("villagers",), problem.format(token=token, placed=placed, most=SUPPLY[token])
