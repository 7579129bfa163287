"""What each effect of the card language does."""

from collections.abc import Callable
from typing import Any, Final, assert_never

from rules.base.terms import COLOUR_OF, COLOURS, MOST_EXTRA_PAWNS, OPPONENT, VILLAGERS, VILLAGERS_OF
from rules.content import effects as fx
from rules.core import pieces
from rules.core.events import event
from rules.core.in_force import Lasting
from rules.core.state import State
from rules.core.steps import branching, browsing
from rules.core.steps.base import Cause, perform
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


def _play(state: State, effect: fx.Play, cause: Cause) -> None:
    state.steps.append(PlayCards(effect.play, effect.surcharge, cause))


def _shift(state: State, effect: fx.Shift, cause: Cause) -> None:
    state.steps.append(PickUp(effect.move, effect.count, cause, effect.where))


def _evict(state: State, effect: fx.Evict, cause: Cause) -> None:
    state.steps.append(TargetEvict(effect, cause))


def _destroy(state: State, effect: fx.Destroy, cause: Cause) -> None:
    state.steps.append(TargetDestroy(effect, cause))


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


def _put(state: State, effect: fx.Put, cause: Cause) -> None:
    token, count, here = effect.put, effect.count, cause.villager
    match effect.where:
        case "villagers":
            state.steps.append(PutTokens(token, count, cause, VILLAGERS))
        case "this-villager":
            place_on_each(state, token, count, (here,) if here else (), cause)
        case "each-villager":
            place_on_each(state, token, count, VILLAGERS, cause)
        case "this-colour":
            near = VILLAGERS_OF[COLOUR_OF[here]] if here else ()
            state.steps.append(PutTokens(token, count, cause, near))
        case "one-colour" | "each-of-one-colour":
            state.steps.append(PickColour(token, count, cause, effect.where != "one-colour"))
        case "one-per-colour":
            state.steps.append(
                PutTokens(token, len(COLOURS), cause, VILLAGERS, False, effect.where)
            )
        case "bare-villagers":
            state.steps.append(PutTokens(token, count, cause, VILLAGERS, False, effect.where))
        case "brews":
            state.steps.append(PutTokens(token, count, cause, (), on_brews=True))
        case _:
            assert_never(effect.where)


def _remove(state: State, effect: fx.Remove, cause: Cause) -> None:
    if effect.where == "villagers":
        state.steps.append(RemoveTokens(effect.remove, most_removed(effect), cause))
    elif effect.where == "one-villager":
        state.steps.append(TargetRemove(effect, cause))
    elif cause.villager:
        pieces.remove_tokens(
            state, cause.owner, effect.remove, cause.villager, most_removed(effect)
        )


def _spend(state: State, effect: fx.Spend, cause: Cause) -> None:
    if effect.where == "one-villager":
        state.steps.append(TargetSpend(effect, cause))
    elif sum(state.tokens(effect.spend).values()) >= effect.count:
        perform(state, effect.then, cause)
        state.steps.append(SpendTokens(effect.spend, effect.count, cause))


def _target(state: State, effect: fx.Target, cause: Cause) -> None:
    state.steps.append(TargetVillager(effect, cause))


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


# Each does its effect, or pushes the steps that will ask about it.
BEGIN: Final[dict[type[fx.Effect], Callable[[State, Any, Cause], None]]] = {
    fx.Gain: _gain,
    fx.Lose: _lose,
    fx.Draw: _draw,
    fx.Look: look,
    fx.Play: _play,
    fx.Put: _put,
    fx.Remove: _remove,
    fx.Shift: _shift,
    fx.Spend: _spend,
    fx.Evict: _evict,
    fx.Destroy: _destroy,
    fx.RandomDiscard: _discard,
    fx.Bar: _bar,
    fx.Choose: branching.choose,
    fx.When: branching.when,
    fx.ForEach: branching.for_each,
    fx.Target: _target,
    fx.Search: browsing.search,
    fx.Recover: browsing.recover,
    fx.Peek: browsing.peek,
    fx.Foresee: browsing.foresee,
    fx.DiscardOwn: _discard_own,
    fx.ExtraPawn: _extra_pawn,
    fx.Until: _until,
}
