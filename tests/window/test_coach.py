"""The replay's coach, its running by itself, and playing on from one of its steps."""

from concurrent.futures import Future
from itertools import chain

import pytest

from benchmarks.long_games import roanoke_at
from roanoke_gui.screens.play.ending import EndingScene
from roanoke_gui.screens.replay import curve
from roanoke_gui.screens.replay.analysis import Analysis, Mistake, joined_up, mistakes_in
from roanoke_gui.screens.replay.coach import tag_corner
from roanoke_gui.screens.replay.layout import CURVE
from roanoke_gui.screens.replay.story import WholeStory
from roanoke_gui.session.match import Match
from roanoke_gui.storage.paths import AUTOSAVE
from roanoke_gui.storage.save_files import open_or_name_backup
from roanoke_gui.table.animation import figures
from roanoke_gui.table.places import SLOT_AT
from rules import Game
from rules.bots.coaching import Review
from rules.bots.hints import explained
from rules.bots.wording import explain_hint
from rules.game import moves_by_turn
from tests.window.coached import coached, studied, thrown_away
from tests.window.driver import Driver
from tests.window.twins import TABLE


def cursor(driver):
    return driver.scene.cursor


def conceded_at(turn):
    game = roanoke_at(turn, seed=5)
    game.concede("witch")
    return game


def held_jobs(driver):
    """The worker's jobs from now on, which are done only when the test says."""
    jobs = []

    def submit(job, *args):
        jobs.append((future := Future(), lambda: future.set_result(job(*args))))
        return future

    driver.app.worker.submit = submit
    return jobs


def test_the_ending_leads_to_the_coach_and_back():
    driver = Driver.at(**TABLE).play("ritual red-2").click("The coach’s review")
    assert studied(driver).text.count("No fault found.") == 2
    assert cursor(driver).analysis.curve[-1] == 1
    assert isinstance(driver.key("escape").scene, EndingScene)


def test_it_opens_at_the_losers_costliest_move_as_he_saw_it():
    driver = coached(Driver(), thrown_away())
    mistake = cursor(driver).visited
    assert (mistake.seat, str(mistake.played), mistake.grade) == ("hunter", "end", "blunder")
    assert cursor(driver).view.witch_is is None
    assert "In the game: End your turn." in driver.text
    for _panel in ("coach", "cards"):
        assert "Better: Spend 3 evidence" in driver.text
        assert explain_hint(cursor(driver).view.setup, mistake.better) in driver.text
        assert "Better" in driver.text.splitlines(), "the badge on the table"
        driver.key("s")


def test_a_move_is_judged_alike_whoever_the_witch_was():
    first, second = (cursor(coached(Driver(), thrown_away(it))) for it in ("red-2", "red-3"))
    assert first.analysis.costliest("hunter") == second.analysis.costliest("hunter") != []


def test_a_note_is_shown_only_to_eyes_that_may_see_the_movers_cards():
    driver = coached(Driver(), thrown_away())
    noted = {cursor(driver.key("v")).eyes: "Better: " in driver.text for _eyes in range(3)}
    assert noted == {"all": True, "witch": False, "hunter": True}


def test_a_marked_move_is_reached_by_its_mark_its_button_and_a_key():
    driver = coached(Driver(), thrown_away())
    boxes = curve.mark_boxes(cursor(driver).story, cursor(driver).analysis)
    mistake = cursor(driver).visited
    button = next(it for it in driver.scene.controls() if it.label.startswith("Turn 4"))
    for where in (boxes[mistake].center, button.label):
        assert cursor(driver.click((CURVE.left + 1, CURVE.centery))).step == 0
        assert cursor(driver.click(where)).visited == mistake
    assert cursor(driver.key("home", "h")).visited == mistake


def test_the_study_fills_in_one_job_at_a_time_and_never_takes_the_reader_away():
    driver = Driver().start(thrown_away()).key("escape")
    jobs = held_jobs(driver)
    driver.app.go.coach(driver.match)
    assert "Studying the game: 0%" in driver.wait().wait().key("right").text
    [(_future, finish)] = jobs
    finish()
    analysis = cursor(driver.send()).analysis
    assert (len(analysis.curve), analysis.mistakes) == (cursor(driver).story.last + 1, [])
    driver.send()
    jobs[-1][0].cancel()  # as when the worker is stopped: the job is given again
    while analysis.progress < 1:
        if not jobs[-1][0].done():
            jobs[-1][1]()
        driver.send()
    assert analysis.costliest("hunter")
    assert cursor(driver).step == 1


