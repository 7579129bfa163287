"""An accusation, the ritual, a raid and an exoneration, and the ending that follows the last."""

import zlib

import pytest

from roanoke_gui.screens.play.ending import EndingScene
from roanoke_gui.screens.play.secrets import SecretsScene
from roanoke_gui.session import session
from rules import Game
from rules.base.terms import OPPONENT
from rules.core.moves import parse
from tests.motion.films import Viewer, after
from tests.window.decisive import LAST_MOVES, before_the_end, hunt

pytestmark = pytest.mark.usefixtures("no_pictures")

SITTINGS = ("curtain", "both watching", "against the computer", "by the computer")
ACCUSED = "The hunter accuses the Blacksmith"
CLIMAX = {
    "ritual": "The ritual is complete",
    "witch-killed": "The hunter was right.",
    "three-innocents": "The witch walks free",
    "all-cleared": "The witch!",
}


class OneMove:
    def __init__(self, move):
        self.move = parse(move)

    def choose(self, _view, _moves):
        return self.move


@pytest.fixture
def making(monkeypatch):
    def make(game, move, sitting="curtain", **settings):
        viewer, mover = Viewer(**settings), game.to_move
        monkeypatch.setattr(session, "bot_for", lambda *_: OneMove(move))
        if sitting == "by the computer":
            viewer.start(game, computer={mover: "novice"})
            while not viewer.table.moving:
                viewer.wait(0.01)
            return viewer
        if sitting == "against the computer":
            viewer.start(game, computer={OPPONENT[mover]: "novice"})
        else:
            viewer.start(game, both_watching=sitting == "both watching").lift()
        if isinstance(viewer.scene, SecretsScene):
            viewer.key("return")
        return viewer.play(move)

    return make


def texts_until_still(viewer, step=0.4):
    texts = []
    while not isinstance(viewer.scene, EndingScene) and viewer.table.moving:
        texts.append(viewer.text)
        viewer.wait(step)
    return texts


@pytest.mark.parametrize("sitting", SITTINGS)
@pytest.mark.parametrize("ending", LAST_MOVES)
def test_the_last_move_is_played_out_and_the_ending_follows_at_once(making, ending, sitting):
    viewer = making(*before_the_end(ending), sitting)
    assert CLIMAX[ending] in texts_until_still(viewer, 0.8)[-1]
    assert viewer.scene.view.ending == ending


@pytest.mark.parametrize("reduced_motion", [False, True])
@pytest.mark.parametrize("dead", [(), ("green-1", "red-1")])
@pytest.mark.parametrize("sitting", SITTINGS[:3])
def test_nothing_tells_the_verdict_before_the_card_turns(making, sitting, dead, reduced_motion):
    def until_the_turn(witch_is):
        game = Game.from_position(hunt(*dead, witch_is=witch_is))
        viewer, film = making(game, "eliminate red-2", sitting, reduced_motion=reduced_motion), []
        while "card-flip" not in viewer.heard:
            film.append((zlib.crc32(viewer.frame()), viewer.text, [*viewer.heard], viewer.ui.mood))
            viewer.wait(0.19)
        return film, viewer.wait(1).text

    (guilty, verdict), (innocent, other_verdict) = map(until_the_turn, ("red-2", "blue-2"))
    assert guilty == innocent
    assert ACCUSED in guilty[-1][1]
    assert guilty[-1][2].count("heartbeat") == (2 if dead else 1)
    assert "The witch!" in verdict
    assert "Innocent" in other_verdict


def test_the_witch_sees_the_accusation_when_the_curtain_lifts_and_no_word_of_it_before():
    viewer = Viewer(after("eliminate blue-1", "gain", "gain", "end", **hunt()))
    texts = texts_until_still(viewer)
    accused = [at for at, text in enumerate(texts) if "accuses the Castaway" in text]
    assert not any("nnocent" in text for text in texts[: accused[0]])
    assert "Innocent" in viewer.text


