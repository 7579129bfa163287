"""The record book, from files on the disk to the screen."""

import json
import shutil
from pathlib import Path

import pytest

from roanoke_gui.session.match import Match
from roanoke_gui.session.record import Post
from roanoke_gui.session.records.book import Score, book_of
from roanoke_gui.session.records.feats import FEATS, IN_ONE_GAME
from roanoke_gui.session.records.result import Result
from roanoke_gui.storage import record_book
from roanoke_gui.storage.record_book import CACHE, read_book
from rules import Game
from rules.game import moves_by_turn, restarted
from tests.records.shelf import FEAT_GAMES, Shelf, game_with, replayed
from tests.window.driver import Driver

pytestmark = pytest.mark.usefixtures("no_pictures")
SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.fixture
def shelf(home):
    return Shelf(home)


@pytest.fixture
def book(home):
    return lambda: read_book(home, seconds=float("inf"))


def test_a_page_adds_up_sides_levels_endings_streaks_and_rivals(shelf, book):
    shelf.won_by("witch", "Ann", "Bob")
    shelf.won_by("hunter", "Bob", "Ann")
    shelf.file(game_with("clean-hands"), hunter="Ann", computer={"witch": "expert"})
    shelf.won_by("witch", hunter="Ann", computer={"witch": "expert"})
    shelf.won_by("witch", "Ann", "Cy")
    ann, bob = book().pages["ann"], book().pages["bob"]
    assert (ann.total, ann.streak, ann.best_streak) == (Score(4, 1), 1, 3)
    assert ann.by_side == {"witch": Score(2, 0), "hunter": Score(2, 1)}
    assert ann.by_level == {None: Score(3, 0), "expert": Score(1, 1)}
    assert ann.wins_by_ending == {"conceded": 3, "all-cleared": 1}
    assert ann.against == {"bob": Score(2, 0), "cy": Score(1, 0)}
    assert bob.against == {"ann": Score(0, 2)}


def test_a_name_is_one_player_however_it_is_typed(shelf, book):
    for name in (
        "Żaneta Maj",
        " żaneta   MAJ ",
        "Z\u0307aneta\u00a0Maj",
        "ŻanetaMaj",
        "Żaneta  Maj",
    ):
        shelf.won_by("witch", name, "Zaneta Maj")
    pages = book().pages.values()
    assert {it.name: it.total for it in pages} == {
        "Żaneta Maj": Score(5, 0),
        "Zaneta Maj": Score(0, 5),
    }


def test_with_no_name_only_the_owner_of_the_computer_has_a_page(shelf, book):
    shelf.won_by("witch", computer={"hunter": "novice"})
    shelf.won_by("witch", witch="Pat", post=Post(seat="hunter", key="0" * 32))
    shelf.won_by("witch")
    shelf.won_by("witch", "Ann", "ANN")
    shelf.won_by("witch", "Pat", phones=True, both_watching=True)
    pages = book().pages
    assert {key: it.total for key, it in pages.items()} == {"": Score(1, 1), "pat": Score(2, 0)}
    assert pages[""].against == {"pat": Score(0, 1)}


def test_a_deal_counts_once_by_its_first_ending(shelf, book):
    game = game_with("clean-hands")
    shutil.copy(shelf.file(game, "Ann", "Bob"), shelf.folder / "copy.json")
    again = restarted(game)
    again.concede("hunter")
    shelf.file(again, "Ann", "Bob")
    assert book().pages["bob"].total == Score(1, 0)


def test_a_game_played_on_or_unfinished_does_not_count(shelf, book):
    shelf.won_by("witch", "Ann", "Bob", played_on=3)
    shelf.file(Game.new(), "Ann", "Bob")
    assert (book().pages, book().unreadable) == ({}, 0)


def test_a_game_of_the_release_counts_and_is_the_same_game_when_saved_again(shelf, book):
    save = json.loads((SAMPLES / "window-save-1.json").read_text()) | {"conceded": "hunter"}
    (shelf.folder / "old.json").write_text(json.dumps(save))
    names = save["session"]["names"]
    shelf.file(Game.loads(json.dumps(save)), **names)
    assert book().games == 1
    (shelf.folder / "game-1.json").unlink()
    assert {it.name: it.total.won for it in book().pages.values()}[names["witch"]] == 1


def test_bad_files_hide_nothing_else(shelf, book):
    sound = shelf.won_by("witch", "Ann", "Bob").read_text()
    bad = ["", "[]", "[" * 10_000, sound[:900], sound.replace('"version": ', '"version": 9')]
    bad += [sound.replace('"turns": [""]', '"turns": ["end"]'), sound.replace('"Ann"', "7")]
    for number, text in enumerate(bad):
        (shelf.folder / f"bad-{number}.json").write_text(text)
    (shelf.folder / "folder.json").mkdir()
    assert (book().games, book().unreadable) == (1, len(bad) + 1)


