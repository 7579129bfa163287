"""What a scenario may change about the rules themselves. All of it is open to both players."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from rules.base.language import _
from rules.base.terms import COLOUR_OF, INNOCENTS_TO_LOSE, VILLAGERS, Colour, Seat
from rules.content.effects import Effects, Trigger, asks_nothing, flattened
from rules.content.model import Model, Side, Whole

VillagerId = Literal[
    "blue-1", "blue-2", "blue-3", "green-1", "green-2", "green-3", "red-1", "red-2", "red-3"
]
Barrable = Literal["raid", "eliminate", "exonerate"]


class TimeLimit(Model):
    rounds: Annotated[Whole, Field(ge=2, le=99)]  # of one turn each
    winner: Seat

    @property
    def last_turn(self) -> int:
        return 2 * self.rounds


class Custom(Model):
    """Like an ally or an enchantment that one side has all game, and that nothing removes."""

    side: Side
    upkeep: Effects = ()
    whenever: Trigger | None = None

    @model_validator(mode="after")
    def _happens_by_itself(self) -> Self:
        if not (self.upkeep or self.whenever):
            raise ValueError(_("needs one of: {keys}").format(keys="upkeep, whenever"))
        if not all(map(asks_nothing, self.upkeep)):
            raise ValueError(_("upkeep: may not ask for a choice"))
        if any(effect.touches == ("lasting",) for effect in flattened(self.upkeep)):
            raise ValueError(_("may not hold “until”, which could multiply it"))
        return self


class Twists(Model):
    time_limit: TimeLimit | None = None
    # For each round in turn, and then from the first again: where no pawn may go.
    closed: tuple[tuple[Literal[VillagerId, Colour], ...], ...] = Field(default=(), max_length=6)
    liars: tuple[VillagerId, ...] = ()  # their suspect cards are drawn with no name on them
    dead: tuple[VillagerId, ...] = Field(default=(), max_length=INNOCENTS_TO_LOSE - 1)
    barred: tuple[Barrable, ...] = ()
    customs: tuple[Custom, ...] = Field(default=(), max_length=4)

    def closed_in(self, turn: int) -> tuple[str, ...]:
        if not self.closed:
            return ()
        named = self.closed[(turn - 1) // 2 % len(self.closed)]
        return tuple([it for it in VILLAGERS if it in named or COLOUR_OF[it] in named])

    def turns_left(self, turn: int) -> int | None:
        """After this one. None if there is no limit."""
        return max(0, self.time_limit.last_turn - turn) if self.time_limit else None

    @model_validator(mode="after")
    def _leaves_a_game(self) -> Self:
        for field in ("liars", "dead", "barred"):
            if len(set(named := getattr(self, field))) < len(named):
                raise ValueError(_("{field}: names something twice").format(field=field))
        if len(self.liars) == 1:
            raise ValueError(_("liars: needs at least two, or the nameless card would name one"))
        if {"eliminate", "exonerate"} <= set(self.barred) and not (
            self.time_limit and self.time_limit.winner == "hunter"
        ):
            raise ValueError(_("barred: leaves the hunter no way to win"))
        rounds = [self.closed_in(2 * number + 1) for number in range(len(self.closed))]
        for villager in VILLAGERS if rounds else ():
            if all(villager in closed for closed in rounds):
                raise ValueError(_("closed: {villager} is never open").format(villager=villager))
        return self
