"""A position: the table in the action phase of some turn, as plain data."""

from collections.abc import Iterator
from typing import Annotated, Any, Final

from pydantic import Field

from rules.base.files import KeyPath, unknown
from rules.base.language import _
from rules.base.terms import (
    EVIDENCE_SUPPLY,
    INNOCENTS_TO_LOSE,
    MOST_EXTRA_PAWNS,
    PAWNS,
    SEATS,
    SIDE_OF,
    SLOTS_IN_ROW,
    SUPPLY,
    SUSPECTS_TO_WIN,
    TOKENS,
    VILLAGERS,
    CardType,
    HouseRule,
    Pawn,
    Seat,
    seat_of_turn,
)
from rules.content.effects import Until
from rules.content.model import Model, Whole
from rules.content.setup import Setup, fault_in_card

LARGEST_NUMBER: Final = 1_000_000
LARGEST_PILE: Final = 500

Amount = Annotated[Whole, Field(ge=0, le=LARGEST_NUMBER)]
Pile = Annotated[tuple[str, ...], Field(max_length=LARGEST_PILE)]
Faults = Iterator[tuple[KeyPath, str]]


class VillagerEntry(Model):
    clues: Amount = 0
    secrets: Amount = 0
    favors: Amount = 0
    dead: bool = False
    pawn: Pawn | None = None
    investigation: str | None = None


_BARE: Final = VillagerEntry.model_construct()


class LocationEntry(Model):
    card: str
    used: bool = False


class BrewEntry(Model):
    card: str
    secrets: Amount = 0


class PlayerEntry(Model):
    influence: Amount = 0
    hand: Pile = ()
    deck: Pile = ()
    discard: Pile = ()


class HunterEntry(PlayerEntry):
    evidence: Annotated[Whole, Field(ge=0, le=EVIDENCE_SUPPLY)] = 0
    cleared: Pile = ()
    locations: tuple[LocationEntry, ...] = Field(default=(), max_length=SLOTS_IN_ROW)
    allies: tuple[str, ...] = Field(default=(), max_length=SLOTS_IN_ROW)


class WitchEntry(PlayerEntry):
    brews: tuple[BrewEntry, ...] = Field(default=(), max_length=SLOTS_IN_ROW)
    familiars: tuple[str, ...] = Field(default=(), max_length=SLOTS_IN_ROW)
    enchantments: tuple[str, ...] = Field(default=(), max_length=SLOTS_IN_ROW)


class LastingEntry(Model):
    owner: Seat
    card: str | None = None
    villager: str | None = None
    effect: Until


class Position(Model):
    scenario: str = "standard"
    house_rules: tuple[HouseRule, ...] = ()
    seed: Whole = 0
    turn: Annotated[Whole, Field(ge=1, le=LARGEST_NUMBER)] = 3
    pawns: Amount | None = None
    familiar_pawn: bool | None = None
    ritual_barred: bool = False
    witch_is: str
    suspects: Pile = ()  # those left out follow in table order
    villagers: dict[str, VillagerEntry | None] = Field(default_factory=dict)
    hunter: HunterEntry = Field(default_factory=HunterEntry)
    witch: WitchEntry = Field(default_factory=WitchEntry)
    extra_pawns: Annotated[Whole, Field(ge=0, le=MOST_EXTRA_PAWNS)] = 0  # given in this turn
    lasting: tuple[LastingEntry, ...] = Field(default=(), max_length=LARGEST_PILE)

    def villager(self, villager: str) -> VillagerEntry:
        return self.villagers.get(villager) or _BARE

    def as_data(self) -> dict[str, Any]:
        return self.model_dump(mode="json")


def faults(position: Position, setup: Setup) -> Faults:
    """Each reason why a table like this cannot be, with its place."""
    yield from _suspect_faults(position)
    yield from _village_faults(position)
    yield from _card_faults(position, setup)
    mover = seat_of_turn(position.turn)
    yield from _lasting_faults(position, setup)
    if (position.pawns or 0) > (most := PAWNS[mover] + position.extra_pawns):
        yield ("pawns",), _("the player to move has only {most}").format(most=most)
    if position.familiar_pawn and (mover == "hunter" or position.turn == 1):
        yield ("familiar_pawn",), _("only the witch has one, and not on turn 1")


