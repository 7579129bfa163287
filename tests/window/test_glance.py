"""What the table tells without being asked, and what it never covers."""

from collections import Counter
from itertools import islice, pairwise

import pygame
import pytest

from roanoke_gui.table.layout import VILLAGE_BAND
from roanoke_gui.table.paint.deck_list import left_in_deck
from roanoke_gui.table.paint.tokens import token_row
from roanoke_gui.table.places import Place
from roanoke_gui.ui.drawing.cards import printed_text
from roanoke_gui.ui.drawing.lettering import GLYPH
from roanoke_gui.ui.drawing.shorthand import shorthands
from rules import Game
from rules.base.terms import ROWS, TOKENS, VILLAGERS
from rules.content.library import stock_library
from rules.game import state_of
from tests.engine.support import random_play
from tests.window.driver import Driver, watching
from tests.window.tables import full_game, full_position


def words_on(driver, place):
    box = driver.layout[Place(*place.split(":"))]
    return [it.text for it in driver.ui.canvas.written if box.collidepoint(it.box.center)]


def marked(driver, words):
    return [name for name in VILLAGERS if words in words_on(driver, f"villager:{name}")]


def picture_of(driver, box):
    return driver.ui.canvas.surface.subsurface(driver.ui.canvas.pixels(box)).copy()


def pixels_apart(one, other):
    same = pygame.mask.from_threshold(one, "black", (1, 1, 1, 255), other).count()
    return one.width * one.height - same


@pytest.mark.parametrize("turn", [3, 4])
def test_either_seat_sees_every_villager_who_could_hold_the_ritual(turn):
    favors = {"blue-1": {"favors": 2}, "green-1": {"favors": 3}, "red-2": {"favors": 4}}
    assert marked(Driver.at(turn=turn, villagers=favors), "Ritual threat") == ["green-1", "red-2"]


@pytest.mark.parametrize(("last", "expected"), [(0, []), (1, ["green-2"])])
def test_a_villager_is_in_the_sight_only_once_the_clues_allow_it(last, expected):
    clues = dict.fromkeys(VILLAGERS, 1) | {"blue-1": 2, "green-2": 3, "red-3": last}
    driver = Driver.at(villagers={name: {"clues": count} for name, count in clues.items()})
    assert marked(driver, "Can be killed") == expected


@pytest.mark.parametrize("token", TOKENS)
def test_more_tokens_cover_more_of_their_row(token):
    def row(count):
        driver = Driver.at(villagers={"blue-1": {token: count}})
        box = token_row(driver.layout[Place("villager", "blue-1")], token)
        return picture_of(driver, box.inflate(-6, 0))

    empty, *rows = map(row, (0, 1, 2, 3, 4, 5, 8))
    covered = [pixels_apart(empty, it) for it in rows]
    assert all(fewer < more for fewer, more in pairwise(covered)), covered


def test_the_opponents_changes_stay_marked_through_upkeep_until_the_first_action():
    driver = Driver.at(
        pawns=1, familiar_pawn=False, hunter={"allies": ["parish-scribe"], "influence": 5}
    )
    driver.play("visit blue-3", "put red-1", "end").lift()
    assert "+1" in words_on(driver, "villager:red-1")
    driver.click("button:all-upkeep")
    assert driver.view.this_turn
    assert "+1" in words_on(driver, "villager:red-1")
    assert "+1" not in words_on(driver.play("gain"), "villager:red-1")


def test_the_log_has_one_line_for_an_action_and_sums_it_up():
    driver = Driver.at().play("visit blue-3", "put red-1")
    tally = f"+1{GLYPH['secret']} +2{GLYPH['influence']}"
    assert words_on(driver, "panel:log")[-3:] == [
        f"{GLYPH['witch']} Turn {driver.view.turn}: the witch",
        tally,
        "Visits the Fishwife",
    ]


def test_cards_to_choose_from_and_their_close_ups_leave_the_village_in_sight():
    game = full_game("witch")
    for move in ("visit red-1", "put green-1", "use"):
        game.apply(move)
    driver = Driver().start(game).lift()
    before, cards = picture_of(driver, VILLAGE_BAND), driver.layout.all("look")
    assert VILLAGE_BAND.collidelist(list(cards.values())) == -1
    assert not pixels_apart(before, picture_of(driver.hover(next(iter(cards))), VILLAGE_BAND))


def test_held_secrets_mark_her_villager_and_cover_none():
    driver = watching(full_position("witch"))
    before = {
        name: picture_of(driver, box) for (_, name), box in driver.layout.all("villager").items()
    }
    assert "You are" in driver.key_down("space").wait(2).text
    apart = {
        name: pixels_apart(picture, picture_of(driver, driver.layout[Place("villager", name)]))
        for name, picture in before.items()
    }
    assert [name for name in apart if apart[name]] == ["red-2"]


def test_where_both_watch_no_board_moves_as_the_turn_passes():
    driver = watching({"witch_is": "red-2", "turn": 3, "pawns": 0, "familiar_pawn": False})
    hers = driver.layout
    his = driver.play("end").layout
    assert (hers.actor, his.actor) == ("witch", "hunter")
    for kind in ("board", "dial", "deck", "discard", "slot"):
        assert hers.all(kind) == his.all(kind)
    for layout in (hers, his):
        own = layout[Place("board", layout.actor)]
        pieces = (*layout.all("pawn").values(), layout[Place("deck", layout.actor)])
        assert all(own.contains(box) for box in pieces)


def test_your_own_deck_lists_what_is_in_it_and_the_other_does_not():
    *_earlier, game = random_play(Game.new("standard", seed=3), 3, most_moves=150)
    driver = Driver().start(game).lift()
    model, state = driver.table.model(), state_of(game)
    assert left_in_deck(model, Place("deck", "witch")) == Counter(state.witch.deck)
    assert "Left in your deck" in driver.hover("deck:witch").text
    assert "Left in your deck" not in driver.hover("deck:hunter").text


def test_every_lasting_card_has_symbols_and_every_upkeep_effect_the_book():
    for card in stock_library().cards.values():
        if card.type in ROWS:
            assert shorthands(card)[0].strip("… "), card.name
        books = [it for it in printed_text(card, "both") if it.startswith(GLYPH["upkeep"])]
        assert [it.split()[1] for it in books] == ["Upkeep:"] * bool(card.upkeep), card.name


@pytest.mark.parametrize("both_watching", [False, True])
def test_painting_only_what_changed_gives_the_picture_that_painting_all_does(
    no_pictures, both_watching
):
    driver, compared = Driver((960, 540)), 0
    for game in islice(random_play(Game.new("standard", seed=5), 5, most_moves=180), 0, None, 12):
        driver.start(game.clone(), both_watching=both_watching).lift()
        patched = driver.frame()
        driver.ui.repaint()
        assert driver.send().frame() == patched
        compared += 1
    assert compared > 12