@pytest.mark.parametrize("cache", [b"", b"\xff", b'{"version": 2}', b'{"version": 1, "files": 3}'])
def test_the_cache_is_disposable(home, shelf, book, cache):
    shelf.file(game_with("double"), "Ann", "Bob")
    before = book()
    (home / CACHE).write_bytes(cache)
    assert book() == before


def test_the_cache_spares_the_reading_and_follows_the_folder(shelf, book, monkeypatch):
    changed, deleted, _kept = (shelf.won_by("witch", "Ann", "Bob") for _game in range(3))
    book()
    read, result_in = [], record_book._result_in
    monkeypatch.setattr(record_book, "_result_in", lambda it: read.append(it) or result_in(it))
    deleted.unlink()
    changed.write_text(changed.read_text().replace("Ann", "Annie"))
    assert {key: it.total.games for key, it in book().pages.items()} == {
        "ann": 1, "annie": 1, "bob": 2,
    }  # fmt: skip
    assert read == [changed]


def test_it_is_read_a_little_at_a_time_unless_the_cache_cannot_be_kept(home, shelf):
    for _game in range(3):
        shelf.won_by("witch", "Ann", "Bob")
    assert [read_book(home, seconds=-1).unread for _call in range(3)] == [2, 1, 0]
    (home / CACHE).unlink()
    (home / CACHE).mkdir()
    assert read_book(home, seconds=-1).games == 3


def test_each_feat_of_one_game_is_earned_in_a_simulated_game(shelf, book):
    for number, entry in enumerate(FEAT_GAMES):
        shelf.file(replayed(entry), f"witch {number}", f"hunter {number}")
    earned = {key: sorted(page.feats) for key, page in book().pages.items() if page.feats}
    assert sorted(earned.values()) == sorted(it["feats"] for it in FEAT_GAMES)
    assert set().union(*earned.values()) == set(IN_ONE_GAME)


def wins(*games):
    """Ann's, each as her seat, the ending, and the computer's level."""
    for at, (seat, ending, level) in enumerate(games):
        names = ("Ann", None if level else "Bob")[:: 1 if seat == "witch" else -1]
        yield Result(at, str(at), seat, ending, *names, level, ())


RITUAL, KILL = ("witch", "ritual", None), ("hunter", "witch-killed", None)
OVER_MANY_GAMES = {
    "both-sides": [RITUAL, RITUAL, KILL],
    "every-ending": [
        RITUAL, KILL, ("witch", "three-innocents", None), ("hunter", "all-cleared", "novice"),
    ],
    "streak": [RITUAL] * 5,
    "expert": [("witch", "ritual", "expert"), KILL, ("hunter", "all-cleared", "expert")],
    "master": [("witch", "ritual", "expert"), ("witch", "ritual", "master")],
    "rivals": [RITUAL] * 9 + [("witch", "ritual", "novice"), KILL],
    "settler": [RITUAL] * 50,
}  # fmt: skip


@pytest.mark.parametrize("feat", sorted(FEATS.keys() - IN_ONE_GAME.keys()))
def test_a_feat_of_many_games_comes_with_the_last_of_them(feat):
    results = list(wins(*OVER_MANY_GAMES[feat]))
    assert book_of(results).pages["ann"].feats[feat] == results[-1]


def test_no_feat_is_won_from_the_jester_or_from_one_who_gives_up(shelf, book):
    shelf.file(game_with("clean-hands"), hunter="Ann", computer={"witch": "random"})
    shelf.won_by("witch", "Bob", "Cy")
    assert not any(page.feats for page in book().pages.values())


def at_the_ending(game, **record):
    *moves, last = (move for turn in moves_by_turn(game) for move in turn)
    match = Match(restarted(game))
    match.choose(moves)
    driver = Driver().start(match.game, {"witch": "Ann", "hunter": "Bob"}, **record).lift()
    return driver.play(last, by="keys").wait(10).wait(10)


def test_the_ending_shows_the_running_score_and_only_a_new_feat(shelf):
    shelf.won_by("witch", "ann", "bob")
    shelf.won_by("hunter", "BOB", "ANN")
    remark = at_the_ending(game_with("clean-hands")).scene.remark
    assert remark.startswith("The score: Ann 2, Bob 1.\nNew feat") and "Clean Hands" in remark
    later = Game.new("welcome")
    driver = Driver().start(later, {"witch": "Ann", "hunter": "Bob"}).lift()
    driver.match.concede("witch")
    driver.table.seat._session.advance()
    assert driver.wait(10).wait(10).scene.remark == "The score: Ann 2, Bob 2."


def test_the_ending_of_a_game_played_on_says_nothing_of_records():
    assert at_the_ending(game_with("clean-hands"), played_on=3).scene.remark == ""


def test_the_book_opens_from_the_title_at_the_latest_player(shelf):
    shelf.won_by("witch", "Ann", "Bob")
    shelf.file(game_with("clean-hands"), hunter="Cy", computer={"witch": "novice"})
    driver = Driver()
    driver.app.title()
    driver.send().click("More").click("Record book")
    assert driver.scene.page.name == "Cy" and "clean-hands" in driver.scene.page.feats
    assert "1 : 0" in driver.key("down").text