def _lasting_faults(position: Position, setup: Setup) -> Faults:
    for at, entry in enumerate(position.lasting):
        if entry.card is not None:
            if fault := fault_in_card(setup.cards, entry.card, entry.owner):
                yield ("lasting", at, "card"), fault
        elif entry.villager is None:
            yield ("lasting", at), _("needs one of: {keys}").format(keys="card, villager")
        if entry.villager not in (None, *VILLAGERS):
            yield ("lasting", at, "villager"), unknown(str(entry.villager), VILLAGERS)


def _suspect_faults(position: Position) -> Faults:
    cleared = position.hunter.cleared
    suspects: list[tuple[KeyPath, str]] = [(("witch_is",), position.witch_is)]
    suspects += [(("hunter", "cleared", at), each) for at, each in enumerate(cleared)]
    suspects += [(("suspects", at), each) for at, each in enumerate(position.suspects)]
    seen = set()
    for place, villager in suspects:
        if villager not in VILLAGERS:
            yield place, unknown(villager, VILLAGERS)
        elif villager in seen:
            problem = _("{villager} is named twice among witch_is, cleared and suspects")
            yield place, problem.format(villager=villager)
        seen.add(villager)
    if len(cleared) >= SUSPECTS_TO_WIN:
        yield ("hunter", "cleared"), _("with 8 suspects cleared, the game is already won")


def _village_faults(position: Position) -> Faults:
    for villager in position.villagers:
        entry, place = position.villager(villager), ("villagers", villager)
        if villager not in VILLAGERS:
            yield place, unknown(villager, VILLAGERS)
        elif entry.dead and villager == position.witch_is:
            yield place, _("the witch cannot be dead")
        elif entry.dead and entry != VillagerEntry(dead=True):
            yield place, _("a dead villager can hold nothing")
    entries = [position.villager(villager) for villager in VILLAGERS]
    if sum(entry.dead for entry in entries) >= INNOCENTS_TO_LOSE:
        yield ("villagers",), _("with 3 innocents dead, the game is already won")
    for token in TOKENS:
        placed = sum(getattr(entry, token) for entry in entries)
        if token == "secrets":
            placed += sum(brew.secrets for brew in position.witch.brews)
        if placed > SUPPLY[token]:
            problem = _("{token}: {placed} are placed, but the supply has only {most}")
            yield ("villagers",), problem.format(token=token, placed=placed, most=SUPPLY[token])


def _card_faults(position: Position, setup: Setup) -> Faults:
    for seat in SEATS:
        for pile in ("hand", "deck", "discard"):
            for at, card in enumerate(getattr(getattr(position, seat), pile)):
                if fault := fault_in_card(setup.cards, card, seat):
                    yield (seat, pile, at), fault
    for place, card, kind in _cards_in_play(position):
        if fault := fault_in_card(setup.cards, card, SIDE_OF[kind]):
            yield place, fault
        elif setup.cards[card].type != kind:
            yield place, _("{card} is not of type {type}").format(card=card, type=kind)
    for at, brew in enumerate(position.witch.brews):
        if brew.card in setup.cards and brew.secrets > setup.cards[brew.card].charge:
            yield ("witch", "brews", at, "secrets"), _("is more than the brew's charge")


def _cards_in_play(position: Position) -> Iterator[tuple[KeyPath, str, CardType]]:
    hunter, witch = position.hunter, position.witch
    rows: list[tuple[str, CardType, tuple[str, ...]]] = [
        ("locations", "location", tuple(entry.card for entry in hunter.locations)),
        ("allies", "ally", hunter.allies),
        ("brews", "brew", tuple(entry.card for entry in witch.brews)),
        ("familiars", "familiar", witch.familiars),
        ("enchantments", "enchantment", witch.enchantments),
    ]
    for key, kind, cards in rows:
        for at, card in enumerate(cards):
            yield (SIDE_OF[kind], key, at), card, kind
    for villager in VILLAGERS:
        if (investigation := position.villager(villager).investigation) is not None:
            yield ("villagers", villager, "investigation"), investigation, "investigation"
