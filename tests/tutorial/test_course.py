"""Around the lessons: refusals, hints, progress, the way in, and the first real game."""

import shutil
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from roanoke_gui.screens.tutorial.tips import TIPS
from roanoke_gui.session.lesson_session import PAUSE_SECONDS
from roanoke_gui.storage.progress import PROGRESS_FILE
from roanoke_gui.table.places import Place
from rules import Game
from rules.lessons.loading import lessons_of
from tests.tutorial.learner import Learner

FIRST, RAID, LAST = "witch-1-ritual", "hunter-3-raid", "hunter-4-deduction"
FIRST_VISIT, END_OF_TURN, TASK = 1, 10, 7  # ids of steps of the first lesson
SAMPLE = Path(__file__).parents[1] / "samples" / "progress-1.json"


def at_title():
    learner = Learner()
    learner.app.go.title()
    return learner.send()


def test_the_tutorial_is_suggested_until_it_is_begun():
    learner = at_title()
    assert "New to Roanoke?" in learner.text
    assert learner.key("return").scene.focused.label == "Learn together"
    learner.key("tab", "return")
    assert learner.run.lesson is lessons_of("lessons")[FIRST]
    assert "New to Roanoke?" not in at_title().text


def test_the_command_opens_the_list_of_lessons():
    program = (
        "from roanoke_gui.app import cli, window\n"
        "window.Window.run = lambda self, app: (print(app.ui.scene.title()), app.quit())\n"
        "cli.main(['--tutorial'])"
    )
    output = subprocess.check_output([sys.executable, "-c", program], text=True, timeout=60)
    assert output.strip() == "Learn"


def test_a_move_off_the_script_is_refused_with_a_reason():
    learner = Learner.of(FIRST, step=FIRST_VISIT)
    before = learner.view
    assert learner.glowing == {"villager:red-3"}
    learner.drag("pawn:1", "space:gain")
    assert learner.view == before
    assert learner.line == "Start with the Baker, who can send tokens your way."


def test_the_familiar_pawn_is_kept_for_the_step_that_needs_it():
    learner = Learner.of("witch-2-cards").drag("pawn:familiar", "space:gain")
    assert "Keep the bird-headed pawn" in learner.line
    assert learner.run.step.id == 0


def test_use_all_does_what_the_step_allows():
    learner = Learner.of("hunter-2-cards", step=5).click("button:all-upkeep")
    assert learner.run.step.id == 6


def test_a_card_may_be_dropped_right_on_its_villager():
    learner = Learner.of("hunter-2-cards", step=7)
    assert learner.drag("hand:loose-tongue", "villager:red-1").run.step.id == 7
    assert learner.drag("hand:loose-tongue", "villager:red-3").run.step.id == 8


def test_the_opponent_makes_one_action_at_a_time():
    learner = Learner.of(FIRST, step=END_OF_TURN).play("end")
    pause = PAUSE_SECONDS["normal"]
    assert learner.wait(pause / 2).view.pawns == 3
    assert learner.wait(pause).view.pawns == 2
    assert learner.note.text == "The hunter visits the Beekeeper."
    assert learner.key("return").view.pawns == 1


def test_a_task_has_hints_undo_and_another_try():
    learner = Learner.of(FIRST, step=TASK)
    start, task = learner.view, learner.run.step.task
    assert not learner.table.layer.pointed_at()
    assert "Whose badge is blue?" in learner.answer("Hint (H)").note.text
    assert learner.key("h").note.text == task.hints[1]
    learner.play("gain").key("z", mod=pygame.KMOD_CTRL).key("z", mod=pygame.KMOD_CTRL)
    assert learner.view == start
    learner.play("draw")
    assert learner.note.heading == "Not this time"
    assert learner.answer("Start over (T)").view == start


