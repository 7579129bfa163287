"""What the engine looks up at nearly every decision, worked out once for a setup.

Reading a field of a pydantic model takes ten times as long as reading one of these.
"""

from typing import Final
from weakref import WeakValueDictionary

from rules.content.setup import Setup
from rules.core.in_force import InForce, InPlay, Lasting, Rows
from rules.core.moves import ON_SLOT, Moves, on_card, with_familiar

_REMEMBERED: Final = 4096


class Handbook:
    def __init__(self, setup: Setup) -> None:
        scenario, cards = setup.scenario, setup.cards.items()
        self.setup = setup
        self.house_rules = setup.house_rules
        self.twists = scenario.twists
        self.evidence_to_exonerate = scenario.evidence_to_exonerate
        self.favors_for_ritual = scenario.favors_for_ritual
        self.needs_clues_everywhere = scenario.eliminate_needs_clues_everywhere
        self.charges = {card_id: card.charge for card_id, card in cards}
        self.empower_costs = {
            card_id: (card.empower.pay.influence, card.empower.pay.cards)
            for card_id, card in cards
            if card.empower
        }
        # The move that plays each card, its cost, and whether its slot adds to that.
        self.plays = {
            card_id: (on_card("play", card_id), card.cost, card.type == "enchantment")
            for card_id, card in cards
        }
        self.familiar_plays: dict[str | None, Moves] = {
            card_id: (with_familiar(on_card("play", card_id)),) for card_id in setup.cards
        }
        self._in_force: dict[tuple[object, ...], InForce] = {}

    def __reduce__(self) -> tuple[object, ...]:
        return handbook_of, (self.setup,)

    def in_force(self, rows: Rows, lasting: tuple[Lasting, ...]) -> InForce:
        """Cards come and go, and a search plays the same ones again and again."""
        key = rows["ally"], rows["enchantment"], lasting
        if (found := self._in_force.get(key)) is None:
            if len(self._in_force) > _REMEMBERED:
                self._in_force.clear()
            found = self._in_force[key] = InForce(self.setup, rows, lasting)
        return found

    def consumable(self, brews: tuple[InPlay, ...]) -> Moves:
        moves: Moves = ()
        for place, brew in enumerate(brews):
            if brew.secrets == self.charges[brew.card]:
                moves += (ON_SLOT["consume"]["brew"][place],)
        return moves


# By identity, since comparing two setups takes longer than a game. A handbook keeps its setup.
_handbooks: WeakValueDictionary[int, Handbook] = WeakValueDictionary()


def handbook_of(setup: Setup) -> Handbook:
    if (handbook := _handbooks.get(id(setup))) is None:
        handbook = _handbooks[id(setup)] = Handbook(setup)
    return handbook
