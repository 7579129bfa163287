"""The most that the mover's pawns and cards could give in the rest of a turn."""

from typing import Final, Literal

from rules.base.terms import OWN_TOKEN, ROWS, SIDE_OF
from rules.content import effects as fx
from rules.content.cards import Card
from rules.core.state import State

# "favors" are any that can be gained, moved or removed. "leeway" is whatever helps to play cards.
Means = Literal["clues", "secrets", "favors", "evidence", "evictions", "cheaper-raids", "leeway"]

_PLACES: Final[dict[fx.PutPlace, int]] = {
    "each-villager": 9,
    "each-of-one-colour": 3,
    "one-per-colour": 3,
}


class Yields:
    """Upper bounds, remembered for the length of one search."""

    def __init__(self) -> None:
        self._of_card: dict[tuple[str, Means], int] = {}
        self._of_visit: dict[Means, int] = {}

    def of_card(self, state: State, card: str, means: Means) -> int:
        if (card, means) not in self._of_card:
            self._of_card[card, means] = _of_card(state.setup.cards[card], means)
        return self._of_card[card, means]

    def of_cards(self, state: State, means: Means) -> int:
        """If every card that the mover holds or has in play were used."""
        mover = state.player(state.mover)
        cards = [*mover.hand, *mover.aside, *mover.looking]
        for row in ROWS:
            if SIDE_OF[row] == state.mover:
                cards += [held.card for held in state.rows[row] if not held.used]
        if state.mover == "hunter":
            pawn_on = state.pawn_on
            cards += [it for at, it in state.investigations.items() if pawn_on.get(at) != "hunter"]
        return sum([self.of_card(state, card, means) for card in cards])

    def of_visit(self, state: State, means: Means) -> int:
        if means not in self._of_visit:
            own = means == OWN_TOKEN[state.mover]
            self._of_visit[means] = (means == "evidence") + max(
                host.tokens * own + _of_effects(host.skill, means)
                for host in state.setup.villagers.values()
            )
        return self._of_visit[means]


def _of_card(card: Card, means: Means) -> int:
    effects = card.effect + card.upkeep + card.activated
    effects += card.empower.effect if card.empower else ()
    effects += card.whenever.effect if card.whenever else ()
    if card.visitor == "witch" or any(
        isinstance(it, fx.Bar) for it in card.effect + card.activated
    ):
        return 0  # it cannot work in the mover's turn, or it rules out her win
    if card.standing and means == "cheaper-raids":
        return max(0, -card.standing.raid_clues)
    cheaper_cards = means == "leeway" and card.standing and card.standing.own_costs < 0
    return bool(cheaper_cards) + _of_effects(effects, means)


def _of_effects(effects: fx.Effects, means: Means) -> int:
    return sum([_of_effect(effect, means) for effect in fx.flattened(effects)])


def _of_effect(effect: fx.Effect, means: Means) -> int:
    match effect:
        case fx.Put() if effect.put == means:
            return effect.count * _PLACES.get(effect.where, 1)
        case fx.Gain(gain="influence") | fx.Play():
            return means == "leeway"
        case fx.Shift(move=what, count=count) | fx.Gain(gain=what, count=count):
            return count if what == means else 0
        case fx.Remove(remove=token) | fx.Spend(spend=token):
            return token == means == "favors"
        case fx.Evict():
            return means == "evictions"
        case fx.Destroy() if "enchantment" in effect.destroy:
            return means in ("cheaper-raids", "leeway")
        case _:
            return 0
