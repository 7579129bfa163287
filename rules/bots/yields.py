"""What each effect gives and how often each trigger fires: all that the bots know of either.

A new effect needs an entry in `YIELDS`, and a new trigger one in `RATES`; a test demands both.
"""

from collections.abc import Callable, Mapping
from typing import Any, Final, Literal, NamedTuple, get_args

from rules.base.terms import SECRETS_PER_FAVOR, TOKEN_OWNER, Seat, Token
from rules.content import effects as fx
from rules.content.effects import Occasion

# What can bring a forced win nearer. "favors" are any that can be gained, moved or removed, and
# "leeway" is whatever helps to play cards. "recoveries" are cards taken back from the discards.
Means = Literal[
    "clues", "secrets", "favors", "evidence", "evictions", "cheaper-raids", "leeway", "pawns",
    "recoveries",
]  # fmt: skip

# What the learned value counts. The opponent's loss counts as the owner's gain, but for tokens:
# "tokens" are the owner's own, and "removal" is of the opponent's.
Resource = Literal["influence", "cards", "tokens", "removal", "evidence", "disruption"]
RESOURCES: Final[tuple[Resource, ...]] = get_args(Resource)


class Yield(NamedTuple):
    """What one effect gives its owner, leaving out its nested effects."""

    usual: Mapping[Resource, float]
    most: Mapping[Means, int] = {}  # never too few: the search for a win gives up by these
    usual_repeats: float = 1.0  # of each nested effect; a half for one of two options
    most_repeats: int = 1


class Rate(NamedTuple):
    """How often a trigger fires in a turn."""

    usual: float
    most: int


RATES: Final[dict[Occasion, Rate]] = {
    "favor": Rate(0.6, 9),
    "exonerate": Rate(0.5, 8),
    "raid": Rate(0.4, 5),
    "consume": Rate(0.4, 6),
    "innocent": Rate(0.15, 2),
    "witch-visit": Rate(2.0, 5),
    "hunter-visit": Rate(1.8, 5),
    "witch-play": Rate(1.0, 35),
    "hunter-play": Rate(1.0, 35),
}

# How many useful tokens a `put` of one usually comes to, and the most, where that is not one.
_REACH: Final[dict[fx.PutPlace, tuple[float, int]]] = {
    "each-villager": (5.5, 9),
    "each-of-one-colour": (2.3, 3),
    "one-per-colour": (3.0, 3),
    "bare-villagers": (0.6, 1),
    "this-villager": (0.8, 1),
    "brews": (0.6, 1),
}
_USUAL_PILE: Final = 3.5  # what "all" removes
_USUAL_MEASURE: Final = 2.0  # what "for each" counts


def _tokens(token: Token, change: float, owner: Seat) -> dict[Resource, float]:
    change *= SECRETS_PER_FAVOR + 1 if token == "favors" else 1  # a favor also takes a visit
    return {"tokens": change} if TOKEN_OWNER[token] == owner else {"removal": -change}


def _counter(
    what: Literal["influence", "evidence"], change: int, yours: bool, owner: Seat
) -> Yield:
    if what == "influence":
        return Yield({what: change if yours else -change / 2}, {"leeway": yours and change > 0})
    if yours != (owner == "hunter"):
        return Yield({})  # the witch has no evidence
    return Yield({what: change if yours else -change}, {"evidence": max(0, change)})


def _gain(effect: fx.Gain, owner: Seat) -> Yield:
    return _counter(effect.gain, effect.count, effect.who == "you", owner)


def _lose(effect: fx.Lose, owner: Seat) -> Yield:
    return _counter(effect.lose, -effect.count, effect.who == "you", owner)


def _draw(effect: fx.Draw, owner: Seat) -> Yield:
    return Yield({"cards": effect.draw})


def _look(effect: fx.Look, owner: Seat) -> Yield:
    return Yield({"cards": effect.keep + (effect.look - effect.keep) / 5})


def _play(effect: fx.Play, owner: Seat) -> Yield:
    return Yield({"cards": effect.play, "influence": -effect.surcharge}, {"leeway": 1})


def _put(effect: fx.Put, owner: Seat) -> Yield:
    usual, most = _REACH.get(effect.where, (1.0, 1))
    return Yield(
        _tokens(effect.put, effect.count * usual, owner), {effect.put: effect.count * most}
    )


def _remove(effect: fx.Remove, owner: Seat) -> Yield:
    count = _USUAL_PILE if effect.count == "all" else effect.count
    return Yield(_tokens(effect.remove, -count, owner), {"favors": effect.remove == "favors"})


def _shift(effect: fx.Shift, owner: Seat) -> Yield:
    useful = effect.count / 2 * (1 if TOKEN_OWNER[effect.move] == owner else -1)
    return Yield(_tokens(effect.move, useful, owner), {effect.move: effect.count})


