"""Shuffling and dealing (1.3, 1.4), with a scenario's start and a handicap."""

from functools import lru_cache

from rules.base.chance import SEEDS, shuffled
from rules.base.terms import OWN_TOKEN, SUPPLY, VILLAGERS, Row, Seat
from rules.content.scenarios import HeadStart, VillagerStart
from rules.content.setup import Setup
from rules.core.handbook import Handbook, handbook_of
from rules.core.pieces import without
from rules.core.position import (
    BrewEntry,
    HunterEntry,
    LocationEntry,
    PlayerEntry,
    Position,
    VillagerEntry,
    WitchEntry,
)


def opening(setup: Setup, seed: int) -> Position:
    table = _undealt(handbook_of(setup))
    suspects, seed = shuffled(VILLAGERS, seed % SEEDS)
    while suspects[0] in _dead(setup):  # taking the next card instead would put the dead on top
        suspects, seed = shuffled(VILLAGERS, seed)
    witch, seed = _deal(table.witch, seed)
    hunter, seed = _deal(table.hunter, seed)
    dealt = {"witch_is": suspects[0], "suspects": suspects[1:], "witch": witch, "hunter": hunter}
    return table.model_copy(update=dealt | {"seed": seed})


def _deal(player: PlayerEntry, seed: int) -> tuple[PlayerEntry, int]:
    cards, seed = shuffled(player.hand + player.deck, seed)
    hand = len(player.hand)
    return player.model_copy(update={"hand": cards[:hand], "deck": cards[hand:]}), seed


@lru_cache(maxsize=4)
def _undealt(handbook: Handbook) -> Position:
    """All that is the same for every seed, with the cards in the order of their lists."""
    setup = handbook.setup
    start = setup.scenario.start

    def row(kind: Row) -> tuple[str, ...]:
        in_play = start.witch.in_play + start.hunter.in_play
        return tuple(card for card in in_play if setup.cards[card].type == kind)

    return Position(
        scenario=setup.scenario_id,
        house_rules=setup.house_rules,
        turn=start.turn,
        witch_is=VILLAGERS[0],
        villagers=_village(setup),
        witch=WitchEntry(
            **dict(_player(setup, "witch")),
            brews=tuple(BrewEntry(card=card) for card in row("brew")),
            familiars=row("familiar"),
            enchantments=row("enchantment"),
        ),
        hunter=HunterEntry(
            **dict(_player(setup, "hunter")),
            evidence=start.evidence,
            locations=tuple(LocationEntry(card=card) for card in row("location")),
            allies=row("ally"),
        ),
    )


def _head_start(setup: Setup, seat: Seat) -> HeadStart:
    handicap = setup.handicap
    return handicap.head_start if handicap and handicap.side == seat else HeadStart(0, 0, 0)


def _player(setup: Setup, seat: Seat) -> PlayerEntry:
    start, extra = setup.scenario.start, _head_start(setup, seat)
    cards = setup.decks[seat].spread()
    for card in start.cards_of(seat):
        cards = without(cards, card)
    hand = start.player(seat).hand + extra.cards
    influence = start.player(seat).influence + extra.influence
    return PlayerEntry(influence=influence, hand=cards[:hand], deck=cards[hand:])


def _village(setup: Setup) -> dict[str, VillagerEntry | None]:
    given: dict[str, VillagerStart] = dict(setup.scenario.start.villagers.items())
    if setup.handicap and (each := head_start_tokens(setup)):
        token = OWN_TOKEN[setup.handicap.side]
        for spot in VILLAGERS:
            entry = given.get(spot) or VillagerStart()
            given[spot] = entry.model_copy(update={token: getattr(entry, token) + each})
    graves = dict.fromkeys(_dead(setup), VillagerEntry(dead=True))
    return {**{spot: VillagerEntry(**dict(entry)) for spot, entry in given.items()}, **graves}


def _dead(setup: Setup) -> tuple[str, ...]:
    return setup.scenario.twists.dead if setup.scenario.twists else ()


def head_start_tokens(setup: Setup) -> int:
    """How many tokens the handicap puts on each villager: fewer if the supply is short."""
    if not setup.handicap:
        return 0
    token = OWN_TOKEN[setup.handicap.side]
    placed: int = sum(getattr(entry, token) for entry in setup.scenario.start.villagers.values())
    return min(setup.handicap.head_start.tokens, max(0, SUPPLY[token] - placed) // len(VILLAGERS))