def test_leaving_stops_a_study_that_would_hold_up_the_computer():
    driver, stops = Driver().start(thrown_away()), []
    held_jobs(driver)
    driver.app.worker.stop = lambda: stops.append(1)
    driver.key("h").click("Play on from here").click("Start")
    assert stops == [1]


def test_the_costliest_move_of_each_turn_is_marked_and_three_of_a_seat_are_listed():
    analysis = Analysis(WholeStory(thrown_away(), {}), None)
    costs = [(1, 0.3), (1, 0.4), (3, 0.05), (5, 0.1), (7, 0.2), (2, 0.06)]
    analysis.mistakes = [
        Mistake(10 * turn + number, 0, turn, "witch" if turn % 2 else "hunter", None, None, cost)
        for number, (turn, cost) in enumerate(costs)
    ]
    assert [(it.turn, it.cost, it.grade) for it in analysis.marked] == [
        (1, 0.4, "blunder"),
        (2, 0.06, "inaccuracy"),
        (3, 0.05, "inaccuracy"),
        (5, 0.1, "mistake"),
        (7, 0.2, "blunder"),
    ]
    assert [it.turn for it in analysis.costliest("witch")] == [1, 5, 7]


def test_the_slips_of_one_action_add_up(monkeypatch):
    costs = iter([0.0, 0.035, 0.03, 0.0, 0.035, 0.0])
    monkeypatch.setattr(
        "roanoke_gui.screens.replay.analysis.review",
        lambda _view, _move: Review(cost := next(costs), "a better move" if cost else None),
    )
    steps = {0: ("visit red-1", "skip", "skip"), 1: ("visit red-2", "skip", "skip")}
    [found] = mistakes_in(Game.new(seed=1), steps)
    assert (found.step, found.made, found.cost) == (0, 1, pytest.approx(0.065))


def test_the_coach_counts_what_the_curve_marks():
    driver = coached(Driver(), thrown_away())
    story, analysis = cursor(driver).story, cursor(driver).analysis
    analysis.mistakes = [cursor(driver).visited._replace(step=it, cost=0.05) for it in (1, 2)]
    assert "1 inaccuracy" in driver.key("home").text.splitlines()
    assert len(curve.mark_boxes(story, analysis)) == 1
    noted = [cursor(driver.key("right")).mistake for _step in range(3)]
    assert list(filter(None, noted)) == analysis.marked


def test_a_tag_on_a_card_covers_nothing_beside_it():
    layout = Driver.at(**TABLE).layout
    cards = [it for it in layout.boxes if it in SLOT_AT or it.kind in ("villager", "hand")]
    assert cards
    for place in cards:
        left, bottom = tag_corner(place, layout[place])
        assert layout[place].contains((left, bottom - 19, 64, 19)), place


def test_playing_on_brings_no_notice_and_promises_only_a_game_that_there_is():
    driver, promise = Driver.at(**TABLE).play("ritual red-2"), "Your unfinished game is kept."
    finished = driver.match
    driver.app.go.replay(finished)
    assert promise not in driver.send().click("Play on from here").text
    assert "no secret" not in driver.click("Start").text
    driver.app.go.title()
    assert "no secret" not in driver.send().click("Continue").text
    driver.app.go.title()
    driver.app.go.replay(finished)
    assert promise in driver.send().click("Play on from here").text


def test_the_curve_joins_the_turns_but_keeps_a_sure_win():
    chances, turns = [0.6, 0.6, 0.4, 0.3, 0.99, 1.0], [1, 1, 2, 2, 3, 3]
    assert joined_up(chances, turns) == pytest.approx([0.6, 0.5, 0.5, 0.3, 0.99, 1.0])


def test_the_steps_hold_every_move_once():
    game = conceded_at(14)
    story = WholeStory(game, {})
    moves = [move for step in range(story.last) for move in story.moves_from(step)]
    assert moves == list(chain(*moves_by_turn(game)))


