"""What a card is worth, worked out from its effects alone."""

from math import sqrt
from typing import Final, assert_never

from rules.base.terms import SECRETS_PER_FAVOR, SUSPECTS_TO_WIN, TOKEN_OWNER, Seat, Token
from rules.bots.weights import Weights
from rules.bots.yields import RATES, RESOURCES, usual_of
from rules.content import effects as fx
from rules.content.cards import Card
from rules.content.setup import Setup
from rules.core.blind import UNSEEN
from rules.core.state import InPlay

# How many tokens of full use a `put` of one comes to, where it is not simply one.
_REACH: Final[dict[fx.PutPlace, float]] = {
    "each-villager": 5.5,
    "each-of-one-colour": 2.3,
    "one-per-colour": 3.0,
    "bare-villagers": 0.6,
    "this-villager": 0.8,
    "brews": 0.6,
}
_TYPICAL_PILE: Final = 3.5  # what "all" removes

# How often in a turn each thing happens.
_TIMES: Final = {"play": 0.9, "visit": 0.5, "raid": RATES["raid"].usual}
_WHILE_IT_WAITS: Final = 0.5  # a lasting card loses by every turn that it spends in hand
_BEST_USE: Final = 0.25  # how often an effect that is not worth a pawn on average is just right
_BEFORE_LIFTING: Final = 0.75  # an enchantment's life, against that of other cards


class Appraisal:
    """Points for the card's owner, with about `horizon` turns each still to come."""

    def __init__(self, setup: Setup, weights: Weights, horizon: float) -> None:
        self._cards = setup.cards
        self._weights = weights
        self._horizon = horizon
        self._coin = weights.influence * 0.7  # at a typical purse
        self._evidence = weights.clearing / SUSPECTS_TO_WIN / setup.scenario.evidence_to_exonerate
        self._in_hand = {UNSEEN: weights.card}
        self._working: dict[str, float] = {}

    def in_hand(self, card: str) -> float:
        if card not in self._in_hand:
            share = self._weights.held
            if self._cards[card].type not in ("event", "charm", "brew"):
                share *= _WHILE_IT_WAITS
            self._in_hand[card] = self._weights.fodder + share * max(0.0, self.profit(card))
        return self._in_hand[card]

    def profit(self, card: str) -> float:
        """Of playing it, before the pawn that this may take."""
        if card == UNSEEN:
            return self._weights.pawn
        return self.in_play(InPlay(card)) - self._cards[card].cost * self._coin

    def in_play(self, held: InPlay) -> float:
        card = self._cards[held.card]
        if held.card not in self._working:
            self._working[held.card] = self._worth(card)
        worth = self._working[held.card]
        if not card.charge:
            return worth
        full = worth * self._weights.brewing
        to_charge = min(card.charge * self._weights.token * 0.7, full * 0.8)
        return full - to_charge * (1 - held.secrets / card.charge)

    def _worth(self, card: Card) -> float:
        effect = self._effects(card.effect, card.side)
        match card.type:
            case "event" | "charm" | "brew":
                return effect
            case "location":
                return self._horizon * 0.6 * self._for_a_pawn(effect)
            case "investigation":
                return self._weights.lasting * self._horizon * _TIMES["visit"] * effect
            case "familiar":
                assert card.empower
                pay = card.empower.pay
                price = pay.influence * self._coin + pay.cards * self._weights.fodder
                stronger = self._effects(card.empower.effect, "witch") - price
                return self._horizon * 0.8 * max(effect, stronger)
            case "ally":
                return self._horizon * (self._each_turn(card) - card.upkeep_cost * self._coin)
            case "enchantment":
                lasting = self._horizon * _BEFORE_LIFTING * self._each_turn(card)
                return lasting + self._for_a_pawn(self._effects(card.activated, "witch"))
            case _:
                assert_never(card.type)

    def _for_a_pawn(self, worth: float) -> float:
        return max(worth - self._weights.pawn, worth * _BEST_USE)

    def _each_turn(self, card: Card) -> float:
        worth = self._effects(card.upkeep, card.side)
        if standing := card.standing:
            worth += (
                (standing.opponent_costs - standing.own_costs) * self._coin * 2 * _TIMES["play"]
            )
            dearer_raids = standing.raid_clues * self._weights.token * 2 * _TIMES["raid"]
            worth += dearer_raids if card.side == "witch" else -dearer_raids
        if whenever := card.whenever:
            times = sum(RATES[occasion].usual for occasion in whenever.after)
            worth += times * self._effects(whenever.effect, card.side)
        return worth

    def _effects(self, effects: fx.Effects, owner: Seat) -> float:
        return sum([self._effect(effect, owner) for effect in effects], 0.0)

    def _effect(self, effect: fx.Effect, owner: Seat) -> float:
        weights = self._weights
        match effect:
            case fx.Gain():
                return effect.count * self._resource(effect.gain, effect.who, owner)
            case fx.Lose():
                return -effect.count * self._resource(effect.lose, effect.who, owner)
            case fx.Draw():
                return effect.draw * weights.card
            case fx.Look():
                return weights.card * (effect.keep + 0.2 * (effect.look - effect.keep))
            case fx.Play():
                return max(0.0, weights.card - effect.surcharge * self._coin) * sqrt(effect.play)
            case fx.Put():
                return effect.count * _REACH.get(effect.where, 1.0) * self._token(effect.put, owner)
            case fx.Remove():
                count = _TYPICAL_PILE if effect.count == "all" else effect.count
                return -count * self._token(effect.remove, owner)
            case fx.Shift():
                return effect.count * abs(self._token(effect.move, owner)) * 0.6
            case fx.Spend():
                price = effect.count * self._token(effect.spend, owner) * 0.7
                return max(0.0, self._effects(effect.then, owner) - price)
            case fx.Evict():
                return weights.pawn * 0.5 + self._effects(effect.then, owner)
            case fx.Destroy():
                return weights.pawn
            case fx.RandomDiscard():
                return effect.discard * weights.card * weights.rival
            case fx.Bar():
                return 0.0
            case _:
                worth = {
                    "influence": self._coin, "cards": weights.card, "tokens": weights.token,
                    "removal": weights.token, "evidence": self._evidence,
                    "disruption": weights.pawn,
                }  # fmt: skip
                return sum(worth[it] * usual_of(it, (effect,), owner) for it in RESOURCES)

    def _resource(self, what: str, who: fx.Who, owner: Seat) -> float:
        if what == "evidence" and (owner == "hunter") != (who == "you"):
            return 0.0  # she has none
        worth = self._coin if what == "influence" else self._evidence
        return worth if who == "you" else -worth * self._weights.rival

    def _token(self, token: Token, owner: Seat) -> float:
        worth = self._weights.token * (SECRETS_PER_FAVOR + 1 if token == "favors" else 1)
        return worth if TOKEN_OWNER[token] == owner else -worth
