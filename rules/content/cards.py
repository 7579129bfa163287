"""A card as data."""

from typing import Annotated, Final, Self

from pydantic import Field, model_validator

from rules.base.language import _
from rules.base.terms import SIDE_OF, CardType, Seat
from rules.content.effects import Effects, Modifiers, Trigger, asks_nothing
from rules.content.model import ANY_CASE, Count, Flavour, Model, Name, Price


class EmpowerCost(Model):
    influence: Price = 0
    cards: Price = 0  # discarded from hand


class Empower(Model):
    pay: EmpowerCost
    effect: Effects = Field(min_length=1)


# For each type, the fields that it must have and those that it may have.
_FIELDS: Final[dict[CardType, tuple[set[str], set[str]]]] = {
    "event": ({"effect"}, set()),
    "location": ({"effect"}, set()),
    "ally": ({"upkeep_cost"}, {"upkeep", "standing", "whenever"}),
    "investigation": ({"effect", "visitor"}, set()),
    "charm": ({"effect"}, set()),
    "brew": ({"effect", "charge"}, set()),
    "familiar": ({"effect", "empower"}, set()),
    "enchantment": ({"lift_cost"}, {"upkeep", "standing", "whenever", "activated"}),
}


class Card(Model):
    name: Name
    type: Annotated[CardType, ANY_CASE]
    cost: Price
    effect: Effects = ()
    upkeep: Effects = ()
    activated: Effects = ()
    standing: Modifiers | None = None
    whenever: Trigger | None = None
    empower: Empower | None = None
    visitor: Seat | None = None  # whose visit sets an investigation off
    charge: Count = 0
    upkeep_cost: Price = 0
    lift_cost: Price = 0
    flavour: Flavour = ""

    @property
    def side(self) -> Seat:
        return SIDE_OF[self.type]

    @property
    def all_effects(self) -> Effects:
        """Those of each of its fields, whatever sets them off."""
        held = (part.effect for part in (self.whenever, self.empower) if part)
        return sum(held, self.effect + self.upkeep + self.activated)

    @model_validator(mode="after")
    def _has_the_fields_of_its_type(self) -> Self:
        needed, allowed = _FIELDS[self.type]
        given = {field for field in self.model_fields_set if getattr(self, field) != ()}
        for field in sorted(needed - given):
            problem = _("{field}: a card of type {type} needs this")
            raise ValueError(problem.format(field=field, type=self.type))
        for field in sorted(given - needed - allowed - {"name", "type", "cost", "flavour"}):
            problem = _("{field}: a card of type {type} cannot have this")
            raise ValueError(problem.format(field=field, type=self.type))
        if allowed and not given & allowed:
            raise ValueError(_("needs one of: {keys}").format(keys=", ".join(sorted(allowed))))
        if self.visitor == "witch" and not all(map(asks_nothing, self.effect)):
            raise ValueError(_("effect: may not ask the hunter for a choice in the witch's turn"))
        return self
