"""What each effect of the card language does."""

from typing import assert_never

from rules import pieces
from rules.content import effects as fx
from rules.events import Event
from rules.state import State
from rules.steps.base import Cause, perform
from rules.steps.looking import look
from rules.steps.placing import PickColour, PutTokens, place_on_each
from rules.steps.playing import PlayCards
from rules.steps.taking import PickUp, RemoveTokens, SpendTokens
from rules.steps.targeting import (
    TargetDestroy,
    TargetEvict,
    TargetRemove,
    TargetSpend,
    most_removed,
)
from rules.terms import COLOUR_OF, COLOURS, OPPONENT, VILLAGERS, VILLAGERS_OF


def begin(state: State, effect: fx.Effect, cause: Cause) -> None:
    """Do the effect, or push the steps that will ask about it."""
    match effect:
        case fx.Gain():
            _change(state, effect.gain, effect.count, effect.who, cause)
        case fx.Draw():
            pieces.draw(state, cause.owner, effect.draw)
        case fx.Play():
            state.steps.append(PlayCards(effect.play, effect.surcharge, cause))
        case fx.Put():
            _put(state, effect, cause)
        case fx.Look():
            look(state, effect, cause)
        case fx.Remove():
            _remove(state, effect, cause)
        case fx.Shift():
            state.steps.append(PickUp(effect.move, effect.count, cause, effect.where))
        case fx.Lose():
            _change(state, effect.lose, -effect.count, effect.who, cause)
        case fx.Spend():
            _spend(state, effect, cause)
        case fx.Evict():
            state.steps.append(TargetEvict(effect, cause))
        case fx.Destroy():
            state.steps.append(TargetDestroy(effect, cause))
        case fx.RandomDiscard():
            pieces.discard_at_random(state, OPPONENT[cause.owner], effect.discard)
        case fx.Bar():
            state.ritual_barred = True
            state.events.append(Event("bar-ritual", cause.owner))
        case _:
            assert_never(effect)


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
