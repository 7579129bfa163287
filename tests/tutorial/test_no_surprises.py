"""In every lesson, the table does only what the step has said, and the step says what is there."""

import re
from itertools import pairwise

import pytest

from roanoke_gui.screens.tutorial.time_skip import TimeSkipScene
from roanoke_gui.session.lesson import LessonRun
from roanoke_gui.table.scene import TableScene
from roanoke_gui.ui.widgets import controls
from roanoke_gui.ui.widgets.question import Question
from rules.base.terms import SECRETS_PER_FAVOR, VILLAGERS
from rules.core.moves import parse
from rules.game import moves_by_turn
from rules.lessons.format import matches
from rules.lessons.loading import lessons_of
from rules.text.previews import label
from tests.tutorial.learner import Learner

LESSONS = lessons_of("lessons")
every_lesson = pytest.mark.parametrize("name", LESSONS)


def moment(run):
    return run.number, run.phase, run.match.resets, run.match.revision


@every_lesson
def test_only_a_turn_that_is_being_watched_goes_on_by_itself(name):
    def look(learner):
        if not learner.finished and learner.run.phase != "watching":
            before, scene = moment(learner.run), learner.scene
            assert (moment(learner.wait(60).run), learner.scene) == (before, scene)

    Learner.of(name).finish("keys", look)


@every_lesson
def test_each_new_table_comes_after_an_outcome_and_a_page_that_tells_of_the_skip(name):
    seen = []

    def look(learner):
        if not learner.finished:
            run, page = learner.run, isinstance(learner.scene, TimeSkipScene)
            seen.append(
                (run.match.resets, run.match.turn, run.phase, page and learner.scene.title())
            )

    Learner.of(name).finish("keys", look)
    skips = [at for at in range(1, len(seen)) if seen[at][0] != seen[at - 1][0]]
    assert len(skips) == sum(bool(step.position) for step in LESSONS[name].steps)
    for at in skips:
        assert seen[at - 2][2] == "passed"
        turns = seen[at][1] - seen[at - 1][1]
        assert seen[at - 1][3] == (
            "In another game" if name == "hunter-4-deduction" else f"{turns} turns later"
        )
    for step, following in pairwise(LESSONS[name].steps):
        assert not following.position or step.outcome or step.task.verdicts


@every_lesson
def test_a_step_never_asks_for_a_move_that_the_window_makes(name):
    def finish_step(number, made):
        """By every way of following it."""
        run = LessonRun(LESSONS[name], number)
        for move in made:
            assert (run.number, run.phase) == (number, "doing"), run.lesson.steps[number].say
            waiting = len(run.awaited)
            run.submit([move])
        left = len(run.awaited) if run.number == number else 0
        assert not made or left == waiting - 1, run.lesson.steps[number].say
        for move in run.wanted() if left else ():
            if not move.familiar or run.awaited[0].endswith("familiar") or len(run.wanted()) == 1:
                finish_step(number, [*made, move])

    for number, step in enumerate(LESSONS[name].steps):
        if step.do:
            finish_step(number, [])


@every_lesson
def test_a_button_that_a_step_names_is_one_that_it_waits_for(name):
    for step in LESSONS[name].steps:
        moves = filter(None, map(parse, step.task.solution if step.task else step.do))
        wanted = {label(move) for move in moves} | ({"Notes"} if step.notebook else set())
        words = " ".join([step.say, *(step.task.hints if step.task else ())])
        for named in re.findall(r"(?:[Pp]ress|choose) ([A-Z]\w+(?: turn| favor)?)", words):
            assert named in wanted, words


@every_lesson
def test_a_gold_button_always_does_something(name, monkeypatch):
    gold, draw_face = [], controls.draw_button_face

    def recording(canvas, box, look, hovered=False):
        gold.extend([box.center] * (look == "primary"))
        return draw_face(canvas, box, look, hovered)

    monkeypatch.setattr(controls, "draw_button_face", recording)
    clicks = 0
    for step in LESSONS[name].steps:
        learner = Learner.of(name, step=step.id)
        gold.clear()
        learner.wait(1).scene.draw(learner.ui.canvas)
        for point in set(gold):
            learner = Learner.of(name, step=step.id)
            learner.scene.draw(learner.ui.canvas)
            before = moment(learner.run)
            assert moment(learner.click(point).run) != before, step.say
            clicks += 1
    assert clicks


@every_lesson
def test_a_step_focuses_only_what_it_wants(name, monkeypatch):
    answer_dialogs = Learner._answer_dialogs

    def by_enter(learner, move, by):
        if learner.run.phase != "doing":
            answer_dialogs(learner, move, by)
        elif not isinstance(learner.scene, TableScene):
            before = moment(learner.run)
            assert isinstance(learner.scene, Question), "a step leaves nothing for a menu to ask"
            assert moment(learner.key("return").run) != before, learner.run.step.say

    def look(learner):
        if isinstance(learner.scene, TableScene) and learner.run.phase == "doing":
            stops = learner.table.focus.stops()
            assert all(matches(learner.run.awaited[0], move) for move in stops)

    monkeypatch.setattr(Learner, "_answer_dialogs", by_enter)
    Learner.of(name).finish("drag", look)


