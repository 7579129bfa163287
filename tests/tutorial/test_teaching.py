"""Each side's course stands alone, takes the time that it promises, and keeps stored progress."""

import json
import re
from typing import get_args

import pytest

from roanoke_gui.session.lesson import LessonRun
from roanoke_gui.storage.progress import PROGRESS_FILE
from rules.base.terms import SEATS
from rules.core.moves import Verb
from rules.lessons.length import length
from rules.lessons.loading import course_of, lessons_of
from tests.tutorial.learner import Learner

# How a term is spelt, and the words that teach it to either side.
TERMS = {
    "pawn": "pawn buys one action",
    "visit": "that is a visit",
    "badge": "badge says 2 on blue villagers",
    "skill": "visit ends with the villager’s skill",
    "ritual": "wins? by a ritual",
    "favor": "Favors are tokens|each favor out of 3 other tokens",
    "secret": "tokens, (her )?secrets",
    "clue": "tokens(,| are) clues",
    "evidence": "3 clues earn(s|ed him) evidence",
    "influence": "influence, which pays for cards",
    "convert": "convert 3 secrets into a favor",
    r"read(y|ied)": "to ready her: that sends",
    "eliminat": "eliminate, or kill,",
    "clear": "proves? (one|them) innocent",
    "exonerat": "To exonerate is",
    "raid": "In a raid he spent 3 clues|A raid takes her tokens",
    "decoy": "decoy: an innocent",
    "upkeep": "turn opens with upkeep",
    "curtain": "curtain hides each player’s cards",
    "notebook": "notebook shows",
    "familiar": "is a familiar: it acts after",
    "empower": "To empower a familiar, pay",
    "brew": "A brew is a card",
    "consum": "consumes a full brew for its effect",
    "charm": "A charm is a card",
    "enchantment": "An enchantment(,| is) a card",
    "lift(?! it)": "To lift an enchantment is",
    "event": "An event works once",
    "all(y|ies)": "Allies and locations stay on your board",
    "location": "Allies and locations stay on your board",
    "investigation": "An investigation lies beside a villager",
}
ACTIONS = get_args(Verb)[: get_args(Verb).index("end") + 1]
ONLY_THE_OPPONENTS = {
    "witch": {"lift", "exonerate", "raid", "eliminate"},
    "hunter": {"ritual", "consume"},
}


def words_in_order(seat):
    for lesson in course_of(seat):
        for step in lesson.steps:
            task = (*step.task.hints, *step.task.verdicts.values()) if step.task else ()
            yield from filter(None, (step.meanwhile, step.say, step.otherwise, *task, step.outcome))
        yield from lesson.moral


@pytest.mark.parametrize("seat", SEATS)
def test_a_course_teaches_a_term_where_it_first_uses_it(seat):
    texts = [re.sub(r"\{\w+\} ", "", words) for words in words_in_order(seat)]
    first_uses = {
        term: next((it for it in texts if re.search(rf"\b{term}", it, re.IGNORECASE)), None)
        for term in TERMS
    }
    assert {
        term: it for term, it in first_uses.items() if it and not re.search(TERMS[term], it)
    } == {}
    assert all(first_uses[term] for term in ("pawn", "badge", "favor", "decoy", "raid", "notebook"))


@pytest.mark.parametrize("seat", SEATS)
def test_a_course_states_the_goal_before_the_first_move(seat):
    steps = course_of(seat)[0].steps
    first_move = next(at for at, step in enumerate(steps) if step.do)
    assert any(step.say.startswith("You win") for step in steps[:first_move])


@pytest.mark.parametrize("seat", SEATS)
def test_a_course_names_each_action_of_its_side_and_has_it_made(seat):
    taught = {
        verb
        for lesson in course_of(seat)
        for step in lesson.steps
        for verb in (move.split()[0] for move in (step.task.solution if step.task else step.do))
        if verb in step.say.lower()
    }
    assert set(ACTIONS) - taught == ONLY_THE_OPPONENTS[seat]


def test_the_times_on_the_menus_are_the_estimates():
    learner = Learner()
    learner.app.go.title()
    assert "first lesson takes 5 to 6 minutes" in learner.send().text
    assert all(5 <= length(course_of(seat)[:1]).minutes <= 6 for seat in SEATS)
    assert learner.click("Learn").text.count("in about 25 min") == len(SEATS)
    assert all(22.5 < length(course_of(seat)).minutes < 27.5 for seat in SEATS)


# The release stored a step's place in its lesson. These are the turn and the first verb there.
RELEASED = {
    "witch-1-ritual": "7 -, 7 visit, 7 put, 7 ready, 7 visit, 7 put, 9 -, 9 task",
    "witch-2-cards": "5 gain, 5 play, 5 draw, 5 empower, 5 end, 7 -, 7 play, 7 use, 13 task",
    "witch-3-decoy": "9 -, 9 play, 9 play, 9 visit, 9 put, 11 -, 11 use, 15 task",
    "hunter-1-evidence": "8 -, 8 -, 8 visit, 8 visit, 8 exonerate, 8 visit, 8 skip, 10 task",
    "hunter-2-cards": "16 discard, 16 lift, 16 play, 16 visit, 16 use, 18 use, 18 activate, "
    "18 play, 18 task",
    "hunter-3-raid": "10 eliminate, 10 -, 14 ready, 14 raid, 14 take, 18 task, 24 task",
}


@pytest.mark.parametrize("name", RELEASED)
def test_a_step_stored_by_the_release_is_the_same_moment(name):
    lesson, moments = lessons_of("lessons")[name], RELEASED[name].split(", ")
    for stored, moment in enumerate(moments):
        run = LessonRun(lesson, lesson.number_of(stored))
        verb = "task" if run.step.task else (*run.step.do, "-")[0].split()[0]
        assert (run.step.id, f"{run.match.turn} {verb}") == (stored, moment)


def test_a_finished_course_of_the_release_leads_to_the_new_lesson(home):
    home.mkdir()
    (home / PROGRESS_FILE).write_text(json.dumps({"version": 1, "finished": list(RELEASED)}))
    learner = Learner()
    learner.app.go.lesson_list("lessons")
    assert sum(getattr(it, "finished", False) for it in learner.scene.controls()) == len(RELEASED)
    assert learner.scene.focused.label == "Hide in plain sight"


@pytest.mark.parametrize("seat", SEATS)
def test_a_course_says_eliminate_and_ties_kill_to_it_once(seat):
    words = " ".join(words_in_order(seat))
    assert re.findall(r"(?i)(?:eliminate, or )?\b(?:kill|accus)\w*", words) == [
        "eliminate, or kill"
    ]
