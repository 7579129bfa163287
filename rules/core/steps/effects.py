"""What each effect of the card language does."""

from collections.abc import Callable
from typing import Any, Final, assert_never

from rules.base.terms import COLOUR_OF, COLOURS, MOST_EXTRA_PAWNS, OPPONENT, VILLAGERS, VILLAGERS_OF
from rules.content import effects as fx
from rules.core import pieces
from rules.core.events import event
from rules.core.in_force import Lasting
from rules.core.state import State, Step
from rules.core.steps import branching, browsing
from rules.core.steps.base import FIRST_STEP, Cause, Perform, perform
from rules.core.steps.familiars import DiscardAsCost
from rules.core.steps.looking import look
from rules.core.steps.placing import PickColour, PutTokens, place_on_each
from rules.core.steps.playing import PlayCards
from rules.core.steps.taking import PickUp, RemoveTokens, SpendTokens
from rules.core.steps.targeting import (
    TargetDestroy,
    TargetEvict,
    TargetRemove,
    TargetSpend,
    TargetVillager,
    most_removed,
)


def _gain(state: State, effect: fx.Gain, cause: Cause) -> None:
    _change(state, effect.gain, effect.count, effect.who, cause)


def _lose(state: State, effect: fx.Lose, cause: Cause) -> None:
    _change(state, effect.lose, -effect.count, effect.who, cause)


def _draw(state: State, effect: fx.Draw, cause: Cause) -> None:
    pieces.draw(state, cause.owner, effect.draw)


def _discard(state: State, effect: fx.RandomDiscard, cause: Cause) -> None:
    pieces.discard_at_random(state, OPPONENT[cause.owner], effect.discard)


def _bar(state: State, effect: fx.Bar, cause: Cause) -> None:
    state.ritual_barred = True
    state.events.append(event("bar-ritual", cause.owner))


def _change(state: State, what: str, change: int, who: fx.Who, cause: Cause) -> None:
    seat = cause.owner if who == "you" else OPPONENT[cause.owner]
    if what == "influence":
        pieces.change_influence(state, seat, change)
    elif seat == "hunter":
        pieces.change_evidence(state, change)


def _put(effect: fx.Put, cause: Cause) -> Step:
    token, count, here = effect.put, effect.count, cause.villager
    match effect.where:
        case "villagers":
            return PutTokens(token, count, cause, VILLAGERS)
        case "this-villager" | "each-villager":
            return Perform(effect, cause)
        case "this-colour":
            return PutTokens(token, count, cause, VILLAGERS_OF[COLOUR_OF[here]] if here else ())
        case "one-colour" | "each-of-one-colour":
            return PickColour(token, count, cause, effect.where != "one-colour")
        case "one-per-colour":
            return PutTokens(token, len(COLOURS), cause, VILLAGERS, False, effect.where)
        case "bare-villagers":
            return PutTokens(token, count, cause, VILLAGERS, False, effect.where)
        case "brews":
            return PutTokens(token, count, cause, (), on_brews=True)
        case _:
            assert_never(effect.where)


def _put_unasked(state: State, effect: fx.Put, cause: Cause) -> None:
    here = (cause.villager,) if cause.villager else ()
    villagers = VILLAGERS if effect.where == "each-villager" else here
    place_on_each(state, effect.put, effect.count, villagers, cause)


def _remove(effect: fx.Remove, cause: Cause) -> Step:
    if effect.where == "villagers":
        return RemoveTokens(effect.remove, most_removed(effect), cause)
    return (TargetRemove if effect.where == "one-villager" else Perform)(effect, cause)


def _remove_unasked(state: State, effect: fx.Remove, cause: Cause) -> None:
    if here := cause.villager:
        pieces.remove_tokens(state, cause.owner, effect.remove, here, most_removed(effect))


def _spend(state: State, effect: fx.Spend, cause: Cause) -> None:
    if effect.where == "one-villager":
        state.steps.append(TargetSpend(effect, cause))
    elif sum(state.tokens(effect.spend).values()) >= effect.count:
        perform(state, effect.then, cause)
        state.steps.append(SpendTokens(effect.spend, effect.count, cause))


def _discard_own(state: State, effect: fx.DiscardOwn, cause: Cause) -> None:
    if len(state.player(cause.owner).hand) >= effect.discard_own:
        perform(state, effect.then, cause)
        state.steps.append(DiscardAsCost(effect.discard_own, cause))


def _extra_pawn(state: State, effect: fx.ExtraPawn, cause: Cause) -> None:
    count = min(effect.count, MOST_EXTRA_PAWNS - state.extra_pawns)
    if count and cause.owner == state.mover:
        state.pawns += count
        state.extra_pawns += count
        state.events.append(event("extra-pawn", cause.owner, amount=count))


def _until(state: State, effect: fx.Until, cause: Cause) -> None:
    card = cause.card
    host = None if card else cause.villager
    state.set_lasting((*state.lasting, Lasting(cause.owner, card, host, effect)))
    state.events.append(event("lasting", cause.owner, host, cards=(card,) if card else ()))


FIRST_STEP.update(
    {
        fx.Play: lambda effect, cause: PlayCards(effect.play, effect.surcharge, cause),
        fx.Put: _put,
        fx.Remove: _remove,
        fx.Shift: lambda effect, cause: PickUp(effect.move, effect.count, cause, effect.where),
        fx.Evict: TargetEvict,
        fx.Destroy: TargetDestroy,
        fx.Choose: branching.ChooseOption,
        fx.Target: TargetVillager,
    }
)

# For a `Perform`. Each does its effect, or pushes the steps that will ask about it.
BEGIN: Final[dict[type[fx.Effect], Callable[[State, Any, Cause], None]]] = {
    fx.Gain: _gain,
    fx.Lose: _lose,
    fx.Draw: _draw,
    fx.Look: look,
    fx.Put: _put_unasked,
    fx.Remove: _remove_unasked,
    fx.Spend: _spend,
    fx.RandomDiscard: _discard,
    fx.Bar: _bar,
    fx.When: branching.when,
    fx.ForEach: branching.for_each,
    fx.Search: browsing.search,
    fx.Recover: browsing.recover,
    fx.Peek: browsing.peek,
    fx.Foresee: browsing.foresee,
    fx.DiscardOwn: _discard_own,
    fx.ExtraPawn: _extra_pawn,
    fx.Until: _until,
}
