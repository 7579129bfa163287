"""The replay of a finished game, and the review of a game in progress."""

import zlib
from concurrent.futures import Future
from functools import cache

import pytest

from benchmarks.long_games import roanoke_at
from roanoke_gui.app import cli
from roanoke_gui.screens.menus.title import TitleScene
from roanoke_gui.screens.play.curtain import CurtainScene
from roanoke_gui.screens.play.ending import EndingScene
from roanoke_gui.screens.replay.chart import PLOT, Chart, ChartMark
from roanoke_gui.screens.replay.layout import SCRUBBER
from roanoke_gui.screens.replay.scene import ReplayScene
from roanoke_gui.screens.replay.turning_points import turning_points
from roanoke_gui.session.match import Match
from roanoke_gui.storage.paths import FINISHED
from roanoke_gui.storage.save_files import open_or_name_backup
from rules import Game, saves
from rules.base.terms import OPPONENT
from rules.game import moments
from tests.window.driver import Driver
from tests.window.twins import OPPONENTS_TURN, TABLE, twins

HERS = ["gain", "gain", "gain familiar", "end"]
HIS = ["gain", "gain", "gain", "end"]


def played(position, *moves):
    """A move marked with ? is made only if a card can be played."""
    game = Game.from_position(position)
    for move in moves:
        if not move.startswith("?") or game.view(game.to_move).decision.kind == "play":
            game.apply(move.removeprefix("?"))
    return game


def short_game():
    """She passes up the ritual in turn 3, and holds it in turn 5."""
    position = TABLE | {"hunter": TABLE["hunter"] | {"evidence": 3}, "suspects": ["red-3"]}
    return played(position, *HERS, "exonerate", *HIS, "ritual red-2")


@cache
def random_game():
    game = roanoke_at(14, seed=5)
    game.concede("witch")
    return game


def cursor(driver):
    return driver.scene.cursor


def test_the_ending_leads_to_the_replay_and_back():
    driver = Driver.at(**TABLE).play("ritual red-2").click("The game retold")
    assert (cursor(driver).step, cursor(driver).story.last) == (0, 1)
    assert "The witch has won." in driver.key("right").wait(9).text
    assert isinstance(driver.key("escape").scene, EndingScene)


def test_a_finished_game_opens_on_its_chart_and_turning_points():
    text = Driver().start(short_game()).text
    assert "Wider is likelier" in text
    assert "Turn 3: the witch missed a sure win." in text


def test_a_loaded_game_opens_at_its_start_and_the_keys_step(tmp_path):
    (path := tmp_path / "from a friend.json").write_text(short_game().dumps())
    driver = Driver()
    driver.app.go.play(open_or_name_backup(path))
    keys = ["left", "right", "right", "left", "down", "right", "up", "up", "end", "right", "home"]
    assert [cursor(driver.key(key)).step for key in keys] == [0, 1, 2, 1, 4, 5, 4, 0, 10, 10, 0]
    assert isinstance(driver.key("escape").scene, TitleScene)


def test_a_damaged_game_gets_a_clear_message(tmp_path, capsys):
    (path := tmp_path / "game.json").write_text(short_game().dumps().replace("exonerate,", "end,"))
    assert cli.main(["--load", str(path)]) == 2
    assert "a move in turn 4 breaks the rules" in capsys.readouterr().err


def test_the_mouse_steps_scrubs_and_picks_a_turn_on_the_chart():
    driver = Driver().start(short_game())
    assert cursor(driver.click("Next turn").click("Next step")).step == 5
    assert cursor(driver.press(SCRUBBER.center).hover(SCRUBBER.midright)).step == 10
    driver.release(SCRUBBER.midright)
    for share, turn in ((0.5, 4), (0.1, 3), (0.9, 5)):
        view = cursor(driver.click((PLOT.x + PLOT.w * share, PLOT.centery))).view
        assert (view.turn, view.this_turn) == (turn, ())


