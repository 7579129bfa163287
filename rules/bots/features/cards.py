"""Cards as the learned value sees them: by what their effects yield, and never by id."""

from functools import lru_cache
from typing import Final, NamedTuple

from rules.base.terms import CARD_TYPES, OPPONENT, OWN_TOKEN, SEATS, TYPES_OF, Seat
from rules.bots.yields import RATES, RESOURCES, most_of, usual_of
from rules.content.cards import Card
from rules.content.effects import Effects, flattened, touched
from rules.core.state import State

Amounts = list[float]

# Of each resource, about as much as one pawn gives.
_UNITS: Final = {
    "influence": 4.0, "cards": 2.0, "tokens": 3.0, "removal": 3.0, "evidence": 1.5,
    "disruption": 1.0,
}  # fmt: skip
_INFLUENCE: Final = RESOURCES.index("influence")
_TOKENS: Final = RESOURCES.index("tokens")
_FEW: Final = len(RESOURCES)
_MOST: Final = 3.0  # in units; a pack's cards may go far beyond what was trained on
_SLOWEST: Final = 3  # a brew that lacks more secrets counts as lacking so many

PLACES: Final = 3 + _SLOWEST
TOO_DEAR, AFFORDABLE, READY = range(3)  # each later place is one step further from being ready


def _yields(effects: Effects, owner: Seat) -> Amounts:
    """The `RESOURCES`, and then what else they can do."""
    return [
        *[max(-_MOST, min(_MOST, usual_of(it, effects, owner) / _UNITS[it])) for it in RESOURCES],
        min(most_of(OWN_TOKEN[owner], effects, owner), 9) / 6,
        min(most_of(OWN_TOKEN[OPPONENT[owner]], effects, owner), 4) / 3,
        *[min(most_of(it, effects, owner), 1) for it in ("favors", "evictions")],
        "play" in touched(effects),
        any(effect.needs_villager for effect in flattened(effects)),
    ]


def _times(amounts: Amounts, factor: float) -> Amounts:
    return [it * factor for it in amounts]


def _added(first: Amounts, second: Amounts) -> Amounts:
    return [a + b for a, b in zip(first, second, strict=True)]


class Profile(NamedTuple):
    """What a card gives."""

    on_use: Amounts
    empowered: Amounts
    each_turn: Amounts  # without being used


@lru_cache(maxsize=1024)
def profile_of(card: Card) -> Profile:
    side = card.side
    each_turn = _yields(card.upkeep, side)
    each_turn[_INFLUENCE] -= min(_MOST, card.upkeep_cost / _UNITS["influence"])
    if whenever := card.whenever:
        times = sum([RATES[it].usual for it in whenever.after if it in RATES])
        each_turn = _added(each_turn, _times(_yields(whenever.effect, side), times))
    if standing := card.standing:
        clues = standing.raid_clues * (1 if side == "witch" else -1) * RATES["raid"].usual
        saved = standing.opponent_costs - standing.own_costs  # on about one card a turn
        each_turn[_INFLUENCE] += saved / _UNITS["influence"]
        each_turn[_TOKENS] += clues / _UNITS["tokens"]
    empowered = _yields(card.empower.effect if card.empower else (), side)
    if empower := card.empower:
        price = empower.pay.influence + empower.pay.cards
        empowered[_INFLUENCE] -= min(_MOST, price / _UNITS["influence"])
    return Profile(_yields(card.effect + card.activated, side), empowered, each_turn)


def _in_hand(card: Card, affordable: bool) -> Amounts:
    on_use, empowered, each_turn = profile_of(card)
    if max(*on_use[:_FEW], *empowered[:_FEW], *each_turn[:_FEW]) <= 0:
        # It need never be played, so holding it does no harm.
        on_use, empowered, each_turn = ([max(0.0, it) for it in each] for each in profile_of(card))
    lasts = card.type not in ("event", "charm", "brew") and not card.activated
    at_once = _times(on_use, not lasts)
    lasting = _added(_added(each_turn, _times(on_use, lasts)), _times(empowered, 0.5))
    either = [*_added(at_once, lasting)[:_FEW], 1.0]
    cost = min(card.cost, 8)
    return [
        *at_once, *lasting, *_times(at_once, affordable),
        *[it * (kind == card.type) for kind in TYPES_OF[card.side] for it in either],
        cost / 3, cost >= 3, min(card.charge, 6) / 3, affordable, affordable and lasts,
    ]  # fmt: skip


def _in_play(card: Card, waiting: int) -> Amounts:
    on_use, empowered, each_turn = profile_of(card)
    kind, standing = card.type, card.standing
    return [
        *[it * (card.side == seat) for seat in SEATS for it in each_turn],
        *[it * (kind == row) for row in ("location", "familiar", "brew") for it in on_use],
        *_times(on_use[:_FEW], kind == "location" and not waiting), *empowered[:_FEW],
        *_times(on_use, (kind == "brew") / (1 + waiting * waiting)),
        *_times(on_use[:_FEW], kind == "enchantment"),
        *[it * (card.visitor == seat) for seat in SEATS for it in on_use[:_FEW]],
        *[kind == it for it in CARD_TYPES if it not in ("event", "charm")],
        card.visitor == "witch", kind == "brew" and not waiting, (kind == "brew") * waiting / 2,
        min(card.upkeep_cost, 4) / 2, min(card.lift_cost, 6) / 3,
        *[bool(standing and card.side == seat and not standing.raid_clues) for seat in SEATS],
    ]  # fmt: skip


def card_amounts(card: Card | None, place: int) -> Amounts:
    """None is a face-down card in hand: one that has been drawn only in thought."""
    some = card or Card.model_construct(type="event", cost=0, name="")  # gives the lengths
    held, played = _in_hand(some, place == AFFORDABLE), _in_play(some, max(0, place - READY))
    in_hand, in_play = bool(card) and place < READY, bool(card) and place >= READY
    return [card is None, *_times(held, in_hand), *_times(played, in_play)]


def places_in_hand(state: State, hand: tuple[str, ...], budget: int) -> list[tuple[str, int]]:
    cards = state.setup.cards
    return [(it, AFFORDABLE if cards[it].cost <= budget else TOO_DEAR) for it in hand]


def places_in_play(state: State, hunting: bool) -> list[tuple[str, int]]:
    """A used location counts as such only while he is `hunting`, with a pawn left."""
    places = [(card, READY) for card in state.investigations.values()]
    for row in state.rows.values():
        for held in row:
            waiting = state.setup.cards[held.card].charge - held.secrets + (held.used and hunting)
            places.append((held.card, READY + min(waiting, _SLOWEST)))
    return places
