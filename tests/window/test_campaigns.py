"""Campaigns in the window: the way through a chapter, what is saved, and characters."""

import json
import shutil
from pathlib import Path

import pytest

from roanoke_gui.screens.campaign.journey import told
from roanoke_gui.screens.campaign.map import MapScene
from roanoke_gui.screens.menus.more import MoreScene
from roanoke_gui.screens.replay.scene import ReplayScene
from roanoke_gui.session.characters import cue_for
from roanoke_gui.session.match import Match
from roanoke_gui.session.names import computer_name
from roanoke_gui.session.records.feats import FEATS
from roanoke_gui.storage import deck_store
from roanoke_gui.storage.campaign_progress import CampaignProgress
from rules import Game
from rules.base import language
from rules.content.library import stock_library
from rules.content.reading import chapter_scenario
from rules.core.position import Position
from rules.game import setup_of
from tests.window.driver import Driver
from tests.window.journeys import about_to_win, begin, having_won

pytestmark = pytest.mark.usefixtures("no_pictures")

LIBRARY = stock_library()
SAMPLES = Path(__file__).parents[1] / "samples"


def at_the_map(campaign="The Black Book"):
    driver = Driver()
    driver.app.title()
    return driver.send().click("More").click("Campaigns").click(campaign)


def saved(driver, campaign="black-book"):
    return CampaignProgress(driver.app.store, campaign).saved


def win(driver, chapter, side):
    move = about_to_win(driver, begin(driver, chapter), side)
    driver.table.seat.submit([next(it for it in driver.view.decision.moves if str(it) == move)])
    return driver.send().wait(9).wait(9)


def test_a_win_leads_through_the_story_to_a_new_card_and_the_next_chapter():
    driver = at_the_map()
    assert "Chapter 1 of 9" in driver.text
    assert "Win the chapter before it" in driver.click("2").text
    assert "Wet footprints" in driver.click("1").click("Begin").text
    assert "After each visit by the witch: Put 1 clue" in driver.text
    win(driver, "sea-chest", "hunter")
    assert "Chapter’s challenge met: No Harm Done" in driver.text
    assert "I was nearly ready" in driver.text
    assert "The book is black" in driver.click("Continue").text
    assert len(driver.click("Pick your reward").scene.offers) == 3
    assert "Swap them" not in driver.text and "to swap for one in your deck" in driver.text
    assert "×2" in driver.click("Dawn Search").click("Swap them").text
    assert "2 × Muddy Prints. Into it: 2 × Dawn Search" in driver.click("Muddy Prints").text
    driver.click("Swap them")
    assert "Chapter 2 of 9" in driver.text

    again = at_the_map()
    deck = setup_of(begin(again, "fishwifes-oath").game).decks["hunter"]
    assert (deck.cards["dawn-search"], deck.size, "muddy-prints" in deck.cards) == (2, 50, False)
    (finished,) = again.app.autosaver.finished_games()
    assert (finished.record.chapter, finished.record.standing.winner) == ("sea-chest", "hunter")


def test_a_reward_waits_and_is_given_once():
    driver = win(at_the_map("Nine Knots"), "marsh-light", "witch").click("Back to the map")
    driver.click("Pick your reward").click("Raven").click("Toad").click("Swap them")
    win(driver, "marsh-light", "witch").click("Continue")
    assert "Pick your reward" not in driver.text
    driver.click("Back to the map").click("Your deck").click("Copy to the deck builder")
    assert [it.deck.cards["raven"] for it in deck_store.read_all().decks] == [2]


def test_a_loss_costs_nothing_and_offers_the_review_and_a_new_deal():
    driver = Driver()
    having_won(driver, "black-book", 1)
    before, first = saved(driver), begin(driver, "sea-chest")
    driver.wait().key("f10").click("Concede").click("Concede")
    assert saved(driver) == before
    assert isinstance(driver.click("The coach’s review").scene, ReplayScene)
    driver.key("escape").click("Try again").click("Begin")
    assert driver.table.seat._session.match.record.id != first.record.id