def _spend(effect: fx.Spend, owner: Seat) -> Yield:
    return Yield(_tokens(effect.spend, -effect.count, owner), {"favors": effect.spend == "favors"})


def _evict(effect: fx.Evict, owner: Seat) -> Yield:
    return Yield({"disruption": 0.7}, {"evictions": 1})


def _destroy(effect: fx.Destroy, owner: Seat) -> Yield:
    # The card that goes may have made raids or cards dearer.
    standing = "enchantment" in effect.destroy or "ally" in effect.destroy
    return Yield({"disruption": 1}, {"cheaper-raids": 9 * standing, "leeway": standing})


def _discard(effect: fx.RandomDiscard, owner: Seat) -> Yield:
    return Yield({"cards": effect.discard})


def _bar(effect: fx.Bar, owner: Seat) -> Yield:
    return Yield({})


def _choose(effect: fx.Choose, owner: Seat) -> Yield:
    return Yield({}, usual_repeats=1.2 / len(effect.choose))  # the best beats the mean


def _target(effect: fx.Target, owner: Seat) -> Yield:
    return Yield({}, usual_repeats=1.2)  # the chosen villager beats the one at hand


def _when(effect: fx.When, owner: Seat) -> Yield:
    return Yield({}, usual_repeats=0.5)


def _for_each(effect: fx.ForEach, owner: Seat) -> Yield:
    return Yield({}, usual_repeats=_USUAL_MEASURE, most_repeats=effect.up_to)


def _search(effect: fx.Search, owner: Seat) -> Yield:
    return Yield({"cards": 1.6})


def _recover(effect: fx.Recover, owner: Seat) -> Yield:
    return Yield({"cards": 1.3}, {"recoveries": 1})


def _peek(effect: fx.Peek, owner: Seat) -> Yield:
    return Yield({"cards": 1.4 * effect.seize})


def _foresee(effect: fx.Foresee, owner: Seat) -> Yield:
    return Yield({"cards": 0.5})


def _discard_own(effect: fx.DiscardOwn, owner: Seat) -> Yield:
    return Yield({"cards": -0.6 * effect.discard_own})  # the worst ones go


def _extra_pawn(effect: fx.ExtraPawn, owner: Seat) -> Yield:
    count = effect.count
    return Yield({"tokens": 2 * count, "influence": 2 * count}, {"pawns": count})


def _until(effect: fx.Until, owner: Seat) -> Yield:
    rates = [RATES[it] for it in effect.whenever.after] if effect.whenever else []
    usual: dict[Resource, float] = {}
    most: dict[Means, int] = {}
    if standing := effect.standing:
        dearer_raids = standing.raid_clues * RATES["raid"].usual
        usual["influence"] = standing.opponent_costs - standing.own_costs
        usual["tokens"] = dearer_raids if owner == "witch" else -dearer_raids
        most = {"cheaper-raids": max(0, -standing.raid_clues), "leeway": standing.own_costs < 0}
    return Yield(usual, most, sum(it.usual for it in rates), sum(it.most for it in rates))


YIELDS: Final[dict[type[fx.BaseEffect], Callable[[Any, Seat], Yield]]] = {
    fx.Gain: _gain,
    fx.Lose: _lose,
    fx.Draw: _draw,
    fx.Look: _look,
    fx.Play: _play,
    fx.Put: _put,
    fx.Remove: _remove,
    fx.Shift: _shift,
    fx.Spend: _spend,
    fx.Evict: _evict,
    fx.Destroy: _destroy,
    fx.RandomDiscard: _discard,
    fx.Bar: _bar,
    fx.Choose: _choose,
    fx.Target: _target,
    fx.When: _when,
    fx.ForEach: _for_each,
    fx.Search: _search,
    fx.Recover: _recover,
    fx.Peek: _peek,
    fx.Foresee: _foresee,
    fx.DiscardOwn: _discard_own,
    fx.ExtraPawn: _extra_pawn,
    fx.Until: _until,
}

UNBOUNDED: Final = 1000
_UNKNOWN: Final = Yield({"disruption": 1}, dict.fromkeys(get_args(Means), UNBOUNDED))


def yield_of(effect: fx.Effect, owner: Seat) -> Yield:
    return YIELDS[type(effect)](effect, owner) if type(effect) in YIELDS else _UNKNOWN


def most_of(means: Means, effects: fx.Effects, owner: Seat) -> int:
    """An effect with no entry could give anything."""
    total = 0
    for effect in effects:
        found = yield_of(effect, owner)
        total += found.most.get(means, 0)
        total += found.most_repeats * most_of(means, effect.nested, owner)
    return total


def usual_of(resource: Resource, effects: fx.Effects, owner: Seat) -> float:
    total = 0.0
    for effect in effects:
        found = yield_of(effect, owner)
        total += found.usual.get(resource, 0.0)
        total += found.usual_repeats * usual_of(resource, effect.nested, owner)
    return total
