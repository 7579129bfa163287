"""What every effect and trigger must have. A new one is tried here without being named."""

from contextlib import suppress
from itertools import product
from types import NoneType
from typing import Annotated, Literal, get_args, get_origin

import pytest

from rules.base.terms import VILLAGERS
from rules.content import effects as fx
from rules.content.effects import Occasion
from rules.core.steps.base import FIRST_STEP
from rules.core.steps.effects import BEGIN
from rules.text.cards import card_text, effects_text
from tests.engine.support import all_texts, game_with, mover_view, random_play

DRAW, GAIN = fx.Draw(draw=1), fx.Gain(gain="influence", count=2)
TYPED = {fx.Recover: fx.Recover(recover=["location"])}
VILLAGE = {at: {"clues": 3, "secrets": 2, "favors": 2} for at in VILLAGERS}


def values(annotation):
    """A few of each number, and every word, that a field can hold."""
    origin, parts = get_origin(annotation), get_args(annotation)
    if annotation is int:
        return [-1, 0, 1, 2]
    if origin is Literal:
        return list(parts)
    if origin is tuple:
        singles = [(value,) for value in values(parts[0])]
        of_lists = any(isinstance(value, tuple) for (value,) in singles)
        return [(), *singles, *(a + b for a, b in product(singles, repeat=2) if of_lists)]
    if annotation == fx.Modifiers:
        return [fx.Modifiers(raid_clues=1), fx.Modifiers(own_costs=-1)]
    if annotation == fx.Trigger:
        return [fx.Trigger(after=[it], effect=[DRAW]) for it in ("raid", "witch-visit")]
    if annotation is NoneType:
        return [None]
    if origin is Annotated:
        return values(parts[0])
    if annotation == fx.Effect:
        return [DRAW, GAIN, fx.Put(put="clues", count=1, where="this-villager")]
    return [value for part in parts for value in values(part)]


def examples(kind):
    kind.model_rebuild()
    fields, found = kind.model_fields, []
    for chosen in product(*(values(field.annotation) for field in fields.values())):
        with suppress(ValueError):
            found.append(kind(**dict(zip(fields, chosen, strict=True))))
    assert found
    return found


def holding(then):
    """Each effect that can lead to just these."""
    halves = [(then[:at], then[at:]) for at in range(1, len(then) + 1)]
    for kind, fields in (
        (fx.Target, {"target": "villager", "then": then}),
        (fx.ForEach, {"for_each": "brews", "then": then}),
        (fx.Until, {"until": "next-turn", "whenever": {"after": ["raid"], "effect": then}}),
        *((fx.When, {"when": "brews", "then": a, "otherwise": b}) for a, b in halves),
        *((fx.Choose, {"choose": two}) for two in halves),
    ):
        with suppress(ValueError):
            yield kind(**fields)


def lists_of(size):
    """Every way to nest and order this many effects."""
    if not size:
        yield ()
    for inside in range(size):
        for then, rest in product(lists_of(inside), lists_of(size - 1 - inside)):
            spend = [fx.Spend(spend="clues", count=1, then=then)] if then else [DRAW, GAIN]
            firsts = (fx.Evict(evict="pawn", then=then), *spend, *holding(then))
            yield from ((first, *rest) for first in firsts)


def test_different_effects_read_differently():
    alone = [(effect,) for kind in get_args(fx.Effect) for effect in examples(kind)]
    read = {}
    for effects in (*alone, *(each for size in range(2, 5) for each in lists_of(size))):
        assert read.setdefault(effects_text(effects, "hunter"), effects) == effects
    assert len(read) > 900


def test_the_text_shows_where_a_condition_ends():
    inside = (fx.Evict(evict="pawn", then=(DRAW, GAIN)),)
    outside = (fx.Evict(evict="pawn", then=(DRAW,)), GAIN)
    assert effects_text(inside, "hunter").endswith("If you do: Draw 1 card. Gain 2 influence.")
    assert effects_text(outside, "hunter").endswith("Draw 1 card. Either way: Gain 2 influence.")


@pytest.mark.parametrize("kind", get_args(fx.Effect))
def test_an_effect_is_carried_out_as_its_traits_say(kind):
    assert kind in BEGIN | FIRST_STEP, "it needs a line in rules/core/steps/effects.py"
    # Of those that name a type of card, one that finds some on this table.
    effect = TYPED.get(kind) or examples(kind)[-1]
    game = game_with(
        {"church-tithe": {"cost": 0, "effect": [effect.model_dump(mode="json")]}},
        turn=4,
        villagers=VILLAGE | {"red-1": {"pawn": "witch"}},
        hunter={
            "hand": ["church-tithe", "watchtower", "watchtower"],
            "deck": ["watchtower"] * 3,
            "discard": ["watchtower"],
            "influence": 9,
        },
        witch={"hand": ["magpie"], "enchantments": ["blood-moon"], "influence": 9},
    )
    game.apply("play church-tithe")
    assert effect.touches and set(effect.touches) <= set(values(fx.Thing))
    assert (mover_view(game).decision.kind != "action") == (not fx.asks_nothing(effect))
    assert all(all_texts(mover_view(game)))


@pytest.mark.parametrize("occasion", get_args(Occasion))
def test_an_occasion_sets_off_its_trigger(occasion):
    start = game_with(
        {"tangled-paths": {"whenever": {"after": [occasion], "effect": [{"draw": 1}]}}},
        villagers=VILLAGE,
        hunter={"evidence": 9, "influence": 9, "hand": ["watchtower"]},
        witch={
            "hand": ["crossed-palms"],
            "enchantments": ["tangled-paths"] * 2,
            "brews": [{"card": "creeping-mist", "secrets": 4}],
        },
    )
    assert card_text(mover_view(start).setup.cards["tangled-paths"])[-1].endswith("Draw 1 card.")
    games = (game for seed in range(40) for game in random_play(start.clone(), seed, 80))
    events = (event for game in games for event in game.view("onlooker").this_turn)
    assert any((it.kind, it.cards) == ("use", ("tangled-paths",)) for it in events)
