"""The two lessons in which nothing is given away."""

from typing import get_args

import pytest

from roanoke_gui.screens.notebook.scene import NotebookScene, in_symbols
from roanoke_gui.screens.tutorial import verdicts
from roanoke_gui.session.lesson import LessonRun
from roanoke_gui.session.reasons import reason_lines
from roanoke_gui.session.trail import trail
from rules.base.terms import VILLAGERS
from rules.bots.grounds import Ground, GroundKind, grounds
from rules.core.moves import parse
from rules.lessons import reasoning_hunter
from rules.lessons.loading import lessons_of
from rules.lessons.wording import lesson_text
from tests.tutorial.learner import Learner

HUNTER, WITCH = "hunter-4-deduction", "witch-4-disguise"
NOTEBOOK, ACCUSE, RISK = 3, 4, 5  # ids of the hunter's steps
FIRST_FAVOR, SECOND_FAVOR = 2, 3  # and of the witch's


def played(name, step_id, *moves):
    lesson = lessons_of("lessons")[name]
    run = LessonRun(lesson, lesson.number_of(step_id))
    for move in moves:
        run.submit([parse(move)])
    while run.phase == "watching":
        run.go_on()
    return run


def test_he_watches_three_whole_turns_of_hers_and_has_cleared_nobody():
    view = played(HUNTER, ACCUSE).match.view("hunter")
    assert [turn[0].seat for turn in view.past_turns] == ["witch", "hunter"] * 2 + ["witch"]
    assert (view.cleared, view.witch_is) == ((), None)
    tokens = {name: 3 * it.favors + it.secrets for name, it in view.villagers.items()}
    assert sorted(tokens, key=tokens.get)[-1] != "blue-1", "counting tokens must not be enough"


def test_the_step_waits_for_the_notebook_which_shows_what_gave_her_away():
    learner = Learner.of(HUNTER, step=NOTEBOOK).drag("pawn:1", "space:gain")
    assert learner.line == "Open the notebook first."
    assert isinstance(learner.click("button:notes").scene, NotebookScene)
    castaway = in_symbols(trail(learner.view.past_turns[2])["blue-1"])
    assert "readied" in castaway
    assert lesson_text("−3{clues} ").strip() in castaway
    assert learner.key("escape").run.step.id == ACCUSE


def test_he_may_only_accuse_and_is_told_why_he_was_right_or_wrong():
    learner = Learner.of(HUNTER, step=ACCUSE)
    reasons, start = learner.run.step.task.verdicts, learner.view
    assert {move.villager for move in learner.run.wanted()} == set(reasons)
    assert learner.drag("pawn:1", "space:gain").view == start
    for villager, phase in (("red-3", "failed"), ("green-2", "failed"), ("blue-1", "passed")):
        learner.key("t").play(f"eliminate {villager}")
        assert (learner.run.phase, learner.note.text) == (phase, lesson_text(reasons[villager]))


def test_a_kill_that_is_not_worth_the_risk_loses():
    run = played(HUNTER, RISK, "ready green-1", "eliminate green-1")
    assert (run.phase, run.match.view("hunter").ending) == ("failed", "three-innocents")


@pytest.mark.parametrize(
    ("step", "moves"),
    [
        (FIRST_FAVOR, ["gain", "gain", "visit green-3 familiar", "convert"]),
        (
            SECOND_FAVOR,
            ["gain", "visit red-1", "put green-3", "skip", "visit green-3 familiar", "convert"],
        ),
    ],
)
def test_a_witch_who_cares_only_for_herself_is_killed_and_told_why(step, moves):
    learner = Learner.of(WITCH, step=step).play(*moves, "put blue-3", "skip", "end").watch()
    assert (learner.view.ending, learner.run.phase) == ("witch-killed", "failed")
    assert learner.note.text.startswith("You stood out")


def test_with_favors_level_the_odds_can_still_give_her_away(monkeypatch):
    odds = dict.fromkeys(VILLAGERS, 0.05) | {"green-3": 0.45, "blue-1": 0.2}
    monkeypatch.setattr(reasoning_hunter, "hunter_odds", lambda view: odds)
    monkeypatch.setattr(verdicts, "open_odds", lambda view: odds.copy())
    learner = Learner.of(WITCH, step=FIRST_FAVOR).take_a_step().watch()
    assert learner.view.ending == "witch-killed"
    assert "he put you at 45%, and nobody else above 20%" in learner.note.text


def test_a_decoy_of_her_own_choosing_will_do():
    first = ["visit green-1", "put red-2", "put red-2", "skip", "visit red-2", "convert"]
    rest = ["put green-1", "visit green-3 familiar", "convert", "put blue-1", "skip", "end"]
    assert played(WITCH, FIRST_FAVOR, *first, *rest).phase == "passed"


def test_her_card_does_not_cover_the_button_that_is_pointed_at():
    assert Learner.of(WITCH).table.model().shows_identity
    assert not Learner.of(WITCH, step=1).table.model().shows_identity


def test_doing_nothing_is_not_hiding():
    assert played(WITCH, FIRST_FAVOR, "gain", "gain", "gain familiar").phase == "failed"


def test_the_notebook_gives_the_reasons_for_its_odds():
    view = played(HUNTER, ACCUSE).match.view("witch")
    learner = Learner()
    learner.ui.show(NotebookScene(learner.ui, view, {}, print))
    lines = learner.send().text.splitlines()
    assert "− could have held the ritual, and did not" in lines
    shown = [line for line in lines if line.startswith(("+ ", "− "))]
    assert [line[0] == "+" for line in shown] == [
        it.weight > 0 for each in grounds(view).values() for it in each
    ]
    assert learner.overflows == []


def test_every_kind_of_reason_has_words_of_its_own():
    kinds = get_args(GroundKind)
    assert len(set(reason_lines([Ground(kind, 1) for kind in kinds]))) == len(kinds)


def test_attention_that_lowers_the_odds_says_why():
    assert reason_lines([Ground("visited", 1), Ground("visited", -1), Ground("passed-up", -1)]) == [
        "+ the witch has visited here",
        "− the witch has visited here (a decoy?)",
        "− could have held the ritual, and did not",
    ]
