"""Cards as the learned value sees them: by what their effects yield, and never by id."""

from functools import lru_cache
from typing import Final

from rules.base.terms import HAND_LIMIT, Seat
from rules.bots.network import Inputs
from rules.bots.yields import RATES, RESOURCES, usual_of
from rules.content.cards import Card
from rules.content.effects import Effects
from rules.content.setup import Setup
from rules.core.blind import UNSEEN
from rules.core.state import State

# Of each resource, about as much as one pawn gives.
_UNITS: Final = {
    "influence": 4.0, "cards": 2.0, "tokens": 3.0, "removal": 3.0, "evidence": 1.5,
    "disruption": 1.0,
}  # fmt: skip
_INFLUENCE: Final = RESOURCES.index("influence")
_TOKENS: Final = RESOURCES.index("tokens")
_MOST: Final = 3.0  # in units; a pack's cards may go far beyond what was trained on
_ONE_ROUND: Final = 0.25  # against a card that stays
_POOLING: Final = 1.5
_PLAYS_IN_TURN: Final = 1.0
_RAIDS_IN_TURN: Final = RATES["raid"].usual


def _resources(effects: Effects, owner: Seat) -> list[float]:
    return [min(_MOST, usual_of(it, effects, owner) / _UNITS[it]) for it in RESOURCES]


def _add(total: list[float], more: list[float], share: float = 1.0) -> None:
    for at in range(len(total)):
        total[at] += more[at] * share


def _keep_best(best: list[float], other: list[float]) -> None:
    for at in range(len(best)):
        if abs(other[at]) > abs(best[at]):
            best[at] = other[at]


def _pooled(yields: list[list[float]]) -> list[float]:
    """What is learnt of one resource then carries over to those that few cards give."""
    return [_POOLING * sum(it) for it in yields]


def _nothing() -> list[float]:
    return [0.0] * len(RESOURCES)


class Profile:
    """What a card gives when it is used, and what it gives in each turn without being used."""

    def __init__(self, card: Card) -> None:
        self.on_use = _resources(card.effect + card.activated, card.side)
        self.each_turn = _resources(card.upkeep, card.side)
        self.each_turn[_INFLUENCE] -= card.upkeep_cost / _UNITS["influence"]
        if whenever := card.whenever:
            times = sum([RATES[it].usual for it in whenever.after if it in RATES])
            _add(self.each_turn, _resources(whenever.effect, card.side), times)
        if standing := card.standing:
            saved = (standing.opponent_costs - standing.own_costs) * _PLAYS_IN_TURN
            clues = standing.raid_clues * (1 if card.side == "witch" else -1) * _RAIDS_IN_TURN
            self.each_turn[_INFLUENCE] += saved / _UNITS["influence"]
            self.each_turn[_TOKENS] += clues / _UNITS["tokens"]
        if empower := card.empower:
            stronger = _resources(empower.effect, card.side)
            price = empower.pay.influence + empower.pay.cards
            stronger[_INFLUENCE] -= price / _UNITS["influence"]
            self.on_use = [(a + b) / 2 for a, b in zip(self.on_use, stronger, strict=True)]
        self.charge: int = card.charge
        self.cost: int = card.cost

        lasts = card.type not in ("event", "charm", "brew") and not card.activated
        lasting = self.each_turn.copy()
        _add(lasting, self.on_use, lasts)
        at_once = _nothing() if lasts else self.on_use.copy()
        at_once[_TOKENS] -= card.charge / _UNITS["tokens"]
        self.in_hand = [*at_once, *lasting, min(card.cost, 8) / 4, float(lasts)]


@lru_cache(maxsize=1024)
def _profile_of(card: Card) -> Profile:
    return Profile(card)


class CardFeatures:
    def __init__(self, setup: Setup, seat: Seat) -> None:
        self._setup = setup
        self._seat = seat
        self._profiles: dict[str, Profile] = {}
        self._unseen: list[float] = []

    def _profile(self, card: str) -> Profile:
        if card not in self._profiles:
            self._profiles[card] = _profile_of(self._setup.cards[card])
        return self._profiles[card]

    def _in_hand(self, card: str) -> list[float]:
        """A face-down card counts as the mean of the deck."""
        if card != UNSEEN:
            return self._profile(card).in_hand
        if not self._unseen:
            deck = [self._profile(it).in_hand for it in self._setup.possible_cards(self._seat)]
            self._unseen = [sum(column) / len(deck) for column in zip(*deck, strict=True)]
        return self._unseen

    def hand(self, cards: tuple[str, ...]) -> Inputs:
        """The seat's own. Cards past the hand limit add nothing, since they will be discarded."""
        total = [0.0] * (2 * len(RESOURCES) + 2)
        for card in cards:
            _add(total, self._in_hand(card), min(1.0, HAND_LIMIT / len(cards)) / 2)
        size = len(cards)
        at_once, lasting = total[: len(RESOURCES)], total[len(RESOURCES) : 2 * len(RESOURCES)]
        return (
            *total, min(size, 2) / 2, min(size, 4) / 4, min(size, HAND_LIMIT) / HAND_LIMIT,
            *_pooled([at_once, lasting]),
        )  # fmt: skip

    def in_play(self, state: State) -> Inputs:
        rows = state.rows
        allies, enchantments, stored = _nothing(), _nothing(), _nothing()
        locations, familiars, visits = _nothing(), _nothing(), _nothing()
        uncharged = 0
        for held in rows["ally"]:
            _add(allies, self._profile(held.card).each_turn)
        for held in rows["enchantment"]:
            _add(enchantments, self._profile(held.card).each_turn)
            _add(stored, self._profile(held.card).on_use, 0.5)  # it takes another pawn
        for it in state.lasting:
            fleeting = _resources((it.effect,), it.owner)
            _add(allies if it.owner == "hunter" else enchantments, fleeting, _ONE_ROUND)
        for held in rows["brew"]:
            brew = self._profile(held.card)
            _add(stored, brew.on_use, 0.6 + 0.4 * (held.secrets / max(1, brew.charge)) ** 2)
            uncharged += brew.charge - held.secrets
        # Of these only one acts at a time, so a second of a kind adds little.
        for held in rows["location"]:
            _keep_best(locations, self._profile(held.card).on_use)
        for held in rows["familiar"]:
            _keep_best(familiars, self._profile(held.card).on_use)
        for card in state.investigations.values():
            _add(visits, self._profile(card).on_use)
        counts = [len(cards) / 2 for cards in rows.values()]
        return (
            *allies, *enchantments, *stored, *locations, *familiars, *visits, *counts,
            min(uncharged, 9) / 3, len(state.investigations) / 3,
            *_pooled([allies, enchantments, stored, locations, familiars, visits]),
        )  # fmt: skip
