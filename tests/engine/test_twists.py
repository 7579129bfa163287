"""The rules that a scenario's twists change."""

import re
from random import Random

import pytest

from rules import Game, IllegalMove
from rules.base.files import BadInput, Document
from rules.base.terms import SEATS, VILLAGERS
from rules.content.twists import Twists
from rules.core.position import Position
from rules.core.queries import eliminable
from rules.game import moments, new_game
from rules.text.log import log_lines
from rules.text.prompts import prompt
from rules.text.variations import differences
from tests.engine.support import twisted

LIARS = ["blue-1", "green-1", "red-1"]
CLUES_EVERYWHERE = {it: {"clues": 3, "secrets": 1} for it in VILLAGERS}


def game_at(twists, *moves, **position):
    game = Game(Position(**{"witch_is": "red-2"} | position), twisted(**twists))
    for move in moves:
        game.apply(move)
    return game


@pytest.mark.parametrize("winner", SEATS)
def test_the_game_ends_when_the_last_round_does_and_not_before(winner):
    limit = {"time_limit": {"rounds": 3, "winner": winner}}
    game = game_at(limit, "end", "gain", "gain", "gain", turn=5, pawns=0, familiar_pawn=False)
    assert game.to_move == "hunter"
    game.apply("end")
    for it in (game, Game.loads(game.dumps())):
        assert (it.winner, it.ending, it.view("onlooker").turn) == (winner, "out-of-time", 6)
    assert moments(game)[-1][1].winner == winner  # or a replay would stop short of the end


@pytest.mark.parametrize(
    ("turn", "closed"),
    [(3, {"red-1"}), (4, {"red-1"}), (5, set()), (8, {"blue-1", "blue-2", "blue-3"})],
)
def test_no_pawn_goes_to_a_villager_who_is_cut_off(turn, closed):
    game = game_at({"closed": [["blue"], ["red-1"], []]}, turn=turn, villagers=CLUES_EVERYWHERE)
    assert {move.villager for move in game.choices()} - {None} == set(VILLAGERS) - closed
    for villager in closed:
        with pytest.raises(IllegalMove, match="is cut off this round"):
            game.apply(f"visit {villager}")


def test_a_witch_who_is_cut_off_gets_tokens_but_must_wait_for_her_ritual():
    snow, ready = {"closed": [[], ["red"]]}, {"red-2": {"favors": 3}}
    assert "ritual red-2" not in map(str, game_at(snow, turn=3, villagers=ready).choices())
    assert game_at(snow, "ritual red-2", turn=5, villagers=ready).ending == "ritual"
    assert game_at(snow, "visit blue-1", "put red-2").view("witch").villagers["red-2"].secrets == 1


@pytest.mark.parametrize("move", ["raid red-2", "eliminate red-2", "exonerate"])
def test_a_barred_action_is_refused_and_no_other(move):
    table, verb = (
        {"turn": 4, "villagers": CLUES_EVERYWHERE, "hunter": {"evidence": 3}},
        move.split()[0],
    )
    usual, game = game_at({}, **table), game_at({"barred": [verb]}, **table)
    assert {it.verb for it in set(usual.choices()) - set(game.choices())} == {verb}
    assert bool(eliminable(game.view("onlooker"))) == (verb != "eliminate")
    with pytest.raises(IllegalMove, match="not allowed in this game"):
        game.apply(move)


def test_a_liars_card_counts_but_nobody_can_tell_whose_it_was():
    hunter = {"evidence": 6, "hand": ["sealed-testimony"], "influence": 9}
    moves = (
        "exonerate",
        "exonerate",
        "play sealed-testimony",
        "attach blue-1",
        "visit blue-1",
        "use",
        "skip",
    )
    one, other = (
        game_at(
            {"liars": LIARS}, *moves, turn=4, suspects=[liar, "red-3"], hunter=hunter,
            witch={"hand": ["toad"]},
        )
        for liar in LIARS[:2]
    )  # fmt: skip
    assert (one.view("hunter").cleared, one.view("hunter").suspects_drawn) == (("red-3",), 2)
    for audience in (*SEATS, "onlooker"):
        assert one.view(audience) == other.view(audience)
        assert Game.loads(one.dumps()).view(audience) == other.view(audience)


