"""The puzzles are proved by exhaustive search, and then played in the window."""

from collections import Counter
from itertools import permutations

import pytest

from rules import Game
from rules.base.terms import SEATS, VILLAGERS
from rules.game import state_of
from rules.lessons.format import Task
from rules.lessons.loading import game_from, lessons_of
from rules.lessons.pruning import NoPruning, Pruning
from rules.lessons.solver import Solver
from tests.tutorial.learner import Learner

PUZZLES = lessons_of("puzzles")
MOST_LINES = 2


def lines_of(game, goal, pruning=Pruning):
    state = state_of(game)
    task = Task(goal=goal, hints=("-",), solution=("end",))
    return Solver(task, pruning(state)).lines(state)


def table(**position):
    return Game.from_position({"scenario": "welcome", "turn": 4, "witch_is": "red-2"} | position)


def all_but(*suspects):
    return [it for it in VILLAGERS if it not in suspects]


def puzzle(name):
    return Learner.of(name, "puzzles")


def test_each_side_has_six_from_easy_to_hard():
    order = ["easy", "medium", "hard"]
    for seat in SEATS:
        levels = [it.difficulty for it in PUZZLES.values() if it.seat == seat]
        assert len(levels) >= 6
        assert levels == sorted(levels, key=order.index)
        assert set(levels) == set(order)
    goals = Counter(it.steps[0].task.goal for it in PUZZLES.values())
    assert set(goals) == {"win", "survive"}


@pytest.mark.parametrize("name", PUZZLES)
def test_few_lines_solve_it_whatever_is_hidden(name):
    lesson = PUZZLES[name]
    lines = lines_of(game_from(lesson.position, lesson.opening), lesson.steps[0].task.goal)
    assert 1 <= len(lines) <= MOST_LINES


@pytest.mark.parametrize("name", PUZZLES)
def test_its_solution_solves_it_in_the_window_and_ticks_it(name):
    learner = puzzle(name).finish(by="keys")
    assert learner.app.progress.saved.finished == (name,)
    learner.click("All puzzles")
    ticked = [it.label for it in learner.scene.controls() if getattr(it, "finished", False)]
    assert ticked == [PUZZLES[name].title]


# The solver itself, on tables whose answers are plain.

THREATENED = {"red-2": {"favors": 2}, "blue-1": {"dead": True}, "blue-3": {"dead": True}}
WALLED = THREATENED | {"green-1": {"pawn": "hunter"}}
FREE_BY_A_CARD = {"hand": ["magpie"], "deck": ["magpie", "whispers-at-the-well"], "influence": 1}
SMALL_TABLES = {
    "a guess is no win": (
        "win",
        {
            "pawns": 1,
            "villagers": {"red-2": {"clues": 3}},
            "hunter": {"cleared": all_but("red-2", "red-1", "blue-1")},
        },
        set(),
    ),
    "the last living suspect": (
        "win",
        {
            "pawns": 1,
            "villagers": {"red-2": {"clues": 3}, "red-1": {"dead": True}, "blue-1": {"dead": True}},
            "hunter": {"cleared": all_but("red-2", "red-1", "blue-1")},
        },
        {("eliminate red-2",)},
    ),
    "an innocent who could be the witch is a threat": (
        "survive",
        {"pawns": 0, "villagers": {"blue-1": {"favors": 2}}},
        set(),
    ),
    "a block holds with the roads shut": (
        "survive",
        {"pawns": 1, "villagers": WALLED, "witch": {"hand": ["magpie"]}},
        {("visit red-2",)},
    ),
    "she is dealt the card that she needs": (
        "survive",
        {"pawns": 1, "villagers": WALLED, "witch": FREE_BY_A_CARD},
        set(),
    ),
    "a raid in time": (
        "survive",
        {
            "pawns": 1,
            "villagers": {"red-2": {"favors": 2, "secrets": 1}, "red-1": {"clues": 3}},
            "hunter": {"cleared": all_but("red-2", "blue-1", "blue-2")},
            "witch": {"hand": []},
        },
        {("raid red-2",)},
    ),
}


@pytest.mark.parametrize("name", SMALL_TABLES)
def test_the_solver_on_a_small_table(name):
    goal, position, expected = SMALL_TABLES[name]
    assert lines_of(table(**position), goal) == expected


