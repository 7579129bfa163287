"""Which music each screen asks for, and its row in Settings."""

from roanoke_gui.platform.music import Mood
from roanoke_gui.screens.play.curtain import CurtainScene
from roanoke_gui.screens.play.ending import EndingScene
from rules import Game
from rules.base.terms import SEATS
from tests.motion.films import SMALL, Viewer, after
from tests.window.driver import Driver
from tests.window.twins import twins


def test_the_menus_have_the_titles_music(no_pictures):
    driver = Driver(SMALL).start(after())
    driver.app.title()
    driver.app.go.settings()
    assert driver.ui.mood == Mood("title")


def test_neither_curtain_nor_dialog_nor_secret_changes_the_tables_music(no_pictures):
    heard = set()
    for position in twins(*SEATS, villagers={"red-2": {"favors": 2}}):
        driver = Driver(SMALL).start(Game.from_position(position))
        heard |= {driver.ui.mood, driver.lift().ui.mood, driver.key("escape").ui.mood}
        driver.key("escape").play("gain", "gain", "gain familiar", "end")
        assert isinstance(driver.scene, CurtainScene)
        heard |= {driver.ui.mood, driver.lift().ui.mood}
    assert heard == {Mood("table", 0.4)}


def test_the_music_waits_for_the_picture(no_pictures):
    viewer = Viewer(after(scenario="welcome", turn=4, villagers={"blue-1": {"clues": 3}}))
    viewer.watch(1)
    assert viewer.ui.mood.tension == 0.6
    viewer.play("eliminate blue-1")
    assert viewer.ui.mood.tension == 0.6
    viewer.watch(1)
    assert viewer.ui.mood.tension == 0


def test_each_side_has_its_own_ending(no_pictures):
    for turn, verb, cue in ((3, "ritual", "witch-wins"), (4, "eliminate", "hunter-wins")):
        game = after(scenario="welcome", turn=turn, villagers={"red-2": {"favors": 2, "clues": 3}})
        driver = Driver(SMALL).start(game).lift().play(f"{verb} red-2").wait(5)
        assert isinstance(driver.scene, EndingScene)
        assert driver.ui.mood == Mood(cue)


def test_its_volume_is_set_apart_from_the_effects_and_kept(no_pictures, home):
    home.mkdir()
    (home / "settings.json").write_text('{"version": 1, "volume": 40}')  # from before the music
    driver = Driver(SMALL)
    assert driver.ui.settings.music_volume == 70
    driver.app.title()
    driver.app.go.settings()
    track = next(it for it in driver.send().scene.controls() if it.label == "Music").track
    driver.drag(track.midright, (track.x + 0.3 * track.w, track.centery))
    kept = Driver(SMALL).ui.settings
    assert (kept.volume, kept.music_volume) == (40, 30)