def test_each_pair_of_eyes_sees_its_own():
    driver, seen = Driver().start(short_game()).click("Show the cards"), []
    for _eyes in range(3):
        words = ("Blood Moon", "Church Tithe", "Suspect deck")
        seen.append([it in driver.text for it in words] + [cursor(driver).view.witch_is])
        driver.key("v")
    assert seen == [
        [True, True, True, "red-2"],
        [True, False, False, "red-2"],
        [False, True, False, None],
    ]
    assert cursor(driver).secrets.suspects[0] == "red-3"
    assert "The hunter exonerates the Baker." in driver.key("down", "right").wait(9).text


def test_the_chart_follows_the_odds_and_marks_what_happened():
    moves = ["visit blue-1", "convert", "skip", "skip", *HERS[1:], "raid red-2"]
    moves += ["take red-2"] * 3 + ["favor", "exonerate"]
    position = TABLE | {"hunter": TABLE["hunter"] | {"evidence": 3}, "suspects": ["red-3"]}
    game = played(position, *moves)
    game.concede("witch")
    driver = Driver().start(game)
    chart = cursor(driver).chart
    marks = [ChartMark("favor", 0, "blue-1"), ChartMark("pawn-hunter", 1, "red-2")]
    assert chart.marks == [*marks, ChartMark("tick", 1, "red-3")]
    bakers_band = [edges[9] - edges[8] for edges in chart.edges]
    assert bakers_band[1] > 0 == bakers_band[2]
    assert "true witch" in driver.text
    assert cursor(driver.key("v")).chart.marks == [*marks, ChartMark("tick", 1, None)]


def test_a_missed_win_is_pointed_out_where_it_was_last_to_be_had():
    driver = Driver().start(short_game())
    points = [(point.kind, point.turn, point.step) for point in cursor(driver).points]
    assert points == [("missed-win", 3, 2), ("win-left-open", 5, 9)]
    driver.click("Turn 3: the witch missed a sure win.")
    assert "A sure win was missed here: The Blacksmith holds the ritual." in driver.text
    assert [cursor(driver.key("t")).step for _ in range(2)] == [9, 2]


def test_no_more_than_three_turning_points_are_told_and_the_weightiest_first():
    everywhere = {name: {"clues": 3} for name in Game.new().view("witch").villagers}
    position = TABLE | {"villagers": everywhere | {"red-2": {"clues": 3, "favors": 3}}}
    moves = [*HERS, "eliminate blue-2", *HIS[1:], *HERS, *HIS, *HERS, *HIS, "ritual red-2"]
    points = [(it.kind, it.turn) for it in turning_points(played(position, *moves))]
    assert points == [("innocent", 4), ("missed-win", 5), ("missed-win", 7)]


def test_a_right_guess_is_a_turning_point_and_marked_on_the_chart():
    villagers = {"red-2": {"clues": 3}}
    position = {"witch_is": "red-2", "scenario": "welcome", "turn": 4, "villagers": villagers}
    position["hunter"] = {"cleared": ["blue-1", "blue-2", "blue-3", "green-1", "green-2"]}
    driver = Driver().start(played(position, "gain", "eliminate red-2"))
    assert "Turn 4: the hunter struck at a 25% chance, and was right." in driver.text
    assert [(it.symbol, it.villager) for it in cursor(driver).chart.marks] == [("cross", "red-2")]


def test_marks_that_would_cover_each_other_stand_side_by_side():
    edges = [[number / 9 for number in range(10)]] * 2
    chart = Chart(1, edges, [ChartMark(it, 0, "red-1") for it in ("favor", "tick", "cross")])
    left, middle, right = sorted(x for x, _y in chart.placed_marks)
    assert min(middle - left, right - middle) >= 15


def test_the_story_can_be_read_while_the_worker_searches():
    driver, search = Driver(), Future()
    driver.app.worker.submit = lambda *_job: search
    assert "Looking for turning points…" in driver.start(short_game()).key("right").text
    search.set_result(turning_points(short_game()))
    assert "missed a sure win" in driver.wait().text


