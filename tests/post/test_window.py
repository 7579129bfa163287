"""Play by post as two friends meet it, each in a window with a data folder of its own."""

import shutil
import subprocess
import sys

import pygame
import pytest

from roanoke_gui.app.commands.checking import report_on
from roanoke_gui.screens.play.ending import EndingScene
from roanoke_gui.screens.replay.scene import ReplayScene
from roanoke_gui.storage import content, post_box
from roanoke_gui.storage.record_book import read_book
from roanoke_gui.table.places import Place
from roanoke_gui.table.scene import TableScene
from rules import Game
from rules.game import new_game
from tests.post.friends import Friend
from tests.window.tables import full_game

pytestmark = pytest.mark.usefixtures("no_pictures")

RITUAL_AT_HAND = {"witch_is": "red-2", "turn": 3, "villagers": {"red-2": {"favors": 3}}}


@pytest.fixture
def ann(home, monkeypatch):
    return Friend(home, monkeypatch)


@pytest.fixture
def bob(tmp_path, monkeypatch):
    return Friend(tmp_path / "bob", monkeypatch)


def said(driver):
    return " ".join(driver.text.split())


def stored(friend):
    return {path.name: path.read_bytes() for path in (friend.home / "post").glob("*.json*")}


def concede(friend):
    with friend as driver:
        driver.key("f10").click("Concede").click("Concede")
    return pygame.scrap.get_text()


def test_from_the_title_to_the_third_turn(ann, bob):
    with ann as driver:
        driver.click("Play a friend").click("By post").click("Start").click("The witch")
        if "Begin" in driver.text:
            driver.click("Begin")
        path = driver.scene.path
        driver.click("Done")
    code = ann.take_turn()
    assert "Your code is on the clipboard" in said(ann.driver)
    assert "not on this computer" in said(bob.paste(code))
    bob.join(path, "Łucja 🐈")
    assert "Your friend moves first" in said(bob.driver)
    bob.driver.animated = True
    assert bob.paste(f"Your go!\n> {code}").table.animator.replaying
    bob.driver.animated = False
    assert (bob.driver.view.seat, bob.driver.view.witch_is) == ("hunter", None)
    ann.paste(bob.take_turn())
    assert (ann.driver.view.seat, ann.driver.view.turn) == ("witch", 3)
    assert ann.match.names["hunter"] == "Łucja 🐈"


def test_a_host_who_moves_second_pastes_by_mouse_or_pad(ann, bob):
    bob.join(ann.invite("hunter"))
    assert "who moves first" in said(ann.driver)
    bob.take_turn()
    with ann as driver:
        driver.click(driver.table.layer.note().buttons()[-1].box.center)
        assert driver.view.turn == 2
    code = ann.take_turn()
    with ann as driver:
        pygame.scrap.put_text("")
        driver.pad("RT+L3")
    assert pygame.scrap.get_text() == code
    with bob as driver:
        assert driver.pad("RT+R3").view.turn == 3


def test_an_invitation_opened_twice_or_by_its_sender_changes_nothing(ann, bob):
    path = ann.invite("hunter")
    bob.join(path)
    bob.take_turn()
    before = stored(ann), stored(bob)
    assert "your own invitation" in said(ann.drop(path))
    assert "joined this game already" in said(bob.drop(path))
    assert bob.driver.view.turn == 2
    assert (stored(ann), stored(bob)) == before
    shutil.rmtree(ann.home / "post")
    ann.restart()
    assert "your own invitation" in said(ann.drop(path))


def test_a_code_finds_its_game_from_anywhere_and_the_list_says_whose_turn_it_is(ann, bob):
    codes = []
    for name in ("First", "Second", "Third"):
        bob.join(ann.invite(witch=name))
        codes.append(ann.take_turn())
    bob.paste(codes[0])
    assert (bob.match.names["witch"], bob.match.turn) == ("First", 2)
    bob.restart()
    bob.paste(f"{codes[0]} oops, I meant {codes[1]}")
    assert (bob.match.names["witch"], bob.match.turn) == ("Second", 2)
    bob.restart()
    lines = bob.driver.click("More").click("Games by post").text.splitlines()
    headings = [line for line in lines if line.startswith(("Your move", "Waiting"))]
    assert headings == ["Your move", "Your move", "Waiting for your friend’s code"]
    assert "had this code already" in said(bob.paste(codes[0]))
    assert bob.driver.click("Open the game").view.turn == 2