class HisMovesUnpruned(Pruning):
    of_the_hunter = NoPruning.of_the_hunter


@pytest.mark.parametrize(
    ("name", "moves_made", "less"),
    [
        ("witch-3-simmering", 4, lambda state: NoPruning()),
        ("hunter-1-chain", 0, lambda state: NoPruning()),
        ("hunter-2-thumb", 2, HisMovesUnpruned),
        ("hunter-4-roadblocks", 2, HisMovesUnpruned),
    ],
)
def test_pruning_changes_no_answer(name, moves_made, less):
    task = PUZZLES[name].steps[0].task
    game = game_from(PUZZLES[name].position, task.solution[:moves_made])
    assert lines_of(game, task.goal) == lines_of(game, task.goal, less) != set()


def test_a_draw_that_could_miss_solves_nothing():
    position = PUZZLES["witch-5-dig-deep"].position.as_data()
    position["villagers"]["red-1"] = {"dead": True}  # the only one who shows three cards
    position["villagers"]["blue-1"] = {}
    position["witch"]["deck"].reverse()  # the cards that she needs now lie on top
    assert not lines_of(Game.from_position(position), "win")


def test_digging_works_in_every_order_of_the_deck():
    lesson = PUZZLES["witch-5-dig-deep"]
    position = lesson.position.as_data()
    for deck in set(permutations(position["witch"]["deck"])):
        position["witch"]["deck"] = list(deck)
        game = Game.from_position(position)
        for move in lesson.steps[0].task.solution:
            game.apply(move)
        assert game.winner == "witch"


# In play


@pytest.mark.parametrize("stopped", ["blue-2", "red-1"])
def test_she_turns_out_to_be_whoever_was_not_stopped(stopped):
    learner = puzzle("hunter-6-two-fires")
    if stopped == "blue-2":
        learner.play("raid blue-2", "take blue-2", "favor", "gain", "gain", "end")
    else:
        learner.play("visit blue-1", "put red-1", "skip", "eliminate red-1", "gain", "end")
    learner.watch()
    assert learner.view.ending == "ritual"
    assert learner.view.witch_is == ({"blue-2", "red-1"} - {stopped}).pop()
    assert "held the ritual" in learner.note.text
    assert learner.app.progress.saved.finished == ()
    assert learner.answer("Start over (T)").finish().finished


def test_she_finds_the_road_that_was_left_open():
    learner = puzzle("hunter-4-roadblocks")
    learner.play("visit green-2", "put blue-1", "skip", "visit red-2", "put green-2", "skip")
    learner.play("gain", "end").watch()
    actions = [(it.kind, it.villager) for it in learner.view.this_turn]
    assert {("visit", "red-1"), ("ready", "green-2"), ("ritual", "green-2")} <= set(actions)


def test_a_lucky_draw_does_not_happen():
    learner = puzzle("witch-5-dig-deep")
    state_of(learner.run.match._game).witch.deck = ("knock-at-night",) * 2 + ("magpie",) * 2
    assert learner.play("draw").view.hand == ("magpie",)


def test_the_hunter_sees_the_same_whoever_she_is_and_whatever_she_holds(monkeypatch):
    name, lesson = "hunter-6-two-fires", PUZZLES["hunter-6-two-fires"]
    witch = lesson.position.witch
    swapped = witch.model_copy(update={"hand": witch.deck[:1], "deck": witch.deck[1:] + witch.hand})
    twin = lesson.position.model_copy(update={"witch_is": "red-1", "witch": swapped})
    assert swapped.hand != witch.hand

    def frames():
        learner = Learner.of(name, "puzzles", drawing=True)
        moves = lesson.steps[0].task.solution[:-1]
        return [learner.frame(), *(learner.play(move, by="keys").frame() for move in moves)]

    first = frames()
    monkeypatch.setitem(PUZZLES, name, lesson.model_copy(update={"position": twin}))
    assert frames() == first


@pytest.mark.parametrize("puzzle_id", PUZZLES)
def test_the_task_stays_in_sight_under_a_hint(puzzle_id):
    learner = Learner.of(puzzle_id, "puzzles")
    task = learner.note.text
    assert learner.key("h").note.text != task and learner.note.aside == task
