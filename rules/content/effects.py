"""The language of effects that cards and skills share. An effect is named by its verb key."""

from collections.abc import Iterable, Iterator
from functools import reduce
from operator import or_
from typing import Annotated, Any, Final, Literal, Self, get_args

from pydantic import AfterValidator, Discriminator, Field, GetPydanticSchema, Tag, model_validator

from rules.base.language import _
from rules.base.terms import MOST_EXTRA_PAWNS, CardType, Seat, Token
from rules.content.model import Count, Model, Modifier, Whole

Who = Literal["you", "opponent"]  # "you" owns the card, or uses the skill
PutPlace = Literal[
    "villagers", "this-villager", "this-colour", "one-colour", "one-per-colour", "bare-villagers",
    "each-villager", "each-of-one-colour", "brews",
]  # fmt: skip
MovePlace = Literal["villagers", "this-villager", "one-colour"]
CardInPlay = Literal["location", "ally", "investigation", "brew", "familiar", "enchantment"]
Occasion = Literal[
    "favor", "exonerate", "raid", "consume", "innocent", "witch-visit", "hunter-visit",
    "witch-play", "hunter-play",
]  # fmt: skip
# What both players can count. Tokens are those on "this villager".
Measure = Literal[
    Token, "favored-villagers", "dead-villagers", "cleared-suspects", "opposing-hand", "brews",
    "enchantments", "investigations",
]  # fmt: skip
# What one player alone knows of "this villager".
Secret = Literal["is-you", "is-cleared"]
KNOWER: Final[dict[str, Seat]] = {"is-you": "witch", "is-cleared": "hunter"}
# "play" is the playing of cards, and "pawn" an opposing one.
Thing = Token | CardInPlay | Literal[
    "influence", "evidence", "deck", "hand", "play", "pawn", "ritual", "discards", "extra-pawn",
    "lasting", "villagers", "exonerate", "secretly", "choice",
]  # fmt: skip
Things = tuple[Thing, ...]

MOST_EFFECTS: Final = 6  # in one list, nested ones included
MOST_ON_EACH: Final = 3
MOST_REPEATS: Final = 9

_MEASURED: Final[dict[Measure | Secret, Thing]] = {
    "clues": "clues", "secrets": "secrets", "favors": "favors", "favored-villagers": "favors",
    "dead-villagers": "villagers", "cleared-suspects": "exonerate", "opposing-hand": "hand",
    "brews": "brew", "enchantments": "enchantment", "investigations": "investigation",
    "is-you": "secretly", "is-cleared": "secretly",
}  # fmt: skip


class BaseEffect(Model):
    """Its first field is its verb. Ask for these traits, rather than for an effect's class."""

    @property
    def touches(self) -> Things:
        """What it changes or depends on, leaving out what its nested effects do."""
        named = getattr(self, next(iter(type(self).model_fields)))
        return named if isinstance(named, tuple) else (named,)

    @property
    def asks(self) -> bool:
        """Whether it may ask for a choice, which the waiting player can never make."""
        return True

    @property
    def unseen(self) -> bool:
        """Whether the opponent cannot tell if it was carried out, so a secret may decide that."""
        return False

    @property
    def needs_villager(self) -> bool:
        """Whether it speaks of "this villager"."""
        return getattr(self, "where", "").startswith("this-")

    @property
    def nested(self) -> "Effects":
        """All the effects that it may lead to."""
        return ()


class Unasked(BaseEffect):
    @property
    def asks(self) -> bool:
        return False


class Gain(Unasked):
    gain: Literal["influence", "evidence"]
    count: Count
    who: Who = "you"


class Lose(Unasked):
    lose: Literal["influence", "evidence"]
    count: Count
    who: Who = "you"


class Draw(Unasked):
    draw: Count

    @property
    def touches(self) -> Things:
        return ("deck",)


class Look(BaseEffect):
    look: Count
    keep: Count

    @property
    def touches(self) -> Things:
        return ("deck",)

    @model_validator(mode="after")
    def _keeps_what_was_seen(self) -> Self:
        if self.keep > self.look:
            raise ValueError(_("cannot keep more cards than it looks at"))
        return self


class Play(BaseEffect):
    play: Count
    surcharge: Modifier = 0

    @property
    def touches(self) -> Things:
        return ("play",)


class Put(BaseEffect):
    put: Token
    count: Count
    where: PutPlace = "villagers"

    @property
    def touches(self) -> Things:
        return (self.put, "brew") if self.where == "brews" else (self.put,)

    @property
    def asks(self) -> bool:
        return self.where not in ("this-villager", "each-villager")

    @model_validator(mode="after")
    def _fits_its_place(self) -> Self:
        if self.where == "brews" and self.put != "secrets":
            raise ValueError(_("only secrets go on brews"))
        if self.where == "one-per-colour" and self.count != 1:
            raise ValueError(_("one-per-colour takes a count of 1"))
        if self.where.startswith("each-") and self.count > MOST_ON_EACH:
            raise ValueError(_("puts at most {most} on each villager").format(most=MOST_ON_EACH))
        return self


