"""The notebook, pointing at the log, and help."""

import zlib

import pytest

from roanoke_gui.screens.notebook.scene import NotebookScene
from roanoke_gui.screens.play.curtain import CurtainScene
from roanoke_gui.session.match import Match
from roanoke_gui.session.trail import trail
from roanoke_gui.ui.widgets.question import Question
from rules import Game
from rules.base.terms import OPPONENT
from tests.window.driver import Driver, watching
from tests.window.twins import twins

HER_TURN = ("visit blue-1", "convert", "put red-1", "skip", "gain", "gain familiar", "end")


def helped(**position):
    return Driver().start(Game.from_position({"witch_is": "red-2"} | position), help=True).lift()


def test_the_trail_tells_what_each_villager_received_and_lost_and_who_came():
    game = Game.from_position(twins()[0])
    for move in HER_TURN:
        game.apply(move)
    found = trail(game.view("hunter").past_turns[-1])
    assert set(found) == {"blue-1", "red-1"}
    castaway = found["blue-1"]
    assert castaway.visitors == ["witch"]
    assert (castaway.received, castaway.lost) == ({"favors": 1}, {"secrets": 3})
    assert (found["red-1"].received, found["red-1"].visitors) == ({"secrets": 1}, [])


def test_the_hunter_marks_and_writes_by_keys_and_it_is_saved_and_kept_from_the_witch():
    driver = Driver.at(**twins(turn=4)[0]).key("n", "tab", "left", "tab").type("Lies {0} ż")
    assert "Cleared: not the witch." in driver.text
    assert "Likely" in driver.key("escape").text.split("\n")
    entry = Match.from_save(driver.match.to_save()).notes_of("hunter")["blue-1"]
    assert (entry.mark, entry.note) == ("likely", "Lies {0} ż")
    driver.play("gain", "gain", "gain", "end").lift()
    assert "Likely" not in driver.text
    assert "Lies" not in driver.key("n").text


def test_the_witch_sees_suspicion_that_does_not_depend_on_who_she_is():
    def odds(position):
        return [it for it in Driver.at(**position).key("n").text.split("\n") if it.endswith("%")]

    first, second = map(odds, twins("witch", "hunter"))
    assert first == second
    assert int(first[0][:-1]) > int(first[1][:-1])  # the Castaway holds favors; the Ferryman, none


def test_the_notebook_goes_back_to_the_first_turn():
    driver = Driver.at(turn=4)
    for _ in range(4):
        driver.play("gain", "gain", "gain", "end").lift()
        driver.play("gain", "gain", "gain familiar", "end").lift()

    def headings():
        return [it[-2:].strip() for it in driver.text.split("\n") if "\xa0Turn" in it]

    driver.click("button:notes")
    assert headings() == ["7", "8", "9", "10", "11", "12"]
    driver.click("Earlier turns")
    assert headings() == ["4", "5", "6", "7", "8", "9"]


def lit_villagers(driver, before):
    canvas = driver.ui.canvas
    edges = {
        place.name: canvas.pixel((box.centerx, box.bottom + 2))
        for place, box in driver.layout.all("villager").items()
    }
    return [name for name, at in edges.items() if canvas.surface.get_at(at) != before.get_at(at)]


def test_pointing_at_a_line_of_the_log_lights_up_its_pieces():
    driver = Driver.at().play("visit blue-3", "put red-1")
    before = driver.ui.canvas.surface.copy()
    line = next(it for it in driver.ui.canvas.written if "Visits the" in it.text)
    assert lit_villagers(driver.hover(line.box.center), before) == ["blue-3", "red-1"]
    assert "on the Magistrate" in driver.text
    assert lit_villagers(driver.hover("panel:prompt"), before) == []
    assert lit_villagers(driver.key(","), before) == ["blue-3", "red-1"]


@pytest.mark.parametrize(("cleared", "warned"), [([], True), (["blue-1"], False)])
def test_the_hunter_is_warned_of_a_ritual_by_a_villager_he_has_not_cleared(cleared, warned):
    driver = helped(
        turn=4, pawns=0, villagers={"blue-1": {"favors": 3}}, hunter={"cleared": cleared}
    )
    assert ("could hold the ritual next turn: the Castaway." in driver.play("end").text) == warned
    if warned:
        driver.click("End turn")
    assert isinstance(driver.scene, CurtainScene)


