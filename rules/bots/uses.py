"""What a card is chiefly good for, where that cannot be counted out on the table."""

from collections.abc import Iterator
from typing import Final, Literal

from rules.base.terms import Seat, Token
from rules.bots.yields import yield_of
from rules.content import effects as fx
from rules.content.cards import Card

Use = Literal[
    "influence", "evidence", "cards", "clues", "secrets", "favors", "pawns", "plays",
    "removes-clues", "removes-secrets", "removes-favors", "moves-clues", "moves-secrets",
    "moves-favors", "drains-influence", "drains-evidence", "drains-cards", "evicts", "destroys",
    "cheaper-cards", "dearer-cards", "cheaper-raids", "dearer-raids", "disruption",
]  # fmt: skip

_REMOVES: Final[dict[Token, Use]] = {
    "clues": "removes-clues",
    "secrets": "removes-secrets",
    "favors": "removes-favors",
}
_MOVES: Final[dict[Token, Use]] = {
    "clues": "moves-clues",
    "secrets": "moves-secrets",
    "favors": "moves-favors",
}
_BY_KIND: Final[dict[type[fx.BaseEffect], Use]] = {
    fx.Draw: "cards",
    fx.Look: "cards",
    fx.Search: "cards",
    fx.Recover: "cards",
    fx.Play: "plays",
    fx.ExtraPawn: "pawns",
    fx.RandomDiscard: "drains-cards",
    fx.Peek: "drains-cards",
    fx.Evict: "evicts",
    fx.Destroy: "destroys",
}


def use_of(card: Card) -> Use:
    """That of the effect which usually gives most."""
    if card.standing:
        return _of_standing(card.standing)
    return max(_helpful(later_effects(card), card.side), default=(0, "disruption"))[1]


def later_effects(card: Card) -> fx.Effects:
    triggered = card.whenever.effect if card.whenever else ()
    return card.effect or card.upkeep or card.activated or triggered


def _helpful(effects: fx.Effects, owner: Seat) -> Iterator[tuple[float, Use]]:
    for effect in effects:
        worth = max(yield_of(effect, owner).usual.values(), default=0)
        if worth > 0 and (use := _of_effect(effect)):
            yield worth, use
        yield from _helpful(effect.nested, owner)


def _of_effect(effect: fx.Effect) -> Use | None:
    match effect:
        case fx.Gain():
            return effect.gain
        case fx.Lose():
            return "drains-influence" if effect.lose == "influence" else "drains-evidence"
        case fx.Put():
            return effect.put
        case fx.Remove(remove=token) | fx.Spend(spend=token):
            return _REMOVES[token]
        case fx.Shift():
            return _MOVES[effect.move]
        case fx.Until() if effect.standing:
            return _of_standing(effect.standing)
    return _BY_KIND.get(type(effect))


def _of_standing(standing: fx.Modifiers) -> Use:
    if standing.raid_clues:
        return "dearer-raids" if standing.raid_clues > 0 else "cheaper-raids"
    return "cheaper-cards" if standing.own_costs < 0 else "dearer-cards"