@pytest.mark.parametrize("key", ["t", "return"])
@pytest.mark.parametrize(
    ("name", "moves", "reason"),
    [
        ("hunter-1-evidence", ["eliminate blue-3"], "That was an innocent"),
        ("hunter-2-cards", ["gain"], "no longer win"),
        (FIRST, ["visit blue-2"], "no longer win"),
        (
            FIRST,
            ["visit red-3", "put blue-3", "put blue-3", "ready blue-3", "visit blue-3 familiar"],
            "Your own pawn",
        ),
    ],
)
def test_a_fatal_mistake_is_told_at_once(name, moves, reason, key):
    learner = Learner.of(name, step=lessons_of("lessons")[name].steps[-1].id)
    start = learner.view
    assert learner.play(*moves[:-1]).run.phase == "task"
    assert reason in learner.play(moves[-1]).note.text
    assert (learner.key(key).view, learner.run.phase) == (start, "task")


def test_a_puzzle_gives_no_verdict_before_the_last_pawn():
    learner = Learner.of("witch-1-open-road", "puzzles").play("gain", "gain")
    assert learner.run.phase == "task"
    assert learner.play("visit blue-1 familiar").run.phase == "failed"


def test_a_close_up_leaves_the_note_in_sight():
    learner = Learner.of("hunter-2-cards", step=6, drawing=True).wait()
    note = learner.ui.canvas.pixels(learner.note.box)
    assert learner.note.box.colliderect(learner.layout[Place("panel", "log")])
    before = pygame.image.tobytes(learner.ui.canvas.surface.subsurface(note), "RGB")
    assert "A visit puts" in learner.hover("villager:green-3").text
    assert pygame.image.tobytes(learner.ui.canvas.surface.subsurface(note), "RGB") == before


def test_either_course_ends_with_a_real_game_and_the_other_course():
    learner = Learner.of("witch-4-disguise", step=3).finish()
    assert learner.scene.focused.label == "On to a real game"
    assert (
        learner.click("Learn the hunter").run.lesson is lessons_of("lessons")["hunter-1-evidence"]
    )
    learner = Learner.of(LAST, step=5).finish().click("Learn the witch")
    assert learner.run.lesson is lessons_of("lessons")[FIRST]


def test_a_decoy_that_is_not_laid_fails_the_task():
    learner = Learner.of("witch-3-decoy", step=7).play("gain")
    assert learner.run.phase == "failed"
    assert learner.key("z", mod=pygame.KMOD_CTRL).run.phase == "task"


def test_a_ritual_that_is_not_stopped_is_held():
    learner = Learner.of(RAID, step=5).play("gain", "gain", "gain", "end").watch()
    assert (learner.view.ending, learner.run.phase) == ("ritual", "failed")


@pytest.mark.parametrize("name", lessons_of("lessons"))
def test_a_lesson_resumes_at_any_step(name):
    for step in lessons_of("lessons")[name].steps:
        Learner.of(name, step=step.id)
        assert Learner.of(name).run.step is step


def test_a_lesson_can_be_skipped_and_repeated():
    learner = Learner.of(FIRST, step=TASK).key("escape").click("Skip this lesson")
    assert learner.run.lesson is lessons_of("lessons")["witch-2-cards"]
    assert learner.app.progress.saved.finished == ()
    learner = Learner.of(FIRST).finish().click("Play it again")
    assert learner.run.step.id == 0
    assert Learner().app.progress.saved.finished == (FIRST,)


def test_the_sample_of_progress_opens_where_it_was_left(home):
    home.mkdir()
    shutil.copy(SAMPLE, home / PROGRESS_FILE)
    learner = at_title().click("Learn")
    assert "Resume" in learner.text
    assert (learner.key("return").run.lesson.title, learner.run.number) == (
        "Brews and familiars",
        6,
    )


@pytest.mark.parametrize("text", ["{", '{"left_at": {"witch-1-ritual": 99, "gone": 1}}'])
def test_bad_progress_starts_afresh(home, text):
    home.mkdir()
    (home / PROGRESS_FILE).write_text(text)
    assert Learner.of(FIRST).run.step.id == 0


