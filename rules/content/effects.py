"""The language of effects that cards and skills share. An effect is named by its verb key."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Any, Final, Literal, Self

from pydantic import AfterValidator, Discriminator, Field, Tag, model_validator

from rules.base.language import _
from rules.base.terms import Token
from rules.content.model import Change, Count, Model

Who = Literal["you", "opponent"]  # "you" owns the card, or uses the skill
PutPlace = Literal[
    "villagers", "this-villager", "this-colour", "one-colour", "one-per-colour", "bare-villagers",
    "each-villager", "each-of-one-colour", "brews",
]  # fmt: skip
MovePlace = Literal["villagers", "this-villager", "one-colour"]
CardInPlay = Literal["location", "ally", "investigation", "brew", "familiar", "enchantment"]

MOST_EFFECTS: Final = 6  # in one list, nested ones included
MOST_ON_EACH: Final = 3


class Gain(Model):
    gain: Literal["influence", "evidence"]
    count: Count
    who: Who = "you"


class Lose(Model):
    lose: Literal["influence", "evidence"]
    count: Count
    who: Who = "you"


class Draw(Model):
    draw: Count


class Look(Model):
    look: Count
    keep: Count

    @model_validator(mode="after")
    def _keeps_what_was_seen(self) -> Self:
        if self.keep > self.look:
            raise ValueError(_("cannot keep more cards than it looks at"))
        return self


class Play(Model):
    play: Count
    surcharge: Change = 0


class Put(Model):
    put: Token
    count: Count
    where: PutPlace = "villagers"

    @model_validator(mode="after")
    def _fits_its_place(self) -> Self:
        if self.where == "brews" and self.put != "secrets":
            raise ValueError(_("only secrets go on brews"))
        if self.where == "one-per-colour" and self.count != 1:
            raise ValueError(_("one-per-colour takes a count of 1"))
        if self.where.startswith("each-") and self.count > MOST_ON_EACH:
            raise ValueError(_("puts at most {most} on each villager").format(most=MOST_ON_EACH))
        return self


class Remove(Model):
    remove: Token
    count: Count | Literal["all"]
    where: Literal["villagers", "this-villager", "one-villager"] = "villagers"

    @model_validator(mode="after")
    def _all_is_from_one_villager(self) -> Self:
        if self.count == "all" and self.where == "villagers":
            raise ValueError(_("a count of all needs this-villager or one-villager"))
        return self


class Shift(Model):
    move: Token
    count: Count
    where: MovePlace = "villagers"


class Spend(Model):
    """Discard tokens as a cost: all of them, or nothing happens."""

    spend: Token
    count: Count
    where: Literal["villagers", "one-villager"] = "villagers"
    then: "Effects" = Field(min_length=1)


class Evict(Model):
    """Send an opposing pawn home. To `then`, "this villager" is the one that it left."""

    evict: Literal["pawn"]
    then: "Effects" = ()


class Destroy(Model):
    destroy: tuple[CardInPlay, ...] = Field(min_length=1, max_length=2)


class RandomDiscard(Model):
    """The opponent discards cards from hand at random."""

    discard: Count


class Bar(Model):
    bar: Literal["ritual"]


EFFECT_VERBS: Final = (
    "gain", "lose", "draw", "look", "play", "put", "remove", "move", "spend", "evict", "destroy",
    "discard", "bar",
)  # fmt: skip


def _verb_of(effect: Any) -> str | None:
    keys = type(effect).model_fields if isinstance(effect, Model) else effect
    if not isinstance(keys, dict):
        return None
    # The brackets tell a tag from a real key in the place that an error names.
    return next((f"[{verb}]" for verb in EFFECT_VERBS if verb in keys), None)


Effect = Annotated[
    Annotated[Gain, Tag("[gain]")]
    | Annotated[Lose, Tag("[lose]")]
    | Annotated[Draw, Tag("[draw]")]
    | Annotated[Look, Tag("[look]")]
    | Annotated[Play, Tag("[play]")]
    | Annotated[Put, Tag("[put]")]
    | Annotated[Remove, Tag("[remove]")]
    | Annotated[Shift, Tag("[move]")]
    | Annotated[Spend, Tag("[spend]")]
    | Annotated[Evict, Tag("[evict]")]
    | Annotated[Destroy, Tag("[destroy]")]
    | Annotated[RandomDiscard, Tag("[discard]")]
    | Annotated[Bar, Tag("[bar]")],
    Discriminator(
        _verb_of,
        custom_error_type="unknown_effect",
        custom_error_message="is not an effect",
        custom_error_context={"expected": ", ".join(EFFECT_VERBS)},
    ),
]


def _few_enough(effects: tuple[Effect, ...]) -> tuple[Effect, ...]:
    if len(list(flattened(effects))) > MOST_EFFECTS:
        raise ValueError(_("has too many effects; the limit is {limit}").format(limit=MOST_EFFECTS))
    return effects


Effects = Annotated[tuple[Effect, ...], AfterValidator(_few_enough)]


def flattened(effects: Iterable[Effect]) -> Iterator[Effect]:
    """The effects, and those nested in them."""
    for effect in effects:
        yield effect
        if isinstance(effect, Spend | Evict):
            yield from flattened(effect.then)


def asks_nothing(effect: Effect) -> bool:
    """Whether the effect can happen for the waiting player, who never decides anything."""
    match effect:
        case Put(where=where) | Remove(where=where):
            return where in ("this-villager", "each-villager")
        case _:
            return isinstance(effect, Gain | Lose | Draw | RandomDiscard | Bar)


def only_plays_cards(effects: Iterable[Effect]) -> bool:
    return all(isinstance(effect, Play) for effect in effects)


def puts_favors(effects: Iterable[Effect]) -> bool:
    return any(isinstance(each, Put) and each.put == "favors" for each in flattened(effects))