def test_a_chapter_that_is_lost_on_time_says_so_and_can_be_reviewed():
    match = begin(driver := Driver(), "six-days")
    game = Game(Position(witch_is="red-2", turn=12, pawns=0), setup_of(match.game))
    driver.app.go.play(Match(game, record=match.record))
    assert "Turn 12 of 12" in driver.send().text
    assert "Your time ran out" in driver.play("end").wait(9).wait(9).text
    assert isinstance(driver.click("The coach’s review").wait().scene, ReplayScene)
    assert saved(driver).won == ()


def test_a_chapter_and_the_ordinary_game_never_touch(home):
    driver = Driver().start(Game.new("standard", seed=1))
    ordinary = (home / "saves" / "autosave.json").read_bytes()
    chapter = begin(driver, "marsh-light")
    driver.table.seat.submit([driver.view.decision.moves[0]])
    driver.send().app.autosaver.flush()
    assert (home / "saves" / "autosave.json").read_bytes() == ordinary
    driver.start(Game.new("welcome", seed=2))

    again = at_the_map("Nine Knots").click("Continue")
    assert again.view == chapter.view("witch")
    again.key("f10").click("Leave to the map").click("Begin again").click("Begin")
    again.app.autosaver.flush()
    kinds = sorted(it.path.name.split("-")[0] for it in again.app.autosaver.saved_games())
    assert kinds == ["chapter", "unfinished"]
    assert again.app.autosaver.game_to_continue() == home / "saves" / "autosave.json"


def test_a_damaged_chapter_offers_its_backup(home):
    begin(driver := Driver(), "marsh-light")
    driver.app.autosaver.flush()
    (home / "campaigns" / "chapter-marsh-light.json").write_text("{")
    assert at_the_map("Nine Knots").click("Continue").click("Open the backup").view.turn == 1


@pytest.mark.parametrize("damage", ["", "{", '{"won": 3}', '{"version": 2}'])
def test_damaged_progress_falls_back_on_its_backup_and_is_kept(home, damage):
    having_won(driver := Driver(), "black-book", 2)
    having_won(driver, "nine-knots", 1)
    file = home / "campaigns" / "progress-black-book.json"
    file.write_text(damage)
    again = at_the_map()
    assert "its backup is used" in again.text
    assert json.loads(file.read_text())["won"] == ["fishwifes-oath", "sea-chest"]
    assert file.with_suffix(".json.damaged").read_text() == damage
    assert saved(again, "nine-knots").won == ("marsh-light",)


def test_progress_of_version_1_opens_whole(home):
    (home / "campaigns").mkdir(parents=True)
    shutil.copy(SAMPLES / "campaign-1.json", home / "campaigns" / "progress-black-book.json")
    driver = at_the_map()
    assert isinstance(driver.scene, MapScene) and "Chapter 2 of 9" in driver.text
    assert "Challenge met" in driver.click("1").text
    match = begin(driver, "fishwifes-oath")
    assert "tripwire" in setup_of(match.game).decks["hunter"].cards
    assert match.record.character.strength == LIBRARY.chapters["fishwifes-oath"].strength + 1


def test_the_difficulty_changes_in_mid_game():
    driver = Driver()
    match = begin(driver, "marsh-light")
    session = driver.table.seat._session
    before, effort = match.record.character.strength, session.players["hunter"]._bot._effort
    chooser = driver.key("f10").click("Chapter and difficulty").scene.controls()[1]
    driver.click(chooser.boxes()["harder"].center).click("Back to the game")
    assert match.record.character.strength == before + 1
    assert session.players["hunter"]._bot._effort.noise < effort.noise
    assert saved(driver, "nine-knots").difficulty == "harder"


def test_a_character_is_met_in_free_play_with_their_deck_and_a_greeting():
    driver = Driver()
    driver.app.title()
    driver.app.go.new_game("standard", {"hunter": "novice"})
    driver.send().click("Face a character…").click("Parson Crane").click("Start")
    match = driver.table.seat._session.match
    assert setup_of(match.game).decks["hunter"] == LIBRARY.decks["the-assize"]
    assert match.names["hunter"] == "Parson Crane"
    assert "There is no hurry" in driver.wait().text
    assert "There is no hurry" not in driver.wait(7).text
    assert match.rematch(swap_sides=True).record.character is None


