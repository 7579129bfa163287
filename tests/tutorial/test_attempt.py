"""A task is judged from the game alone, with no window."""

import pytest

from roanoke_gui.session.automatic import obvious_move
from rules.core.moves import parse
from rules.lessons.attempt import Attempt
from rules.lessons.loading import game_from, lessons_of

PUZZLES = lessons_of("puzzles").values()


def begun(goal):
    puzzle = next(it for it in PUZZLES if it.steps[-1].task.goal == goal)
    game, task = game_from(puzzle.position, puzzle.opening), puzzle.steps[-1].task
    return game, task, Attempt(task, game, without_luck=True)


def make(game, attempt, move):
    """A solution leaves out the answers that the window gives unasked."""
    while move:
        attempt.lay_worst_cards(game, move)
        game.apply(move)
        move = game.to_move and obvious_move(game.view(game.to_move), accept_influence=True)


def test_a_solution_is_never_lost_and_wins_against_the_worst_cards():
    game, task, attempt = begun("win")
    seat = game.to_move
    for move in map(parse, task.solution):
        assert not attempt.is_lost(game)
        make(game, attempt, move)
    assert game.winner == seat


@pytest.mark.parametrize(("solved", "winner"), [(False, "witch"), (True, None)])
def test_her_best_reply_wins_unless_the_puzzle_was_solved(solved, winner):
    game, task, attempt = begun("survive")
    for move in map(parse, task.solution if solved else ()):
        if move.verb != "end":
            make(game, attempt, move)
    while parse("end") not in game.choices():
        make(game, attempt, parse("gain"))
    assert not attempt.would_fail_by_ending(game)  # it is her turn that tells
    game.apply("end")
    for move in attempt.best_reply(game):
        game.apply(move)
    assert (game.winner, game.to_move) == (winner, "hunter" if solved else None)
