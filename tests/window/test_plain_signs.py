"""What the table says is true, and nothing hides it."""

import pytest

from roanoke_gui.session.trail import trail
from roanoke_gui.table.input.move_menu import MoveMenu
from roanoke_gui.table.layout import lay_out
from roanoke_gui.table.note import room_for_note, room_for_tip
from roanoke_gui.table.paint.danger import ribbon_box, threats
from roanoke_gui.table.paint.village import pawn_centre
from roanoke_gui.table.places import Place
from roanoke_gui.ui.drawing.canvas import square
from roanoke_gui.ui.drawing.pieces import PAWN_SIDE
from roanoke_gui.ui.drawing.shorthand import shorthands
from rules import Game
from rules.base.terms import VILLAGERS
from rules.content.library import stock_library
from rules.text.log_summary import actions, changes
from tests.window.driver import Driver, watching
from tests.window.tables import investigated_game

LOG = Place("panel", "log")


def hunted(turn=4, cleared=(), **target):
    """The clues allow the Castaway to be eliminated."""
    villagers = {name: {"clues": 1} for name in VILLAGERS} | {"blue-1": {"clues": 4, **target}}
    hunter = {"cleared": list(cleared), "evidence": 3}
    return {"witch_is": "red-2", "turn": turn, "villagers": villagers, "hunter": hunter}


@pytest.mark.parametrize("shared", [False, True])
@pytest.mark.parametrize("investigated", [(), ("blue-2",), ("red-3",)])
@pytest.mark.parametrize("hand", [0, 3, 4, 5, 8])
def test_a_tip_hides_no_card_and_not_the_log(hand, investigated, shared):
    layout = lay_out(investigated_game(hand, investigated).view("witch"), "witch", shared=shared)
    kinds = ("hand", "slot", "villager", "investigation", "space", "button", "answer")
    kept = [box for place, box in layout.boxes.items() if place.kind in kinds or place == LOG]
    kept += [layout[Place("panel", "hand")]] * shared
    assert room_for_tip(layout).collidelist(kept) < 0
    if shared or hand <= 4:
        assert room_for_note(layout) == room_for_tip(layout)


def test_a_notice_keeps_off_the_open_tables_log():
    driver = watching(hunted()).play("exonerate")
    (notice,) = (it for it in driver.ui.canvas.written if "which suspect" in it.text)
    assert not notice.box.colliderect(driver.layout[LOG])


def test_an_exoneration_at_the_open_table_is_not_called_a_liars():
    driver = watching(hunted())
    driver.animated = True
    driver.play("exonerate")
    said = {line for _frame in range(12) for line in driver.wait(0.25).text.split("\n")}
    assert "One suspect fewer" in said
    assert "A liar’s card" not in said


@pytest.mark.parametrize(
    ("turn", "pawn", "ribbon"),
    [
        (4, "witch", "Needs readying"),
        (4, "familiar", "Needs readying"),
        (4, "hunter", "Not this turn"),
        (5, "hunter", "Can be killed"),
    ],
)
def test_the_sight_says_when_a_pawn_is_in_the_way(turn, pawn, ribbon):
    said = set(Driver.at(**hunted(turn, pawn=pawn)).text.split("\n"))
    assert said & {"Needs readying", "Not this turn", "Can be killed"} == {ribbon}


def test_two_ribbons_leave_the_pawn_in_sight():
    card = Driver.at().layout[Place("villager", "blue-1")]
    assert not square(pawn_centre(card, 2), PAWN_SIDE).colliderect(ribbon_box(card, 1))


def test_only_the_hunters_own_view_spares_a_villager_that_he_has_cleared():
    position = hunted(cleared=["blue-1"], favors=3)
    own = Driver.at(**position)
    assert threats(own.view) == {}
    assert "You have cleared the Castaway" in own.click("villager:blue-1").text
    both = watching(position)
    for view in (both.view, own.match.view("witch"), own.match.view("onlooker")):
        assert threats(view) == {"blue-1": ["ritual", "eliminate"]}
    assert "you win if that is the witch" in both.click("villager:blue-1").text


def test_only_the_open_table_says_that_hint_and_notes_are_held():
    assert watching(hunted()).text.count("hold to look") == 2
    assert "hold to look" not in Driver.at(**hunted()).text


def test_the_held_notebook_turns_its_page_under_a_resting_pointer():
    game = Game.from_position(hunted())
    while game.view("onlooker").turn < 12:
        moves = {str(move) for move in game.choices()}
        game.apply(next(it for it in ("end", "gain", "gain familiar") if it in moves))
    driver = Driver().start(game, both_watching=True).lift().press("button:notes").wait(2)
    assert "Turn 4" not in driver.text
    driver.hover(driver.scene.front.footer(3)[0].center)
    assert "Turn 4" in driver.wait(1).text


def test_the_notebook_has_the_clues_that_the_hunter_puts():
    driver = Driver.at(turn=4).play("visit blue-1", "put red-1")
    assert trail(driver.view.this_turn)["red-1"].received == {"clues": 1}


def test_the_log_does_not_net_secrets_paid_against_secrets_put_elsewhere():
    driver = Driver.at(turn=5, villagers={"red-3": {"secrets": 3}})
    driver.play("visit red-3", "convert", "put blue-1", "put blue-1")
    found = changes(actions(driver.view.this_turn)[-1], "witch")
    assert [it.amount for it in found if it.thing == "secrets"] == [-3, 2]


def test_a_click_on_a_blocked_villager_spends_nothing_unasked():
    driver = Driver.at(**hunted(pawn="witch")).hover("villager:blue-1")
    (offer,) = driver.table.offers()
    assert offer.words.startswith("Ready −1")
    assert isinstance(driver.click("villager:blue-1").scene, MoveMenu)
    assert driver.key("escape").view.villagers["blue-1"].clues == 4
    driver.hover("panel:prompt").hover("villager:blue-1").click(offer.box.center)
    assert driver.view.villagers["blue-1"].clues == 3


@pytest.mark.parametrize(("pause", "turn"), [(0.3, 4), (1.5, 5)])
def test_one_enter_ends_a_spent_turn_unless_it_is_hasty(pause, turn):
    driver = Driver.at(turn=4, pawns=1).play("draw", by="keys")
    assert driver.wait(pause).key("return").match.turn == turn


def test_no_card_in_play_is_put_as_an_equation():
    cards = stock_library().cards
    assert shorthands(cards["wash-of-rue"])[0].startswith("Clears")
    assert not [it for it in cards if any(sign in shorthands(cards[it])[0] for sign in ("=", "×3"))]