def test_the_ordinary_game_in_progress_is_left_alone(ann, bob):
    with bob as driver:
        driver.start(Game.new(seed=9)).lift()
    saves = {path.name: path.read_bytes() for path in (bob.home / "saves").glob("*.json*")}
    bob.drop(ann.invite()).click("Open the game").key("return")
    bob.paste(ann.take_turn())
    bob.take_turn()
    assert {it.name: it.read_bytes() for it in (bob.home / "saves").glob("*.json*")} == saves
    with bob as driver:
        driver.app.title()
        assert driver.click("Continue").lift().view == Game.new(seed=9).view("witch")


def test_nothing_takes_back_a_turn_that_was_sent(ann, tmp_path):
    ann.invite()
    [file] = (ann.home / "post").glob("*.json")
    older = shutil.copy(file, tmp_path / "older.json")
    code = ann.take_turn()
    assert ann.driver.key("z", mod=pygame.KMOD_CTRL).view.turn == 2
    assert "Save as" not in ann.driver.key("f10").text
    file.write_text("{")
    ann.restart()
    assert ann.drop(older).view.turn == 2  # by way of the backup
    assert file.with_suffix(".damaged").read_text() == "{"
    pygame.scrap.put_text("")
    ann.driver.key("f10").click("Copy my last code")
    assert pygame.scrap.get_text() == code


def test_the_last_turn_reaches_the_loser_and_both_keep_the_finished_game(ann, bob):
    bob.join(ann.invite(game=Game.from_position(RITUAL_AT_HAND)))
    with ann as driver:
        driver.play("ritual red-2").wait().wait()
    assert isinstance(ann.driver.scene, EndingScene)
    assert "Send your last code" in said(ann.driver)
    bob.driver.animated = True
    assert bob.paste(pygame.scrap.get_text()).table.animator.in_suspense
    bob.driver.animated = False
    with bob as driver:
        assert driver.wait().wait().scene.view.winner == "witch"
        assert isinstance(driver.click("The game retold").scene, ReplayScene)
        driver.key("escape").click("Rematch, with sides swapped")
        assert bob.match.record.post.seat == "witch"
    for friend in (ann, bob):
        [finished] = friend.driver.app.autosaver.finished_games()
        assert finished.record.standing.ending == "ritual"
    scores = [read_book(it.home).pages[""].total for it in (ann, bob)]
    assert [(it.won, it.lost) for it in scores] == [(1, 0), (0, 1)]


@pytest.mark.parametrize("on_own_turn", [True, False])
def test_conceding_reaches_the_friend(ann, bob, on_own_turn):
    bob.join(ann.invite())
    if not on_own_turn:
        bob.paste(ann.take_turn())
    view = bob.paste(concede(ann)).scene.view
    assert (view.winner, view.ending) == ("hunter", "conceded")


def test_either_friend_can_restore_the_others_lost_game(ann, bob):
    bob.join(ann.invite())
    bob.paste(ann.take_turn())
    code = bob.take_turn()
    shutil.rmtree(ann.home)
    ann.restart()
    assert "Ask your friend for its invitation" in said(ann.paste(code))
    with bob as driver:
        path = driver.key("f10").click("The invitation…").scene.path
        driver.click("Done")
    if not isinstance(ann.drop(path).scene, TableScene):
        ann.driver.click("Begin")
    assert bob.paste(ann.take_turn()).view.turn == 4


def test_an_invitation_brings_a_game_that_is_behind_up_to_date(ann, bob):
    bob.join(ann.invite())
    ann.take_turn()
    with ann as driver:
        path = driver.key("f10").click("The invitation…").scene.path
    assert bob.drop(path).view.turn == 2


def test_copies_that_differ_are_made_one_only_by_choice(ann, bob, tmp_path):
    bob.join(ann.invite("hunter"))
    before_moving = shutil.copytree(bob.home, tmp_path / "restored")
    ann.paste(bob.take_turn(seed=1))
    bob.home = before_moving
    bob.restart()
    bob.driver.click("More").click("Games by post").key("return")
    bob.take_turn(seed=2)
    code = ann.take_turn()
    assert "copies of the game differ" in said(bob.paste(code))
    with ann as driver:
        path = driver.key("f10").click("The invitation…").scene.path
    assert bob.drop(path).click("Cancel").view.turn == 2
    assert bob.drop(path).click("Take theirs").view == ann.match.view("witch")