@pytest.mark.parametrize("eyes", range(3))
def test_every_step_is_animated_both_ways(eyes):
    driver = Driver().start(random_game()).key(*"v" * eyes)
    driver.drawing, last, moving = False, cursor(driver).story.last, 0
    for key in ["right"] * last + ["left"] * last:
        moving += driver.key(key).scene.animator.moving
    assert moving > 1.5 * last
    assert cursor(driver).step == 0


@pytest.mark.parametrize("large_text", [False, True])
def test_everything_fits(large_text):
    driver = Driver().start(random_game())
    driver.ui.change_settings(large_text=large_text)
    for key in ("down", "end", "up", "i", "v", "v", "s", "t", "v", "home"):
        assert driver.key(key).overflows == []


def test_finished_games_are_listed_and_a_bad_file_hides_none(home):
    driver = Driver.at(**TABLE).play("ritual red-2")
    driver.app.autosaver.flush()
    text = saves.write(Match(random_game()).to_save())
    (home / FINISHED / "other.json").write_text(text)
    (home / FINISHED / "bad.json").write_text(text[:200])
    driver.click("Title menu").click("More").click("Finished games")
    for words in (
        "The witch won by the ritual",
        "The hunter won: the opponent gave up",
        "cut short",
    ):
        assert words in driver.text
    listed = driver.scene
    listed.list.move_to(next(it for it in listed.list.items if it.path.name == "other.json"))
    assert cursor(driver.key("return")).story.turns[-1] == 14
    assert driver.key("escape").scene is listed


# A game in progress


def reviewing(game, **record):
    driver = Driver().start(game, **record)
    if isinstance(driver.scene, CurtainScene):
        driver.lift()
    driver.key("escape").click("Review the game so far")
    assert isinstance(driver.scene, ReplayScene)
    return driver


def review_frames(driver):
    keys = ["v", "i", "l", "escape", "s", "t", "s"] + ["left"] * cursor(driver).story.last
    frames = []
    for key in [*keys, "s", "right", "end"]:
        frames += [driver.key(key).frame(), driver.wait(0.3).frame()]
    return list(map(zlib.crc32, frames))


@pytest.mark.parametrize(
    ("seat", "turn", "record"),
    [
        ("hunter", 3, {}),
        ("witch", 4, {}),
        ("hunter", 3, {"computer": {"witch": "novice"}}),
        ("hunter", 3, {"both_watching": True}),
    ],
)
def test_a_review_does_not_depend_on_what_the_seat_may_not_know(seat, turn, record):
    opponent = OPPONENT[seat]
    hidden = ("witch", "hunter") if "both_watching" in record else (opponent,)
    games = []
    for position in twins(*hidden, turn=turn):
        position["hunter"]["influence"] = 1
        games.append(played(position, *OPPONENTS_TURN[opponent], "gain"))
    assert len({game.dumps().count("skip") for game in games}) == 2, "only one twin was asked"
    first, second = (review_frames(reviewing(game, **record)) for game in games)
    assert first == second
    assert len(set(first)) > 8


def test_the_witch_is_shown_her_secret_only_when_she_asks():
    first, second = (TABLE | {"witch_is": it} for it in ("green-1", "blue-2"))
    drivers = [reviewing(played(position, "gain")).key("s") for position in (first, second)]
    assert len({driver.frame() for driver in drivers}) == 1
    assert len({driver.click("Your secret").frame() for driver in drivers}) == 2


def test_a_review_stops_short_of_the_computers_unfinished_turn():
    driver = Driver()
    driver.app.worker.submit = lambda *_job: Future()
    driver.start(played(TABLE), computer={"witch": "novice"}).match.choose(["gain"])
    assert len(moments(driver.match._game)) == 2
    assert cursor(driver.key("escape").click("Review the game so far")).story.last == 0


def test_the_curtain_offers_no_review_and_its_key_ends_one():
    driver = reviewing(played(TABLE, "gain")).key("c")
    assert [type(scene) for scene in driver.ui.scenes] == [CurtainScene]
    text = driver.wait().key("escape").text
    assert "Back to the game" in text
    assert "Review the game so far" not in text