def test_a_move_in_mid_action_is_shown_and_played_on_from_where_it_was_made():
    driver = Driver().start(conceded_at(3))
    held_jobs(driver)
    story = cursor(driver.key("h")).story
    step = next(it for it in range(story.last) if story.moves_from(it)[0].verb == "visit")
    game = story.game_within(step, 1)
    view, (played, *_rest) = game.view(game.to_move), story.moves_from(step)[1:]
    better = explained(view, view.decision.moves[:1])
    analysis = cursor(driver).analysis
    analysis.curve = [0.5] * len(story.turns)
    analysis.mistakes = [Mistake(step, 1, view.turn, view.seat, played, better, 0.1)]
    assert cursor(driver.key("h")).view.this_turn == view.this_turn
    driver.click("Play on from here").click("Start")
    assert driver.view.decision == view.decision


def test_a_game_in_progress_has_no_coach_and_cannot_be_played_on():
    driver = Driver.at(**TABLE).play("gain").key("escape").click("Review the game so far")
    jobs = held_jobs(driver)
    labels = {it.label for key in "hshh" for it in driver.key(key).scene.controls()}
    assert not labels & {"Coach", "Play on from here"}
    assert (jobs, cursor(driver).analysis) == ([], None)


def test_it_runs_by_itself_pauses_and_stops_at_the_end():
    driver = Driver().start(thrown_away())
    driver.drawing = False

    def step_after(seconds):
        for _ in range(2 * seconds):
            driver.wait(0.5)
        return cursor(driver).step

    assert step_after(5) == 0
    driver.click("Play the replay")
    assert 1 < (paused_at := step_after(3)) < cursor(driver).story.last
    driver.key("space")
    assert step_after(9) == paused_at
    driver.key("space", "home")
    assert step_after(9) == 0, "a seek pauses it"
    driver.key("space")
    assert step_after(40) == cursor(driver).story.last
    assert cursor(driver.click("Play the replay")).step == 0


@pytest.mark.parametrize(("side", "computer"), [("The witch", "hunter"), ("The hunter", "witch")])
def test_playing_on_keeps_the_game_in_progress_and_is_marked(home, side, computer):
    driver = Driver().start(Game.new(seed=1), {"witch": "Ann"})
    unfinished, finished = driver.match, Match(thrown_away())
    driver.app.go.title()
    driver.app.go.replay(finished)
    held_jobs(driver)
    driver.send().key("right").click("Play on from here").click("Expert")
    chooser = next(it for it in driver.scene.controls() if it.label == "Your side")
    seat = next(seat for seat, words in chooser.options.items() if words == side)
    driver.click(chooser.boxes()[seat].center).click("Start")
    assert (driver.view.seat, driver.view.turn, driver.view.pawns) == (seat, 4, 2)
    assert [it.record.id for it in driver.app.autosaver.saved_games()] == [unfinished.record.id]
    saved = open_or_name_backup(home / AUTOSAVE)
    assert (saved.record.played_on, saved.record.computer) == (4, {computer: "expert"})
    assert saved.record.id != finished.record.id
    assert saved.rematch(False).record.played_on is None
    assert finished.game.dumps() == thrown_away().dumps()


@pytest.mark.parametrize("seat", ["witch", "hunter"])
def test_the_computer_takes_over_in_mid_action(seat):
    story = WholeStory(conceded_at(4), {})
    steps = (it for it in range(story.last) if story.games[it].to_move == seat)
    step = next(it for it in steps if story.moves_from(it)[0].verb == "visit")
    driver = Driver()
    driver.drawing = False
    driver.start(story.game_within(step, 1), computer={seat: "skilled"}, played_on=1)
    for _move in range(40):
        driver.wait(5)
    assert driver.match.to_move not in (seat, None)


def test_playing_on_from_the_end_takes_back_the_last_action():
    driver = Driver().start(thrown_away(), computer={"hunter": "novice"})
    driver.key("end").click("Play on from here").key("return")
    assert "ritual red-2" in map(str, driver.view.decision.moves)


@pytest.mark.parametrize(("panel", "drawn"), [("cards", True), ("suspicion", False)])
def test_a_shifting_hand_is_not_drawn_over_the_chart(monkeypatch, panel, drawn):
    driver, stacks = Driver().start(conceded_at(7)), []
    held_jobs(driver)
    monkeypatch.setattr(figures, "paint_stack", lambda *args: stacks.append(args))
    cursor(driver.key("h")).panel = panel
    while cursor(driver).step < cursor(driver).story.last and not stacks:
        driver.key("right").wait(0.2).wait(0.2)
    assert bool(stacks) == drawn