class Remove(BaseEffect):
    remove: Token
    count: Count | Literal["all"]
    where: Literal["villagers", "this-villager", "one-villager"] = "villagers"

    @property
    def asks(self) -> bool:
        return self.where != "this-villager"

    @model_validator(mode="after")
    def _all_is_from_one_villager(self) -> Self:
        if self.count == "all" and self.where == "villagers":
            raise ValueError(_("a count of all needs this-villager or one-villager"))
        return self


class Shift(BaseEffect):
    move: Token
    count: Count
    where: MovePlace = "villagers"


class Spend(BaseEffect):
    """Discard tokens as a cost: all of them, or nothing happens."""

    spend: Token
    count: Count
    where: Literal["villagers", "one-villager"] = "villagers"
    then: "Effects" = Field(min_length=1)

    @property
    def nested(self) -> "Effects":
        return self.then


class Evict(BaseEffect):
    """Send an opposing pawn home. To `then`, "this villager" is the one that it left."""

    evict: Literal["pawn"]
    then: "Effects" = ()

    @property
    def nested(self) -> "Effects":
        return self.then


class Destroy(BaseEffect):
    destroy: tuple[CardInPlay, ...] = Field(min_length=1, max_length=2)


class RandomDiscard(Unasked):
    """The opponent discards cards from hand at random."""

    discard: Count

    @property
    def touches(self) -> Things:
        return ("hand",)


class Bar(Unasked):
    bar: Literal["ritual"]


class Choose(BaseEffect):
    choose: tuple[Annotated["Effects", Field(min_length=1)], ...] = Field(
        min_length=2, max_length=3
    )

    @property
    def touches(self) -> Things:
        return ("choice",)

    @property
    def nested(self) -> "Effects":
        return sum(self.choose, ())


class Target(BaseEffect):
    """To `then`, "this villager" is the one chosen."""

    target: Literal["villager"]
    then: "Effects" = Field(min_length=1)

    @property
    def touches(self) -> Things:
        return ("villagers",)

    @property
    def nested(self) -> "Effects":
        return self.then


class When(Unasked):
    when: Literal[Measure, Secret]
    at_least: Count = 1
    then: "Effects" = Field(min_length=1)
    otherwise: "Effects" = ()

    @property
    def touches(self) -> Things:
        return (_MEASURED[self.when],)

    @property
    def needs_villager(self) -> bool:
        return self.when in (*get_args(Token), *KNOWER)

    @property
    def nested(self) -> "Effects":
        return self.then + self.otherwise

    @model_validator(mode="after")
    def _keeps_its_secret(self) -> Self:
        if self.when not in KNOWER:
            return self
        if self.at_least != 1:
            raise ValueError(_("at_least: a secret is not counted"))
        if self.otherwise or not all(effect.unseen for effect in self.then):
            raise ValueError(
                _(
                    "would give its secret away: “then” may hold only foresee, and peek without "
                    "seize, and there can be no “otherwise”"
                )
            )
        return self


class ForEach(Unasked):
    for_each: Measure
    up_to: Annotated[Whole, Field(ge=2, le=MOST_REPEATS)] = MOST_REPEATS
    then: "Effects" = Field(min_length=1)

    @property
    def touches(self) -> Things:
        return (_MEASURED[self.for_each],)

    @property
    def needs_villager(self) -> bool:
        return self.for_each in get_args(Token)

    @property
    def nested(self) -> "Effects":
        return self.then

    @model_validator(mode="after")
    def _is_not_multiplied(self) -> Self:
        if any(isinstance(each, ForEach) for each in flattened(self.then)):
            raise ValueError(_("may not hold another for_each"))
        return self


class Search(BaseEffect):
    """Take a card from one's deck, unseen, and shuffle the rest."""

    search: tuple[CardType, ...] = Field(min_length=1, max_length=2)

    @property
    def touches(self) -> Things:
        return ("deck",)


class Recover(BaseEffect):
    """Take a card back from one's discards."""

    recover: tuple[CardType, ...] = Field(min_length=1, max_length=2)

    @property
    def touches(self) -> Things:
        return ("discards",)


class Peek(BaseEffect):
    """Look at the opponent's hand, and choose `seize` cards to be discarded from it."""

    peek: Literal["hand"]
    seize: Annotated[Whole, Field(ge=0, le=30)] = 0

    @property
    def unseen(self) -> bool:
        return not self.seize


class Foresee(BaseEffect):
    """Look at the top of one's deck, and move one of those cards to the very top."""

    foresee: Annotated[Whole, Field(ge=2, le=12)]

    @property
    def touches(self) -> Things:
        return ("deck",)

    @property
    def unseen(self) -> bool:
        return True


