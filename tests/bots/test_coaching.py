from itertools import islice

import pytest

from rules.bots.coaching import Review, chances, review
from rules.core.moves import parse
from tests.bots.tables import decisions, others, table

THREAT = {"red-2": {"favors": 3, "clues": 1, "pawn": "witch"}, "red-1": {"clues": 3}}


def test_the_chances_add_up_at_every_decision_and_end_with_the_winner():
    for game in decisions("welcome", 1):
        found = chances(game)
        assert sum(found.values()) == pytest.approx(1)
        assert 0 < found["witch"] < 1
    assert chances(game)[game.winner] == 1


@pytest.mark.parametrize("turn", [9, 10])
def test_the_side_that_is_about_to_win_is_given_the_better_chance(turn):
    hers = table(turn, {"red-2": {"favors": 3, "secrets": 4}})
    sources = {villager: {"clues": 3} for villager in others(4)}
    his = table(turn, sources, hunter={"cleared": others(7), "evidence": 2})
    assert chances(hers)["witch"] > 0.6
    assert chances(his)["hunter"] > 0.6


def test_a_hunter_with_a_sure_defence_in_hand_is_not_given_up_for_lost():
    village = {"red-2": {"favors": 3, "pawn": "witch"}, "red-1": {"clues": 3}}
    able, unable = (
        table(8, village, pawns=2, hunter={"hand": ["ring-the-bell"], "influence": influence})
        for influence in (3, 2)
    )
    assert chances(able)["hunter"] > 0.15 > chances(unable)["hunter"]


def test_passing_up_a_win_costs_and_the_win_is_the_better_move():
    view = table(9, {"red-2": {"favors": 3, "clues": 4}}, pawns=0).view("witch")
    found = review(view, parse("gain familiar"))
    assert found.cost > 0.1
    assert (found.better.move.verb, found.better.reason.kind) == ("ritual", "ritual-now")
    assert review(view, found.better.move) == Review()


def test_a_move_is_judged_alike_whoever_the_witch_was():
    views = [table(6, THREAT, witch, pawns=2).view("hunter") for witch in ("red-2", "blue-1")]
    right, wrong = (review(view, parse("gain")) for view in views)
    assert right == wrong
    assert (str(right.better.move), right.better.reason.kind) == ("ready red-2", "stop-ritual")


def test_ending_the_turn_with_the_last_suspect_in_reach_is_called_a_missed_win():
    his = {"cleared": others(7), "evidence": 3}
    game = table(10, {"red-2": {"favors": 3}}, hunter=his, pawns=0)
    assert review(game.view("hunter"), parse("end")).better.reason.kind == "win-now"


def test_any_legal_move_can_be_reviewed():
    for number, game in enumerate(islice(decisions("standard", 3, "random"), 0, 120, 6)):
        move = game.choices()[number % len(game.choices())]
        cost, better = review(game.view(game.to_move), move)
        assert 0 <= cost <= 1
        assert (better.move in set(game.choices()) - {move}) if cost else better is None


def test_the_curve_goes_on_where_only_a_kill_can_stop_her():
    village = {villager: {"clues": 1} for villager in others(8)}
    game = table(8, {**village, "red-2": {"favors": 4, "clues": 3}})
    assert 0.5 < chances(game)["hunter"] < 1