@pytest.mark.parametrize(("clues", "warned"), [(3, True), (0, False)])
def test_the_witch_is_warned_if_she_could_be_killed(clues, warned):
    villagers = {"red-2": {"clues": clues}, "green-1": {"pawn": "witch"}}
    driver = helped(scenario="welcome", pawns=0, familiar_pawn=False, villagers=villagers)
    assert isinstance(driver.play("end").scene, Question) == warned


@pytest.mark.parametrize(("clues", "warned"), [(3, True), (0, False)])
def test_the_witch_is_warned_if_the_last_suspect_could_be_cleared(clues, warned):
    cleared = ["blue-1", "blue-2", "blue-3", "green-1", "green-2", "green-3", "red-1"]
    # Her pawns leave him too few visits to gather 3 clues afresh.
    villagers = {"blue-1": {"clues": clues}}
    villagers |= {name: {"pawn": "witch"} for name in ("blue-2", "green-1")}
    villagers |= {"red-3": {"pawn": "familiar"}}
    driver = helped(
        scenario="welcome",
        pawns=0,
        familiar_pawn=False,
        villagers=villagers,
        hunter={"cleared": cleared},
    )
    assert ("could clear his last suspect" in driver.play("end").text) == warned


def test_a_hint_names_the_move_and_its_reason_and_makes_none():
    driver = helped(villagers={"red-2": {"favors": 3}}).key("h")
    assert driver.line.startswith("Hint: Hold the ritual as the Blacksmith")
    assert driver.view.winner is None


def test_help_is_turned_off_from_the_menu():
    driver = helped(turn=4, pawns=0, villagers={"blue-1": {"favors": 3}})
    driver.key("escape").click("Turn help off")
    assert "Help is turned off" in driver.click("button:hint").line
    assert isinstance(driver.play("end").scene, CurtainScene)


@pytest.mark.parametrize(("seat", "turn"), [("witch", 3), ("hunter", 4)])
def test_notebook_hints_and_warnings_do_not_depend_on_the_opponents_secrets(seat, turn):
    def frames(position):
        position |= {"pawns": 1, "familiar_pawn": False, "scenario": "welcome"}
        driver = Driver().start(Game.from_position(position), help=True, id="same").lift()
        seen = [driver.key(key).frame() for key in ("h", "n", "escape")]
        seen.append(driver.play("gain", "end").frame())
        assert isinstance(driver.scene, Question)
        return list(map(zlib.crc32, seen))

    first, second = twins(OPPONENT[seat], turn=turn)
    assert frames(first) == frames(second)


def test_with_both_watching_the_notebook_and_hints_show_only_while_held():
    driver = watching(twins(turn=4)[0]).key("escape").click("Turn help on")
    assert "Witch, look away." in driver.key_down("n").text
    assert isinstance(driver.wait().scene.front, NotebookScene)
    driver.key("tab", "left").key_up("n")
    assert driver.match.record.notes["blue-1"].mark == "likely"
    assert "Likely" not in driver.text
    assert "Hint:" not in driver.key_down("h").text
    assert "Hint:" in driver.wait().text
    assert "Hint:" not in driver.key_up("h").text


@pytest.mark.parametrize("turn", [3, 4])
def test_with_both_watching_a_warning_rests_on_open_information(turn):
    def frame(position):
        position |= {"pawns": 0, "familiar_pawn": False, "scenario": "welcome"}
        position["villagers"]["green-2"] = {"favors": 3}  # cleared in one twin only
        return watching(position).key("escape").click("Turn help on").play("end").frame()

    first, second = twins("witch", "hunter", turn=turn)
    assert frame(first) == frame(second)


def test_the_way_of_sitting_is_changed_from_the_menu():
    driver = Driver.at(**twins(turn=4)[0]).key("escape").click("Let both watch")
    assert "Watchtower" not in driver.lift().text
    assert "Watchtower" in driver.key("escape").click("Use the full curtain").lift().text
