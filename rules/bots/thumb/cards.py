"""What a card is worth, worked out from its effects alone."""

from typing import Final, assert_never

from rules.base.terms import SUSPECTS_TO_WIN, Seat
from rules.bots.thumb.points import Points
from rules.bots.yields import RATES, Resource, usual_of
from rules.content import effects as fx
from rules.content.cards import Card
from rules.content.setup import Setup
from rules.core.blind import UNSEEN
from rules.core.state import InPlay, Lasting

_PLAYS: Final = 0.9  # in a turn
_VISITS: Final = 0.5  # in a turn, to a well-chosen villager
_WHILE_IT_WAITS: Final = 0.5  # a lasting card loses by every turn that it spends in hand
_BEST_USE: Final = 0.25  # how often an effect that is not worth a pawn on average is just right
_BEFORE_LIFTING: Final = 0.75  # an enchantment's life, against that of other cards


class Appraisal:
    """Points for the card's owner, with about `horizon` turns each still to come."""

    def __init__(self, setup: Setup, points: Points, horizon: float) -> None:
        self._cards = setup.cards
        self._points = points
        self._horizon = horizon
        self._coin = points.influence * 0.7  # at a typical purse
        evidence = points.clearing / SUSPECTS_TO_WIN / setup.scenario.evidence_to_exonerate
        self._rates: dict[Resource, float] = {
            "influence": self._coin, "cards": points.card, "tokens": points.token,
            "removal": points.token, "evidence": evidence, "disruption": points.pawn,
        }  # fmt: skip
        self._in_hand = {UNSEEN: points.card}
        self._working: dict[str, float] = {}

    def in_hand(self, card: str) -> float:
        if card not in self._in_hand:
            share = self._points.held
            if self._cards[card].type not in ("event", "charm", "brew"):
                share *= _WHILE_IT_WAITS
            self._in_hand[card] = self._points.fodder + share * max(0.0, self.profit(card))
        return self._in_hand[card]

    def profit(self, card: str) -> float:
        """Of playing it, before the pawn that this may take."""
        if card == UNSEEN:
            return self._points.pawn
        return self.in_play(InPlay(card)) - self._cards[card].cost * self._coin

    def in_play(self, held: InPlay) -> float:
        card = self._cards[held.card]
        if held.card not in self._working:
            self._working[held.card] = self._worth(card)
        worth = self._working[held.card]
        if not card.charge:
            return worth
        full = worth * self._points.brewing
        to_charge = min(card.charge * self._points.token * 0.7, full * 0.8)
        return full - to_charge * (1 - held.secrets / card.charge)

    def _worth(self, card: Card) -> float:
        effect = self._effects(card.effect, card.side)
        match card.type:
            case "event" | "charm" | "brew":
                return effect
            case "location":
                return self._horizon * 0.6 * self._for_a_pawn(effect)
            case "investigation":
                return self._points.lasting * self._horizon * _VISITS * effect
            case "familiar":
                assert card.empower
                pay = card.empower.pay
                price = pay.influence * self._coin + pay.cards * self._points.fodder
                stronger = self._effects(card.empower.effect, "witch") - price
                return self._horizon * 0.8 * max(effect, stronger)
            case "ally":
                return self._horizon * (self._each_turn(card) - card.upkeep_cost * self._coin)
            case "enchantment":
                lasting = self._horizon * _BEFORE_LIFTING * self._each_turn(card)
                return lasting + self._for_a_pawn(self._effects(card.activated, "witch"))
            case _:
                assert_never(card.type)

    def for_one_round(self, lasting: Lasting) -> float:
        return self._effects((lasting.effect,), lasting.owner)

    def _for_a_pawn(self, worth: float) -> float:
        return max(worth - self._points.pawn, worth * _BEST_USE)

    def _each_turn(self, card: Card) -> float:
        worth = self._effects(card.upkeep, card.side)
        if standing := card.standing:
            worth += (standing.opponent_costs - standing.own_costs) * self._coin * 2 * _PLAYS
            dearer_raids = standing.raid_clues * self._points.token * 2 * RATES["raid"].usual
            worth += dearer_raids if card.side == "witch" else -dearer_raids
        if whenever := card.whenever:
            times = sum(RATES[occasion].usual for occasion in whenever.after)
            worth += times * self._effects(whenever.effect, card.side)
        return worth

    def _effects(self, effects: fx.Effects, owner: Seat) -> float:
        return sum([usual_of(it, effects, owner) * worth for it, worth in self._rates.items()])