def test_a_press_goes_on_to_the_verdict_and_another_past_it_and_neither_is_a_move(making):
    viewer = making(Game.from_position(hunt()), "eliminate blue-1")
    made = viewer.view
    assert "accuses" in viewer.key("return").wait(0.6).text  # too soon to be meant
    assert "Innocent" in viewer.press("space:gain").release("space:gain").wait(0.5).text
    assert not viewer.key("escape").table.moving
    assert viewer.scene is viewer.table
    assert viewer.view == made


@pytest.mark.parametrize("ending", LAST_MOVES)
def test_presses_reach_the_ending_and_start_nothing_there(making, ending):
    viewer = making(*before_the_end(ending))
    for _press in range(4):
        if not isinstance(viewer.scene, EndingScene):
            viewer.wait(0.5).key("return")
    assert isinstance(viewer.scene, EndingScene)


def test_a_click_that_skips_a_raid_takes_no_clue_from_a_villager_that_it_hid(making):
    viewer = making(Game.from_position(hunt()), "raid red-2").wait(0.2)
    made = viewer.view
    assert not viewer.press("villager:red-1").release("villager:red-1").table.moving
    assert viewer.view == made
    assert viewer.click("villager:red-1").view.villagers["red-1"].clues == 0


def test_with_reduced_motion_an_accusation_is_two_still_pictures(making):
    viewer = making(*before_the_end("witch-killed"), reduced_motion=True)
    frames = set()
    while not isinstance(viewer.scene, EndingScene):
        frames.add(zlib.crc32(viewer.frame()))
        viewer.wait(0.1)
    assert len(frames) == 2


def test_an_exoneration_shows_its_suspect_to_the_hunter_alone_and_sounds_the_same(making):
    own, shared = (making(Game.from_position(hunt()), "exonerate", it) for it in SITTINGS[:2])
    seen, seen_by_both = texts_until_still(own, 0.2), texts_until_still(shared, 0.2)
    assert len(seen) == len(seen_by_both)
    assert own.heard == shared.heard
    assert any("Above suspicion" in text for text in seen)
    assert not any("Above suspicion" in text or "you drew" in text for text in seen_by_both)
    assert "which suspect you drew" in shared.text


@pytest.mark.parametrize(("favors", "rings"), [(1, False), (2, True), (3, False)])
def test_a_bell_rings_when_a_ritual_becomes_possible_even_on_a_decoy(favors, rings):
    viewer = Viewer(after(turn=5, villagers={"green-1": {"secrets": 3, "favors": favors}}))
    viewer.play("visit green-1", "convert").wait(5)
    assert ("danger" in viewer.heard) == rings


@pytest.mark.parametrize(
    ("sitting", "words"),
    [
        ("by the computer", ("Defeat", "You were found out")),
        ("against the computer", ("Victory", "You found the witch")),
        ("curtain", ("The hunter wins", "Ada unmasks the witch")),
    ],
)
def test_the_ending_speaks_to_whoever_is_there(making, sitting, words):
    viewer = making(*before_the_end("witch-killed"), sitting)
    viewer.match.amend(names={"hunter": "Ada"})
    text = viewer.wait(9).text
    assert all(each in text for each in (*words, "Favors on the witch\n1/3", "witch\n3\n"))


def test_an_ending_can_have_a_remark_and_a_way_on_in_place_of_the_rematches(making):
    viewer, went = making(*before_the_end("ritual")).wait(9), []
    onward = "Continue", lambda: went.append(True)
    ui, view = viewer.ui, viewer.scene.view
    ending = EndingScene(ui, viewer.app.go, view, viewer.match, "witch", "Ada leads 2–1.")
    ending.ways = [onward, ("Stay", list), ("Leave", list)]
    ui.show(ending)
    assert "Ada leads 2–1." in viewer.key("return").text
    assert "Rematch" not in viewer.text
    assert went == [True]


def test_the_replay_plays_the_last_moment_and_a_press_only_skips_it(making):
    viewer = making(*before_the_end("witch-killed")).wait(9).click("The game retold")
    replay = viewer.scene
    assert ACCUSED in viewer.key("right").wait(1).text
    assert ACCUSED not in viewer.key("escape").text
    assert viewer.scene is replay
