"""What the allies, the enchantments, lasting effects and customs add up to.

They change seldom and count at nearly every decision, so the sum is kept with the table.
"""

from typing import NamedTuple

from rules.base.terms import FEWEST_CLUES_TO_RAID, OPPONENT, STANDING_ROW, Row, Seat
from rules.content.effects import Effects, Modifiers, Occasion, Trigger, Until
from rules.content.setup import Setup
from rules.core.moves import ON_SLOT, Move, Moves

_ACTIVATE, _LIFT = ON_SLOT["activate"]["enchantment"], ON_SLOT["lift"]["enchantment"]


class InPlay(NamedTuple):
    """A card in a slot."""

    card: str
    secrets: int = 0  # on a brew
    used: bool = False  # a location that holds a pawn
    due: bool = False  # its upkeep effect is still on offer


class Lasting(NamedTuple):
    """An effect that holds until its owner's next turn."""

    owner: Seat
    card: str | None  # None for a skill
    villager: str | None  # whose skill it is
    effect: Until


Rows = dict[Row, tuple[InPlay, ...]]


class InForce:
    """It is never changed once made, so that clones can share it."""

    __slots__ = ("activations", "clues_to_raid", "cost_change", "lifts", "triggers", "upkeeps")

    def __init__(self, setup: Setup, rows: Rows, lasting: tuple[Lasting, ...]) -> None:
        self.cost_change: dict[Seat, int] = {
            "witch": 0,
            "hunter": 0,
        }  # for each of that seat's cards
        self.clues_to_raid = setup.scenario.clues_to_raid
        # With whose each is, and from which card, in the order in which they happen.
        self.triggers: dict[Occasion, list[tuple[Effects, Seat, str | None]]] = {}
        self.upkeeps: dict[Seat, list[int]] = {}  # the places of the cards that have one
        self.activations: Moves = ()
        self.lifts: list[tuple[Move, int]] = []  # with its cost
        for seat in ("hunter", "witch"):
            self.upkeeps[seat] = []
            for place, held in enumerate(rows[STANDING_ROW[seat]]):
                card = setup.cards[held.card]
                self._add(seat, held.card, card.standing, card.whenever)
                if card.upkeep:
                    self.upkeeps[seat].append(place)
                if seat == "witch":
                    self.lifts.append((_LIFT[place], card.lift_cost))
                    if card.activated:
                        self.activations += (_ACTIVATE[place],)
            for it in lasting:
                if it.owner == seat:
                    self._add(seat, it.card, it.effect.standing, it.effect.whenever)
        if twists := setup.scenario.twists:
            for custom in twists.customs:
                self._add(custom.side, None, None, custom.whenever)
        self.clues_to_raid = max(self.clues_to_raid, FEWEST_CLUES_TO_RAID)

    def _add(
        self, owner: Seat, card: str | None, standing: Modifiers | None, whenever: Trigger | None
    ) -> None:
        if standing:
            self.cost_change[owner] += standing.own_costs
            self.cost_change[OPPONENT[owner]] += standing.opponent_costs
            self.clues_to_raid += standing.raid_clues
        if whenever:
            for occasion in set(whenever.after):
                self.triggers.setdefault(occasion, []).append((whenever.effect, owner, card))