def test_the_game_in_progress_is_never_touched(home):
    learner = Learner().start(Game.new("welcome", seed=1)).lift().play("visit red-1")
    learner.app.go.title()
    learner.send()
    before = {path: path.read_bytes() for path in (home / "saves").rglob("*.json")}
    learner.drawing = False
    learner.click("Learn").click("Secrets and favors").finish().click("All lessons").click(
        "Title menu"
    )
    assert {path: path.read_bytes() for path in (home / "saves").rglob("*.json")} == before != {}
    assert learner.click("Continue").lift().view.villagers["red-1"].pawn == "witch"


def test_a_lesson_at_rest_is_a_still_picture():
    learner = Learner.of(FIRST, step=FIRST_VISIT, drawing=True).wait(10)
    learner.seconds += 10
    assert not learner.app.frame([])


@pytest.mark.parametrize(
    ("offer", "computer"),
    [
        ("Play the witch", {"hunter": "novice"}),
        ("Play the hunter", {"witch": "novice"}),
        ("Play with a friend", {}),
    ],
)
def test_the_last_lesson_offers_a_real_game(offer, computer, monkeypatch):
    learner, started = Learner.of(LAST, step=5).finish().click("On to a real game"), []
    monkeypatch.setattr(learner.app.go, "play", lambda match, **_how: started.append(match))
    learner.click(offer)
    if not computer:
        learner.click("Start")
    assert started[0].record.help
    assert started[0].record.computer == computer
    assert started[0].view("onlooker").setup.scenario_id == "welcome"
    assert learner.ui.settings.tips


def test_the_page_on_the_standard_game_has_both_sets_of_numbers():
    learner = at_title().click("Learn").click("What the standard game changes")
    for fact in ("30 cards", "50 cards", "1 on every living villager"):
        assert fact in learner.text
    assert learner.overflows == []


def with_tips(game):
    learner = Learner()
    learner.ui.change_settings(tips=True)
    return learner.start(game).lift()


def test_a_tip_is_shown_once_and_gives_way_to_a_move():
    learner = with_tips(Game.new("welcome", seed=1))
    assert learner.note.text == TIPS["opening"].words
    assert learner.overflows == []
    assert learner.play("visit red-1").note is None
    assert with_tips(Game.new("welcome", seed=2)).note is None


@pytest.mark.parametrize("cards", range(8))
def test_the_tip_on_clearing_leaves_the_log_and_the_hand_in_sight(cards):
    hand = sorted(Game.new("welcome", seed=1).view("witch").setup.possible_cards("witch"))[::4]
    position = {"scenario": "welcome", "turn": 5, "witch_is": "red-2"}
    position |= {"witch": {"hand": hand[:cards]}, "hunter": {"cleared": ["red-1", "blue-1"]}}
    learner = with_tips(Game.from_position(position))
    assert learner.note.text == TIPS["clearing-clock"].words
    in_sight = [learner.layout[Place("panel", "log")], *learner.layout.all("hand").values()]
    assert learner.note.box.collidelist(in_sight) == -1
    assert learner.overflows == []
    assert learner.answer("Got it (T)").note is None


def test_tips_can_be_turned_off():
    learner = with_tips(Game.new("welcome", seed=1)).answer("No more tips (X)")
    assert learner.note is None
    assert not Learner().app.ui.settings.tips


def test_tips_go_by_open_information():
    position = {"scenario": "welcome", "turn": 4, "witch_is": "red-2"}
    position |= {"villagers": {"red-1": {"favors": 2}}, "hunter": {"cleared": ["red-1"]}}
    game = Game.from_position(position)
    for seat in ("witch", "hunter"):
        own, anyone = (
            [it.applies(game.view(who)) for it in TIPS.values()] for who in (seat, "onlooker")
        )
        assert own == anyone
    assert "Magistrate" not in with_tips(game).note.text  # cleared, and so no threat
