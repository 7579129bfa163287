"""The public interface, as docs/api.md describes it."""

import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

import rules
from rules import Game, IllegalMove, Move
from rules.base.chance import shuffled
from rules.core.moves import parse
from tests.engine.support import game_at, legal, random_play, views


def test_importing_the_rules_never_imports_pygame():
    script = """
import importlib, pkgutil, sys, rules
for module in pkgutil.walk_packages(rules.__path__, "rules."):
    importlib.import_module(module.name)
print(sorted({"pygame", "roanoke_gui", "rules.game"} & set(sys.modules)))
"""
    root = Path(rules.__file__).parents[1]
    run = subprocess.run([sys.executable, "-c", script], cwd=root, capture_output=True, text=True)
    assert (run.stdout, run.stderr) == ("['rules.game']\n", "")


@pytest.mark.parametrize(("scenario", "size"), [("standard", 50), ("welcome", 30)])
def test_the_deal(scenario, size):
    game = Game.new(scenario, seed=7)
    position = game.position()
    assert (game.to_move, game.winner, game.ending) == ("witch", None, None)
    assert (position["turn"], position["pawns"], position["familiar_pawn"]) == (1, 2, False)
    assert len(position["suspects"]) == 8
    for player in (position["witch"], position["hunter"]):
        assert (player["influence"], len(player["hand"])) == (2, 3)
        assert [*Counter(player["hand"] + player["deck"]).values()] == [2] * (size // 2)


def test_a_seed_gives_one_game():
    *_, first = random_play(Game.new("standard", 5), 0, 300)
    *_, second = random_play(Game.new("standard", 5), 0, 300)
    assert first.dumps() == second.dumps()
    assert Game.new(seed=5).position() != Game.new(seed=6).position()
    assert Game.new().position() != Game.new().position()


def test_shuffling_is_even():
    orders = Counter(shuffled("abc", seed)[0] for seed in range(6000))
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())


def test_any_villager_can_be_the_witch():
    assert len({Game.new(seed=seed).position()["witch_is"] for seed in range(60)}) == 9


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Game.new("welcom"), "did you mean welcome"),
        (lambda: Game.new(house_rules=["no-rules"]), "house_rules: “no-rules”"),
        (lambda: Game.new(seed="7"), "seed: must be a whole number"),
        (lambda: Game.new(seed=1.5), "seed: must be a whole number"),
        (lambda: game_at().view("wich"), "did you mean witch"),
        (lambda: game_at().concede("nobody"), "“nobody” is not one of"),
    ],
)
def test_a_bad_argument_is_named(make, cause):
    with pytest.raises(ValueError, match=cause):
        make()


@pytest.mark.parametrize(
    "move",
    [
        *("", " ", "gain ", " gain", "Gain", "gain  familiar", "gain familiar familiar", "fly"),
        *("visit", "visit red-4", "visit red-1 red-2", "gain red-1", "end familiar", "play"),
        *("consume brew-0", "colour", "x" * 100_000),
        *(None, 7, b"gain", ["gain"], Move("fly"), Move("visit", "red-9"), Move(7)),
        Move("gain", villager="red-1"),
        Move("consume", slot=("brew", 7)),
    ],
    ids=lambda move: repr(move)[:40],
)
def test_what_is_no_move_is_refused_and_changes_nothing(move):
    game = game_at()
    before = (views(game), game.dumps())
    with pytest.raises(IllegalMove, match="There is no such move"):
        game.apply(move)
    assert (views(game), game.dumps()) == before


def test_a_move_built_by_hand_is_as_good_as_one_offered():
    game = game_at(witch={"brews": [{"card": "creeping-mist", "secrets": 4}]})
    game.apply(Move("consume", slot=("brew", 0)))
    assert Game.loads(game.dumps()).position()["witch"]["discard"] == ["creeping-mist"]


def test_a_card_may_be_called_familiar():
    assert parse("play familiar") == Move("play", card="familiar")
    assert parse("play familiar familiar") == Move("play", card="familiar", familiar=True)


@pytest.mark.parametrize(("seat", "winner"), [("witch", "hunter"), ("hunter", "witch")])
def test_either_seat_may_concede_in_the_middle_of_an_action(seat, winner):
    game = game_at("visit red-1")
    game.concede(seat)
    for it in (game, Game.loads(game.dumps())):
        assert (it.winner, it.ending, it.to_move, legal(it)) == (winner, "conceded", None, [])
    with pytest.raises(IllegalMove, match="The game is over"):
        game.apply("skip")
    with pytest.raises(IllegalMove, match="The game is over"):
        game.concede(winner)