class DiscardOwn(BaseEffect):
    """Discard cards from one's hand as a cost: all of them, or nothing happens."""

    discard_own: Count
    then: "Effects" = Field(min_length=1)

    @property
    def touches(self) -> Things:
        return ("hand",)

    @property
    def nested(self) -> "Effects":
        return self.then


class ExtraPawn(Unasked):
    extra: Literal["pawn"]
    count: Annotated[Whole, Field(ge=1, le=MOST_EXTRA_PAWNS)] = 1

    @property
    def touches(self) -> Things:
        return ("extra-pawn",)


class Modifiers(Model):
    """Changes that hold while the card is in play, or until its owner's next turn."""

    own_costs: Modifier = 0
    opponent_costs: Modifier = 0
    raid_clues: Modifier = 0

    @model_validator(mode="after")
    def _changes_something(self) -> Self:
        if not (self.own_costs or self.opponent_costs or self.raid_clues):
            keys = ", ".join(type(self).model_fields)
            raise ValueError(_("needs one of: {keys}").format(keys=keys))
        return self


class Trigger(Model):
    """To its effect, "this villager" is the one that gained the favor, or was raided or visited."""

    after: tuple[Occasion, ...] = Field(min_length=1, max_length=3)
    effect: "Effects" = Field(min_length=1)

    @model_validator(mode="after")
    def _runs_by_itself_and_ends(self) -> Self:
        if not all(map(asks_nothing, self.effect)):
            raise ValueError(_("may not ask for a choice, since it can happen in either turn"))
        if puts_favors(self.effect):
            raise ValueError(_("may not put favors, which could set it off without end"))
        if any(isinstance(each, Until) for each in flattened(self.effect)):
            raise ValueError(_("may not hold “until”, which could multiply it"))
        return self


class Until(Unasked):
    """What an ally or an enchantment does all the time, for one round."""

    until: Literal["next-turn"]
    standing: Modifiers | None = None
    whenever: Trigger | None = None

    @property
    def touches(self) -> Things:
        return ("lasting",)

    @property
    def nested(self) -> "Effects":
        return self.whenever.effect if self.whenever else ()

    @model_validator(mode="after")
    def _does_something(self) -> Self:
        if not (self.standing or self.whenever):
            raise ValueError(_("needs one of: {keys}").format(keys="standing, whenever"))
        return self


Effect = (
    Gain | Lose | Draw | Look | Play | Put | Remove | Shift | Spend | Evict | Destroy
    | RandomDiscard | Bar | Choose | Target | When | ForEach | Search | Recover | Peek | Foresee
    | DiscardOwn | ExtraPawn | Until
)  # fmt: skip
EFFECT_VERBS: Final = {next(iter(kind.model_fields)): kind for kind in get_args(Effect)}


def _verb_of(effect: Any) -> str | None:
    keys = type(effect).model_fields if isinstance(effect, Model) else effect
    if not isinstance(keys, dict):
        return None
    # The brackets tell a tag from a real key in the place that an error names.
    return next((f"[{verb}]" for verb in EFFECT_VERBS if verb in keys), None)


_TOLD_BY_VERB: Final[Any] = Annotated[
    reduce(or_, (Annotated[kind, Tag(f"[{verb}]")] for verb, kind in EFFECT_VERBS.items())),
    Discriminator(
        _verb_of,
        custom_error_type="unknown_effect",
        custom_error_message="is not an effect",
        custom_error_context={"expected": ", ".join(EFFECT_VERBS)},
    ),
]
_BY_VERB: Final = GetPydanticSchema(lambda _union, handler: handler.generate_schema(_TOLD_BY_VERB))


def _few_enough(effects: tuple[Effect, ...]) -> tuple[Effect, ...]:
    if len(list(flattened(effects))) > MOST_EFFECTS:
        raise ValueError(_("has too many effects; the limit is {limit}").format(limit=MOST_EFFECTS))
    return effects


Effects = Annotated[tuple[Annotated[Effect, _BY_VERB], ...], AfterValidator(_few_enough)]


def flattened(effects: Iterable[Effect]) -> Iterator[Effect]:
    """The effects, and those nested in them."""
    for effect in effects:
        yield effect
        yield from flattened(effect.nested)


def asks_nothing(effect: Effect) -> bool:
    """Whether the effect can happen for the waiting player, who never decides anything."""
    return not any(each.asks for each in flattened([effect]))


def touched(effects: Iterable[Effect]) -> set[Thing]:
    return {thing for effect in flattened(effects) for thing in effect.touches}


def only_plays_cards(effects: Iterable[Effect]) -> bool:
    return all(isinstance(effect, Play) for effect in effects)


def puts_favors(effects: Iterable[Effect]) -> bool:
    return any(isinstance(each, Put) and each.put == "favors" for each in flattened(effects))
