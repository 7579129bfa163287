"""Twin games differ only in what one seat may not know, so that seat must not tell them apart."""

import copy
import random

import pytest

from rules import Game
from rules.base.terms import OPPONENT
from tests.engine.support import all_texts, game_at, mover_view, random_move, views


def twins(seat, seed):
    chance, first = random.Random(seed), Game.new("standard", seed).position()
    first["witch"]["influence"] = first["hunter"]["influence"] = 8
    second = copy.deepcopy(first) | {"seed": seed + 1}
    own, other = second[seat], second[OPPONENT[seat]]
    own["deck"][-10:] = reversed(own["deck"][-10:])
    # Two cards in hand and one in four to come differ, which leaves enough that both can play.
    other["hand"][:2], other["deck"][-2:] = other["deck"][-2:], other["hand"][:2]
    other["deck"][::4] = chance.sample(other["deck"][::4], len(other["deck"][::4]))
    if seat == "hunter":
        second["witch_is"], second["suspects"][-1] = second["suspects"][-1], second["witch_is"]
    else:
        second["suspects"].reverse()
    return Game.from_position(first), Game.from_position(second)


def rightly_known(game, seat):
    """Worked out from the position and not from the view, which is what is on trial."""
    position = game.position()
    own, other = position[seat], position[OPPONENT[seat]]
    looking = len(game.view(seat).looking)
    own["deck"] = (own["deck"][:looking], len(own["deck"]))
    other["deck"], other["hand"] = len(other["deck"]), len(other["hand"])
    del position["seed"], position["suspects"]
    if seat == "hunter":
        del position["witch_is"]
    else:
        other["cleared"] = len(other["cleared"])
    return position


def kind_asked(game):
    return mover_view(game).decision.kind


def after_a_move_that_tells_nothing(pair, seat, chance):
    for _ in range(20):
        move = random_move(pair[0], chance)
        if move not in pair[1].choices():
            continue
        after = [game.clone() for game in pair]
        for game in after:
            game.apply(move)
        if any(game.winner for game in after):
            continue
        # One twin may be asked to play a card while the other, who can pay for none, is not.
        for game, twin in (after, after[::-1]):
            if game.to_move != seat and kind_asked(game) == "play" != kind_asked(twin):
                game.apply("skip")
        if rightly_known(after[0], seat) == rightly_known(after[1], seat):
            return after
    return None


@pytest.mark.parametrize("seat", ["witch", "hunter"])
def test_twins_look_alike_at_every_decision(seat):
    compared, kinds = 0, set()
    for seed in range(12):
        pair, chance = twins(seat, seed), random.Random(seed)
        assert pair[0].view(OPPONENT[seat]) != pair[1].view(OPPONENT[seat])
        for _ in range(200):
            first, second = pair
            assert first.view(seat) == second.view(seat)
            assert first.view("onlooker") == second.view("onlooker")
            if first.to_move == seat:
                assert first.choices() == second.choices()
            compared += 1
            kinds.add(kind_asked(first))
            if not (pair := after_a_move_that_tells_nothing(pair, seat, chance)):
                break
    assert compared > 800
    assert {"play", "keep", "put", "familiar", "upkeep", "hand-limit"} <= kinds


def test_a_skipped_play_looks_like_one_that_could_not_be_made():
    visit = ("visit blue-2", "skip", "use")
    able = game_at(*visit, witch={"influence": 1, "hand": ["magpie"]})
    unable = game_at(*visit, witch={"influence": 1, "hand": ["restless-dreams"]})
    assert (kind_asked(able), kind_asked(unable)) == ("play", "action")
    assert able.view("hunter") == unable.view("hunter")
    able.apply("skip")
    assert able.view("hunter") == unable.view("hunter")


def test_a_ritual_on_offer_shows_only_to_the_witch():
    village = {"red-2": {"favors": 3}}
    true, decoy = game_at(villagers=village), game_at(villagers=village, witch_is="red-1")
    assert true.choices() != decoy.choices()
    assert true.view("hunter") == decoy.view("hunter")


def test_the_log_names_a_hidden_card_to_its_owner_alone():
    hunter = {"evidence": 3, "deck": ["watchtower", "church-tithe"]}
    moves = ("exonerate", "draw", "visit red-1", "skip", "use", "keep church-tithe")
    witch, hunter, onlooker = (
        " ".join(all_texts(view)) for view in views(game_at(*moves, turn=4, hunter=hunter))
    )
    for secret in ("exonerates the Castaway", "Watchtower", "Church Tithe"):
        assert secret in hunter
        assert secret not in witch + onlooker


def test_the_end_shows_everyone_who_the_witch_was():
    game = game_at()
    assert [view.witch_is for view in views(game)] == ["red-2", None, None]
    game.concede("hunter")
    assert [view.witch_is for view in views(game)] == ["red-2"] * 3
