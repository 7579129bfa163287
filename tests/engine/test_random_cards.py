"""What the language promises of any card that it accepts, tried on cards made up at random."""

import random
from collections import Counter
from contextlib import suppress
from functools import cache
from types import NoneType
from typing import Annotated, Literal, get_args, get_origin

import pytest

from rules.base.terms import (
    CARD_TYPES,
    MOST_EXTRA_PAWNS,
    MOST_PLAYS_IN_TURN,
    PAWNS,
    SEATS,
    SIDE_OF,
    VILLAGERS,
)
from rules.content import effects as fx
from rules.content.cards import Card, Empower
from rules.content.library import base_library
from rules.content.model import Model
from rules.core import engine
from rules.core.dealing import state_at
from rules.core.in_force import InForce
from rules.core.position import Position
from rules.core.survivors import survivors_of
from rules.core.view import view_of
from rules.text.cards import card_text
from tests.engine.support import all_texts

# Far above any turn that the limits allow, and reached at once by a loop.
ENDLESS = 3000
FIELDS = {
    "ally": ("upkeep_cost", "upkeep", "whenever"),
    "investigation": ("effect", "visitor"),
    "brew": ("effect", "charge"),
    "familiar": ("effect", "empower"),
    "enchantment": ("lift_cost", "upkeep", "whenever", "activated"),
}
# What a loop or a leak would be made of. Pure chance seldom puts these together.
LIKELY = (
    *(
        fx.Target(target="villager", then=(fx.When(when=secret, then=(unseen,)),))
        for secret, unseen in (
            ("is-you", fx.Foresee(foresee=3)),
            ("is-cleared", fx.Peek(peek="hand")),
        )
    ),
    fx.Play(play=9),
    fx.Play(play=3, surcharge=-3),
    fx.ExtraPawn(extra="pawn"),
    fx.Recover(recover=("charm", "event")),
    fx.Recover(recover=("brew",)),
    fx.Put(put="secrets", count=3, where="brews"),
    fx.Draw(draw=3),
)


def made_up(annotation, chance):
    """Any value of this type that the language accepts."""
    origin, parts = get_origin(annotation), get_args(annotation)
    if annotation is int:
        return chance.choice((-1, 0, 1, 1, 1, 2, 3))
    if annotation is NoneType:
        return None
    if origin is Literal:
        return chance.choice(parts)
    if origin is tuple:
        return tuple(made_up(parts[0], chance) for _ in range(chance.choice((0, 1, 1, 2, 2))))
    if origin is Annotated:
        return made_up(parts[0], chance)
    if annotation == fx.Effect and chance.random() < chance.bias:
        return chance.choice(LIKELY)
    if isinstance(annotation, type) and issubclass(annotation, Model):
        return accepted(annotation, annotation.model_fields, chance)
    return made_up(chance.choice(parts), chance)


def accepted(model, fields, chance, **given):
    model.model_rebuild()
    while True:
        with suppress(ValueError):
            drawn = {it: made_up(model.model_fields[it].annotation, chance) for it in fields}
            return model(**given, **drawn)


@cache
def random_cards(seed):
    chance = random.Random(seed)
    chance.bias = (0.3, 0.4, 1)[seed % 3]
    Empower.model_rebuild()
    return {
        f"{kind}-{number}": accepted(
            Card, FIELDS.get(kind, ("effect",)), chance, name="A", type=kind, cost=0
        )
        for kind in CARD_TYPES
        for number in range(3)
    }


def table(seed, witch_is="red-2", cleared=("blue-1", "green-1")):
    cards = random_cards(seed)
    own = {seat: [it for it in cards if SIDE_OF[cards[it].type] == seat] for seat in SEATS}
    position = {seat: {"influence": 9, "hand": it, "deck": it} for seat, it in own.items()}
    position["hunter"]["cleared"] = cleared
    position["villagers"] = {it: {"clues": 1, "secrets": 1} for it in VILLAGERS}
    setup = base_library().setup("standard").model_copy(update={"cards": cards})
    return state_at(Position(witch_is=witch_is, **position), setup)


def prolonging(choices, chance):
    """The moves of a player who would go on for ever, and never ends the game."""
    for verbs in (("consume", "play", "activate", "keep"), ("use", "empower", "put", "visit")):
        if (moves := [it for it in choices if it.verb in verbs]) and chance.random() < 0.9:
            return chance.choice(moves)
    moves = [it for it in choices if it.verb not in ("ritual", "eliminate", "exonerate")]
    return chance.choice([it for it in moves if it.verb not in ("skip", "done")] or moves)


SEEDS = range(30)


def test_the_random_cards_use_every_effect_and_occasion():
    cards = [card for seed in SEEDS for card in random_cards(seed).values()]
    effects = [it for card in cards for it in fx.flattened(card.all_effects)]
    assert set(map(type, effects)) == set(get_args(fx.Effect))
    occasions = {it for card in cards if card.whenever for it in card.whenever.after}
    assert occasions == set(get_args(fx.Occasion))
    assert all(all(card_text(card)) for card in cards)


@pytest.mark.parametrize("seed", SEEDS)
def test_every_turn_ends_and_the_waiting_player_is_never_asked(seed):
    state, chance, moves = table(seed), random.Random(seed), Counter()
    while state.turn < 9:
        moves[state.turn] += 1
        assert moves[state.turn] < ENDLESS
        asking = getattr(state.steps[-1], "cause", None)
        assert asking is None or asking.owner == state.mover
        most_pawns = PAWNS[state.mover] + state.familiar_pawn + MOST_EXTRA_PAWNS
        assert state.pawns <= most_pawns
        assert sum(it.kind == "play" for it in state.events) <= MOST_PLAYS_IN_TURN + most_pawns
        if moves[state.turn] % 15 == 0:
            assert all(all_texts(view_of(state, state.mover)))
        engine.make(state, prolonging(state.choices, chance))


@pytest.mark.parametrize("seed", SEEDS)
def test_what_is_kept_for_speed_stays_what_the_table_says(seed):
    state, chance = table(seed), random.Random(seed)
    for _ in range(200):
        engine.make(state, prolonging(state.choices, chance))
        afresh = InForce(state.setup, state.rows, state.lasting)
        for name in InForce.__slots__:
            assert getattr(state.in_force, name) == getattr(afresh, name)
        assert state.survivors is survivors_of(state.living)
        brews = enumerate(state.rows["brew"])
        charged = [at for at, it in brews if it.secrets == state.setup.cards[it.card].charge]
        assert [move.slot.place for move in state.consumable] == charged


@pytest.mark.parametrize("seed", SEEDS)
def test_no_card_shows_either_secret(seed):
    """Each twin differs in one secret."""
    twins = {"hunter": table(seed, witch_is="red-1"), "witch": table(seed, cleared=VILLAGERS[1:3])}
    state, chance = table(seed), random.Random(seed)
    for _ in range(150):
        alike = set.intersection(*(set(it.choices) for it in (state, *twins.values())))
        move = prolonging([it for it in state.choices if it in alike], chance)
        for each in (state, *twins.values()):
            engine.make(each, move)
        for seat, twin in twins.items():
            assert view_of(twin, seat) == view_of(state, seat)