NUMBER_WORDS = {"two": 2, "both": 2, "three": 3, "four": 4, "six": 6, "seven": 7, "one": 1}
COUNTED = re.compile(
    rf"\b(\d+|{'|'.join(NUMBER_WORDS)}) (?:more |other |\{{\w+\}} )*"
    r"(clue|secret|favor|influence|card|pawn left|innocents are cleared)",
    re.IGNORECASE,
)


def true_numbers(run, before, after):
    """For each thing that is counted: how many lie, or come or go, where the step looks."""
    step, seat, setup = run.step, run.lesson.seat, before.setup
    words = " ".join([step.say, step.meanwhile or "", step.outcome or ""])
    meant = [
        it
        for it in VILLAGERS
        if setup.villagers[it].name in words or it in " ".join([*step.point, *step.do])
    ]
    events = [it for turn in (*after.past_turns, after.this_turn) for it in turn]
    events = events[sum(map(len, (*before.past_turns, before.this_turn))) :]
    numbers = {
        "clue": {3},  # for evidence, a raid or a kill
        "secret": {SECRETS_PER_FAVOR, *(brew.secrets for brew in after.rows["brew"])},
        "favor": {setup.scenario.favors_for_ritual},
    }
    for noun, found in numbers.items():
        token = f"{noun}s"
        found |= {getattr(view.villagers[it], token) for it in meant for view in (before, after)}
        found.add(sum(it.amount for it in events if it.token == token))
    # A step that is only read tells of what has just happened.
    last_visit = max(
        (at for at, it in enumerate(before.this_turn) if it.kind == "visit"), default=0
    )
    paid = [it for it in events or before.this_turn[last_visit:] if it.seat == seat]
    gained = sum(it.amount for it in paid if it.kind == "influence")
    return numbers | {
        "influence": {abs(gained) or sum(it.amount for it in paid if it.kind == "lift")},
        "card": {len(after.hand)} if "keep" in words else {2} if "Carpenter" in words else set(),
        "pawn left": {before.pawns + before.familiar_pawn},
        "innocents are cleared": {before.suspects_drawn},
    }


@every_lesson
def test_the_numbers_in_a_step_are_those_on_the_table(name):
    lesson, checked = LESSONS[name], 0
    for number, step in enumerate(lesson.steps):
        run, later = LessonRun(lesson, number), LessonRun(lesson, number)
        for _pattern in step.do:
            later.submit(later.wanted()[:1])
        before, after = run.match.view(lesson.seat), later.match.view(lesson.seat)
        numbers = true_numbers(run, before, after)
        words = " ".join(filter(None, (step.meanwhile, step.say, step.outcome)))
        for count, noun in COUNTED.findall(words):
            assert int(NUMBER_WORDS.get(count.lower(), count)) in numbers[noun], words
            checked += 1
        if before.decision and before.decision.kind == "hand-limit":
            assert len(set(before.hand)) == len(before.hand), "copies are drawn as one tile"
        made = moves_by_turn(later.match.game)[-1][len(moves_by_turn(run.match.game)[-1]) :]
        if [move.verb for move in made[-2:]] == ["use", "use"]:
            assert "double" in lesson.steps[number + 1].say, "a skill gave twice what it says"
    assert checked or name == "hunter-4-deduction"  # which counts nothing for the learner


def watching_her_first_turn():
    learner = Learner.of("hunter-4-deduction").answer("Next")
    assert learner.run.phase == "watching"
    return learner


def test_a_watched_turn_is_not_retold_before_it_is_shown():
    learner = watching_her_first_turn()
    learner.run.go_on()
    learner.table.layer._session.advance()
    assert learner.table.moving
    assert learner.note.text == "Watch the table."
    learner.table.skip_animation()
    assert learner.note.text == "The witch visits the Magistrate."


def test_one_press_hurries_a_whole_turn_and_no_more():
    def seconds_left(learner):
        start = learner.ui.now()
        while learner.run.phase == "watching":
            learner.wait(0.2)
        return learner.ui.now() - start

    hurried = watching_her_first_turn().answer("Faster")
    assert hurried.note.actions == ()
    assert seconds_left(hurried) < seconds_left(watching_her_first_turn()) * 2 / 3
    assert (hurried.wait(30).run.number, hurried.run.phase) == (1, "reading")


@pytest.mark.parametrize(
    ("name", "side"), [("hunter-4-deduction", "hunter"), ("witch-4-disguise", "witch")]
)
def test_the_real_game_after_a_course_is_offered_on_its_side(name, side):
    learner = Learner.of(name, step=LESSONS[name].steps[-1].id).finish().key("return")
    offered = learner.scene.controls()[learner.scene.focus].label
    assert offered == f"Play the {side}"
