"""Every lesson is finished through the window's events, by learners tidy and wild."""

import re
from gettext import NullTranslations
from pathlib import Path
from random import Random

import pygame
import pytest

from roanoke_gui.platform import language as gui_language
from roanoke_gui.screens.tutorial import pointer
from roanoke_gui.screens.tutorial.scenes import LessonCurtain
from roanoke_gui.session.lesson import LessonRun
from roanoke_gui.table.layout import enchantments_heading
from roanoke_gui.table.places import Place
from roanoke_gui.table.scene import TableScene
from rules.base import language
from rules.base.files import BadInput
from rules.base.terms import CARD_TYPES
from rules.content.library import DATA
from rules.core.moves import parse
from rules.game import moves_by_turn
from rules.lessons.loading import LESSON_KINDS, course_of, lesson_strings, lessons_of, read_lesson
from rules.lessons.wording import lesson_text
from tests.tutorial.learner import MOST_GESTURES, Learner

LESSONS = lessons_of("lessons")
EVERYTHING = [(name, lesson) for name in LESSON_KINDS for lesson in lessons_of(name)]
STRAY_KEYS = [
    "tab",
    "left",
    "return",
    "escape",
    "space",
    "f",
    "a",
    "i",
    "d",
    "l",
    "h",
    "t",
    "c",
    "r",
]


def is_won(run):
    """The lessons on deduction end with the game still open."""
    winner = run.lesson.seat if run.step.task.goal in ("win", "decoy") else None
    return (run.phase, run.match.view("onlooker").winner) == ("done", winner)


@pytest.mark.parametrize("by", ["drag", "click", "keys"])
@pytest.mark.parametrize("name", LESSONS)
def test_it_ends_in_a_win(name, by):
    learner = Learner.of(name)
    run = learner.run
    assert learner.finish(by).finished
    assert is_won(run)
    assert learner.app.progress.saved.finished == (name,)


def stray(learner, chance):
    """One random gesture, and then back to the table."""
    places = [it for it in learner.layout.boxes if it.name not in ("menu", "rules")]
    first, second = (learner.layout[chance.choice(places)].center for _ in range(2))
    match chance.randrange(5):
        case 0:
            learner.click(first)
        case 1:
            learner.drag(first, second)
        case 2:
            learner.drag(learner.layout[Place("pawn", "1")].center, second)
        case 3:
            learner.key(chance.choice(STRAY_KEYS))
        case 4:
            learner.key(chance.choice("zy"), mod=pygame.KMOD_CTRL)
    while len(learner.ui.scenes) > 1:
        learner.key("escape")
    if isinstance(learner.scene, LessonCurtain):
        learner.lift()


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("name", LESSONS)
def test_it_can_be_finished_with_wrong_input_in_between(name, seed):
    learner, chance = Learner.of(name), Random(f"{name} {seed}")
    run = learner.run
    for _ in range(MOST_GESTURES):
        for _ in range(8):
            if isinstance(learner.scene, TableScene):
                stray(learner, chance)
        if learner.finished:
            break
        if isinstance(learner.scene, TableScene):
            learner.scene.let_go()
            learner.scene.focus.clear()
            if learner.run.phase in ("task", "failed"):
                learner.key("t")
        learner.take_a_step()
    assert learner.finished
    assert is_won(run)


@pytest.mark.parametrize("name", LESSONS)
def test_every_move_that_a_step_allows_leads_to_the_win(name):
    def finish(deviation):
        """Take the first allowed move, but for one fork. Returns the forks that were met."""
        run, forks = LessonRun(LESSONS[name]), []
        while run.phase != "done":
            if run.phase == "doing":
                forks.append(len(wanted := run.wanted()))
                run.submit([wanted[deviation.get(len(forks) - 1, 0)]])
            elif run.phase == "task":
                for move in run.step.task.solution:
                    run.submit([next(it for it in run.match.game.choices() if str(it) == move)])
            else:
                assert run.phase != "failed"
                run.go_on()
        assert is_won(run)
        return forks

    for fork, count in enumerate(finish({})):
        for other in range(1, count):
            finish({fork: other})


@pytest.mark.parametrize("name", LESSONS)
def test_the_opponent_plays_its_whole_script(name):
    run = LessonRun(LESSONS[name])
    for number, step in enumerate(run.lesson.steps):
        if step.reply and not step.task:
            run.go_to(number + 1)
            made = [str(move) for turn in moves_by_turn(run.match.game)[:-1] for move in turn]
            assert tuple(made[-len(step.reply) :]) == step.reply


def test_between_them_the_learner_does_everything():
    verbs, types = {"witch": set(), "hunter": set()}, set()
    for name, lesson in LESSONS.items():
        learner = Learner.of(name)

        def look(learner, seat=lesson.seat):
            view = learner.run.match.view(seat) if not learner.finished else None
            for event in view.this_turn if view else ():
                if event.seat == seat:
                    verbs[seat].add(event.kind)
                    if event.kind == "play":
                        types.add(view.setup.cards[event.cards[0]].type)

        learner.finish("keys", look)
    shared = {"play", "ready", "visit", "activate", "use", "discard", "skill"}
    assert verbs["witch"] >= shared | {"gain-action", "draw-action"}
    assert verbs["witch"] >= {"convert", "consume", "empower", "ritual"}
    assert verbs["hunter"] >= shared | {"lift", "exonerate", "raid", "eliminate", "pay", "death"}
    assert types == set(CARD_TYPES)
    assert any(step.curtain for lesson in LESSONS.values() for step in lesson.steps)