def test_packs_travel_with_their_pictures_and_install_nothing(harbour, ann, bob):
    with ann:
        [pack] = [it for it in content.collection().packs if it.path == harbour]
        [scenario] = pack.content.scenarios
        game = new_game(content.library().setup(scenario), seed=1)
    path = ann.invite(game=game)
    bob.join(path)
    bob.paste(ann.take_turn())
    bob.restart()
    assert pack.pictures
    assert {key: content.picture(*key) for key in pack.pictures} == pack.pictures
    assert scenario not in content.library().scenarios
    assert report_on(path) == "The invitation is sound."


def test_a_failing_disk_loses_nothing(ann, bob, monkeypatch):
    def full(*_file):
        raise OSError(28, "No space left on device")

    bob.join(ann.invite())
    code = ann.take_turn()
    with monkeypatch.context() as failing:
        failing.setattr(post_box, "write_atomically", full)
        bob.paste(code)
        assert "the disk is full" in said(bob.driver.wait(4).app.quit() or bob.driver.send())
    bob.driver.app.autosaver.flush()
    bob.restart()
    assert "had this code already" in said(bob.paste(code))


def test_a_game_that_another_running_copy_has_open_is_left_to_it(ann, bob, tmp_path):
    bob.join(ann.invite())
    code = ann.take_turn()
    bob.home = shutil.copytree(bob.home, tmp_path / "same")
    bob.restart()
    [lock] = (bob.home / "post" / "locks").iterdir()
    hold = "import filelock, sys; it = filelock.FileLock(sys.argv[1]); it.acquire(); input('!')"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", hold, lock], **pipes) as other:
        other.stdout.read(1)
        assert "open in another window" in said(bob.paste(code))
        other.communicate(b"\n")
    assert bob.paste(code).view.turn == 2


def test_the_title_leads_back_to_the_game_and_says_whose_move_it_is(ann, bob):
    bob.join(ann.invite())
    code = ann.take_turn()
    bob.restart()
    assert "Waiting for your friend’s code" in said(bob.driver.send())
    assert "New to Roanoke" not in said(bob.driver)
    bob.paste(code)
    bob.restart()
    assert "It is your move." in said(bob.driver.send())
    assert bob.driver.key("return").view.turn == 2
    concede(bob)
    assert "by post" not in said(bob.driver.click("Title menu"))


def test_with_several_games_the_title_leads_to_their_list(ann):
    for seat in ("witch", "witch", "hunter"):
        ann.invite(seat)
    (ann.home / "post" / "damaged.json").write_text("[]")
    ann.restart()
    assert "It is your move in 2 games." in said(ann.driver.send())
    ann.driver.click("Continue by post").key("delete").click("Delete").click("Back")
    assert "It is your move in 1 game." in said(ann.driver)


def test_what_to_send_covers_no_card_and_no_notice_covers_it(ann):
    ann.invite("hunter", full_game("witch"))
    with ann as driver:
        driver.key("c", mod=pygame.KMOD_CTRL).key("escape")
        assert driver.layout[Place("panel", "prompt")].contains(driver.table.layer.note().box)
        assert "Paste their code here" in driver.line


def test_one_who_concedes_can_ask_for_a_rematch_and_is_not_sent_to_the_open_game(ann, bob):
    path = ann.invite("hunter")
    bob.join(path)
    assert "Open the game" not in said(ann.drop(path))
    ann.driver.key("escape")
    concede(ann)
    refusal = said(ann.paste(bob.take_turn()))
    assert "This game is over" in refusal and "Open the game" not in refusal
    with ann as driver:
        assert "Copy my last code" in said(driver.key("escape"))
        driver.click("Rematch, with sides swapped")
        assert ann.match.record.post.seat == "witch"


def test_a_guests_name_with_polish_letters_arrives_whole(ann, bob):
    name = "Bartłomiej Żółć"
    driver = bob.drop(ann.invite("hunter"))
    for letter in name:  # as Windows sends AltGr: with Ctrl and Alt, so that ć is also Ctrl+C
        plain = letter.lower().translate(str.maketrans("łżóć", "lzoc"))
        key = "space" if letter == " " else plain
        mod = 0 if letter.isascii() else pygame.KMOD_LCTRL | pygame.KMOD_RALT
        driver.key_down(key, mod).type(letter).key_up(key)
    driver.key("return")
    ann.paste(bob.take_turn())
    assert bob.match.names["witch"] == ann.match.names["witch"] == name
    assert name in said(ann.driver)