def test_the_witch_is_any_of_the_living_and_the_dead_lie_anywhere_in_the_suspect_deck():
    setup = twisted(dead=["blue-1", "red-3"])
    deals = [new_game(setup, seed).position() for seed in range(300)]
    assert {it["witch_is"] for it in deals} == set(VILLAGERS[1:-1])
    assert 20 < sum(it["suspects"][0] == "blue-1" for it in deals) < 55  # one in eight
    assert all(it["villagers"]["blue-1"]["dead"] for it in deals)


def test_customs_happen_for_their_side_without_being_asked():
    trail = {
        "after": ["witch-visit"],
        "effect": [{"put": "clues", "count": 2, "where": "this-villager"}],
    }
    custom = {"side": "hunter", "whenever": trail, "upkeep": [{"gain": "influence", "count": 4}]}
    game = game_at(
        {"customs": [custom]}, "visit red-3", "skip", "skip", pawns=1, familiar_pawn=False
    )
    assert game.view("witch").villagers["red-3"].clues == 2
    for move in ("end", "draw", "draw", "draw", "end"):
        game.apply(move)
    assert (game.view("witch").hunter.influence, game.view("witch").witch.influence) == (4, 0)


def test_the_briefing_words_each_twist():
    setup = twisted(
        time_limit={"rounds": 6, "winner": "witch"}, closed=[["blue", "red-1"], []],
        liars=LIARS[:2], dead=["red-3"], barred=["raid"],
        customs=[{"side": "witch", "upkeep": [{"draw": 1}]}],
    )  # fmt: skip
    words = (
        "after turn 12, the witch wins", ": blue, Magistrate; nobody.", ": Castaway, Herbalist.",
        "wrong kills: Baker.", "cannot raid", "For the witch, all game. Upkeep: Draw 1 card.",
    )  # fmt: skip
    assert all(part in sentence for part, sentence in zip(words, differences(setup), strict=True))


@pytest.mark.parametrize(
    ("twists", "cause"),
    [
        ({"liars": ["blue-1"]}, "needs at least two"),
        ({"liars": ["blue-1", "blue-1"]}, "names something twice"),
        ({"dead": LIARS}, "dead"),
        ({"barred": ["eliminate", "exonerate"]}, "no way to win"),
        ({"closed": [["red"], ["red-2"]]}, "red-2 is never open"),
        ({"customs": [{"side": "witch"}]}, "needs one of"),
        ({"customs": [{"side": "witch", "upkeep": [{"play": 1}]}]}, "may not ask"),
    ],
)
def test_twists_that_would_spoil_the_game_are_refused(twists, cause):
    with pytest.raises(BadInput, match=re.escape(cause)):
        Document(twists, "twists").as_a(Twists)


def test_random_games_with_every_twist_at_once_end_and_reload():
    flood = [{"put": "secrets", "count": 3, "where": "each-villager"}]  # it empties the supply
    setup = twisted(
        time_limit={"rounds": 8, "winner": "hunter"}, closed=[["blue", "green", "red"], []],
        liars=LIARS, dead=["red-3"], barred=["raid"], customs=[{"side": "witch", "upkeep": flood}],
    )  # fmt: skip
    for seed in range(6):
        game, chance = new_game(setup, seed), Random(seed)
        while game.to_move:
            assert "None" not in prompt(view := game.view(game.to_move))
            game.apply(chance.choice(game.choices()))
        assert view.turn <= 16
        assert all(log_lines(setup, turn) for turn in view.past_turns[1:])
        assert Game.loads(game.dumps()).view("hunter") == game.view("hunter")