def test_a_remark_comes_once_and_is_the_same_from_every_seat():
    character = LIBRARY.characters["captain-harker"]
    villagers = {it: {"clues": 4, "secrets": 2} for it in ("red-1", "red-3")}
    game = Game.from_position({"witch_is": "red-2", "turn": 3, "villagers": villagers})
    cues = []
    for villager in ("red-1", "red-3"):
        raid = (f"raid {villager}", *[f"take {villager}"] * 3, "secrets")
        for move in ("gain", "gain", "gain familiar", "end", *raid, "gain", "gain", "end"):
            game.apply(move)
        cues.append({cue_for(character, game.view(it)) for it in ("witch", "hunter", "onlooker")})
    assert cues == [{"raid"}, {None}]


def restarted():
    driver = Driver()
    driver.app.title()
    return driver.send()


def test_campaigns_are_offered_against_the_computer_and_escape_retraces_the_way():
    driver = restarted().click("Play the computer").click("Campaigns…").click("Nine Knots")
    assert isinstance(driver.scene, MapScene)
    assert driver.key("escape").scene.title() == "Campaigns"
    assert driver.key("escape").scene.title() == "Play the computer"
    assert "Continue the campaign" not in driver.key("escape").text


def test_the_title_leads_back_to_a_campaign_until_it_is_finished():
    begin(driver := Driver(), "marsh-light")
    driver.app.autosaver.flush()
    driver = restarted().click("Continue the campaign")
    assert "Nine Knots" in driver.text and driver.click("Continue").view.turn == 1
    win(driver, "marsh-light", "witch").app.autosaver.flush()
    assert "Chapter 1 of 9" in restarted().click("Continue the campaign").text
    having_won(driver := Driver(), "nine-knots", 8)
    win(driver, "ninth-knot", "witch").app.autosaver.flush()
    assert "Continue the campaign" not in restarted().text


def test_a_campaign_whose_pack_has_gone_leads_to_the_list():
    CampaignProgress(Driver().app.store, "gone").win("first", with_feat=False)
    assert restarted().click("Continue the campaign").scene.title() == "Campaigns"


def test_each_difficulty_names_the_level_that_the_game_is_filed_under():
    driver, said = at_the_map("Nine Knots"), set()
    for difficulty in ("easier", "normal", "harder"):
        driver.app.go.campaign("nine-knots")
        driver.click(driver.scene.controls()[-1].boxes()[difficulty].center)
        (line,) = (it for it in driver.text.splitlines() if "Opponent’s level" in it)
        said.add(line)
        assert computer_name(begin(driver, "marsh-light").record.computer["hunter"]) in line
    assert len(said) == 3


@pytest.mark.parametrize("code", ["en", "pl"])
def test_no_challenge_has_the_name_of_a_feat_in_the_record_book(code):
    Driver().ui.change_language(code)
    challenges = {told(it.feat.name) for it in LIBRARY.chapters.values() if it.feat}
    assert not challenges & {language._(it.name) for it in FEATS.values()}


def test_no_opponent_is_described_by_an_action_that_the_chapter_bars():
    for campaign in LIBRARY.campaigns.values():
        for key, chapter in campaign.chapters.items():
            barred = chapter_scenario(campaign, chapter, LIBRARY).twists.barred
            summary = LIBRARY.characters[chapter.opponent].summary
            assert not [verb for verb in barred if verb.removesuffix("e") in summary], key


def test_escape_from_all_that_is_under_more_goes_back_to_it():
    driver = restarted().click("More")
    for label in [it.label for it in driver.scene.controls()[:-1]]:
        assert not isinstance(driver.click(label).scene, MoreScene)
        assert driver.key("escape").scene.title() == "More", label
    assert driver.key("escape").ui.scenes == [driver.scene]