@pytest.mark.parametrize(("kind", "name"), EVERYTHING)
def test_a_step_is_at_most_two_short_sentences(kind, name):
    for step in lessons_of(kind)[name].steps:
        task = (*step.task.hints, *step.task.verdicts.values()) if step.task else ()
        for words in filter(None, (step.say, step.outcome, *task)):
            sentences = re.split(r"(?<=[.!?]) ", lesson_text(words))
            assert len(sentences) <= 2, words
            assert len(" ".join(sentences)) <= 140, words


def test_the_witch_is_shown_each_of_the_hunters_weapons():
    steps = [step for lesson in course_of("witch") for step in lesson.steps]
    shown = {move.split()[0] for step in steps for move in step.reply}
    assert shown >= {"exonerate", "raid", "eliminate"}
    said = " ".join(step.say for step in steps)
    assert all(word in said for word in ("evidence", "clears", "raid", "eliminate"))


@pytest.mark.parametrize("name", LESSONS)
def test_the_pointer_covers_nothing_that_it_means(name):
    def look(learner):
        if not isinstance(learner.scene, TableScene):
            return
        layout, note = learner.layout, learner.note.box
        places = learner.scene.layer.pointed_at()
        phase, named = learner.run.phase, bool(learner.run.step.point)
        assert bool(places) == (named if phase == "reading" else phase in ("notebook", "doing"))
        arrows = [box for box, _heading in pointer.arrows_for(layout, places, note)]
        cards = layout.all("hand") | layout.all("villager")
        for place, arrow in zip(places, arrows, strict=True):
            assert not layout[place].colliderect(note), learner.run.step.say
            under = {it for it in (*places, *cards) if layout[it].colliderect(arrow)}
            assert under == ({place} if place.kind == "hand" else set()), learner.run.step.say
        labelled = [*layout.all("button").values(), enchantments_heading(layout)]
        for number, arrow in enumerate(arrows):
            assert arrow.collidelist([*labelled, *arrows[:number]]) == -1, learner.run.step.say
        in_use = [layout[it] for it in learner.table.model().glowing]
        assert note.collidelist([*in_use, *layout.all("hand").values()]) == -1

    Learner.of(name).finish("keys", look)


class Longer(NullTranslations):
    """Stands for a language that takes a third more room, and records what it is asked for."""

    def __init__(self):
        super().__init__()
        self.asked = set()

    def pgettext(self, context, message):
        if context != "lesson":
            return message
        self.asked.add(message)
        return f"{message} {re.sub('[{}]', '', message)[: len(message) // 3]}"


def read_every_note(catalogue):
    learner = Learner()
    language.install(catalogue)
    learner.drawing = False
    learner.ui.change_settings(large_text=True)
    canvas, seen = learner.ui.canvas, set()

    def look(learner):
        if not isinstance(learner.scene, TableScene):
            learner.scene.draw(canvas)
            return
        task = learner.run.step.task
        for _ in range(len(task.hints) + 1 if learner.run.phase == "task" else 1):
            if (note := learner.note).text not in seen:
                seen.add(note.text)
                note.draw(canvas, (0, 0))
            learner.scene.layer.give_hint()

    for kind, name in EVERYTHING:
        learner.app.go.lesson(kind, name)
        look(learner.send().finish("keys", look))
    for kind in LESSON_KINDS:
        learner.app.go.lesson_list(kind)
        look(learner)
    assert learner.overflows == []
    assert not [text for text in seen if "{" in text]


@pytest.mark.parametrize("code", gui_language.codes()[1:])
def test_every_note_fits_in_translation(code):
    read_every_note(gui_language.catalogue(code))


def test_every_string_is_listed_for_translation_and_fits_when_longer():
    read_every_note(catalogue := Longer())
    refusals = {step.otherwise for lesson in LESSONS.values() for step in lesson.steps}
    tasks = [step.task for lesson in LESSONS.values() for step in lesson.steps if step.task]
    refusals |= {it for task in tasks for it in task.verdicts.values()}
    assert catalogue.asked | refusals - {None} == set(lesson_strings())


@pytest.mark.parametrize(
    ("good", "bad", "complaint"),
    [
        ("do: [ready blue-3]", "do: [reddy]", r"line \d+: steps.5.do.1: is not a move"),
        ("witch_is: blue-3", "witch_is: blue-4", "position.witch_is: .* did you mean"),
        ("do: [ready blue-3]", "do: [end]\n    curtain: true", "only one of do, task, curtain"),
        ("id: 9", "id: 8", "a different id for each step"),
        ("goal: win", "goal: hide", "has favors exactly when"),
        ("do: [ready blue-3]", "meanwhile: Time passes.", "both position and meanwhile"),
        ("goal: win", "goal: decoy", "names a villager as decoy"),
    ],
)
def test_a_faulty_file_is_refused_with_the_place(tmp_path, good, bad, complaint):
    text = (DATA / "lessons" / "witch-1-ritual.yaml").read_text("utf-8")
    (path := tmp_path / "lesson.yaml").write_text(text.replace(good, bad), "utf-8")
    with pytest.raises(BadInput, match=complaint):
        read_lesson(path)


def test_the_example_in_the_docs_can_be_played(tmp_path):
    page = (Path(__file__).parents[2] / "docs/development/lessons.md").read_text("utf-8")
    (path := tmp_path / "example.yaml").write_text(page.split("```")[1].removeprefix("yaml"))
    lesson = read_lesson(path)
    run = LessonRun(lesson, len(lesson.steps) - 1)
    run.submit([parse(move) for move in run.step.task.solution])
    assert run.phase == "done"
