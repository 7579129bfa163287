"""The daily puzzles. `python -m tools.puzzles prove` proves all of them; this, a sample."""

import shutil
from collections import Counter
from datetime import date, timedelta
from itertools import combinations
from pathlib import Path
from random import Random
from typing import get_args

import pytest

from roanoke_gui.screens.daily.scene import DailyScene
from roanoke_gui.storage.solved_days import SOLVED_FILE
from rules.base.terms import SEATS
from rules.bots.goals import ClearAll
from rules.core.position import faults
from rules.daily import proof, wording
from rules.daily.days import WEEK, all_puzzles, puzzle_of
from rules.daily.puzzle import Aim, Puzzle
from rules.daily.solution import idea_of
from rules.lessons.format import Task
from rules.lessons.pruning import Pruning
from rules.lessons.solver import Solver
from tests.records.solver import PuzzleSolver, day_with
from tools.puzzles.choosing import are_alike

PUZZLES = all_puzzles()
AIMS = get_args(Aim)
SAMPLES = Path(__file__).parents[1] / "samples"


pytestmark = pytest.mark.usefixtures("no_pictures")


def test_the_days_go_through_every_puzzle_and_grow_harder_through_the_week():
    days = [date(2030, 2, 20) + timedelta(n) for n in range(len(PUZZLES))]
    assert len({puzzle_of(day).model_dump_json() for day in days}) == len(PUZZLES) >= 120
    assert all(puzzle_of(day).difficulty == WEEK[day.weekday()] for day in days)
    assert Counter(it.seat for it in PUZZLES) == dict.fromkeys(SEATS, len(PUZZLES) // 2)


def test_they_are_varied_and_no_two_are_alike():
    aims, ideas = Counter(it.aim for it in PUZZLES), Counter(map(idea_of, PUZZLES))
    assert set(aims) == set(AIMS) and len(ideas) >= 6
    assert max(aims.values()) <= len(PUZZLES) / 4
    assert not any(are_alike(one, other) for one, other in combinations(PUZZLES, 2))


def test_each_is_a_possible_table_and_has_its_words():
    for puzzle in PUZZLES:
        setup = puzzle.start().setup
        assert not list(faults(puzzle.table, setup))
        assert all([wording.task_of(puzzle, setup), *wording.hints_of(puzzle, setup)])


@pytest.mark.parametrize("aim", AIMS)
def test_a_sample_is_proved_and_not_solved_by_chance(aim):
    for puzzle in Random(1).sample([it for it in PUZZLES if it.aim == aim], 2):
        assert proof.is_proved(puzzle) and not proof.is_solved_by_chance(puzzle)
        assert not proof.is_proved(puzzle.model_copy(update={"solution": ()}))


def test_the_lessons_solver_agrees_for_every_split_of_her_hand_and_deck():
    for puzzle in Random(2).sample([it for it in PUZZLES if it.aim == "stop"], 3):
        start, task = puzzle.start(), Task(goal="survive", hints=("-",), solution=("end",))
        solver = Solver(task, Pruning(start))
        ends = [it for it in proof._ends(start, puzzle.moves) if not it.winner]
        assert all(solver.is_met_at_end(end) for end in ends)
        assert not solver.is_met_at_end(next(proof._ends(start, [])))


THREE_BLUE_CLUES = {"blue-1": {"clues": 3}}
NO_WAY_TO_BLUE = {"green-2": {"dead": True}, "green-3": {"dead": True}}
PLAIN_TABLES = {
    "he eliminates her": ("escape", {"blue-2": {"clues": 3}}, {}, "eliminate"),
    "he clears the rest": ("escape", {}, {"evidence": 8}, "exonerate"),
    "her pawn shields her": ("escape", {"blue-2": {"pawn": "witch"}}, {}, None),
    "he raids a favor": ("corner", {"blue-2": {"favors": 3}} | THREE_BLUE_CLUES, {}, "favor"),
    "he bars her only road": ("corner", {"blue-2": {"favors": 3}} | NO_WAY_TO_BLUE, {}, "visit"),
    "a secret readies her": (
        "corner",
        {"blue-2": {"favors": 3, "secrets": 1}} | NO_WAY_TO_BLUE,
        {},
        None,
    ),
}


@pytest.mark.parametrize("name", PLAIN_TABLES)
def test_the_proof_on_a_table_whose_answer_is_plain(name):
    aim, villagers, hunter, verb = PLAIN_TABLES[name]
    position = {
        "scenario": "welcome" if aim == "escape" else "standard",
        "witch_is": "blue-2",
        "villagers": villagers,
        "hunter": hunter,
    }
    puzzle = Puzzle(version=1, game=0, aim=aim, solution=(), position=position)
    reply = proof.foiling_reply(puzzle, next(proof._ends(puzzle.start(), [])))
    assert verb in [move.verb for move in reply.line] if verb else reply is None


def test_the_search_gives_up_rather_than_prove_too_little(monkeypatch):
    start = next(it for it in PUZZLES if it.aim == "stop").start()
    monkeypatch.setattr(proof, "MOST_TABLES", 5)
    monkeypatch.setattr(ClearAll, "within_reach", lambda _goal, _state: True)
    with pytest.raises(proof.TooManyTables):
        proof.find_line(start, ClearAll())


@pytest.mark.parametrize("aim", AIMS)
def test_in_the_window_an_idle_turn_fails_and_the_solution_is_remembered(aim):
    day = day_with(aim)
    solver = PuzzleSolver.of(day).finish_the_turn()
    assert solver.run.phase == "failed" and solver.note.heading == "Not this time"
    assert not solver.app.go._solved.days
    assert solver.key("return").solve().note.heading == "Solved!"
    assert isinstance(solver.key("return").scene, DailyScene)
    assert solver.app.progress.saved.finished == ()
    assert PuzzleSolver().app.go._solved.days == {day}


def test_the_calendar_opens_today_and_goes_back_but_not_ahead():
    solver = PuzzleSolver()
    solver.drawing = False
    solver.app.title()
    solver.send().click("More").click("Daily puzzle")
    assert solver.click("→").scene.day == date.today()
    last = date.today().replace(day=1) - timedelta(1)
    assert solver.click("←").click("3").scene.day == last.replace(day=3)
    assert solver.click("Solve it").run.puzzle == puzzle_of(last.replace(day=3))


def test_the_stored_days_give_the_streak(home):
    home.mkdir()
    shutil.copy(SAMPLES / "daily-puzzles-1.json", home / SOLVED_FILE)
    solved = PuzzleSolver().app.go._solved
    assert [solved.streak(date(2026, 3, day)) for day in (1, 2, 3)] == [3, 3, 0]


def test_a_damaged_list_of_days_is_kept_aside(home):
    home.mkdir()
    (home / SOLVED_FILE).write_text('{"solved": ["soon"]}')
    PuzzleSolver().app.go._solved.add(date(2026, 1, 1))
    assert "soon" in (home / f"{SOLVED_FILE}.damaged").read_text()
    assert PuzzleSolver().app.go._solved.days == {date(2026, 1, 1)}


def test_nothing_on_the_table_hides_or_contradicts_the_task():
    solver = PuzzleSolver.of(day_with("corner"))
    solver.drawing, task = True, solver.note.text
    solver.ui.redraw()
    text = " ".join(solver.send().text.split())
    assert "The ritual needs" in text and "Do not let it show" not in text
    solver.drawing = False
    assert solver.key("h").note.text != task and solver.note.aside == task
    assert solver.solve().run.objection(()) == "You have done it. Press Next."
